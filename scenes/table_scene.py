"""The one table scene. Its parts follow from the rules, and from whether the viewer has a seat."""

import math
from collections.abc import Iterator
from concurrent.futures import Future

from game.captions import spoken_keys, table_title
from game.channels.channel import Channel
from game.club.occasions import occasion_of, occasion_title
from game.room.events import Event
from game.room.messages import Refusal, Snapshot, Update
from game.room.view import RoomView
from game.shell.inputs import Input, Scroll
from game.speech.keys import Ask
from rules.events import BettingOpened, GameEnded
from rules.strategy import current_cell
from scenes.coach.coach import Coach
from scenes.coach.counting import Counting
from scenes.coach.first_game import FirstGame
from scenes.dialogs import Menu, MenuItem
from scenes.navigator import Place
from scenes.room_news import answer
from scenes.room_screen import RoomScreen
from scenes.services import Services
from scenes.speech.controls import keys_of
from scenes.table.action_bar import ActionBar
from scenes.table.chip_tray import ChipTray
from scenes.table.director import Director
from scenes.table.felt import Air, Felt
from scenes.table.header import Header
from scenes.table.hurry import Hurry
from scenes.table.plates import Plates
from scenes.table.readouts import Purse, Status
from scenes.table.stage import Part, Stage
from scenes.table.standings import Standings
from scenes.table.table_talk import Bubble, SideTalk
from scenes.table.title_odds import TitleOdds
from scenes.table.trophy_news import TrophyNews
from scenes.table.voice import TableVoice
from scenes.table.warm_up import make_room_for_results, table_ahead, warm_up
from scenes.widgets.widget import Widget
from sprites.cache import Store, draw_apart, take_in
from sprites.canvas import Canvas
from sprites.look import Look

LAST_LOOK_SECONDS = 2.0
"""How long the final hands stay up before the results."""
_NOTHING_LEFT = object()


class TableScene(RoomScreen):
    clicks_move_focus = False
    has_logo_on_left = True
    leads_to_results = True

    def __init__(self, services: Services, channel: Channel) -> None:
        super().__init__(services, channel)
        assert channel.view is not None
        self.director = Director(channel.view, channel.you, self.play, self._notice)
        self.stage = Stage(self, channel, self.director)
        self.tray = ChipTray(self.stage)
        self.actions = ActionBar(self.stage)
        self.hurry = Hurry(self.stage)
        self.parts = self.make_parts()
        self._voice = TableVoice(self.stage, lambda: self.parts)
        self.parts.append(self._voice)
        self._has_odds = any(isinstance(part, TitleOdds) for part in self.parts)
        self._is_moving = self._is_cold = False
        self._refreshed = -1
        self._results_at = math.inf
        self._ahead: Iterator[object] = iter(())
        self._rehearsal: Future[Store] | None = None

    @property
    def title(self) -> str:
        if not self.stage.view.rules.has_title:
            return table_title(self.stage.view.rules)
        if occasion := occasion_of(self.stage.view.id):
            return occasion_title(occasion)
        return "Watching a tournament" if self.stage.seat is None else "Tournament"

    @property
    def allows_hints(self) -> bool:
        return self.stage.seat is not None and self.stage.view.rules.allows_hints

    @property
    def has_short_chart(self) -> bool:
        """In the results to come, which are drawn ahead."""
        return bool(self.channel.link)

    @property
    def keeps_awake(self) -> bool:
        return True

    def make_parts(self) -> list[Part]:
        """Back to front, which is also the Tab order."""
        stage = self.stage
        beside = [Standings(stage), SideTalk(stage)] if stage.layout.has_side_panel else []
        teachers = [Coach(stage), Counting(stage)] if self.allows_hints else []
        if stage.seat is not None:
            teachers += [FirstGame(stage), TrophyNews(stage)]
        elif stage.view.rules.has_title:
            teachers.append(TitleOdds(stage))
        scenery = [Felt(stage), Plates(stage), Bubble(stage), Air(stage), Purse(stage)]
        controls = [Status(stage), self.hurry, self.tray, self.actions]
        return [*scenery, *controls, *beside, *teachers, Header(stage, self.title)]

    def build(self) -> None:
        for part in self.parts:
            part.build()
        self._plan_ahead()
        self._refresh()
        self._is_cold = self.services.app.budget.is_on

    def enter(self) -> None:
        super().enter()
        preferences, channel = self.preferences, self.channel
        channel.set_paused(False, self.now)
        channel.set_speed(preferences.speed)
        self.director.set_reduced_motion(preferences.reduced_motion)
        self.take_place()
        self._refresh()

    def close(self) -> None:
        if self._rehearsal:
            self._rehearsal.cancel()
        for part in self.parts:
            part.close()
        super().close()

    def is_paused(self) -> bool:
        """Offline, a listener's clock runs only while the voice is silent."""
        is_listening = self.services.speech.is_busy and not self._is_moving
        return super().is_paused() or (is_listening and self.stage.seconds_left is not None)

    def is_waiting_for_speech(self) -> bool:
        return self.services.speech.has_news and self._voice.is_waited_for

    def spoken_lines(self) -> list[str]:
        return self._voice.lines()

    def spoken_intro(self) -> list[str]:
        return []

    def after_intro(self) -> None:
        self._voice.begin()

    def spoken_task(self) -> list[str]:
        return [*self._voice.task(), spoken_keys(keys_of(self.form.shown))]

    def spoken_focus(self) -> Widget | None:
        """The prompt says more than the button that the focus falls back to."""
        return self.form.chosen

    def spoken_answer(self, ask: Ask) -> list[str]:
        return answer(ask, self.stage.view, self.channel.you)

    def follow(self, message: Snapshot | Update) -> None:
        if isinstance(message, Update):
            self.director.take(message)
        elif message.view.table and message.view.game == self.stage.view.game:
            self.director.reset(message.view, message.you)
            self._restart()
        else:
            self.services.navigator.enter_room(self.channel)

    def refused(self, refusal: Refusal) -> None:
        super().refused(refusal)
        self.tray.restart()
        self._refresh()

    def update(self, now: float) -> None:
        super().update(now)
        time = self.channel.time(now)
        self.director.tempo = self.channel.speed.tempo
        self._is_moving = self.director.update(time)
        if self._is_moving:
            self.invalidate()
        if self._refreshed != self.director.revision:
            self._refresh()
        for part in self.parts:
            part.update()
        if not self.stage.view.is_over:
            self._results_at = math.inf
        elif time >= self._results_at and not self.is_waiting_for_speech():
            self.finish()
        else:
            self._results_at = min(self._results_at, time + LAST_LOOK_SECONDS)

    def after_frame(self, has_drawn: bool) -> None:
        for part in self.parts:
            part.after_frame()
        if self._rehearsal and self._rehearsal.done():
            drawn, self._rehearsal = self._rehearsal.result(), None
            take_in(drawn)
        budget = self.services.app.budget
        while not has_drawn and budget.has_time_to_spare:
            if next(self._ahead, _NOTHING_LEFT) is _NOTHING_LEFT:
                break

    def finish(self) -> None:
        """The game is over, and its last hands have been seen."""
        self.services.navigator.results(self.channel)

    def handle(self, event: Input) -> None:
        if isinstance(event, Scroll):
            for part in self.parts:
                part.scroll(event.steps)
        if self.hurry.take(event):
            self._voice.hurry()
        else:
            super().handle(event)

    def paint(self, canvas: Canvas) -> None:
        for part in self.parts:
            part.paint(canvas)
        if self._is_cold:  # only now, since painting the felt takes the most memory of all
            self._is_cold = False
            warm_up(self.stage, self._has_odds)

    def default_focus(self) -> Widget | None:
        """Never an action: an Enter meant for Deal must not become a hit."""
        return self.tray.deal if self.tray.deal.visible else self.actions.skip

    def help(self) -> None:
        table, navigator = self.stage.table, self.services.navigator
        if table.offers_insurance:
            navigator.help(rules=table.rules, topic="Insur")
        else:
            has_hint = self.allows_hints and self.stage.own_turn
            navigator.help(current_cell(table) if has_hint else None, table.rules)

    def back(self) -> None:
        self.menu()

    def menu_items(self) -> list[MenuItem]:
        navigator = self.services.navigator
        items = [
            MenuItem("Back to the table"),
            MenuItem("Settings", lambda: navigator.go(Place.SETTINGS)),
            MenuItem("How to play", self.help),
            MenuItem("Leave the table", self._leave),
        ]
        if navigator.offers(Place.QUIT):
            items.append(MenuItem("Quit", lambda: navigator.go(Place.QUIT)))
        return items

    def menu(self) -> None:
        items = self.menu_items()
        if self.channel.can_pause:
            self.open(Menu(self.services, "Paused", items))
        else:
            is_kept = self.stage.seat is not None and not self.is_hosted_here
            kept = " If you leave, your seat is kept." if is_kept else ""
            self.open(Menu(self.services, "Menu", items, f"The game goes on meanwhile.{kept}"))

    def _leave(self) -> None:
        if self.stage.view.rules.has_title:
            self.go_to_lobby()
        else:
            self.services.navigator.results(self.channel)

    def _notice(self, event: Event) -> None:
        for part in self.parts:
            part.notice(event)
        if isinstance(event, BettingOpened | GameEnded):
            self._plan_ahead()

    def _plan_ahead(self) -> None:
        """Each round asks again, which keeps the cache from forgetting what is seldom shown."""
        if not self.stage.view.is_over:
            self._ahead = table_ahead(self.stage, self._has_odds)
        elif self.leads_to_results:
            self._ahead = self._results_ahead()

    def _results_ahead(self) -> Iterator[object]:
        yield from make_room_for_results(self.stage)
        self.services.app.presenter.prepare_fade()
        given = self.look, self.stage.view.copy(), self.channel.you, self.has_short_chart
        self._rehearsal = self.services.worker.submit(_rehearse_results, *given)

    def _restart(self) -> None:
        for part in self.parts:
            part.restart()
        self._plan_ahead()

    def _refresh(self) -> None:
        self._refreshed = self.director.revision
        for part in self.parts:
            part.refresh()


def _rehearse_results(look: Look, view: RoomView, you: int | None, has_short_chart: bool) -> Store:
    from scenes.results.ahead import rehearse_results  # a table opens sooner without it

    return draw_apart(lambda: rehearse_results(look, view, you, has_short_chart))
