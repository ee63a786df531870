"""A Router with few places to go, and a store that lives in memory for one visit."""

from collections.abc import Mapping
from functools import partial
from itertools import cycle

from game.room.openings import bots_room
from game.shell.app import App
from game.shell.scene import Scene
from game.store.store import Store
from rules.rulesets import SOLO, TOURNAMENT
from scenes.kiosk.attract import DemoChannel, DemoResults, DemoTable
from scenes.kiosk.lessons import Teacher
from scenes.kiosk.welcome import Welcome
from scenes.navigator import Place
from scenes.router import Router
from sounds.mixer import Mixer
from sprites.cache import clear_caches

OPEN_PLACES = frozenset({Place.LOBBY, Place.SETTINGS, Place.TOURNAMENT})


class KioskRouter(Router):
    """`house` holds the preferences that every visit starts with."""

    def __init__(
        self, app: App, mixer: Mixer, house: Mapping[str, object], seed: int | None
    ) -> None:
        self._house = house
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
            self._leave_room()
            self._app.stack.reset(Welcome(self.services))
        elif place is Place.TOURNAMENT:
            self._start(self._tournament())  # a passer-by needs no waiting room
        elif self.offers(place):
            super().go(place)

    def forget_visitor(self) -> None:
        """Close every screen, and drop the visitor's games and preferences."""
        self._app.stack.reset(Scene())
        self._leave_room()
        self._store.close()
        self._store = self.services.store = self._empty_store()
        self.services.change()
        clear_caches()  # old sprites, scattered among a visit's gaps, would keep the heap large

    def next_demo(self) -> None:
        """AI characters play at the solo table and in a tournament, by turns."""
        rules = next(self._programme)
        channel = DemoChannel(bots_room(rules, self._keys(), rules.max_seats), self._app.now)
        channel.start(self._app.now)
        channel.poll(self._app.now)
        self._hold(channel)
        then = partial(self._demo_results, channel) if rules.has_title else self.next_demo
        self._app.stack.reset(DemoTable(self.services, channel, self._teacher, then))

    def _demo_results(self, channel: DemoChannel) -> None:
        self._app.stack.reset(DemoResults(self.services, channel, self.next_demo))

    def _empty_store(self) -> Store:
        store = Store(None)
        store.preferences.change(**self._house)
        return store
