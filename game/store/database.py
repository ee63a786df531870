"""Opens a versioned SQLite file, and tells a damaged or newer one from a sound one."""

import shutil
import sqlite3
import tempfile
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from game.store.files import UnreadableError, check_not_newer, set_aside

COMPANIONS = ("-wal", "-shm")

Migrations = Sequence[str]
"""SQL scripts. The one at index n takes a file from version n to version n + 1."""


def open_database(path: Path, migrations: Migrations) -> sqlite3.Connection:
    """Open a file for writing, making it or bringing it up to date as needed.

    Raises UnreadableError, without changing the file, if it is damaged or newer, and OSError or
    sqlite3.Error if the disk will not have it.
    """
    if not path.exists():
        _create(path, migrations)
    _check_not_empty(path)
    connection = _connect(str(path))
    try:
        _migrate(connection, migrations)
        connection.execute("PRAGMA journal_mode = WAL")
        # With WAL, this loses nothing when the process is killed, and spares a frame the wait.
        connection.execute("PRAGMA synchronous = NORMAL")
    except BaseException:
        connection.close()
        raise
    return connection


def open_copy(path: Path | None, migrations: Migrations) -> sqlite3.Connection:
    """An up-to-date copy in memory, empty if there is no file. The file is left as it is."""
    copy = _connect(":memory:")
    if path and path.is_file():
        _check_not_empty(path)
        try:
            _copy(f"{path.resolve().as_uri()}?mode=ro", copy)
        except sqlite3.OperationalError:
            # Even to read a WAL file, SQLite must be able to write beside it.
            with tempfile.TemporaryDirectory() as folder:
                for file in (path, path.with_name(path.name + "-wal")):
                    if file.exists():
                        shutil.copyfile(file, Path(folder, file.name))
                _copy(Path(folder, path.name).as_uri(), copy)
    _migrate(copy, migrations)
    return copy


def is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _connect(name: str) -> sqlite3.Connection:
    connection = sqlite3.connect(name)
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


def _create(path: Path, migrations: Migrations) -> None:
    """Build it under another name, so that a kill never leaves half a file under this one."""
    # A log left by a file that has been removed would be played into the new one.
    set_aside(path, COMPANIONS)
    draft = path.with_name(path.name + ".new")
    draft.unlink(missing_ok=True)
    with closing(_connect(str(draft))) as connection:
        connection.execute("PRAGMA journal_mode = MEMORY")
        _migrate(connection, migrations)
    draft.replace(path)


def _check_not_empty(path: Path) -> None:
    # SQLite would take an empty file for a new one, and the loss would pass unseen.
    if path.stat().st_size == 0:
        raise UnreadableError("is empty")


def _copy(uri: str, target: sqlite3.Connection) -> None:
    with closing(sqlite3.connect(uri, uri=True)) as source:
        _version(source)
        source.backup(target)


def _version(connection: sqlite3.Connection) -> int:
    try:
        (tables,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
        (version,) = connection.execute("PRAGMA user_version").fetchone()
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            raise UnreadableError("is damaged") from error
        raise
    if version < 0 or (tables and not version):
        raise UnreadableError("is not a file of this game")
    return int(version)


def _migrate(connection: sqlite3.Connection, migrations: Migrations) -> None:
    version = _version(connection)
    check_not_newer(version, len(migrations))
    for reached, script in enumerate(migrations[version:], version + 1):
        connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {reached}; COMMIT;")
