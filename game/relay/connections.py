"""One websocket from its first frame to its last: greeting, sign-in, then commands."""

import logging
import sqlite3
from contextlib import nullcontext
from functools import partial

from msgspec import structs
from websockets.exceptions import ConnectionClosed

from game.net import protocol
from game.net.links import room_id_for
from game.net.protocol import Cause, Feature, MalformedError, Rejected, RejectedError
from game.relay import accounts, endings, reports
from game.relay.accounts import Account
from game.relay.address_limits import AddressLimits
from game.relay.allowances import HOUR, MINUTE, Allowances
from game.relay.clock import Clock
from game.relay.database import relay_id
from game.relay.health import Health
from game.relay.live_room import LiveRoom, slot_for
from game.relay.overflow import Overflow
from game.relay.rooms import Rooms
from game.relay.settings import Settings
from game.relay.sign_in import SignInDesk
from game.relay.visitor import Feed, Role, Visitor, deliver
from game.relay.watch.picture import missed_frame
from game.room.messages import Refusal
from rules.legality import RefusedError

log = logging.getLogger(__name__)

DOOR_SECONDS = 60.0
"""To get from connecting to a place in the room."""
MAX_DOOR_FRAMES = 8
CROWD = 10
"""Telling so many spectators of a command is about as much work as the command."""
TOO_FAST = "You are sending too quickly."
NO_OPERATOR = "This room is on a player's computer, so nobody would read a report. Use Mute."


class Connections:
    def __init__(
        self,
        database: sqlite3.Connection,
        settings: Settings,
        clock: Clock,
        rooms: Rooms,
        doorkeeper: AddressLimits,
        health: Health | None = None,
    ) -> None:
        self._database, self._clock = database, clock
        self._rooms, self._addresses = rooms, doorkeeper
        self._has_operator = settings.has_operator
        self._health = health or Health(database, settings, clock)
        self._overflow = Overflow(doorkeeper)
        self._desk = SignInDesk(database, settings, clock, self._health)
        self._reports = Allowances(settings.limits.max_reports_per_address, HOUR)
        self._warnings = Allowances(1, MINUTE)
        self._greeting = protocol.Greeting(
            protocol.VERSION,
            relay_id(database),
            "email" if settings.email else "device",
            settings.public_url,
            tuple(Feature),
        )

    async def receive(self, visitor: Visitor, room_id: str, is_browser: bool) -> None:
        try:
            refusal = self._addresses.why_not_connect(visitor.address)
            counted = partial(self._addresses.counting, visitor.address)
            with self._overflow.hearing(visitor, refusal) if refusal else counted():
                if is_browser:
                    room = self._watch(visitor, slot_for(room_id), is_browser=True)
                else:
                    room = await self._admit(visitor, room_id)
            self._addresses.note_placed(visitor.peer, visitor.transport)
            is_spectator = visitor.role is Role.SPECTATOR
            with counted(), self._overflow.watching(visitor) if is_spectator else nullcontext():
                await self._attend(visitor, room)
        except ConnectionClosed:
            pass
        except Exception as error:
            self._turn_away(visitor, error)
        await visitor.finish()

    def _turn_away(self, visitor: Visitor, error: Exception) -> None:
        if isinstance(error, RejectedError):
            if error.frame.cause is Cause.LIMIT:
                self._warn(f"a limit was reached: {error}")
            return visitor.dismiss(error.frame)
        if isinstance(error, sqlite3.Error):
            self._warn(f"the database failed: {error}")
            self._health.note_storage_fault(error)
        else:
            log.error("a connection failed", exc_info=error)
        return visitor.dismiss(RejectedError(Cause.TRY_LATER).frame)

    async def _admit(self, visitor: Visitor, room_id: str) -> LiveRoom:
        too_slow = Rejected(Cause.TRY_LATER, "The relay gave up waiting for you to enter.")
        due = self._clock.now() + DOOR_SECONDS
        timer = self._clock.call_at(due, partial(visitor.dismiss, too_slow))
        try:
            hello = protocol.decode_hello(await visitor.hear())
            slot, may_open = slot_for(room_id), hello.opening is not None
            if hello.opening is not None and room_id_for(hello.opening) != room_id:
                raise MalformedError("the opening does not match the room's id")
            no_seat = None if may_open else self._rooms.find(slot).no_seat
            visitor.features = hello.features
            visitor.feed = Feed.PICTURES if Feature.PICTURES in hello.features else Feed.EVENTS
            visitor.tell(structs.replace(self._greeting, no_seat=no_seat))
            for _ in range(MAX_DOOR_FRAMES):
                entrance = protocol.decode_entrance(await visitor.hear())
                if isinstance(entrance, protocol.Watch):
                    return self._watch(visitor, slot, is_browser=False)
                if not isinstance(entrance, protocol.Join | protocol.Present):
                    self._overflow.check_newcomer(visitor)
                    visitor.tell(await self._sign_in(visitor, entrance))
                elif account := self._desk.account_for(entrance.token):
                    return self._enter(visitor, room_id, may_open, account, entrance)
                else:
                    visitor.tell(Refusal("This relay does not know that token. Sign in again."))
            raise RejectedError(Cause.SIGN_IN_NEEDED)
        finally:
            timer.cancel()

    async def _sign_in(
        self, visitor: Visitor, step: protocol.SignIn | protocol.RequestCode | protocol.SubmitCode
    ) -> protocol.SignedIn | protocol.CodeSent:
        match step:
            case protocol.SignIn(name):
                return protocol.SignedIn(self._desk.sign_in_device(visitor.address, name))
            case protocol.RequestCode(email):
                return protocol.CodeSent(await self._desk.send_code(visitor.address, email))
            case protocol.SubmitCode(ticket, code):
                return protocol.SignedIn(self._desk.redeem_code(ticket, code))

    def _watch(self, visitor: Visitor, slot: str, is_browser: bool) -> LiveRoom:
        self._overflow.check_spectator(visitor)
        room = self._rooms.find(slot)
        with self._rooms.changing(room) as now:
            room.add_spectator(visitor, is_browser, now)
        return room

    def _enter(
        self,
        visitor: Visitor,
        room_id: str,
        may_open: bool,
        account: Account,
        entrance: protocol.Join | protocol.Present,
    ) -> LiveRoom:
        rooms, slot = self._rooms, slot_for(room_id)
        if not (rooms.exists(slot) and account.id in rooms.find(slot).holders):
            self._overflow.check_newcomer(visitor)
        room = rooms.open(slot, visitor.address, account.id) if may_open else rooms.find(slot)
        if isinstance(entrance, protocol.Join):
            self._seat(visitor, room, account, entrance)
        else:
            self._present(visitor, room, account, room_id)
        self._desk.note_used(account.id)
        self._overflow.make_way_for(visitor)
        return room

    def _seat(
        self, visitor: Visitor, room: LiveRoom, account: Account, join: protocol.Join
    ) -> None:
        state = room.room.state
        if join.game is not None and join.game < state.view.game:
            self._tell_of_ending(visitor, room.slot, account, join.game)
        is_new = account.id not in state.accounts
        with self._rooms.changing(room) as now:
            room.seat(visitor, account, join.avatar, now)
            if is_new:
                member = state.accounts[account.id]
                reports.note_member(self._database, room.slot, member, account.id)
                log.info("room %s: account %s took a seat", room.label, account.id)

    def _tell_of_ending(self, visitor: Visitor, slot: str, account: Account, game: int) -> None:
        view = self._rooms.ending(slot, game)
        member = endings.member_in(self._database, slot, view, account.id) if view else None
        if view is None or member is None:
            return
        if visitor.feed is Feed.EVENTS:
            visitor.tell(protocol.Missed(view, member))
        else:
            deliver([visitor], missed_frame(view, member))

    def _present(self, visitor: Visitor, room: LiveRoom, account: Account, room_id: str) -> None:
        with self._rooms.changing(room) as now:
            room.add_screen(visitor, account, now)
            self._rooms.note_screen(room_id)
            log.info("room %s: account %s is its shared screen", room.label, account.id)

    async def _attend(self, visitor: Visitor, room: LiveRoom) -> None:
        if not self._rooms.is_live(room):
            raise RejectedError(Cause.TRY_LATER)

        def answer(data: bytes) -> None:
            try:
                self._answer(visitor, room, data)
            except Exception as error:
                self._turn_away(visitor, error)

        try:
            await visitor.hear_all(answer)
        finally:
            await visitor.wait_for_turn()  # a leaving is told to everyone, and many may go at once
            if self._rooms.is_live(room):
                with self._rooms.changing(room) as now:
                    room.leave(visitor, now)

    def _answer(self, visitor: Visitor, room: LiveRoom, data: bytes) -> None:
        request = self._read(visitor, data)
        if isinstance(request, protocol.Ping):
            return visitor.tell(protocol.Pong())
        if isinstance(request, protocol.Report):
            return visitor.tell(self._report(visitor, room, request))
        visitor.commands_heard += 1
        if crowds := room.room.view.spectators // CROWD:
            self._addresses.turns.charge(visitor.address, crowds)
        with self._rooms.changing(room) as now:
            if isinstance(request, Refusal):
                visitor.tell(request)
            elif not isinstance(request, protocol.DrawName):
                room.handle(visitor, request, now)
            elif name := room.draw_name(visitor, request.instead_of, now):
                accounts.set_name(self._database, visitor.account or "", name)
        return None

    def _read(self, visitor: Visitor, data: bytes) -> protocol.Request | Refusal:
        """Refused unless it is well formed and within the rate."""
        now = self._clock.now()
        if visitor.messages.take(now):
            try:
                return protocol.decode_request(data)
            except MalformedError as error:
                return Refusal(str(error))
        if visitor.excesses.take(now):
            return Refusal(TOO_FAST)
        raise RejectedError(Cause.LIMIT, TOO_FAST)

    def _report(
        self, visitor: Visitor, room: LiveRoom, report: protocol.Report
    ) -> protocol.Reported | Refusal:
        """A viewer counts once, however often they come back."""
        if not self._has_operator:
            return Refusal(NO_OPERATOR)
        line = report.line
        known_as = {name for name in (visitor.account, report.viewer) if name} or {visitor.address}
        if known_as & room.reporters.get(line, set()):
            return protocol.Reported(line)
        if not self._reports.take(visitor.address, self._clock.now()):
            return Refusal("There have been too many reports from your network. Try again later.")
        try:
            reports.file_report(
                self._database, room.slot, room.label, room.reportable, line, self._clock.date()
            )
        except RefusedError as error:
            return Refusal(str(error))
        room.reporters.setdefault(line, set()).update(known_as)
        log.warning("room %s: a message was reported; see `soft17 reports`", room.label)
        return protocol.Reported(line)

    def _warn(self, warning: str) -> None:
        """At most once a minute, so that a flood cannot fill the log."""
        if self._warnings.take(warning, self._clock.now()):
            log.warning("%s", warning)
