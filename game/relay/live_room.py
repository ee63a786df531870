"""A room with its visitors. What it has to say waits in an outbox until it has been saved."""

import hashlib
import logging
import math
from collections import deque
from collections.abc import Sequence

from game.cast import load_script
from game.net.protocol import Cause, Feature, Rejected, RejectedError, encode
from game.relay.accounts import Account
from game.relay.allowances import MINUTE
from game.relay.journal import Journal
from game.relay.names import name_among, new_name
from game.relay.picture_feed import PICTURE_SECONDS as PICTURE_SECONDS
from game.relay.picture_feed import PictureFeed
from game.relay.settings import Settings
from game.relay.visitor import Feed, Role, Visitor, deliver
from game.room.errors import AlreadyStartedError, RemovedError, RoomFullError, refusal_for
from game.room.events import GameStarted, MemberLeft, Reopened, Spoke
from game.room.members import Line, LineKind
from game.room.messages import Command, SetFormat, Update
from game.room.pace import ONLINE_GRACE
from game.room.room import Room
from game.room.seating import why_no_seat
from game.room.state import RoomState
from rules.events import GameEnded
from rules.formats import ONLINE_CLOCKS
from rules.legality import RefusedError
from rules.rulesets import TOURNAMENT

log = logging.getLogger(__name__)

CHAT_KEPT = 100
"""How far back a message can be reported, once the room itself has let it go."""
LABEL_LENGTH = 8
TOO_OLD = "This room's format needs a newer game. Update yours, or open the link in a browser."
FORGOTTEN = "This relay's operator has erased your account. You can still watch."

_STAGES: dict[type, str] = {
    GameStarted: "game started",
    GameEnded: "game over",
    Reopened: "rematch",
}
_SEAT_REFUSALS = {
    RoomFullError: Cause.FULL,
    AlreadyStartedError: Cause.STARTED,
    RemovedError: Cause.REMOVED,
}


def slot_for(room_id: str) -> str:
    """The name that a room is stored and logged under, from which no link can be made."""
    return hashlib.sha256(room_id.encode("ascii")).hexdigest()


class LiveRoom:
    """Players, a screen and spectators are who is here. The two feeds are how they are served."""

    def __init__(self, slot: str, state: RoomState, settings: Settings, now: float) -> None:
        """Nobody is connected to a room that has just been made, whatever its save says."""
        self.slot, self.label = slot, slot[:LABEL_LENGTH]
        self.room = Room(state, load_script(), now, settings.speed, ONLINE_GRACE)
        self.players: dict[str, Visitor] = {}
        self.screen: Visitor | None = None
        self.chat = deque(
            (line for line in state.view.lines if line.kind is LineKind.CHAT), CHAT_KEPT
        )
        self.reporters: dict[int, set[str]] = {}
        """By line. It may hold addresses, and so is never stored."""
        self.journal = Journal(slot)
        self.is_unsaved = False
        self.unsaved_ending = state.view.copy() if state.view.is_over else None
        self._limits = settings.limits
        self._spectators: set[Visitor] = set()
        self._knows_formats: dict[str, bool] = {}
        """By account, as of its latest connection, since a player who is away will be back."""
        self._event_feed: tuple[Visitor, ...] = ()
        self._picture_feed = PictureFeed(self.room, self.label)
        self._outbox: list[tuple[Sequence[Visitor], bytes | Rejected]] = []
        self._stage_began = self._attended_at = now
        for account in list(state.accounts):
            self.room.drop(account, now)
        self.room.count_spectators(0, now)

    @property
    def wake_at(self) -> float:
        """When to `tick`. It changes with the room, and on publishing."""
        return min(self.room.wake_at, self._picture_feed.wake_at)

    @property
    def expires_at(self) -> float:
        view, limits = self.room.view, self._limits
        ends = [math.inf]
        if not (self.players or self.screen):
            ends.append(self._attended_at + limits.abandoned_minutes * MINUTE)
        if view.table is None:
            ends.append(self._stage_began + limits.waiting_minutes * MINUTE)
        elif view.is_over:
            ends.append(self._stage_began + limits.finished_minutes * MINUTE)
        return min(ends)

    @property
    def no_seat(self) -> Cause | None:
        """Why a newcomer would be turned away."""
        view = self.room.view
        if view.table:
            return Cause.STARTED
        return Cause.FULL if why_no_seat(view) else None

    @property
    def reportable(self) -> list[Line]:
        """The latest chat, and whatever else is still on show. Oldest first."""
        return sorted({*self.chat, *self.room.view.lines}, key=lambda line: line.id)

    @property
    def is_idle(self) -> bool:
        """Whether it is a waiting room that all its players, and any screen, have left."""
        return self.room.view.table is None and not (self.players or self.screen)

    @property
    def holders(self) -> set[str]:
        """The accounts that have a seat here, or the screen."""
        state = self.room.state
        return {*state.accounts, *([state.screen] if state.screen else [])}

    def seat(self, visitor: Visitor, account: Account, avatar: str, now: float) -> None:
        """Raises RejectedError. The latest connection of an account is the one that plays."""
        self._check_version(visitor)
        name = name_among(account.name, self._names)
        can_answer = Feature.REMATCH in visitor.features
        try:
            self._queue(self.room.join(account.id, name, avatar, now, can_answer), now)
        except RefusedError as error:
            if cause := _SEAT_REFUSALS.get(type(error)):
                raise RejectedError(cause) from None
            raise RejectedError(Cause.MALFORMED, str(error)) from None
        if earlier := self.players.get(account.id):
            self._send_away(earlier, Cause.REPLACED)
        visitor.role, visitor.account = Role.PLAYER, account.id
        self.players[account.id] = visitor
        self._knows_formats[account.id] = visitor.knows_formats
        self._subscribe(visitor, now)

    def add_screen(self, visitor: Visitor, account: Account, now: float) -> None:
        """Raises RejectedError, unless the room is new or was opened by this account's screen."""
        self._check_version(visitor)
        state = self.room.state
        if state.screen is None and not state.members_seen:
            state.screen = account.id
        if state.screen != account.id:
            raise RejectedError(Cause.REMOVED, "This room has another host. You can still watch.")
        if self.screen:
            self._send_away(self.screen, Cause.REPLACED)
        visitor.role, visitor.account = Role.SCREEN, account.id
        self.screen = visitor
        self._count_onlookers(now)
        self._subscribe(visitor, now)

    def add_spectator(self, visitor: Visitor, is_browser: bool, now: float) -> None:
        """Raises RejectedError. `is_browser` is for ``/watch``, where no hello names a feed."""
        if len(self._spectators) >= self._limits.max_spectators:
            raise RejectedError(Cause.LIMIT, "This room has as many spectators as it can take.")
        if is_browser:
            visitor.feed = Feed.WHOLE_PICTURES
        self._check_version(visitor)
        self._spectators.add(visitor)
        self._count_onlookers(now)
        self._subscribe(visitor, now)

    def leave(self, visitor: Visitor, now: float) -> None:
        self._forget(visitor)
        if visitor.role is not Role.SPECTATOR:
            self._attended_at = now
        if visitor.role is not Role.PLAYER:
            self._count_onlookers(now)
        elif visitor.account and visitor.account not in self.players:
            self._queue(self.room.drop(visitor.account, now), now)

    def handle(self, visitor: Visitor, command: Command, now: float) -> None:
        try:
            self._queue(self._obey(visitor, command, now), now, visitor)
        except RefusedError as error:
            self._refuse(visitor, error)

    def draw_name(self, visitor: Visitor, old_name: str, now: float) -> str | None:
        """The new name, unless it was refused."""
        name = name_among(new_name(), self._names)
        account = visitor.account if visitor.role is Role.PLAYER else None
        try:
            self._queue(self.room.rename(account or "", old_name, name, now), now, visitor)
        except RefusedError as error:
            self._refuse(visitor, error)
            return None
        return name

    def tick(self, now: float) -> None:
        self._picture_feed.hurry(now)
        self._queue(self.room.tick(now), now)

    def ban(self, account: str, now: float, notice: str | None = None) -> None:
        for visitor in self._visitors_of(account):
            self._send_away(visitor, Cause.BANNED, notice)
            self.leave(visitor, now)
        self._queue(self.room.ban(account, now), now)

    def dismiss_forgotten(self, account: str) -> None:
        """Before a `close`. A client that came back would sign in afresh, under the erased name."""
        for visitor in self._visitors_of(account):
            visitor.dismiss(Rejected(Cause.REMOVED, FORGOTTEN))

    def publish(self, now: float) -> None:
        self.prepare(now)
        self.send()

    def prepare(self, now: float) -> None:
        """Make the pictures that `send` will write."""
        self._picture_feed.prepare(now)

    def send(self) -> None:
        """Only once the state has been saved."""
        outbox, self._outbox = self._outbox, []
        for visitors, frame in outbox:
            if isinstance(frame, Rejected):
                visitors[0].dismiss(frame)
            else:
                deliver(visitors, frame)
        self._picture_feed.send()
        if self.is_unsaved:
            self.is_unsaved, self.unsaved_ending = False, None

    def close(self, cause: Cause | None) -> None:
        """Send everyone away, and publish nothing more. With no cause, they will come back."""
        rejected = RejectedError(cause).frame if cause else None
        for visitors, frame in self._outbox:
            if isinstance(frame, Rejected):
                visitors[0].dismiss(rejected)
        self._outbox = []
        for visitor in self._event_feed + self._picture_feed.browsers:
            visitor.dismiss(rejected)
            self._forget(visitor)

    @property
    def _names(self) -> list[str]:
        return [member.name for member in self.room.view.members]

    def _visitors_of(self, account: str) -> list[Visitor]:
        visitors = self.players.get(account), self.screen
        return [visitor for visitor in visitors if visitor and visitor.account == account]

    def _check_version(self, visitor: Visitor) -> None:
        if self.room.view.rules != TOURNAMENT and not visitor.knows_formats:
            raise RejectedError(Cause.VERSION, TOO_OLD)

    def _obey(self, visitor: Visitor, command: Command, now: float) -> list[Update]:
        if isinstance(command, SetFormat):
            self._check_format(command)
        if visitor.role is Role.SCREEN:
            updates = self.room.host(command, now)
        else:
            updates = self.room.handle(visitor.account or "", command, now)
        if isinstance(command, SetFormat) and updates:
            for onlooker in [one for one in self._event_feed if not one.knows_formats]:
                self._send_away(onlooker, Cause.VERSION, TOO_OLD)
        return updates

    def _check_format(self, command: SetFormat) -> None:
        """A player is never turned out of a seat by the host's choice."""
        if command.clocks not in ONLINE_CLOCKS:
            raise RefusedError("Online, the clocks cannot be turned off.")
        for account, knows_formats in self._knows_formats.items():
            if not knows_formats and (member := self.room.state.member_for(account)):
                raise RefusedError(
                    f"{member.name} has an older game, which plays only this format."
                )

    def _refuse(self, sender: Visitor, error: RefusedError) -> None:
        self._outbox.append(([sender], encode(refusal_for(error))))

    def _count_onlookers(self, now: float) -> None:
        has_screen = self.screen is not None
        self._queue(self.room.count_spectators(len(self._spectators), now, has_screen), now)

    def _subscribe(self, visitor: Visitor, now: float) -> None:
        """In the same step as the snapshot, so that no update is missed or had twice."""
        if visitor.feed is Feed.EVENTS:
            seated = visitor.account if visitor.role is Role.PLAYER else None
            self._outbox.append(([visitor], encode(self.room.snapshot(seated, now))))
            self._event_feed += (visitor,)
        else:
            self._picture_feed.add(visitor)

    def _forget(self, visitor: Visitor) -> None:
        self._event_feed = tuple(other for other in self._event_feed if other is not visitor)
        self._picture_feed.remove(visitor)
        self._spectators.discard(visitor)
        if visitor is self.screen:
            self.screen = None
        elif visitor.account and self.players.get(visitor.account) is visitor:
            del self.players[visitor.account]

    def _send_away(self, visitor: Visitor, cause: Cause, reason: str | None = None) -> None:
        visitor.is_dismissed = True
        self._forget(visitor)
        self._outbox.append(([visitor], RejectedError(cause, reason).frame))

    def _queue(self, updates: list[Update], now: float, sender: Visitor | None = None) -> None:
        for update in updates:
            self.is_unsaved = True
            self.journal.note(update.events)
            if self._event_feed:
                self._outbox.append((self._event_feed, encode(update)))
            self._picture_feed.note(update)
            for event in update.events:
                if type(event) is Spoke and event.line.kind is LineKind.CHAT:
                    self.chat.append(event.line)
                elif type(event) is MemberLeft:
                    self._send_away_unseated(sender, now)
                elif stage := _STAGES.get(type(event)):
                    self._stage_began = now
                    log.info("room %s: %s", self.label, stage)
                    if type(event) is GameEnded:
                        self.unsaved_ending = self.room.view.copy()

    def _send_away_unseated(self, sender: Visitor | None, now: float) -> None:
        self._attended_at = now
        for account, visitor in list(self.players.items()):
            if account not in self.room.state.accounts:
                self._send_away(visitor, Cause.LEFT if visitor is sender else Cause.REMOVED)
