"""One player's data folder. Whatever the disk does, play goes on and the player is told."""

import math
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from game.room.openings import LOCAL_ACCOUNT
from game.room.state import RoomState
from game.room.view import RoomView
from game.store import saves
from game.store.achievements import Achievements
from game.store.backlog import Backlog
from game.store.database import DamageError, empty_log, is_damage
from game.store.feats import Feat, read_feats
from game.store.files import UnreadableError, aside_path, write_whole
from game.store.folder import Folder
from game.store.found_games import Seated
from game.store.games_file import DISK_ERRORS, GamesFile
from game.store.notices import Notices, plain_cause
from game.store.preferences import PREFERENCES_NAME, PreferenceStore
from game.store.questions import Questions
from game.store.reviewer import Reviewer
from game.store.salvage import InHand
from game.store.schema import DATABASE_NAME as DATABASE_NAME
from game.store.schema import MIGRATIONS as MIGRATIONS
from rules.coaching.advice import Decision
from rules.coaching.scores import OWN_CHART, Exercise, Score

T = TypeVar("T")

DAMAGED_HISTORY = "Part of the history is damaged, and cannot be shown."
RETRY_SECONDS = 2.0
_ANOTHER_WINDOW = (
    "Soft Seventeen is already open in another window. "
    "You can play here too, but nothing in this window is saved."
)
_ONLINE = "online"


class Store(Notices, Questions):
    """With no folder, nothing is stored: everything lives in memory until `close`.

    What the disk will not take is held, and offered again at each step, by `tend` and on closing.
    """

    def __init__(self, folder: Path | None, clock: Callable[[], float] = time.time) -> None:
        super().__init__()
        self.generation = 0
        """Goes up whenever the folder's files are replaced."""
        self._clock = clock
        self._folder = Folder(folder)
        self._tend_at = math.inf
        self._folder.claim()
        self.preferences = PreferenceStore(
            folder / PREFERENCES_NAME if folder else None,
            self.notify,
            can_write=self._folder.is_wanted,
            write=self.write_file,
        )
        self._open()

    def _open(self) -> None:
        self.fault: str | None = None
        """Why saving fails, in plain words, for as long as it does."""
        self._error: Exception | None = None
        self._backlog = Backlog()
        self._for_stand_in = Backlog()
        self._filed: dict[str, tuple[str, int, int, bool]] = {}
        """How far each slot's game has been handed on, so that most steps can skip the history."""
        self._states: dict[str, RoomState] = {}
        self._online: list[Seated] = []
        self._has_deleted_in_log = False
        self.achievements = Achievements(
            lambda: self.attempt(read_feats, []), self._keep_feat, self._clock
        )
        self._open_file()

    @property
    def folder(self) -> Path | None:
        """Where this window may write, if anywhere."""
        return self._folder.path if self._folder.is_ours else None

    @property
    def home(self) -> Path | None:
        """Where this window is meant to write, even while the disk will not let it."""
        return self._folder.path if self._folder.is_wanted else None

    @property
    def is_copy(self) -> bool:
        """Whether there is a file on disk that this window's changes do not reach."""
        return self._file.path is not None and not self._file.is_open

    @property
    def warning(self) -> str | None:
        """A few words to keep in view, for as long as play is not being saved."""
        cause = "the game is open in another window" if self._folder.is_taken else self.fault
        return cause and f"Not saving: {cause}"

    @property
    def unsaved_rounds(self) -> int:
        return self._backlog.rounds

    def save(self, state: RoomState) -> None:
        """Keep an offline game and its finished rounds. A slot holds one game."""
        slot, when = state.save_slot, self._clock()
        self._states[slot] = state
        for backlog in self._backlogs():
            backlog.add_state(slot, state, when)
        self._keep_rounds(slot, state.view, state.accounts[LOCAL_ACCOUNT])
        self._write_step()

    def keep_online_rounds(self, view: RoomView, member: int) -> None:
        if self._keep_rounds(_ONLINE, view, member):
            self._write_step()
        else:
            self.keep_up()

    def keep_drill(self, decision: Decision, streak: int, chart: str = OWN_CHART) -> None:
        """`streak` already counts this decision."""
        for backlog in self._backlogs():
            backlog.add_drill(decision, streak, chart)
        self.achievements.follow_drill(streak)
        self.keep_score(Exercise.DRILL, chart, Score(1, int(not decision.is_mistake)))

    def keep_score(self, exercise: Exercise, chart: str, score: Score) -> None:
        dated = msgspec.structs.replace(score, when=self._clock())
        for backlog in self._backlogs():
            backlog.add_score(exercise, chart, dated)
        self._write_step()

    def write_file(self, name: str, data: bytes, mode: int = 0o666) -> None:
        """Replace a small file in the folder, now or as soon as the disk allows."""
        if self._folder.is_wanted:
            self._folder.unwritten[name] = data, mode
            self._folder.write_files()
            self._take_stock()

    def unwritten_file(self, name: str) -> bytes | None:
        return self._folder.unwritten.get(name, (None, 0))[0]

    def keep_up(self) -> bool:
        """Move the statistics on towards the history, and say if they are there. Never waits."""
        return self._reviewer.is_up_to_date or self.attempt(self._reviewer.move_on, True)

    def tend(self, now: float) -> None:
        """Call it every frame. It retries a failed disk, and has the whole file inspected."""
        self._tend_at = min(self._tend_at, now + RETRY_SECONDS)
        if now < self._tend_at:
            return
        self._tend_at = now + RETRY_SECONDS
        if self.fault:
            self.flush()
        elif self._file.inspect():
            self._mend()
            self._take_stock()
        elif self._has_deleted_in_log:
            self._has_deleted_in_log = not self.attempt(empty_log, False)

    def flush(self) -> bool:
        """Offer the disk all that is held, and say whether nothing is left unsaved."""
        self._write_backlog()
        if self._error and self._file.is_open and self._is_worth_reopening(self._error):
            self._file.reopen()
            self._start_reviews_again()
            self._write_backlog()
        self._folder.write_files()
        self._take_stock()
        return not (self.fault and (self._backlog or self._folder.unwritten))

    def delete_history(self, game: int | None) -> bool:
        """Erase one game, or with None all of them, and say if that worked.

        A game under way keeps its save.
        """
        self._write_backlog()
        if self._backlog:
            return False
        first = self._file.connection

        def delete(connection: sqlite3.Connection) -> bool:
            erased = connection.execute("DELETE FROM games WHERE ?1 IS NULL OR id = ?1", (game,))
            if connection is not first and game is not None and not erased.rowcount:
                return False  # mending has just given it another id
            # A finished game's save is of no more use, and holds its last rounds.
            for slot in saves.slots(connection):
                if (state := self._read(connection, slot)) and state.view.is_over:
                    saves.delete_save(connection, slot)
                    self._states.pop(slot, None)
            return True

        self._file.stop_inspecting()
        is_deleted = self.attempt(delete, False)
        self._online = []
        # Earlier releases may have left copies of its rows in the file's free space.
        with suppress(sqlite3.Error):
            self._file.connection.execute("VACUUM")
        self._has_deleted_in_log = not self.attempt(empty_log, False)
        return is_deleted

    def load(self, slot: str) -> RoomState | None:
        """The game under way in one of the `SLOTS`, if any."""
        state, _ = self._backlog.states.get(slot, (None, 0))
        state = state or self.attempt(lambda db: self._read(db, slot), None)
        return state if state and state.view.table and not state.view.is_over else None

    def game_under_way(self, slot: str) -> RoomView | None:
        """As `load`, without the shoe and the other secrets."""
        state = self.load(slot)
        return state.view if state else None

    def games_under_way(self) -> list[RoomView]:
        """The latest played first."""
        held = self._backlog.states
        saved: list[str] = self.attempt(saves.slots, [])
        slots = sorted(held, key=lambda slot: -held[slot][1]) + saved
        return [view for slot in dict.fromkeys(slots) if (view := self.game_under_way(slot))]

    def attempt(self, work: Callable[[sqlite3.Connection], T], fallback: T) -> T:
        """Do some work in one transaction. If the disk fails, say so and give the fallback.

        If it meets damage, the file is mended and the work is done again.
        """
        try:
            return self._run(work)
        except (*DISK_ERRORS, msgspec.DecodeError, UnicodeError) as error:
            if is_damage(error) or isinstance(error, msgspec.DecodeError):
                self.notify(DAMAGED_HISTORY)
            else:
                self._say_not_saving(error)
            return fallback

    @contextmanager
    def let_go(self) -> Iterator[None]:
        """Close the files but keep the folder, for a restore. Afterwards all is read afresh."""
        self.flush()
        self._reviewer.close()
        self._file.close()
        try:
            yield
        except BaseException:
            self._open_file()
            raise
        self._folder.unwritten.clear()
        self.generation += 1
        self.preferences.reload()
        self._open()

    def close(self) -> None:
        if self.fault:
            self.flush()
        self._reviewer.close()
        self._file.close()
        self._folder.release()

    def _open_file(self) -> None:
        folder = self._folder.path
        self._reviewer = Reviewer(on_damage=lambda: self.notify(DAMAGED_HISTORY))
        path = folder / DATABASE_NAME if folder else None
        self._file = GamesFile(path, self._in_hand, self.alert)
        if self._folder.is_ours:
            self._file.open()
        else:
            self._file.stand_in()
        self._take_stock()

    def _in_hand(self) -> InHand:
        level, feats = self.preferences.current.level, self.achievements.in_hand
        return InHand(self._clock(), level, self._states, self._online, feats)

    def _keep_feat(self, feat: Feat) -> None:
        for backlog in self._backlogs():
            backlog.feats.append(feat)

    def _backlogs(self) -> list[Backlog]:
        """A stand-in gets everything too, so that the history's screens still work."""
        is_standing_in = self._folder.is_wanted and not self._file.is_open
        return [self._backlog, self._for_stand_in] if is_standing_in else [self._backlog]

    def _keep_rounds(self, slot: str, view: RoomView, member: int) -> bool:
        seat = view.seat_of(member)
        if seat is None or not view.ledger.recent or _progress(view) == self._filed.get(slot):
            return False
        self._filed[slot] = _progress(view)
        room = Seated(view.copy(), seat, is_online=slot == _ONLINE)
        if room.is_online:
            self._online = [room]
        for backlog in self._backlogs():
            backlog.add_rounds(room, self._clock())
        self.achievements.follow_game(room.view, seat)
        self._reviewer.wake()
        return True

    def _write_step(self) -> None:
        if self._for_stand_in:
            self.attempt(self._for_stand_in.write, False)
            self._for_stand_in = Backlog()
        if self._backlog.is_short or not self.fault:
            self._write_backlog()
            if self._folder.unwritten:
                self._folder.write_files()
            self._take_stock()
        if not self._error:
            self.keep_up()

    def _write_backlog(self) -> None:
        if not self._file.is_open and self._folder.claim() and self._file.open():
            self._start_reviews_again()
        self._error = None
        if not self._backlog or (self._folder.is_wanted and not self._file.is_open):
            return
        try:
            try:
                self._run(self._backlog.write)
            except DISK_ERRORS:
                # Once the log is copied into the file, its room can be written over.
                self._file.connection.execute("PRAGMA wal_checkpoint").fetchall()
                self._run(self._backlog.write)
        except (*DISK_ERRORS, UnicodeError) as error:
            self._error = error
            return
        if self._backlog.rounds:
            self._reviewer.wake()
        # Mending on a full disk leaves only a stand-in, which cannot keep the work.
        if self._file.is_open or not self._folder.is_wanted:
            self._backlog = Backlog()

    def _run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            with self._file.connection as connection:
                return work(connection)
        except (sqlite3.Error, UnicodeError) as error:
            if not (is_damage(error) and self._file.is_open):
                raise
        # Outside the handler, whose traceback holds a cursor, and so the file, open.
        self._mend()
        self._take_stock()
        with self._file.connection as connection:
            return work(connection)

    def _mend(self) -> None:
        self._file.mend()
        self._start_reviews_again()

    def _start_reviews_again(self) -> None:
        self._reviewer.forget()
        self._reviewer.wake()

    def _is_worth_reopening(self, error: Exception) -> bool:
        """Not on a full disk, where closing would give up room that opening needs."""
        return "full" not in plain_cause(error, self._folder.path)

    def _take_stock(self) -> None:
        error = self._error or self._file.fault or self._folder.fault
        if self._folder.is_taken:
            self.fault = None
            self.notify(_ANOTHER_WINDOW)
        else:
            self.fault = plain_cause(error, self._folder.path) if error else None
            if error:
                self._say_not_saving(error)

    def _say_not_saving(self, error: Exception) -> None:
        self.notify(
            f"The game cannot be saved: {plain_cause(error, self._folder.path)}. "
            "You can play on. Everything will be saved once that is put right."
        )

    def _read(self, connection: sqlite3.Connection, slot: str) -> RoomState | None:
        try:
            state = saves.read_save(connection, slot)
        except UnreadableError as error:
            if self._file.is_open and saves.is_overwritten(connection, slot):
                raise DamageError from error
            notice = f"The saved {slot} game {error}."
            if self.folder:
                aside = aside_path(self.folder / f"{slot}.json")
                write_whole(aside, saves.raw_save(connection, slot))
                notice += f" It is kept as {aside}."
            saves.delete_save(connection, slot)
            self.alert(notice)
            return None
        if state:
            self._filed[slot] = _progress(state.view)
        return state


def _progress(view: RoomView) -> tuple[str, int, int, bool]:
    return view.id, view.game, view.ledger.rounds_played, view.is_over
