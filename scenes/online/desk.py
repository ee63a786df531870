"""Every way into an online room starts here."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.net.links import Link, LinkError, RelayAddress, new_opening, parse_link, room_id_for
from game.store.kept_seat import KeptSeat
from scenes.dialogs import Message
from scenes.navigator import Place
from scenes.online.arrival import Arrival
from scenes.online.local_relay import LocalRelay
from scenes.online.screen import PlayOnline
from scenes.online.visit import Visit
from scenes.services import Services


class OnlineDesk:
    """Each method shows its progress above the current screen, and none waits for the network."""

    def __init__(self, services: Services, start_relay: Callable[[], LocalRelay]) -> None:
        self.seat = KeptSeat(services.store)
        self._services = services
        self._start_relay = start_relay
        self._local_relay: LocalRelay | None = None
        self._new_visit = partial(Visit, self, store=services.store, sign_ins=self.seat.sign_ins)
        self._muted_by_room: dict[str, set[str | None]] = {}

    def open(self) -> None:
        """Show Play online, and go on from there to a seat that is still wanted."""
        self._services.app.stack.push(PlayOnline(self._services, self, self.seat))
        self.rejoin()

    def host(
        self,
        relay: RelayAddress | None,
        on_link: Callable[[str], None] | None = None,
        *,
        is_screen: bool = False,
    ) -> None:
        """With no relay, on this computer. `on_link` gets the invitation once the room exists."""
        self._stop_relay()
        address = relay
        if address is None:
            try:
                self._local_relay = self._start_relay()
            except OSError as error:
                self._services.app.stack.push(Message(self._services, "Cannot host", str(error)))
                return
            address = self._local_relay.address
        opening = new_opening()
        link = Link(address, room_id_for(opening))
        visit = self._new_visit(
            link, opening=opening, local_relay=self._local_relay, is_screen=is_screen
        )

        def enter() -> None:
            if relay:
                self._services.change(relay=str(relay))
            if on_link and visit.link:
                on_link(visit.link)
            self._enter(visit)

        self._services.app.stack.push(Arrival(self._services, visit, enter, self._stop_relay))

    def join(self, link: Link, watch: bool, *, is_screen: bool = False) -> None:
        if not watch and self.seat.link and str(link) == self.seat.sign_ins.invitation:
            # A token is sent only to the address that issued it, which may not be the public one.
            with suppress(LinkError):
                link = parse_link(self.seat.link)
        visit = self._new_visit(link, wants_seat=not watch, is_screen=is_screen)
        forget = self.seat.forget if str(link) == self.seat.link else None
        enter = partial(self._enter, visit)
        arrival = Arrival(self._services, visit, enter, self.seat.set_aside, forget_seat=forget)
        self._services.app.stack.push(arrival)

    def rejoin(self) -> None:
        """Go back to the kept seat or shared screen, unless the player has walked away from it."""
        if self.seat.link and self.seat.is_wanted:
            try:
                self.join(parse_link(self.seat.link), watch=False, is_screen=self.seat.is_screen)
            except LinkError:
                self.seat.forget()

    def release(self) -> None:
        """The room has been left. At exit no screen remains, and the seat is still wanted."""
        if self._services.app.stack:
            self.seat.set_aside()
        self._stop_relay()

    def seat_spectator(self, visit: Visit) -> None:
        seated = self._new_visit(visit.dialled, local_relay=visit.local_relay)
        seated.reported = visit.reported
        self._services.app.stack.push(Arrival(self._services, seated, partial(self._enter, seated)))

    def explain_ending(self, visit: Visit) -> None:
        give_up = partial(self._services.navigator.go, Place.LOBBY)
        enter = partial(self._enter, visit)
        self._services.app.stack.push(Arrival(self._services, visit, enter, give_up))

    def _enter(self, visit: Visit) -> None:
        visit.muted = self._muted_by_room.setdefault(visit.dialled.room, set())
        if (visit.you is not None or visit.is_screen) and visit.local_relay is None:
            self.seat.take_up()
        self._services.navigator.enter_room(visit)

    def _stop_relay(self) -> None:
        if relay := self._local_relay:
            self._local_relay = None
            relay.close()
