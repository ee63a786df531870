"""The base of the screens that show a room: it polls the channel and passes on what is amiss."""

from game.channels.channel import Channel
from game.room.messages import Command, Refusal, Snapshot, Update
from scenes.dialogs import Message
from scenes.navigator import Place
from scenes.screen import Screen
from scenes.services import Services
from sounds.cues import Cue
from sprites.badges import PillKind, pill
from sprites.canvas import Canvas
from sprites.look import GRID_WIDTH


class RoomScreen(Screen):
    """Offline, the room's clocks stop while another screen covers this one."""

    def __init__(self, services: Services, channel: Channel) -> None:
        super().__init__(services)
        self.channel = channel
        self._status = channel.status
        self._has_ended = False

    def is_paused(self) -> bool:
        return self.covered

    def follow(self, message: Snapshot | Update) -> None:
        """The room has changed. `channel.view` may already be further on."""

    def refused(self, refusal: Refusal) -> None:
        self.play(Cue.REFUSED)
        self.toast(refusal.reason)

    def ended(self, reason: str) -> None:
        """No more messages will come."""
        self.open(Message(self.services, "The room has closed", reason, self.go_to_lobby))

    def send(self, command: Command) -> None:
        self.channel.send(command, self.now)

    def go_to_lobby(self) -> None:
        self.services.navigator.go(Place.LOBBY)

    def update(self, now: float) -> None:
        super().update(now)
        channel = self.channel
        channel.set_paused(self.is_paused(), now)
        for message in channel.poll(now):
            if not isinstance(message, Refusal):
                self.follow(message)
            elif not message.is_stale:
                self.refused(message)
        if channel.status != self._status:
            self._status = channel.status
            self.invalidate()
        if channel.ended and not self._has_ended:
            self._has_ended = True
            self.ended(channel.ended)

    def paint_over(self, canvas: Canvas) -> None:
        if self._status:
            words = pill(self.look, self._status, PillKind.BUST, 26, max_width=1400)
            canvas.put(words, GRID_WIDTH / 2, 160)
