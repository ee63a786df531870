"""All of a relay's rooms. It wakes them, writes them, and only then lets them publish."""

import asyncio
import logging
import sqlite3
from collections import Counter, deque
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial

from msgspec import Struct

from game.net.links import SHORT_ID_LENGTH
from game.net.protocol import Cause, RejectedError
from game.relay.accounts import ban_notice, banned_accounts
from game.relay.alarms import WAKE_GRID as WAKE_GRID
from game.relay.alarms import Alarms
from game.relay.allowances import MINUTE
from game.relay.clock import Clock
from game.relay.database import try_writing
from game.relay.endings import forget_endings, read_ending, write_ending
from game.relay.erasure import erase_account, pending_erasures, rooms_of
from game.relay.journal import SpentSteps
from game.relay.live_room import LABEL_LENGTH, LiveRoom, slot_for
from game.relay.reports import forget_members
from game.relay.settings import Settings
from game.room.openings import empty_room
from game.room.state import Keys
from game.room.view import RoomView
from game.store import saves
from game.store.files import UnreadableError
from rules.rulesets import TOURNAMENT

log = logging.getLogger(__name__)

STEPS_IN_PASS = 32
"""Rooms woken in one pass of the loop. In a rush, a card is dealt late rather than a command kept
waiting behind every other room's dealer."""
MAX_FAULTS = 3
"""A room that fails goes back to its last save, until it has failed this often."""
IDLE_ROOMS_FACTOR = 4
"""Waiting rooms with everyone away are outside an address's limit, up to this many times it."""


class _Change(Struct, gc=False):
    """Not a `contextmanager`, whose generator would cost as much as most changes do."""

    room: LiveRoom
    now: float
    end: Callable[[LiveRoom, BaseException | None], bool]

    def __enter__(self) -> float:
        return self.now

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> bool:
        return self.end(self.room, error)


class Rooms:
    def __init__(
        self,
        database: sqlite3.Connection,
        settings: Settings,
        clock: Clock,
        after_commit: Callable[[int], None] = lambda rooms: None,
    ) -> None:
        self._after_commit = after_commit
        self.can_write = True
        """False from a failed write until the disk takes one again."""
        self._database, self._settings, self._clock = database, settings, clock
        self._limits = settings.limits
        self._live: dict[str, LiveRoom] = {}
        self._alarms = Alarms[str](clock, self._wake)
        self._spent_steps = SpentSteps(database)
        self._touched: dict[str, LiveRoom] = {}
        self._due: deque[tuple[LiveRoom, float]] = deque()
        self._openers: dict[str, str] = {}
        self._screened: dict[str, str] = {}
        """The id of each room with a shared screen, by its first letters. No file holds an id."""
        self._faults: Counter[str] = Counter()
        self._failed_at: dict[str, float] = {}
        """Of the rooms that a fault has left with nothing but a save, which must still expire."""
        self._banned: set[str] = set()
        self._is_closed = False

    def __len__(self) -> int:
        return len(self._live)

    @property
    def has_work(self) -> bool:
        """Whether any room is overdue. One that has been stepped can wait for the next commit."""
        return bool(self._due)

    def resume(self) -> None:
        for slot in saves.slots(self._database):
            if slot not in self._live:
                self._load(slot)

    def exists(self, slot: str) -> bool:
        query = "SELECT 1 FROM saves WHERE slot = ?"
        return slot in self._live or bool(self._database.execute(query, (slot,)).fetchone())

    def find(self, slot: str) -> LiveRoom:
        """Raises RejectedError."""
        if self._is_closed:
            raise RejectedError(Cause.TRY_LATER)
        if room := self._live.get(slot) or self._load(slot):
            return room
        raise RejectedError(Cause.FAULT if self.exists(slot) else Cause.UNKNOWN_ROOM)

    def open(self, slot: str, address: str, account: str | None = None) -> LiveRoom:
        """Opening it again, as a host does who heard no answer, finds it. Raises RejectedError."""
        if self._is_closed or self.exists(slot):
            return self.find(slot)
        if self._why_not_open(address):
            self._take_back_room(address, account)
        if reason := self._why_not_open(address):
            raise RejectedError(Cause.LIMIT, reason)
        state = empty_room(TOURNAMENT, Keys.fresh())
        room = self._live[slot] = LiveRoom(slot, state, self._settings, self._clock.now())
        self._openers[slot] = address
        self._failed_at.pop(slot, None)
        log.info("room %s: opened", room.label)
        return room

    def note_screen(self, room_id: str) -> None:
        self._screened.setdefault(room_id[:SHORT_ID_LENGTH], room_id)

    def on_screen(self, short_id: str | None = None) -> str | None:
        """The id of a waiting room that a shared screen is showing. With no short id, the first."""
        room_id = self._screened.get(short_id or next(iter(self._screened), ""))
        room = self._live.get(slot_for(room_id)) if room_id else None
        return room_id if room and room.screen and room.room.view.table is None else None

    def ending(self, slot: str, game: int) -> RoomView | None:
        """The room as one of its games ended."""
        room = self._live.get(slot)
        if room and room.unsaved_ending and room.unsaved_ending.game == game:
            return room.unsaved_ending
        return read_ending(self._database, slot, game)

    def is_live(self, room: LiveRoom) -> bool:
        return self._live.get(room.slot) is room

    def changing(self, room: LiveRoom) -> AbstractContextManager[float]:
        """Every change to a room goes through here, which gives the time.

        The room is saved and published at the end of this pass of the loop. If the change fails,
        only this room suffers.
        """
        return _Change(room, self._clock.now(), self._end_change)

    def sweep(self) -> None:
        """End the rooms that have expired, and act on what the operator's commands have done."""
        if not self.can_write:
            try_writing(self._database)
            self.can_write = True
            log.info("rooms can be saved again")
            self.resume()
        now = self._clock.now()
        for room in [room for room in self._live.values() if room.expires_at <= now]:
            self._expire(room.slot)
        for slot, failed_at in list(self._failed_at.items()):
            if failed_at + self._limits.abandoned_minutes * MINUTE <= now:
                self._expire(slot)
        for account in pending_erasures(self._database):
            self._erase(account)
        banned = banned_accounts(self._database)
        for account in banned - self._banned:
            for room in list(self._live.values()):
                if account in room.holders:
                    log.info("room %s: account %s is banned", room.label, account)
                    notice = ban_notice(self._database, account, self._settings.contact)
                    with self.changing(room):
                        room.ban(account, now, notice)
        self._banned = banned
        self._spent_steps.sweep()

    def note_failed_write(self, error: sqlite3.Error) -> None:
        if self.can_write:
            log.error("rooms cannot be saved, and wait at their last save: %s", error)
        self.can_write = False

    def close(self, cause: Cause | None) -> None:
        self._commit()
        self._is_closed = True
        for room in list(self._live.values()):
            self._unload(room, cause)
        self._spent_steps.sweep_all()

    def _end_change(self, room: LiveRoom, error: BaseException | None) -> bool:
        """Whether an error has been dealt with."""
        if error is None:
            if not self._touched:
                asyncio.get_running_loop().call_soon(self._commit)
            self._touched[room.slot] = room
        elif isinstance(error, RejectedError) or not isinstance(error, Exception):
            return False
        elif isinstance(error, sqlite3.Error):
            self.note_failed_write(error)
            self._unload(room, Cause.TRY_LATER)
        else:
            self._fail(room)
        return True

    def _opened_from(self, address: str) -> list[LiveRoom]:
        return [self._live[slot] for slot, opener in self._openers.items() if opener == address]

    def _why_not_open(self, address: str) -> str | None:
        if len(self._live) >= self._limits.max_rooms:
            return "This relay has no space for another room."
        own, most = self._opened_from(address), self._limits.max_rooms_per_address
        if sum(not room.is_idle for room in own) >= most or len(own) >= IDLE_ROOMS_FACTOR * most:
            return "Your network has too many rooms open on this relay. Try again later."
        return None

    def _take_back_room(self, address: str, account: str | None) -> None:
        """If it makes space, end a waiting room that has been left and is nobody else's."""
        own, most = self._opened_from(address), self._limits.max_rooms_per_address
        if sum(not room.is_idle for room in own) >= most:
            return None
        others = self._live.values() if len(own) < IDLE_ROOMS_FACTOR * most else ()
        for room in (*own, *others):
            if room.is_idle and room.holders <= {account}:
                return self._expire(room.slot)
        return None

    def _erase(self, account: str) -> None:
        """Each of its rooms starts again from a save without it, and the others come back."""
        self._commit()
        slots = rooms_of(self._database, account)
        for room in [self._live[slot] for slot in slots if slot in self._live]:
            room.dismiss_forgotten(account)
            self._unload(room, None)
        erase_account(self._database, account, slots, self._clock.date())
        for slot in slots:
            self._load(slot)
        log.info("an account has been forgotten")

    def _load(self, slot: str) -> LiveRoom | None:
        if self._faults[slot] >= MAX_FAULTS:
            return None
        try:
            if (state := saves.read_save(self._database, slot)) is None:
                return None
            room = LiveRoom(slot, state, self._settings, self._clock.now())
            self._alarms.set(slot, room.wake_at)
        except sqlite3.Error:
            raise
        except UnreadableError as error:
            self._faults[slot] = MAX_FAULTS
            self._failed_at.pop(slot, None)
            log.error("room %s: its save %s, and is left as it is", slot[:LABEL_LENGTH], error)
            return None
        except Exception:
            self._faults[slot], self._failed_at[slot] = MAX_FAULTS, self._clock.now()
            log.error("room %s: its save cannot be resumed", slot[:LABEL_LENGTH])
            return None
        self._live[slot] = room
        self._failed_at.pop(slot, None)
        return room

    def _wake(self, due: dict[str, float]) -> None:
        """If a commit is coming, they are stepped after it, so that no answer waits for them."""
        self._due += [(self._live[slot], when) for slot, when in due.items()]
        if not self._touched:
            self._step_due_rooms()

    def _step_due_rooms(self) -> None:
        """Those left over are taken up after the next commit."""
        while self._due and len(self._touched) < STEPS_IN_PASS:
            room, due = self._due.popleft()
            if self.is_live(room):
                with self.changing(room) as now:
                    # A timer may fire a hair early.
                    room.tick(max(now, due))

    def _commit(self) -> None:
        """One transaction for all the rooms that changed in this pass of the loop."""
        # The latest come first: they had commands, and the earliest were only stepped.
        rooms, self._touched = [*reversed(self._touched.values())], {}
        unsaved = [room for room in rooms if room.is_unsaved]
        if unsaved:
            self._write(unsaved)
        self._for_each(rooms, partial(self._prepare, self._clock.now()))
        # The writes go in one run, so that the kernel's work and ours do not keep taking turns.
        self._for_each(rooms, LiveRoom.send)
        self._step_due_rooms()
        self._after_commit(len(rooms))

    def _for_each(self, rooms: list[LiveRoom], stage: Callable[[LiveRoom], None]) -> None:
        for room in filter(self.is_live, rooms):
            try:
                stage(room)
            except Exception:
                self._fail(room)

    def _prepare(self, now: float, room: LiveRoom) -> None:
        room.prepare(now)
        self._alarms.set(room.slot, room.wake_at)

    def _write(self, rooms: list[LiveRoom]) -> None:
        date, steps = self._clock.date(), list[saves.StepRow]()
        try:
            with self._database:
                for room in rooms:
                    try:
                        room.journal.write(self._database, room.room.state, date, steps)
                        if room.unsaved_ending:
                            write_ending(self._database, room.slot, room.unsaved_ending)
                    except sqlite3.Error:
                        raise
                    except Exception:
                        self._fail(room)
                saves.write_steps(self._database, steps)
        except sqlite3.Error as error:
            self.note_failed_write(error)
            for room in rooms:
                self._unload(room, Cause.TRY_LATER)

    def _fail(self, room: LiveRoom) -> None:
        log.exception("room %s: failed", room.label)
        self._faults[room.slot] += 1
        self._failed_at[room.slot] = self._clock.now()
        self._unload(room, Cause.TRY_LATER if self._faults[room.slot] < MAX_FAULTS else Cause.FAULT)

    def _expire(self, slot: str) -> None:
        with self._database:
            saves.delete_save(self._database, slot)
            forget_members(self._database, slot)
            forget_endings(self._database, slot)
        self._faults.pop(slot, None)
        self._failed_at.pop(slot, None)
        if room := self._live.get(slot):
            self._unload(room, Cause.EXPIRED)
        log.info("room %s: expired", slot[:LABEL_LENGTH])

    def _unload(self, room: LiveRoom, cause: Cause | None) -> None:
        """Drop what is in memory. If the room has a save, its next visitor resumes from that."""
        for by_slot in (self._live, self._touched, self._openers):
            by_slot.pop(room.slot, None)
        if room.room.state.screen:
            shown = self._screened.items()
            self._screened = {key: one for key, one in shown if slot_for(one) != room.slot}
        self._alarms.cancel(room.slot)
        room.close(cause)
