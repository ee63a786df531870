"""What a room's screens can ask of an online room. It loads no network code."""

from abc import abstractmethod

from game.channels.channel import Channel
from scenes.online.local_relay import LocalRelay
from scenes.talk.draft import Draft


class OnlineRoom(Channel):
    reported: set[int]
    """The lines whose reports the relay has stored."""

    def __init__(self) -> None:
        super().__init__()
        self.local_relay: LocalRelay | None = None
        """Set if this computer is the relay, so that leaving ends the room for everyone."""
        self.draft = Draft()

    @property
    @abstractmethod
    def is_shared(self) -> bool:
        """False if only this computer can follow the invitation."""

    @abstractmethod
    def ask_for_seat(self) -> None:
        """For a spectator, who goes on watching unless a seat is given."""

    @abstractmethod
    def explain_ending(self) -> None:
        """Say why the room has `ended`, and offer what can still be done."""
