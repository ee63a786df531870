"""Opens screens and rooms. It is the only module that knows every screen.

Each is imported when first opened: the lobby shows sooner, and offline play loads no network code.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import date
from typing import TYPE_CHECKING

from game.channels.channel import Channel
from game.channels.local import LocalChannel
from game.club.circuit import Match
from game.club.occasions import CIRCUIT_SLOT, DAILY_SLOT, daily_room, match_room, occasion_of
from game.room.openings import HOUSE_SLOT, house_room, solo_room, tournament_room
from game.room.state import Keys, RoomState
from game.shell.app import App
from game.store.kept_seat import KeptSeat
from game.store.store import Store
from rules.formats import tournament_rules
from rules.records import Record
from rules.rulesets import SOLO, Ruleset
from rules.strategy import Cell, is_chart_ready
from scenes.data.watch import DataWatch
from scenes.memory import make_room, make_room_after_table
from scenes.navigator import Place
from scenes.online.room import OnlineChannel
from scenes.services import Services
from sounds.mixer import Mixer

if TYPE_CHECKING:
    from scenes.online.desk import OnlineDesk
    from scenes.online.local_relay import LocalRelay


class Router:
    """The game's Navigator. It keeps at most one room open, and closes it on leaving."""

    def __init__(
        self,
        app: App,
        store: Store,
        mixer: Mixer,
        seed: int | None = None,
        start_relay: Callable[[], LocalRelay] | None = None,
    ) -> None:
        """Without `start_relay` there is no online play."""
        self._start_relay = start_relay
        self._online: OnlineDesk | None = None
        self.services = Services(app, store, mixer, self)
        self.channel: Channel | None = None
        self._app = app
        self._store = store
        self._next_keys = None if seed is None else Keys.fresh(seed)
        self._watch = DataWatch(self.services)
        app.on_frame, app.on_close = self._watch.update, self._quit
        app.window.on_fullscreen = lambda is_on: self.services.change(fullscreen=is_on)

    @property
    def online(self) -> OnlineDesk:
        from scenes.online.desk import OnlineDesk

        assert self._start_relay is not None
        self._online = self._online or OnlineDesk(self.services, self._start_relay)
        return self._online

    def open(
        self,
        start: str | None = None,
        guests: int | None = None,
        rejoin: bool = True,
        house: Ruleset | None = None,
    ) -> None:
        """Show the first screen. The lobby goes on to an online seat that is being kept."""
        if house:
            self._open_house(house, guests)
        elif start == SOLO.name and guests is not None and self._store.load(start) is None:
            self.new_solo(guests)
        elif start == DAILY_SLOT:
            self.play_daily()
        elif start:
            self.resume(start)
        else:
            self.go(Place.LOBBY)
            if rejoin and self.offers(Place.ONLINE) and KeptSeat(self._store).is_wanted:
                self.online.rejoin()

    def close(self) -> None:
        self._leave_room()
        self.services.worker.shutdown(cancel_futures=True)

    def offers(self, place: Place) -> bool:
        return place is not Place.ONLINE or self._start_relay is not None

    def go(self, place: Place) -> None:
        stack, services = self._app.stack, self.services
        match place:
            case Place.LOBBY:
                from scenes.lobby import Lobby

                self._leave_room()
                stack.reset(Lobby(services))
            case Place.SETTINGS:
                from scenes.settings import Settings

                stack.push(Settings(services))
            case Place.TOURNAMENT:
                self.enter_room(self._local(self._tournament()))
            case Place.ONLINE:
                self.online.open()
            case Place.PRACTICE:
                from scenes.practice.menu import PracticeMenu

                stack.push(PracticeMenu(services))
            case Place.HISTORY:
                from scenes.history.screen import History

                stack.push(History(services))
            case Place.STATISTICS:
                from scenes.statistics.screen import Statistics

                stack.push(Statistics(services))
            case Place.HOUSE:
                from scenes.house.picker import HousePicker

                stack.push(HousePicker(services))
            case Place.CLUB:
                from scenes.club.screen import Club

                if self.channel or not stack:
                    self.go(Place.LOBBY)
                stack.push(Club(services))
            case Place.TROPHIES:
                from scenes.club.trophies import Trophies

                stack.push(Trophies(services))
            case Place.QUIT:
                self._quit()

    def help(
        self, cell: Cell | None = None, rules: Ruleset | None = None, topic: str | None = None
    ) -> None:
        from scenes.help.screen import Help

        view = self.channel.view if self.channel else None
        rules = rules or (view.rules if view else SOLO)
        self._app.stack.push(Help(self.services, cell, rules, topic))

    def resume(self, slot: str) -> None:
        if state := self._store.load(slot):
            self._with_chart(state.view.rules, lambda: self.enter_room(self._local(state)))
        elif slot == SOLO.name:
            self.new_solo(self.services.preferences.guests)
        elif slot == HOUSE_SLOT:
            self.go(Place.HOUSE)
        elif slot == CIRCUIT_SLOT:
            self.go(Place.CLUB)
        elif slot == DAILY_SLOT:
            self.play_daily()
        else:
            self._start(self._tournament())

    def new_solo(self, guests: int) -> None:
        avatar = self.services.preferences.avatar
        self._after_any_warning(lambda: self._start(solo_room(self._keys(), avatar, guests)))

    def new_house(self, rules: Ruleset, guests: int) -> None:
        avatar = self.services.preferences.avatar
        self._with_chart(
            rules, lambda: self._start(house_room(rules, self._keys(), avatar, guests))
        )

    def play_match(self, match: Match) -> None:
        preferences = self.services.preferences
        self._start(match_room(match, self._keys(), preferences.avatar, preferences.clocks))

    def play_daily(self, drop_earlier: bool = False) -> None:
        preferences, today = self.services.preferences, self.services.today()
        saved = self._store.load(DAILY_SLOT)
        begun = occasion_of(saved.view.id) if saved else None
        if begun == today:
            self.resume(DAILY_SLOT)
        elif isinstance(begun, date) and not drop_earlier:
            from scenes.club.daily import unfinished_deal

            if not self._app.stack:
                self.go(Place.CLUB)
            self._app.stack.push(unfinished_deal(self.services, begun))
        else:
            self._start(daily_room(today, preferences.avatar, preferences.clocks))

    def enter_room(self, channel: Channel) -> None:
        from scenes.table_scene import TableScene
        from scenes.waiting_room import WaitingRoom

        self._hold(channel)
        if channel.view is None:
            channel.poll(self._app.now)
        if isinstance(channel, OnlineChannel) and channel.missed:
            self.results(channel)
            return
        has_started = channel.view is not None and channel.view.table is not None
        screen = TableScene if has_started else WaitingRoom
        if channel.is_screen:
            from scenes.sofa.table import SofaTable
            from scenes.sofa.waiting_room import SofaWaitingRoom

            screen = SofaTable if has_started else SofaWaitingRoom
        make_room()
        self._app.stack.reset(screen(self.services, channel))

    def results(self, channel: Channel) -> None:
        from scenes.results.screen import Results
        from scenes.sofa.results import SofaResults

        make_room_after_table()
        view, screen = channel.view, SofaResults if channel.is_screen else Results
        match occasion_of(view.id) if view and not channel.link else None:
            case Match() as played:
                from scenes.club.results import MatchResults

                self._app.stack.reset(MatchResults(self.services, channel, played))
            case date() as day:
                from scenes.club.results import DailyResults

                self._app.stack.reset(DailyResults(self.services, channel, day))
            case _:
                self._app.stack.reset(screen(self.services, channel))

    def replay(
        self,
        record: Record,
        portraits: Sequence[str] | None = None,
        own_seat: int | None = None,
        at_round: int = 1,
    ) -> None:
        from scenes.replay.scene import ReplayScene

        self._app.stack.push(ReplayScene(self.services, record, portraits, own_seat, at_round))

    def _quit(self) -> None:
        self._watch.before_quitting(lambda: self._after_any_warning(self._app.quit))

    def _open_house(self, rules: Ruleset, guests: int | None) -> None:
        saved = self._store.load(HOUSE_SLOT)
        if saved is None:
            self.new_house(rules, self.services.preferences.guests if guests is None else guests)
        elif saved.view.rules == rules:
            self.resume(HOUSE_SLOT)
        else:
            from scenes.pickers import NewSolo

            self.go(Place.LOBBY)
            question = NewSolo(self.services, offer_resume=True, house=rules, guests=guests)
            self._app.stack.push(question)

    def _with_chart(self, rules: Ruleset, then: Callable[[], None]) -> None:
        if is_chart_ready(rules):
            then()
            return
        from scenes.house.charts import AwaitingChart

        if not self._app.stack:
            self.go(Place.LOBBY)
        self._app.stack.push(AwaitingChart(self.services, rules, then))

    def _after_any_warning(self, leave: Callable[[], None]) -> None:
        """A host on this computer is asked first, since leaving ends the room for everyone."""
        from scenes.room_screen import RoomScreen

        if room := next((one for one in self._app.stack if isinstance(one, RoomScreen)), None):
            room.confirm_leaving(leave)
        else:
            leave()

    def _tournament(self) -> RoomState:
        preferences = self.services.preferences
        rules = tournament_rules(preferences.rounds, preferences.clocks)
        return tournament_room(self._keys(), preferences.avatar, preferences.level, rules)

    def _start(self, state: RoomState) -> None:
        self._leave_room()
        channel = self._local(state)
        channel.start(self._app.now)
        self.enter_room(channel)

    def _local(self, state: RoomState) -> LocalChannel:
        return LocalChannel(state, self._app.now, self.services.preferences.speed, self._store.save)

    def _keys(self) -> Keys:
        """A seed fixes every game of a run, but a restart still brings a fresh shoe."""
        keys = self._next_keys
        if keys is None:
            return Keys.fresh()
        self._next_keys = keys.following("new game")
        return keys

    def _leave_room(self) -> None:
        self._hold(None)
        if self._online:
            self._online.release()

    def _hold(self, channel: Channel | None) -> None:
        if self.channel and self.channel is not channel:
            self.channel.close()
        self.channel = channel
