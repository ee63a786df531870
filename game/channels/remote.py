"""A room on a relay."""

from __future__ import annotations

from collections import deque
from contextlib import suppress

from msgspec import structs

from game.channels.channel import Channel
from game.net import protocol
from game.net.client import Client, ClientPlan, Credential, Dropped, News, Patience, SignInSpared
from game.net.links import Link, LinkError, RelayAddress, new_opening, parse_relay, room_id_for
from game.net.protocol import Cause, CodeSent, Feature, Greeting, Missed, Rejected, Reported
from game.room.chat import MAX_CHAT_LENGTH, clean
from game.room.messages import Command, GiveUpSeat, Message, Refusal, Snapshot, Update
from game.store.sign_ins import SignIns
from game.store.store import Store
from rules.formats import ONLINE_CLOCKS, Clocks

CONNECTING = "Connecting…"
RECONNECTING = "Connection lost. Reconnecting…"
NOT_SENT = "You are not connected, so that was not sent."
MISSED_THE_END = "Your game ended while you were away. This is a rematch."
NO_NEW_NAMES = "This relay cannot draw another name. It needs updating."
LOST_THE_SEAT = "Your seat was freed while you were away."
MAX_TYPED_LENGTH = 300
"""Of an email address or a code. Anything longer is wrong, cut short or not."""

_SEAT_IS_GONE = (
    Cause.UNKNOWN_ROOM,
    Cause.EXPIRED,
    Cause.CLOSED,
    Cause.FULL,
    Cause.STARTED,
    Cause.REMOVED,
    Cause.LEFT,
    Cause.BANNED,
    Cause.FAULT,
)


class RemoteChannel(Channel):
    """Make one with `host`, `join` or `watch`, then poll it.

    `status` is set until the room arrives, and while the line is down. Once `ended` is set,
    `cause` says what a screen can offer: `watch_instead`, `request_code`, `submit_code` or
    `retry`. Each of those clears `ended` and carries on in this same channel.
    """

    can_pause = False

    def __init__(
        self,
        link: Link,
        store: Store,
        sign_ins: SignIns,
        *,
        wants_seat: bool,
        opening: str | None = None,
        remember: bool = True,
        patience: Patience | None = None,
        is_screen: bool = False,
    ) -> None:
        super().__init__()
        self.is_screen = is_screen
        self.features: set[Feature] = set()
        """What the relay can do that the first release could not."""
        self.missed: Missed | None = None
        """The end of a game that the player was away for. Whoever shows it clears it."""
        self.may_sign_in = False
        """Whether a seat was refused before any sign-in, so that its holder could still return."""
        self.cause: Cause | None = None
        """What `ended` says, for a program."""
        self.reported: set[int] = set()
        """The lines whose reports the relay has stored."""
        self.dialled = link
        """The link that was followed. The invitation may name another address."""
        self._invitation = link
        self._store, self._sign_ins = store, sign_ins
        self._wants_seat, self._opening, self._remembers = wants_seat, opening, remember
        self._patience = patience or Patience()
        self._ticket: str | None = None
        self._refusals: deque[Refusal] = deque()
        self._client: Client | None = None
        self._dial()

    @classmethod
    def host(
        cls, relay: RelayAddress, store: Store, sign_ins: SignIns, remember: bool = True
    ) -> RemoteChannel:
        """Open a new room. One that ends with this game is not worth remembering."""
        opening = new_opening()
        link = Link(relay, room_id_for(opening))
        return cls(link, store, sign_ins, wants_seat=True, opening=opening, remember=remember)

    @classmethod
    def join(cls, link: Link, store: Store, sign_ins: SignIns) -> RemoteChannel:
        """Take a seat, or come back to one: `sign_ins.seat` is the link to the latest."""
        return cls(link, store, sign_ins, wants_seat=True)

    @classmethod
    def watch(cls, link: Link, store: Store, sign_ins: SignIns) -> RemoteChannel:
        return cls(link, store, sign_ins, wants_seat=False)

    @property
    def is_shared(self) -> bool:
        """False if only this computer can follow the invitation."""
        return not self._invitation.relay.is_loopback

    @property
    def short_address(self) -> str:
        """It leads to a shared screen's waiting room, while that is open."""
        return self._invitation.short_address

    @property
    def clock_choices(self) -> tuple[Clocks, ...]:
        return ONLINE_CLOCKS if Feature.FORMATS in self.features else ()

    def retry(self) -> None:
        """An address or a code that got no answer is sent again."""
        self._dial(self._email_step)

    def watch_instead(self) -> None:
        self._wants_seat = self.is_screen = False
        self._dial()

    def request_code(self, email: str) -> None:
        """If the code is sent, the channel ends again, with a cause that `needs_code`."""
        self._dial(protocol.RequestCode(clean(email)[:MAX_TYPED_LENGTH]))

    def submit_code(self, code: str) -> None:
        typed = clean(code)[:MAX_TYPED_LENGTH]
        self._dial(protocol.SubmitCode(self._ticket, typed) if self._ticket else None)

    def draw_name(self) -> None:
        if Feature.NAMES not in self.features:
            self._refuse(NO_NEW_NAMES)
        elif own := self.view and self.view.member(self.you):
            self._transmit(protocol.DrawName(own.name[:MAX_TYPED_LENGTH]))

    def report(self, line: int) -> None:
        self._transmit(protocol.Report(line))

    def close(self) -> None:
        """The seat is kept, unless GiveUpSeat was sent first."""
        if client := self._client:
            self._client = None
            client.close()
            while taken := client.take():
                if isinstance(taken[0], Credential):
                    self._note(taken[0])

    def poll(self, now: float) -> list[Message]:
        # One at a time, or a rematch could sweep a last round away before it is filed.
        messages: list[Message] = []
        while batch := super().poll(now):
            messages += batch
            self._keep_books()
        return messages

    def _dial(self, email_step: protocol.RequestCode | protocol.SubmitCode | None = None) -> None:
        self.close()
        self.status, self.ended, self.cause = CONNECTING, None, None
        self._is_leaving, self._email_step = False, email_step
        avatar = self._store.preferences.current.avatar if self._wants_seat else None
        tokens = self._sign_ins.tokens_at(str(self.dialled.relay))
        is_return = self.view is not None
        plan = ClientPlan(self.dialled, avatar, tokens, self._opening, email_step, is_return)
        plan.is_screen, plan.name = self.is_screen, self._sign_ins.name
        plan.game = self._sign_ins.game_at(str(self.dialled))
        self.may_sign_in = self._was_told_of_end = False
        self._client = Client(plan, self._patience)

    def _send(self, command: Command, time: float) -> None:
        is_sent = self._transmit(command)
        if is_sent and isinstance(command, GiveUpSeat) and self.view and not self.view.table:
            # The screen may close the channel before the relay has answered.
            self._is_leaving = True
            self._sign_ins.forget_seat(str(self.dialled))

    def _transmit(self, request: protocol.Request) -> bool:
        try:
            frame = protocol.encode(request)
        except UnicodeError:
            return self._refuse("That message has a character that cannot be sent.")
        if len(frame) > protocol.MAX_REQUEST_BYTES:
            return self._refuse(f"A message is at most {MAX_CHAT_LENGTH} characters.")
        if self.status or self._client is None or not self._client.send(frame):
            return self._refuse(NOT_SENT)
        return True

    def _refuse(self, reason: str) -> bool:
        self._refusals.append(Refusal(reason))
        return False

    def _receive(self, time: float) -> list[Message]:
        if self._refusals:
            return [self._refusals.popleft()]
        while self._client and (taken := self._client.take()):
            news, age = taken
            self._note(news)
            if isinstance(news, Refusal):
                return [structs.replace(news, reason=clean(news.reason[:MAX_TYPED_LENGTH]))]
            if isinstance(news, Snapshot | Update):
                clock = news.clock and max(0.0, news.clock - age)
                return [structs.replace(news, clock=clock)]
        return []

    def _note(self, news: News) -> None:
        match news:
            case Snapshot(view=view):
                view.recall_last_rounds()
                has_missed = self._sign_ins.game_at(str(self.dialled)) not in (None, view.game)
                if has_missed and not (self._was_told_of_end or self.is_screen):
                    self.notice = MISSED_THE_END
                self._was_told_of_end = False
                self.status, self.link, self._opening = None, str(self._invitation), None
                self._is_leaving = False
            case Dropped():
                self.status = RECONNECTING
            case Missed(view, you):
                self.missed, self._was_told_of_end = news, True
                self._store.keep_online_rounds(view, you)
            case SignInSpared():
                self.may_sign_in = True
            case Greeting(public_url=public_url, features=features):
                self.features = {feature for feature in Feature if feature in features}
                with suppress(LinkError):
                    self._invitation = Link(parse_relay(public_url or ""), self.dialled.room)
            case Credential(relay, token):
                self._sign_ins.keep_token(str(self.dialled.relay), relay, token)
                self._email_step = None
            case CodeSent(ticket):
                self._ticket = ticket
            case Reported(line):
                self.reported.add(line)
            case Rejected(cause, reason):
                self.status, self.cause, self._deadline = None, cause, None
                self.ended = clean(reason) or protocol.REASONS[cause]
                self._client = None
                if not cause.may_pass:
                    self._email_step = None
                had_seat = self._sign_ins.seat == str(self.dialled)
                if had_seat and cause in (Cause.FULL, Cause.STARTED):
                    self.ended = f"{LOST_THE_SEAT} {self.ended}"
                if cause in _SEAT_IS_GONE:
                    self._sign_ins.forget_seat(str(self.dialled))

    def _keep_books(self) -> None:
        view, link = self.view, str(self.dialled)
        if view is None or self.ended or (self.you is None and not self.is_screen):
            return
        if self.you is not None:
            self._store.keep_online_rounds(view, self.you)
        if own := view.member(self.you):
            self._sign_ins.keep_name(own.name)
        # A screen that nobody has joined has nothing to come back to.
        if view.is_over or not view.players:
            self._sign_ins.forget_seat(link)
        elif self._remembers and not (self._is_leaving and view.table is None):
            self._sign_ins.remember_seat(link, self.link, view.game, self.is_screen)
