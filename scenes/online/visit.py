"""One stay in one online room."""

from __future__ import annotations

from typing import Protocol

from game.channels.remote import RemoteChannel
from game.net.links import Link
from game.net.protocol import Feature
from game.store.sign_ins import SignIns
from game.store.store import Store
from scenes.online.local_relay import LocalRelay
from scenes.online.room import OnlineRoom
from scenes.talk.draft import Draft


class VisitOwner(Protocol):
    def seat_spectator(self, visit: Visit) -> None: ...

    def explain_ending(self, visit: Visit) -> None: ...


Desk = VisitOwner


@OnlineRoom.register
class Visit(RemoteChannel):
    """A remote channel with all that an `OnlineChannel` has."""

    def __init__(
        self,
        desk: VisitOwner,
        link: Link,
        store: Store,
        sign_ins: SignIns,
        *,
        wants_seat: bool = True,
        opening: str | None = None,
        local_relay: LocalRelay | None = None,
        is_screen: bool = False,
    ) -> None:
        super().__init__(
            link,
            store,
            sign_ins,
            wants_seat=wants_seat and not is_screen,
            opening=opening,
            remember=local_relay is None,  # a room that ends with this game is not worth it
            is_screen=is_screen,
        )
        self.local_relay = local_relay
        self.draft = Draft()
        self.avatar_tried: str | None = None
        self._desk = desk
        self._is_opener = opening is not None

    @property
    def is_unopened(self) -> bool:
        """Whether the room is ours to open, and so is not yet there to be watched."""
        return self._is_opener and self.view is None

    @property
    def invitation(self) -> Link:
        if self.local_relay:
            return Link(self.local_relay.public_address, self.dialled.room)
        # A host with several networks announces one address, and this one is known to work.
        dialled = self.dialled.relay
        is_neighbour = dialled.is_local and not dialled.is_loopback
        announced = self._invitation
        return self.dialled if is_neighbour and announced.relay.is_local else announced

    @property
    def address_to_type(self) -> str:
        link = self.invitation
        return link.relay.to_type if self.local_relay else link.short_address

    @property
    def is_shared(self) -> bool:
        return not self.invitation.relay.is_loopback

    @property
    def can_draw_name(self) -> bool:
        return self.you is not None and Feature.NAMES in self.features

    def ask_for_seat(self) -> None:
        self._desk.seat_spectator(self)

    def explain_ending(self) -> None:
        self._desk.explain_ending(self)
