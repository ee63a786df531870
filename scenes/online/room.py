"""What a room's screens can ask of an online room. It loads no network code."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from game.channels.channel import Channel
from scenes.online.local_relay import LocalRelay
from scenes.talk.draft import Draft, SharedTalk

if TYPE_CHECKING:
    from game.net.links import Link
    from game.net.protocol import Missed


@runtime_checkable
class OnlineChannel(SharedTalk, Protocol):
    """What a channel has besides, once the game has entered an online room through it."""

    local_relay: LocalRelay | None
    """Set if this computer is the relay, so that leaving ends the room for everyone."""
    missed: Missed | None
    """The end of a game that the player was away for. Whoever shows it clears it."""
    avatar_tried: str | None
    """The preferred avatar when it was last worn, or found to be taken."""

    @property
    def invitation(self) -> Link:
        """The link to pass on."""

    @property
    def address_to_type(self) -> str:
        """As short a way into the waiting room as the relay has."""

    @property
    def is_shared(self) -> bool:
        """False if only this computer can follow the invitation."""

    @property
    def can_draw_name(self) -> bool: ...

    def draw_name(self) -> None: ...

    def ask_for_seat(self) -> None:
        """For a spectator, who goes on watching unless a seat is given."""

    def explain_ending(self) -> None:
        """Say why the room has `ended`, and offer what can still be done."""


class OnlineRoom(Channel):
    """A released base for an `OnlineChannel`. It does without all that has come since."""

    reported: set[int]
    missed = avatar_tried = None
    can_draw_name = False

    def __init__(self) -> None:
        super().__init__()
        self.local_relay: LocalRelay | None = None
        self.draft = Draft()

    @property
    def invitation(self) -> str | None:
        return self.link

    address_to_type = invitation

    def draw_name(self) -> None:
        """It is never offered."""

    @property
    @abstractmethod
    def is_shared(self) -> bool: ...

    @abstractmethod
    def ask_for_seat(self) -> None: ...

    @abstractmethod
    def explain_ending(self) -> None: ...
