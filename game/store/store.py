"""One player's data folder. Whatever the disk does, play goes on and a notice says why."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import filelock
import msgspec

from game.room.openings import LOCAL_ACCOUNT
from game.room.state import RoomState
from game.room.view import RoomView
from game.store import drills, history, reviews, saves
from game.store.database import COMPANIONS, is_damage, open_copy, open_database
from game.store.files import UnreadableError, aside_path, cause_of, set_aside, write_whole
from game.store.filing import file_rounds
from game.store.preferences import PreferenceStore
from game.store.reviewer import Reviewer
from rules.rulesets import RULESETS

T = TypeVar("T")

DATABASE_NAME = "games.sqlite3"
MIGRATIONS = (
    ";".join(
        (saves.SAVES_TABLE, history.HISTORY_TABLES, reviews.REVIEW_TABLES, drills.DRILL_TABLES)
    ),
)
DAMAGED_HISTORY = "Part of the history is damaged, and cannot be shown."


class Store:
    """With no folder, nothing is stored: everything lives in memory until `close`."""

    def __init__(self, folder: Path | None, clock: Callable[[], float] = time.time) -> None:
        self._clock = clock
        self._notices: list[str] = []
        self._noticed: set[str] = set()
        self._filed: dict[str, tuple[str, int, int, bool]] = {}
        """How far the history has the game in each slot, so that most steps can skip it."""
        self._unsaved: dict[str, RoomState] = {}
        """Games that the disk would not take, so that the lobby can still go on with them."""
        self._reviewer = Reviewer(on_damage=lambda: self.notify(DAMAGED_HISTORY))
        self.is_copy = False
        """Whether there is a file on disk that this window's changes do not reach."""
        self._lock: filelock.BaseFileLock | None = None
        self.folder = folder if folder and self._claim(folder) else None
        """Where this window may write, if anywhere."""
        self._connection = self._open(folder / DATABASE_NAME if folder else None)
        settings = folder / "preferences.json" if folder else None
        self.preferences = PreferenceStore(settings, self.notify, can_write=bool(self.folder))

    def notify(self, notice: str) -> None:
        """Tell the player something, once."""
        if notice not in self._noticed:
            self._noticed.add(notice)
            self._notices.append(notice)

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def save(self, state: RoomState) -> None:
        """Keep an offline game and its finished rounds. Each ruleset has one slot."""
        view = state.view

        def write(connection: sqlite3.Connection) -> bool:
            saves.write_save(connection, view.rules.name, state, self._clock())
            self._file(connection, view, state.accounts[LOCAL_ACCOUNT], is_online=False)
            return True

        if self.attempt(write, False):
            self._unsaved.pop(view.rules.name, None)
        else:
            self._unsaved[view.rules.name] = state
        self.keep_up()

    def keep_online_rounds(self, view: RoomView, member: int) -> None:
        self.attempt(lambda connection: self._file(connection, view, member, is_online=True), None)
        self.keep_up()

    def keep_up(self) -> bool:
        """Move the statistics on towards the history, and say if they are there. Never waits."""
        return self._reviewer.is_up_to_date or self.attempt(self._reviewer.move_on, True)

    def delete_history(self, game: int | None) -> bool:
        """Erase one game, or with None all of them, and say if that worked.

        A game under way keeps its save.
        """

        def delete(connection: sqlite3.Connection) -> bool:
            connection.execute("PRAGMA secure_delete = ON")
            connection.execute("DELETE FROM games WHERE ?1 IS NULL OR id = ?1", (game,))
            # A finished game's save is of no more use, and holds its last rounds.
            for slot in saves.slots(connection):
                if (state := self._read(connection, slot)) and state.view.is_over:
                    saves.delete_save(connection, slot)
            return True

        is_deleted = self.attempt(delete, False)
        self.attempt(lambda db: db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall(), None)
        return is_deleted

    def load(self, slot: str) -> RoomState | None:
        """The game under way at the ``solo`` or the ``tournament`` table, if there is one."""
        state = self._unsaved.get(slot) or self.attempt(lambda db: self._read(db, slot), None)
        return state if state and state.view.table and not state.view.is_over else None

    def games_under_way(self) -> list[RoomView]:
        """The latest played first."""
        slots: list[str] = self.attempt(saves.slots, [])
        states = (self.load(slot) for slot in dict.fromkeys([*self._unsaved, *slots]))
        return [state.view for state in states if state]

    def rounds_played(self) -> int:
        return self.attempt(history.rounds_played, 0)

    def attempt(self, work: Callable[[sqlite3.Connection], T], fallback: T) -> T:
        """Do some work in one transaction. If the disk fails, say so and give the fallback."""
        try:
            with self._connection:
                return work(self._connection)
        except (sqlite3.Error, OSError, msgspec.DecodeError) as error:
            self._filed.clear()
            if is_damage(error) and self.folder:
                self._replace_damaged(self.folder / DATABASE_NAME)
            elif isinstance(error, msgspec.DecodeError):
                self.notify(DAMAGED_HISTORY)
            else:
                self._warn_not_saving(error)
            return fallback

    def close(self) -> None:
        self._reviewer.close()
        self._connection.close()
        if self._lock:
            self._lock.release()

    def _claim(self, folder: Path) -> bool:
        """Only one window writes to a folder. The system frees the lock if it is killed."""
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._lock = filelock.FileLock(folder / "window.lock", blocking=False)
            self._lock.acquire()
        except filelock.Timeout:
            self.notify(
                "Soft Seventeen is already open in another window. "
                "You can play here too, but nothing in this window is saved."
            )
        except OSError as error:
            self._warn_not_saving(error)
        else:
            return True
        return False

    def _open(self, path: Path | None) -> sqlite3.Connection:
        if path and self.folder:
            try:
                return open_database(path, MIGRATIONS)
            except UnreadableError as error:
                return self._start_afresh(path, str(error))
            except (sqlite3.Error, OSError) as error:
                self._warn_not_saving(error)
        self.is_copy = path is not None
        try:
            return open_copy(path, MIGRATIONS)
        except (UnreadableError, sqlite3.Error, OSError):
            self.notify("The saved games could not be read, and are left as they are.")
            return open_copy(None, MIGRATIONS)

    def _replace_damaged(self, path: Path) -> None:
        """Damage to the history need not cost a game under way: sound saves are carried over."""
        rescued = {}
        for slot in RULESETS:
            with suppress(sqlite3.Error, UnreadableError):
                rescued[slot] = saves.read_save(self._connection, slot)
        self._reviewer.forget()
        self._connection.close()
        self._connection = self._start_afresh(path, "is damaged")
        with suppress(sqlite3.Error), self._connection:
            for slot, state in rescued.items():
                if state:
                    saves.write_save(self._connection, slot, state, self._clock())

    def _start_afresh(self, path: Path, fault: str) -> sqlite3.Connection:
        try:
            aside = set_aside(path, COMPANIONS)
            self.notify(f"The file of saved games {fault}. It is kept as {aside}.")
            return open_database(path, MIGRATIONS)
        except (sqlite3.Error, OSError) as error:
            self._warn_not_saving(error)
            return open_copy(None, MIGRATIONS)

    def _read(self, connection: sqlite3.Connection, slot: str) -> RoomState | None:
        try:
            state = saves.read_save(connection, slot)
        except UnreadableError as error:
            notice = f"The saved {slot} game {error}."
            if self.folder:
                aside = aside_path(self.folder / f"{slot}.json")
                write_whole(aside, saves.raw_save(connection, slot))
                notice += f" It is kept as {aside}."
            saves.delete_save(connection, slot)
            self.notify(notice)
            return None
        if state:
            self._filed[slot] = _progress(state.view)
        return state

    def _file(
        self, connection: sqlite3.Connection, view: RoomView, member: int, is_online: bool
    ) -> None:
        slot = "online" if is_online else view.rules.name
        seat = view.seat_of(member)
        if _progress(view) != self._filed.get(slot) and seat is not None:
            file_rounds(connection, view, seat, is_online, self._clock())
            self._filed[slot] = _progress(view)
            if view.ledger.rounds_played:
                self._reviewer.wake()

    def _warn_not_saving(self, error: Exception) -> None:
        self.notify(f"The game cannot be saved: {cause_of(error)}. You can play on without saving.")


def _progress(view: RoomView) -> tuple[str, int, int, bool]:
    return view.id, view.game, view.ledger.rounds_played, view.is_over
