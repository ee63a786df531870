"""A room with its visitors. What it has to say waits in an outbox until it has been saved."""

import hashlib
import logging
import math
from collections import deque
from collections.abc import Sequence

from game.cast import load_script
from game.net.protocol import Cause, Rejected, RejectedError, encode
from game.relay.accounts import Account
from game.relay.allowances import MINUTE
from game.relay.names import name_among
from game.relay.settings import Settings
from game.relay.visitor import Visitor, deliver
from game.relay.watch.picture import PictureParts, picture_frame
from game.room.errors import AlreadyStartedError, RemovedError, RoomFullError, refusal_for
from game.room.events import GameStarted, MemberLeft, Reopened, Spoke
from game.room.members import LineKind
from game.room.messages import Command, GiveUpSeat, Update
from game.room.pace import ONLINE_GRACE
from game.room.room import Room
from game.room.state import RoomState
from rules.events import GameEnded
from rules.legality import RefusedError

log = logging.getLogger(__name__)

CHAT_KEPT = 100
"""How far back a message can be reported."""
LABEL_LENGTH = 8
PICTURE_SECONDS = 0.25
"""Between pictures with no beat. Players can cause those at will, and each goes to all browsers."""

_STAGES = {GameStarted: "game started", GameEnded: "game over", Reopened: "rematch"}
_SEAT_REFUSALS = {
    RoomFullError: Cause.FULL,
    AlreadyStartedError: Cause.STARTED,
    RemovedError: Cause.REMOVED,
}


def slot_for(room_id: str) -> str:
    """The name that a room is stored and logged under, from which no link can be made."""
    return hashlib.sha256(room_id.encode("ascii")).hexdigest()


class LiveRoom:
    def __init__(self, slot: str, state: RoomState, settings: Settings, now: float) -> None:
        """Nobody is connected to a room that has just been made, whatever its save says."""
        self.slot, self.label = slot, slot[:LABEL_LENGTH]
        self.room = Room(state, load_script(), now, settings.speed, ONLINE_GRACE)
        self.players: dict[str, Visitor] = {}
        self.chat = deque(
            (line for line in state.view.lines if line.kind is LineKind.CHAT), CHAT_KEPT
        )
        self.is_unsaved = False
        self._limits = settings.limits
        self._games: tuple[Visitor, ...] = ()
        """Everyone who is sent updates: players, and spectators in the game."""
        self._browsers: tuple[Visitor, ...] = ()
        self._newcomers: tuple[Visitor, ...] = ()
        """The browsers that have had no picture yet."""
        self._outbox: list[tuple[Sequence[Visitor], bytes | Rejected]] = []
        self._parts = PictureParts()
        self._beat = 0.0
        self._next_picture_at = now
        self._is_picture_held = self._is_picture_due = False
        self._stage_began = self._attended_at = now
        for account in list(state.accounts):
            self.room.drop(account, now)
        self.room.count_spectators(0, now)

    @property
    def wake_at(self) -> float:
        """When to `tick`. It changes with the room, and on publishing."""
        return min(self.room.wake_at, self._next_picture_at if self._is_picture_held else math.inf)

    @property
    def expires_at(self) -> float:
        view, limits = self.room.view, self._limits
        ends = [math.inf]
        if not self.players:
            ends.append(self._attended_at + limits.abandoned_minutes * MINUTE)
        if view.table is None:
            ends.append(self._stage_began + limits.waiting_minutes * MINUTE)
        elif view.is_over:
            ends.append(self._stage_began + limits.finished_minutes * MINUTE)
        return min(ends)

    def seat(self, visitor: Visitor, account: Account, avatar: str, now: float) -> None:
        """Raises RejectedError. The latest connection of an account is the one that plays."""
        name = name_among(account.name, [member.name for member in self.room.view.members])
        try:
            self._queue(self.room.join(account.id, name, avatar, now), now)
        except RefusedError as error:
            if cause := _SEAT_REFUSALS.get(type(error)):
                raise RejectedError(cause) from None
            raise RejectedError(Cause.MALFORMED, str(error)) from None
        if earlier := self.players.get(account.id):
            self._send_away(earlier, Cause.REPLACED)
        visitor.account = account.id
        self.players[account.id] = visitor
        self._subscribe(visitor, now)

    def add_spectator(self, visitor: Visitor, is_browser: bool, now: float) -> None:
        """Raises RejectedError."""
        if self._spectators >= self._limits.max_spectators:
            raise RejectedError(Cause.LIMIT, "This room has as many spectators as it can take.")
        self._queue(self.room.count_spectators(self._spectators + 1, now), now)
        if is_browser:
            # The update that counts it brings it its first picture.
            self._browsers += (visitor,)
            self._newcomers += (visitor,)
        else:
            self._subscribe(visitor, now)

    def leave(self, visitor: Visitor, now: float) -> None:
        self._forget(visitor)
        if visitor.account is None:
            self._queue(self.room.count_spectators(self._spectators, now), now)
        elif visitor.account not in self.players:
            self._attended_at = now
            self._queue(self.room.drop(visitor.account, now), now)

    def handle(self, visitor: Visitor, command: Command, now: float) -> None:
        try:
            self._queue(self.room.handle(visitor.account or "", command, now), now, visitor)
        except RefusedError as error:
            self._outbox.append(([visitor], encode(refusal_for(error))))

    def tick(self, now: float) -> None:
        if self._is_picture_held and now >= self._next_picture_at:
            self._is_picture_held, self._is_picture_due = False, True
        self._queue(self.room.tick(now), now)

    def ban(self, account: str, now: float) -> None:
        """Before the start the seat is freed. After it, it is like that of anyone who drops."""
        if visitor := self.players.get(account):
            self._send_away(visitor, Cause.BANNED)
            self.leave(visitor, now)
        if self.room.view.table is None and account in self.room.state.accounts:
            self._queue(self.room.handle(account, GiveUpSeat(), now), now)

    def publish(self, now: float) -> None:
        """Only once the state has been saved."""
        outbox, self._outbox = self._outbox, []
        for visitors, frame in outbox:
            if isinstance(frame, Rejected):
                visitors[0].dismiss(frame)
            else:
                deliver(visitors, frame)
        if self._browsers and (self.is_unsaved or self._is_picture_due):
            self._paint_or_hold(now)
        self.is_unsaved = self._is_picture_due = False
        self._beat, self._newcomers = 0.0, ()

    def close(self, cause: Cause | None) -> None:
        """Send everyone away, and publish nothing more. With no cause, they will come back."""
        rejected = RejectedError(cause).frame if cause else None
        for visitors, frame in self._outbox:
            if isinstance(frame, Rejected):
                visitors[0].dismiss(rejected)
        for visitor in self._games + self._browsers:
            visitor.dismiss(rejected)
        self._outbox, self._games, self._browsers, self.players = [], (), (), {}

    @property
    def _spectators(self) -> int:
        return len(self._games) - len(self.players) + len(self._browsers)

    def _subscribe(self, visitor: Visitor, now: float) -> None:
        """In the same step as the snapshot, so that no update is missed or had twice."""
        self._outbox.append(([visitor], encode(self.room.snapshot(visitor.account, now))))
        self._games += (visitor,)

    def _forget(self, visitor: Visitor) -> None:
        self._games = tuple(other for other in self._games if other is not visitor)
        self._browsers = tuple(other for other in self._browsers if other is not visitor)
        if visitor.account and self.players.get(visitor.account) is visitor:
            del self.players[visitor.account]

    def _send_away(self, visitor: Visitor, cause: Cause) -> None:
        visitor.is_dismissed = True
        self._forget(visitor)
        self._outbox.append(([visitor], RejectedError(cause).frame))

    def _queue(self, updates: list[Update], now: float, sender: Visitor | None = None) -> None:
        for update in updates:
            self.is_unsaved = True
            self._beat = update.beat or self._beat
            self._outbox.append((self._games, encode(update)))
            for event in update.events:
                if isinstance(event, Spoke) and event.line.kind is LineKind.CHAT:
                    self.chat.append(event.line)
                elif isinstance(event, MemberLeft):
                    self._send_away_unseated(sender, now)
                elif isinstance(event, GameStarted | GameEnded | Reopened):
                    self._stage_began = now
                    log.info("room %s: %s", self.label, _STAGES[type(event)])

    def _send_away_unseated(self, sender: Visitor | None, now: float) -> None:
        self._attended_at = now
        for account, visitor in list(self.players.items()):
            if account not in self.room.state.accounts:
                self._send_away(visitor, Cause.LEFT if visitor is sender else Cause.REMOVED)

    def _paint_or_hold(self, now: float) -> None:
        """A picture is whole, so the one that is sent late stands for all that were held."""
        may_send = self._beat or self._is_picture_due or now >= self._next_picture_at
        self._is_picture_held = not may_send
        if may_send:
            self._paint(self._browsers, now)
            if not self._beat:
                self._next_picture_at = now + PICTURE_SECONDS
        elif newcomers := [one for one in self._newcomers if one in self._browsers]:
            self._paint(newcomers, now)

    def _paint(self, browsers: Sequence[Visitor], now: float) -> None:
        try:
            clock = self.room.seconds_left(now)
            frame = picture_frame(self.room.view, clock, self._beat, self._parts)
        except Exception:
            # The players can do without the watch page.
            log.exception("room %s: its picture could not be made", self.label)
            for browser in browsers:
                browser.dismiss(Rejected(Cause.FAULT, "The relay cannot show this table."))
        else:
            deliver(browsers, frame)
