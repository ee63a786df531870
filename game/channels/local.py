"""A room in this process. It opens no socket."""

from collections.abc import Callable

from game.cast import load_script
from game.channels.channel import Channel
from game.room.errors import refusal_for
from game.room.messages import Command, Message, Update
from game.room.openings import LOCAL_ACCOUNT
from game.room.pace import Speed
from game.room.room import Room
from game.room.state import RoomState
from rules.legality import RefusedError


class LocalChannel(Channel):
    """Each step is handed to `save` before it can be polled: write, then show."""

    can_hurry = True

    def __init__(
        self,
        state: RoomState,
        now: float,
        speed: Speed = Speed.NORMAL,
        save: Callable[[RoomState], None] = lambda state: None,
    ) -> None:
        super().__init__()
        self._room = Room(state, load_script(), now, speed)
        self._save = save
        self._outbox: list[Message] = [self._room.snapshot(LOCAL_ACCOUNT, now)]

    @property
    def speed(self) -> Speed:
        return self._room.speed

    def set_speed(self, speed: Speed) -> None:
        self._room.speed = speed

    def hurry(self, now: float) -> None:
        self._room.hurry(self.time(now))

    def start(self, now: float) -> None:
        """Go straight past the waiting room."""
        self._publish(self._room.start(self.time(now)))

    def _send(self, command: Command, time: float) -> None:
        try:
            self._publish(self._room.handle(LOCAL_ACCOUNT, command, time))
        except RefusedError as error:
            self._outbox.append(refusal_for(error))

    def _receive(self, time: float) -> list[Message]:
        self._publish(self._room.tick(time))
        messages, self._outbox = self._outbox, []
        return messages

    def _publish(self, updates: list[Update]) -> None:
        # A waiting room is not worth keeping, and must not replace a game under way.
        if updates and self._room.view.table:
            self._save(self._room.state)
        self._outbox += updates
