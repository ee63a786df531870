"""The base of the screens that show a room: it polls the channel and passes on what is amiss."""

from functools import partial

from game.channels.channel import Channel
from game.room.messages import ChangeAvatar, Command, GiveUpSeat, Refusal, Rematch, Snapshot, Update
from game.shell.inputs import Input, Press
from game.speech.keys import Ask
from scenes.dialogs import Confirm, Message
from scenes.navigator import Place
from scenes.online.room import OnlineChannel
from scenes.room_news import RoomNews, answer
from scenes.screen import Screen
from scenes.services import Services
from scenes.summons import summons_for
from scenes.widgets.button import Callback
from sounds.cues import Cue
from sprites.badges import PillKind, pill
from sprites.canvas import Canvas
from sprites.look import GRID_WIDTH

ENDS_THE_ROOM = "This computer is hosting the room. If you go, it ends for everyone in it."
REPORT_STORED = "Reported. The relay has stored the message for its operator."

_STATUS_Y = 108


class RoomScreen(Screen):
    """Offline, the room's clocks stop while this screen is covered or nobody is watching it."""

    def __init__(self, services: Services, channel: Channel) -> None:
        super().__init__(services)
        self.channel = channel
        self.online: OnlineChannel | None = channel if isinstance(channel, OnlineChannel) else None
        self._room_news = RoomNews(services, channel)
        self._status = channel.status
        self._has_ended = self._is_leaving = False
        self._warning: Confirm | None = None
        self._reports = len(self.online.reported) if self.online else 0

    @property
    def is_hosted_here(self) -> bool:
        return self.online is not None and self.online.local_relay is not None

    @property
    def is_typing(self) -> bool:
        return self.form.chosen is not None and self.form.chosen.takes_text

    @property
    def keeps_awake(self) -> bool:
        return self.channel.is_screen  # nobody touches it for a whole evening

    @property
    def summons(self) -> str | None:
        return summons_for(self.channel, self.now)

    def is_paused(self) -> bool:
        return self.covered or not self.services.app.is_attended

    def is_waiting_for_speech(self) -> bool:
        """Whether the room's next step is put off. Unlike a pause, this lets motion finish."""
        return False

    def spoken_news(self) -> list[str]:
        """The room's own events word it better than its panels do."""
        return []

    def spoken_answer(self, ask: Ask) -> list[str]:
        view = self.channel.view
        return answer(ask, view, self.channel.you) if view else []

    def follow(self, message: Snapshot | Update) -> None:
        """The room has changed. `channel.view` may already be further on."""

    def refused(self, refusal: Refusal) -> None:
        self.play(Cue.REFUSED)
        self.toast(refusal.reason)

    def ended(self, reason: str) -> None:
        """No more messages will come."""
        if self.online:
            self.online.explain_ending()
        else:
            self.open(Message(self.services, "The room has closed", reason, self.go_to_lobby))

    def send(self, command: Command) -> None:
        self.channel.send(command, self.now)

    def take_place(self) -> None:
        """On coming to the waiting room or the table: that is a yes to a rematch."""
        view = self.channel.view
        if view is None or (own := view.member(self.channel.you)) is None:
            return
        if own.is_asked:
            self.send(Rematch(view.game - 1))
        avatar, tried = self.preferences.avatar, None
        if self.online:
            # Each choice is tried once, or a face would change when its other wearer left.
            tried, self.online.avatar_tried = self.online.avatar_tried, avatar
        if avatar in (tried, own.portrait):
            return
        wearer = next((other for other in view.players if other.portrait == avatar), None)
        if wearer is None:
            self.send(ChangeAvatar(avatar))
        elif tried:
            self.toast(f"{wearer.name} has that avatar, so you keep yours in this room.")

    def confirm_leaving(self, action: Callback) -> None:
        """Do something that leaves the room, but ask first if that would end it for others."""
        if self._is_leaving or not self._would_end_room():
            action()
        elif self._warning is None or self._warning not in self.services.app.stack:
            agreed = partial(self._leave_by, action)
            self._warning = Confirm(
                self.services,
                "End the room?",
                ENDS_THE_ROOM,
                "End it",
                agreed,
                no="Stay",
                risky=True,
            )
            self.open(self._warning)

    def go_to_lobby(self) -> None:
        """A seat in an online waiting room is given up. One at the table is kept."""
        self.confirm_leaving(self._walk_out)

    def update(self, now: float) -> None:
        super().update(now)
        channel = self.channel
        channel.set_paused(self.is_paused(), now)
        # Before polling, so that news which brings another screen is told on that one.
        if channel.notice:
            self.toast(channel.notice)
            channel.notice = None
        for message in [] if self.is_waiting_for_speech() else channel.poll(now):
            if not isinstance(message, Refusal):
                self._room_news.follow(message)
                self.follow(message)
            elif not message.is_stale:
                self.refused(message)
        if self.online and self.online.missed:
            self.services.navigator.results(channel)
        if self not in self.services.app.stack:
            return
        self._room_news.update()
        if channel.status != self._status:
            self._status = channel.status
            self.invalidate()
        if self.online and len(self.online.reported) != self._reports:
            self._reports = len(self.online.reported)
            self.toast(REPORT_STORED)
        had_ended, self._has_ended = self._has_ended, channel.ended is not None
        if channel.ended and not had_ended:
            self.ended(channel.ended)

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and event.key == "escape" and self.is_typing:
            self.focus(None)
        else:
            super().handle(event)

    def close(self) -> None:
        if self.online:
            self.online.draft.had_focus = self.is_typing
        super().close()

    def paint_over(self, canvas: Canvas) -> None:
        if self._status:
            words = pill(self.look, self._status, PillKind.BUST, 26, max_width=1400)
            canvas.put(words, GRID_WIDTH / 2, _STATUS_Y)

    def _would_end_room(self) -> bool:
        view = self.channel.view
        if view is None or not self.is_hosted_here:
            return False
        guests = [one for one in view.players if one.is_present and one.id != self.channel.you]
        return not view.is_over or bool(guests or view.spectators)

    def _leave_by(self, action: Callback) -> None:
        self._is_leaving = True
        action()

    def _walk_out(self) -> None:
        view = self.channel.view
        if self.online and view and view.table is None and view.member(self.channel.you):
            self.send(GiveUpSeat())
        self.services.navigator.go(Place.LOBBY)
