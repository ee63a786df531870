"""The results of a tournament, or of a solo game that has ended or been left."""

from functools import partial

from msgspec import structs
from pygame import FRect

from game.captions import rematch_question, spoken_results
from game.channels.channel import Channel
from game.room.members import LineKind
from game.room.messages import Rematch, Snapshot, Update
from game.room.view import RoomView
from game.shell.inputs import Input, Pad, Scroll
from game.store.history import room_game_of
from scenes.pickers import NewSolo
from scenes.results.ceremony import Ceremony
from scenes.results.chart import BELOW_CHART, ChartPanel
from scenes.results.last_word import paint_last_word
from scenes.results.rematch import DECLINE, RematchOffer, paint_news
from scenes.results.review import Review
from scenes.results.solo_summary import paint_summary
from scenes.room_screen import RoomScreen
from scenes.services import Services
from scenes.talk.lines import is_shown, last_word
from scenes.talk.panel import TalkPanel
from scenes.trophy_banner import Announcer
from scenes.widgets.button import Button, Callback
from scenes.widgets.grid import grid
from scenes.widgets.layer import Layer
from scenes.widgets.widget import Shortcut
from sprites.backdrops import results_backdrop
from sprites.canvas import Canvas

MISSED = "Your game ended while you were away."

_BUTTONS = FRect(900, 940, 956, 88)
_TROPHY_CORNER = 1133, 768
"""Below the chart, where it hides nobody's place."""
_NEWS = FRect(896, 40, 964, 104)
"""Over the heading of the chart."""


def button_cells(count: int) -> list[FRect]:
    return grid(_BUTTONS, count, count, 18)


class Results(RoomScreen):
    def __init__(self, services: Services, channel: Channel) -> None:
        super().__init__(services, channel)
        view, self._you = channel.last_game or channel.view, channel.you
        self._was_missed = False
        if self.online and (missed := self.online.missed):
            view, self._you, self.online.missed = missed.view, missed.you, None
            self._was_missed = True
        assert view is not None
        self.view = view.copy()
        self.seat = view.seat_of(self._you)
        self._wants_rematch = False
        self._news = ""
        self._offer = RematchOffer(self, self._rematch, self.back)
        self._still = Layer(self._paint_still)
        self._last_word = Layer(self._paint_last_word, self.put_off, may_start_late=True)
        self._talk = self.make_talk(BELOW_CHART) if channel.link else None
        self._chart = ChartPanel(self.view, self.seat, bool(channel.link))
        self._announcer = Announcer(self, _TROPHY_CORNER)
        self._ceremony: Ceremony | None = None
        if view.rules.has_title:
            shows_titles = bool(self.online) or view.game > 1
            self._ceremony = Ceremony(self, self.view, self._you, shows_titles)

    @property
    def is_revealed(self) -> bool:
        """Whether the podium has named its winner, so that other news spoils nothing."""
        return self._ceremony is None or self._ceremony.is_revealed

    def spoken_intro(self) -> list[str] | None:
        """Nothing until the podium has named its winner."""
        return spoken_results(self.view, self._you) if self.is_revealed else None

    def make_talk(self, box: FRect) -> TalkPanel | None:
        return TalkPanel(self, self.channel, box, self._view_for_talk)

    def paint_stage(self, canvas: Canvas) -> None:
        """The backdrop, and what stands still on its left half."""
        canvas.fill_window(results_backdrop(canvas.look))
        if not self.view.rules.has_title:
            paint_summary(canvas, self.view, self.seat or 0)

    def paint_outcome(self, canvas: Canvas) -> None:
        """What moves on the left half."""
        if self._ceremony:
            self._ceremony.paint(canvas)
        if self.is_revealed and not self._talk:
            self._last_word.paint(canvas, (self.preferences, frozenset(self.channel.muted)))

    def paint_below_chart(self, canvas: Canvas, box: FRect) -> None:
        """In a room with a link, for whatever takes the place of the talk."""

    def follows_rematch(self) -> bool:
        """Whether to go on to the rematch that is open. A player is never taken unasked."""
        latest = self.channel.view
        has_started = latest is not None and latest.table is not None
        return self._wants_rematch or (has_started and self.channel.you is None)

    def rematch_news(self) -> str:
        latest = self.channel.view
        assert latest is not None
        news = rematch_question(latest) if self._is_asked else "A rematch is open."
        return f"{MISSED}\n{news}" if self._was_missed and latest.table is None else news

    def choices(self) -> list[tuple[str, Callback, Shortcut]]:
        """The buttons, the main one first."""
        lobby = ("Lobby", self.back, Shortcut("l", Pad.B))
        if not self.view.rules.has_title:
            restart = ("Restart", lambda: self.open(NewSolo(self.services)), Shortcut("r", Pad.Y))
            if self.view.is_over:
                return [restart, lobby]
            play_on = partial(self.services.navigator.enter_room, self.channel)
            return [("Play on", play_on, Shortcut("p", Pad.X)), lobby]
        if self.seat is None and not self.online:
            return [lobby]
        if self._is_asked:
            lobby = (DECLINE, *lobby[1:])
        return [("Rematch", self._rematch, Shortcut("r", Pad.Y)), lobby]

    def build(self) -> None:
        choices = self.choices()
        if self.seat is not None:
            choices.insert(1, ("Review", self._review, Shortcut("v", Pad.RB)))
        cells = button_cells(len(choices))
        for cell, (label, action, shortcut) in zip(cells, choices, strict=True):
            self.add(Button(cell, label, action, primary=cell is cells[0], shortcut=shortcut))
        if self._talk:
            self._talk.build()

    def is_paused(self) -> bool:
        """A solo hand left unfinished stays as it was left."""
        return not self.view.is_over or self.covered

    def follow(self, message: Snapshot | Update) -> None:
        if self._talk:
            self._talk.refresh()
            self.invalidate()

    def ended(self, reason: str) -> None:
        """The reason stays over the chart, and Rematch offers what can still be done."""

    def close(self) -> None:
        self._announcer.close()
        self._still = Layer(self._paint_still)  # its backdrop need not wait for the collector
        self.services.remind(None)
        super().close()

    def update(self, now: float) -> None:
        super().update(now)
        if self not in self.services.app.stack:
            return
        if self._ceremony:
            was_revealed = self.is_revealed
            self._ceremony.update()
            if self.is_revealed and not was_revealed:
                self.rebuild()
        if self.is_revealed and self.seat is not None:
            self._announcer.collect()
            self._announcer.update()
        rematch = self._open_rematch
        if rematch and self.follows_rematch():
            self.services.navigator.enter_room(self.channel)
            return
        if rematch and self._is_asked:
            self._offer.follow(rematch)
        else:
            self._offer.withdraw()
        if self._news != (news := self.rematch_news() if rematch else self.channel.ended or ""):
            self._news = news
            self.rebuild()

    def handle(self, event: Input) -> None:
        if isinstance(event, Scroll) and self._talk:
            self._talk.scroll(event.steps)
        if not (self._ceremony and self._ceremony.take(event)):
            super().handle(event)

    def back(self) -> None:
        self.go_to_lobby()

    def paint(self, canvas: Canvas) -> None:
        self._still.paint(canvas, (self._withheld, self.is_revealed, self._announcer.has_news))
        self.paint_outcome(canvas)
        if self._news:
            paint_news(canvas, self._news, _NEWS)
        if self._talk:
            self._talk.paint(canvas)
        self._announcer.paint(canvas)

    @property
    def _withheld(self) -> set[int]:
        return self._ceremony.withheld if self._ceremony else set()

    @property
    def _open_rematch(self) -> RoomView | None:
        latest = self.channel.view
        is_open = latest and latest.game != self.view.game and not self.channel.ended
        return latest if is_open else None

    @property
    def _is_asked(self) -> bool:
        return self._open_rematch is not None and self.channel.you is not None

    def _view_for_talk(self) -> RoomView:
        """The last scripted lines hail the winner, so they wait for the podium."""
        view = self.channel.view or self.view
        if self.is_revealed:
            return view
        return structs.replace(view, lines=[one for one in view.lines if one.kind is LineKind.CHAT])

    def _review(self) -> None:
        self.open(Review(self.services, room_game_of(self.view)))

    def _rematch(self) -> None:
        if self.online and self.channel.ended:
            self.online.explain_ending()
            return
        self._wants_rematch = True
        if self._open_rematch:
            return
        if self.seat is None and not self.channel.is_screen:
            self.toast("You will go to the waiting room as soon as a player opens a rematch.")
        else:
            self.send(Rematch(self.view.game))

    def _paint_last_word(self, canvas: Canvas) -> None:
        if (line := last_word(self.view)) and is_shown(line, self.channel, self.preferences):
            paint_last_word(canvas, line)

    def _paint_still(self, canvas: Canvas) -> None:
        self.paint_stage(canvas)
        # A trophy's banner takes the place of the highlights.
        shows_highlights = self.is_revealed and not self._announcer.has_news
        self._chart.paint(canvas, self._withheld, shows_highlights)
        if self.channel.link and self.is_revealed:
            self.paint_below_chart(canvas, BELOW_CHART)
        self.paint_notice(canvas)
