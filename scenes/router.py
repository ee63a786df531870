"""Opens screens and rooms. It is the only module that knows every screen."""

from game.channels.channel import Channel
from game.channels.local import LocalChannel
from game.room.openings import solo_room, tournament_room
from game.room.state import Keys, RoomState
from game.shell.app import App
from game.store.store import Store
from rules.rulesets import SOLO
from rules.strategy import Cell
from scenes.navigator import Place
from scenes.services import Services
from sounds.mixer import Mixer


class Router:
    """The game's Navigator. It keeps at most one room open, and closes it on leaving."""

    def __init__(self, app: App, store: Store, mixer: Mixer, seed: int | None = None) -> None:
        self.services = Services(app, store, mixer, self)
        self.channel: Channel | None = None
        self._app = app
        self._store = store
        self._next_keys = None if seed is None else Keys.fresh(seed)
        app.window.on_fullscreen = lambda is_on: self.services.change(fullscreen=is_on)

    def open(self, start: str | None = None, guests: int | None = None) -> None:
        """Show the first screen."""
        if start == SOLO.name and guests is not None and self._store.load(start) is None:
            self.new_solo(guests)
        elif start:
            self.resume(start)
        else:
            self.go(Place.LOBBY)

    def offers(self, place: Place) -> bool:
        return place in (Place.LOBBY, Place.SETTINGS, Place.TOURNAMENT, Place.QUIT)

    def go(self, place: Place) -> None:
        stack, services = self._app.stack, self.services
        match place:
            case Place.LOBBY:
                from scenes.lobby import Lobby

                self._hold(None)
                stack.reset(Lobby(services))
            case Place.SETTINGS:
                from scenes.settings import Settings

                stack.push(Settings(services))
            case Place.TOURNAMENT:
                self.enter_room(self._local(self._tournament()))
            case Place.QUIT:
                self._app.quit()

    def help(self, cell: Cell | None = None) -> None:
        from scenes.help.screen import Help

        self._app.stack.push(Help(self.services, cell))

    def resume(self, slot: str) -> None:
        if state := self._store.load(slot):
            self.enter_room(self._local(state))
        elif slot == SOLO.name:
            self.new_solo(self.services.preferences.guests)
        else:
            self._start(self._tournament())

    def new_solo(self, guests: int) -> None:
        self._start(solo_room(self._keys(), self.services.preferences.avatar, guests))

    def enter_room(self, channel: Channel) -> None:
        from scenes.table.scene import TableScene
        from scenes.waiting_room import WaitingRoom

        self._hold(channel)
        if channel.view is None:
            channel.poll(self._app.now)
        screen = TableScene if channel.view and channel.view.table else WaitingRoom
        self._app.stack.reset(screen(self.services, channel))

    def results(self, channel: Channel) -> None:
        from scenes.results.screen import Results

        self._app.stack.reset(Results(self.services, channel))

    def _tournament(self) -> RoomState:
        preferences = self.services.preferences
        return tournament_room(self._keys(), preferences.avatar, preferences.level)

    def _start(self, state: RoomState) -> None:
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
        self._next_keys = keys.following()
        return keys

    def _hold(self, channel: Channel | None) -> None:
        if self.channel and self.channel is not channel:
            self.channel.close()
        self.channel = channel
