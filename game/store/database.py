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


class DamageError(sqlite3.DatabaseError):
    """Damage that SQLite itself cannot see, such as in the last page of a long value."""


def open_database(path: Path, migrations: Migrations) -> sqlite3.Connection:
    """Open a file for writing, making it or bringing it up to date as needed.

    Raises UnreadableError, without changing the file, if it is damaged or newer, and OSError or
    sqlite3.Error if the disk will not have it.
    """
    if not path.exists():
        _create(path, migrations)
    _check_not_empty(path)
    connection = connect(str(path))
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
    copy = connect(":memory:")
    try:
        if path and path.is_file():
            copy_database(path, copy)
        _migrate(copy, migrations)
    except BaseException:
        copy.close()
        raise
    return copy


def copy_database(path: Path, target: sqlite3.Connection) -> None:
    """The file as it is at one moment, even while it is being written to."""
    _check_not_empty(path)
    uri, log = path.resolve().as_uri(), path.with_name(path.name + "-wal")
    try:
        _copy(f"{uri}?mode=ro", target)
    except sqlite3.OperationalError:
        # Even to read a WAL file, SQLite must be able to write beside it. So nobody has it open.
        if not (log.exists() and log.stat().st_size):
            _copy(f"{uri}?immutable=1", target)
            return
        with tempfile.TemporaryDirectory() as folder:
            for file in (path, log):
                shutil.copyfile(file, Path(folder, file.name))
            _copy(Path(folder, path.name).as_uri(), target)


def write_draft(path: Path, source: sqlite3.Connection) -> Path:
    """Write a database under another name, so that a kill never leaves half a file under this."""
    draft = path.with_name(path.name + ".new")
    draft.unlink(missing_ok=True)
    try:
        with closing(connect(str(draft))) as connection:
            connection.execute("PRAGMA journal_mode = MEMORY")
            source.backup(connection)
    except sqlite3.Error:
        draft.unlink(missing_ok=True)
        raise
    return draft


def is_sound(connection: sqlite3.Connection) -> bool:
    """Reads every page. Raises sqlite3.Error only for a fault that is not damage."""
    try:
        return connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    except (sqlite3.Error, UnicodeError) as error:
        if is_damage(error):
            return False
        raise


def check_database(connection: sqlite3.Connection, migrations: Migrations) -> int:
    """Gives its version. Raises UnreadableError if it is newer, or any page is damaged."""
    version = _version(connection)
    check_not_newer(version, len(migrations))
    if not is_sound(connection):
        raise UnreadableError("is damaged")
    return version


def empty_log(connection: sqlite3.Connection) -> bool:
    """The log holds earlier copies of what was deleted. False if a reader still needs it."""
    ((is_busy, _, _),) = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
    return not is_busy


def is_damage(error: Exception) -> bool:
    # Python meets damaged text before SQLite does, in a column or in SQLite's own complaint.
    if isinstance(error, DamageError | UnicodeDecodeError) or "decode to UTF-8" in str(error):
        return True
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def connect(name: str) -> sqlite3.Connection:
    """`name` is a path, a ``file:`` URI or ``:memory:``."""
    connection = sqlite3.connect(name, uri=name.startswith("file:/"))
    connection.execute("PRAGMA foreign_keys = ON")
    # Builds of SQLite differ, and with it off a deleted row stays readable in the file.
    connection.execute("PRAGMA secure_delete = ON")
    connection.execute("PRAGMA temp_store = MEMORY")
    return connection


def _create(path: Path, migrations: Migrations) -> None:
    # A log left by a file that has been removed would be played into the new one.
    set_aside(path, COMPANIONS)
    with closing(open_copy(None, migrations)) as empty:
        write_draft(path, empty).replace(path)


def _check_not_empty(path: Path) -> None:
    # SQLite would take an empty file for a new one, and the loss would pass unseen.
    if path.stat().st_size == 0:
        raise UnreadableError("is empty")


def _copy(uri: str, target: sqlite3.Connection) -> None:
    with closing(connect(uri)) as source:
        _version(source)
        source.backup(target)


def _version(connection: sqlite3.Connection) -> int:
    try:
        (tables,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
        (version,) = connection.execute("PRAGMA user_version").fetchone()
    except (sqlite3.DatabaseError, UnicodeError) as error:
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
