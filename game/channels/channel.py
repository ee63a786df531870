"""The one interface to a room that is local, on a relay, or read from a record."""

from abc import ABC, abstractmethod

from game.room.events import MemberChanged, fold
from game.room.members import Member
from game.room.messages import Command, Message, Snapshot, Update
from game.room.pace import Speed
from game.room.view import RoomView
from rules.formats import Clocks


class Channel(ABC):
    """Follows the room as messages are polled, so any screen can take it up at any time.

    Every `now` is the caller's clock. `time` is the room's, which stops while it is paused.
    """

    can_pause = True
    """False when other people are waiting."""
    can_hurry = False
    """True where the pace is one player's alone."""
    is_screen = False
    """True for a shared screen, which has the host's controls and no seat."""

    def __init__(self) -> None:
        self.view: RoomView | None = None
        """The room after the latest message polled. None until the first snapshot."""
        self.you: int | None = None
        """The viewer's member id; None for a spectator."""
        self.link: str | None = None
        """The invitation, if the room has one."""
        self.status: str | None = None
        """Something amiss that the viewer should see, such as a dropped line."""
        self.ended: str | None = None
        """Why no more messages will come, once that is so."""
        self.last_game: RoomView | None = None
        """The room as its latest game ended, which a rematch does not disturb."""
        self.notice: str | None = None
        """Something to tell the viewer once. Whoever tells it clears it."""
        self.muted: set[str | None] = set()
        """Whose lines this viewer hides, by name, which outlasts a seat. None is the dealer."""
        self._deadline: float | None = None
        self._paused_at: float | None = None
        self._time_paused = 0.0

    @property
    def is_host(self) -> bool:
        """Whether this viewer has the host's controls."""
        return self.is_screen or bool(self.view and self.you and self.view.host == self.you)

    @property
    def clock_choices(self) -> tuple[Clocks, ...]:
        """Those that a host may set here. With none, the format cannot be changed at all."""
        return tuple(Clocks)

    @property
    def speed(self) -> Speed:
        return Speed.NORMAL

    def set_speed(self, speed: Speed) -> None:  # noqa: B027
        """Ask for another speed. A room shared with other people keeps its own."""

    def hurry(self, now: float) -> None:  # noqa: B027
        """Go straight to the player's next decision, if this channel `can_hurry`."""

    def report(self, line: int) -> None:  # noqa: B027
        """Report a player's chat line to whoever runs the room, if anyone does."""

    def close(self) -> None:  # noqa: B027
        """Leave the room."""

    def send(self, command: Command, now: float) -> None:
        """Never blocks or raises: any refusal comes as a message."""
        self._send(command, self.time(now))

    def poll(self, now: float) -> list[Message]:
        """The messages since the last poll. Never blocks."""
        time = self.time(now)
        messages = self._receive(time)
        for message in messages:
            if isinstance(message, Snapshot):
                self._keep_mutes(message.view.members)
                self.view, self.you = message.view.copy(), message.you
            elif isinstance(message, Update):
                assert self.view is not None
                for event in message.events:
                    if isinstance(event, MemberChanged):
                        self._keep_mutes([event.member])
                    fold(self.view, event)
            else:
                continue
            if self.view.is_over:
                self.last_game = self.view.copy()
            self._deadline = None if message.clock is None else time + message.clock
        return messages

    def seconds_left(self, now: float) -> float | None:
        return None if self._deadline is None else max(0.0, self._deadline - self.time(now))

    def time(self, now: float) -> float:
        return (now if self._paused_at is None else self._paused_at) - self._time_paused

    def set_paused(self, is_paused: bool, now: float) -> None:
        if is_paused and self.can_pause and self._paused_at is None:
            self._paused_at = now
        elif not is_paused and self._paused_at is not None:
            self._time_paused += now - self._paused_at
            self._paused_at = None

    def _keep_mutes(self, members: list[Member]) -> None:
        """Drawing another name is no way out of a mute."""
        for member in members:
            before = self.view and self.view.member(member.id)
            if before and before.name in self.muted:
                self.muted.add(member.name)

    @abstractmethod
    def _send(self, command: Command, time: float) -> None: ...

    @abstractmethod
    def _receive(self, time: float) -> list[Message]: ...
