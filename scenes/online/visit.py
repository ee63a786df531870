"""One stay in one online room."""

from __future__ import annotations

from typing import Protocol

from game.channels.remote import RemoteChannel
from game.net.links import Link
from game.store.sign_ins import SignIns
from game.store.store import Store
from scenes.online.local_relay import LocalRelay
from scenes.online.room import OnlineRoom


class Desk(Protocol):
    def seat_spectator(self, visit: Visit) -> None: ...

    def explain_ending(self, visit: Visit) -> None: ...


class Visit(RemoteChannel, OnlineRoom):
    """A remote channel that can find its way back to the desk."""

    def __init__(
        self,
        desk: Desk,
        link: Link,
        store: Store,
        sign_ins: SignIns,
        *,
        wants_seat: bool = True,
        opening: str | None = None,
        local_relay: LocalRelay | None = None,
    ) -> None:
        # A room that ends with this game is not worth remembering.
        remember = local_relay is None
        super().__init__(
            link, store, sign_ins, wants_seat=wants_seat, opening=opening, remember=remember
        )
        self.local_relay = local_relay
        self._desk = desk
        self._is_host = opening is not None

    @property
    def is_unopened(self) -> bool:
        """Whether the room is ours to open, and so is not yet there to be watched."""
        return self._is_host and self.view is None

    def ask_for_seat(self) -> None:
        self._desk.seat_spectator(self)

    def explain_ending(self) -> None:
        self._desk.explain_ending(self)
