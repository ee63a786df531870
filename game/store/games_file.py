"""games.sqlite3, as a connection that is always there, whatever has become of the file."""

import errno
import os
import shutil
import sqlite3
from collections.abc import Callable
from pathlib import Path

from game.store.database import (
    COMPANIONS,
    is_damage,
    is_sound,
    open_copy,
    open_database,
    write_draft,
)
from game.store.files import NewerError, UnreadableError, set_aside
from game.store.inspection import Inspection, finds_damage
from game.store.pages import has_broken_log
from game.store.salvage import InHand, salvage
from game.store.schema import MIGRATIONS

CHECKED_ON_OPENING = 1_000_000
"""Bytes, and a few milliseconds. A larger file waits for the inspection."""
BUSY_MILLISECONDS = 250
DISK_ERRORS = (sqlite3.Error, OSError)


class GamesFile:
    """While the file cannot be opened or replaced, `connection` is a stand-in in memory."""

    def __init__(
        self, path: Path | None, in_hand: Callable[[], InHand], alert: Callable[[str], None]
    ) -> None:
        self.path = path
        self.connection = sqlite3.connect(":memory:")
        self.is_open = False
        self.fault: Exception | None = None
        """Why it is not open, if it should be."""
        self._in_hand, self._alert = in_hand, alert
        self._has_stand_in = False
        self._mended: sqlite3.Connection | None = None
        """What is to replace a damaged file, once the disk has room."""
        self._inspection: Inspection | None = None
        self._is_inspected = False

    def open(self) -> bool:
        """Open the file, mending or replacing it if need be, and say if that worked."""
        assert self.path is not None
        try:
            if self._mended:
                self._put_in_place(self._mended)
            try:
                self._use(_open_sound(self.path), is_file=True)
            except NewerError as error:
                aside = set_aside(self.path, COMPANIONS)
                self._alert(f"The file of saved games {error}. It is kept as {aside}.")
                self._use(_open_sound(self.path), is_file=True)
            except UnreadableError as error:
                self.mend(str(error))
        except (*DISK_ERRORS, UnreadableError) as error:
            self.fault = error
            self.stand_in()
        return self.is_open

    def reopen(self) -> bool:
        """A drive that went away and came back is only reached by opening the file again."""
        if self.is_open:
            self._let_go()
        return self.open()

    def stand_in(self) -> None:
        """Go on with a copy of the file, unless there is one already."""
        if not self._has_stand_in:
            self._use(self._copy(), is_file=False)

    def mend(self, fault: str = "is damaged") -> None:
        assert self.path is not None
        try:
            # Closing would copy the log into the file, damaged frames and all, so it comes second.
            self._mended, losses = salvage(self.path, self._in_hand())
        except OSError as error:
            self.fault = error
            self.stand_in()
            return
        self._let_go()
        self._is_inspected = True
        report = f"The file of saved games {fault}. {losses}"
        try:
            aside = self._put_in_place(self._mended)
            report += f"\nA sound file has taken its place, and the old one is kept as\n{aside}"
            self._use(_open_sound(self.path), is_file=True)
        except (*DISK_ERRORS, UnreadableError) as error:
            report += "\nA sound file will take its place as soon as the game can be saved."
            self.fault = error
            self.stand_in()
        self._alert(report)

    def inspect(self) -> bool:
        """Start or follow the one inspection of a run, and say if it has just found damage."""
        if self.path and self.is_open and not self._is_inspected:
            self._inspection = self._inspection or Inspection(self.path)
            if self._inspection.is_damaged.done():
                self._is_inspected = True
                return self._inspection.is_damaged.result()
        return False

    def stop_inspecting(self) -> None:
        if self._inspection:
            self._inspection.stop()
            self._inspection = None

    def close(self) -> None:
        self._let_go()
        if self._mended:
            self._mended.close()

    def _let_go(self) -> None:
        self.stop_inspecting()
        self.connection.close()
        self.is_open = self._has_stand_in = False

    def _use(self, connection: sqlite3.Connection, is_file: bool) -> None:
        self._let_go()
        self.connection = connection
        self.is_open, self._has_stand_in = is_file, not is_file
        if is_file:
            self.fault = None

    def _put_in_place(self, mended: sqlite3.Connection) -> Path:
        """The damaged file keeps its name until the new one is wholly written."""
        assert self.path is not None
        (pages,), (size,) = (
            mended.execute(f"PRAGMA page_{n}").fetchone() for n in ("count", "size")
        )
        if shutil.disk_usage(self.path.parent).free < pages * size:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        draft = write_draft(self.path, mended)
        aside = set_aside(self.path, COMPANIONS)
        draft.replace(self.path)
        mended.close()
        self._mended = None
        return aside

    def _copy(self) -> sqlite3.Connection:
        if self._mended:
            copy = open_copy(None, MIGRATIONS)
            self._mended.backup(copy)
            return copy
        try:
            return read_games(self.path, self._in_hand())[0]
        except (*DISK_ERRORS, UnreadableError):
            self._alert("The saved games could not be read, and are left as they are.")
            return open_copy(None, MIGRATIONS)


def read_games(path: Path | None, in_hand: InHand) -> tuple[sqlite3.Connection, str | None]:
    """A copy in memory of all that can be read and, if the file is damaged, what that cost.

    Raises OSError, or UnreadableError if the file is newer or nothing in it can be read.
    """
    fault: Exception = UnreadableError("is damaged")
    try:
        if not (path and has_broken_log(path)):
            copy = open_copy(path, MIGRATIONS)
            if not finds_damage(copy):
                return copy, None
            copy.close()
    except NewerError:
        raise
    except (*DISK_ERRORS, UnreadableError) as error:
        fault = error
    assert path is not None
    copy, losses = salvage(path, in_hand)
    if losses.may_be_more and not losses.rounds_kept:
        copy.close()
        raise fault
    return copy, str(losses)


def _open_sound(path: Path) -> sqlite3.Connection:
    if path.exists() and has_broken_log(path):
        raise UnreadableError("is damaged")
    try:
        connection = open_database(path, MIGRATIONS)
    except sqlite3.Error as error:
        if is_damage(error):
            raise UnreadableError("is damaged") from error
        raise
    try:
        connection.execute(f"PRAGMA busy_timeout = {BUSY_MILLISECONDS}")
        if path.stat().st_size <= CHECKED_ON_OPENING and not is_sound(connection):
            raise UnreadableError("is damaged")
    except BaseException:
        connection.close()
        raise
    return connection
