"""A Router with few places to go, and a store that lives in memory for one visit."""

from collections.abc import Mapping
from functools import partial
from itertools import cycle

from game.channels.channel import Channel
from game.room.names import name_among, new_name
from game.room.openings import bots_room, tournament_room
from game.shell.app import App
from game.shell.scene import Scene
from game.store.store import Store
from rules.rulesets import SOLO, TOURNAMENT, Ruleset
from rules.strategy import Cell
from scenes.help.screen import Help
from scenes.help.topics import topics
from scenes.kiosk.attract import DemoChannel, DemoResults, DemoTable
from scenes.kiosk.cabinet import ARCADE, Cabinet
from scenes.kiosk.help import at_a_kiosk
from scenes.kiosk.lessons import Teacher
from scenes.kiosk.memory import empty_caches
from scenes.kiosk.phone_screens import Gathering, PhoneResults, PhoneTable
from scenes.kiosk.results import ArcadeResults, VisitResults
from scenes.kiosk.table import VisitTable
from scenes.kiosk.welcome import Welcome
from scenes.navigator import Place
from scenes.router import Router
from sounds.mixer import Mixer

OPEN_PLACES = frozenset({Place.LOBBY, Place.SETTINGS, Place.TOURNAMENT})


class KioskRouter(Router):
    """`house` holds the preferences that every visit starts with."""

    def __init__(
        self,
        app: App,
        mixer: Mixer,
        house: Mapping[str, object],
        seed: int | None,
        cabinet: Cabinet | None = None,
    ) -> None:
        self._house = house
        self.cabinet = cabinet or Cabinet()
        self.is_done = False
        """The visit is over. The kiosk ends it between frames, when no screen is at work."""
        self._name = ""
        self._counted: set[int | None] = set()
        """Who has been counted in this visit: members on phones, and None for the cabinet."""
        super().__init__(app, self._empty_store(), mixer, seed)
        self._programme = cycle((SOLO, TOURNAMENT))
        self._teacher = Teacher()

    def close(self) -> None:
        super().close()
        self._store.close()

    def offers(self, place: Place) -> bool:
        return place in OPEN_PLACES

    def go(self, place: Place) -> None:
        if place is Place.LOBBY:
            self._welcome()
        elif place is Place.TOURNAMENT:
            self._start_contest(TOURNAMENT)  # a passer-by needs no waiting room
        elif self.offers(place):
            super().go(place)

    def help(
        self, cell: Cell | None = None, rules: Ruleset | None = None, topic: str | None = None
    ) -> None:
        view = self.channel.view if self.channel else None
        rules = rules or (view.rules if view else SOLO)
        self._app.stack.push(Help(self.services, cell, rules, topic, at_a_kiosk(topics(rules))))

    def play_arcade(self) -> None:
        """A visitor keeps one name, and so has one place on the board."""
        taken = [score.name for score in self.cabinet.best]
        self._name = self._name or name_among(new_name(), taken)
        self._start_contest(ARCADE)

    def enter_room(self, channel: Channel) -> None:
        stack = self._app.stack
        self._hold(channel)
        if channel.view is None:
            channel.poll(self._app.now)
        view = channel.view
        assert view is not None
        if view.table:
            here = {player.id if channel.is_screen else None for player in view.players}
            self.cabinet.count_visits(len(here - self._counted))
            self._counted |= here
        if channel.is_screen and view.table:
            stack.reset(PhoneTable(self.services, channel, self.cabinet))
        elif channel.is_screen:
            stack.reset(Gathering(self.services, channel, self.cabinet, self.done))
        elif view.table:
            stack.reset(VisitTable(self.services, channel, self.cabinet, self.done))
        else:
            super().enter_room(channel)

    def results(self, channel: Channel) -> None:
        services, cabinet, reset = self.services, self.cabinet, self._app.stack.reset
        if channel.last_game and (channel.is_screen or _is_arcade(channel)):
            cabinet.enter_scores(channel.last_game, self._name)
        if channel.is_screen:
            reset(PhoneResults(services, channel, cabinet, self.done))
        elif _is_arcade(channel):
            reset(
                ArcadeResults(services, channel, cabinet, self._name, self.play_arcade, self.done)
            )
        else:
            reset(VisitResults(services, channel, self.done))

    def done(self) -> None:
        self.is_done = True

    def forget_visitor(self) -> None:
        """Close every screen, and drop the visitor's games and preferences."""
        self._app.stack.reset(Scene())
        self._leave_room()
        self.is_done, self._name, self._counted = False, "", set()
        self._store.close()
        self._store = self.services.store = self._empty_store()
        self.services.change()
        self.services.mixer.forget_takes()
        empty_caches()

    def next_demo(self) -> None:
        """AI characters play at the solo table and in a tournament, by turns."""
        rules = next(self._programme)
        channel = DemoChannel(bots_room(rules, self._keys(), rules.max_seats), self._app.now)
        channel.start(self._app.now)
        channel.poll(self._app.now)
        self._hold(channel)
        then = partial(self._demo_results, channel) if rules.has_title else self.next_demo
        self._app.stack.reset(DemoTable(self.services, channel, self._teacher, then, self.cabinet))

    def _start_contest(self, rules: Ruleset) -> None:
        preferences = self.services.preferences
        state = tournament_room(self._keys(), preferences.avatar, preferences.level, rules)
        state.leaves_bets_down = True
        self._start(state)

    def _welcome(self) -> None:
        """Whoever leaves a game may be walking away, so it is a new visit that is welcomed."""
        if self.channel and self.channel.is_screen:
            self.done()
            return
        if self.channel and not isinstance(self.channel, DemoChannel):
            self.forget_visitor()
        self._leave_room()
        self._app.stack.reset(Welcome(self.services, self.cabinet, self.play_arcade, self.done))

    def _demo_results(self, channel: DemoChannel) -> None:
        self._app.stack.reset(DemoResults(self.services, channel, self.next_demo))

    def _empty_store(self) -> Store:
        store = Store(None)
        store.preferences.change(**self._house)
        return store


def _is_arcade(channel: Channel) -> bool:
    return channel.view is not None and channel.view.rules == ARCADE
