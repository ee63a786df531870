"""A relay's data folder. No file in it holds a link, a token or an address."""

import hmac
import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

from game.store.database import is_damage, open_copy, open_database
from game.store.files import OWNER_ONLY, UnreadableError, write_whole
from game.store.saves import SAVES_TABLE, STEP_LOG_TABLE

DATABASE_NAME = "relay.sqlite3"
KEY_NAME = "relay-email.key"
LOCK_NAME = "relay.lock"
KEY_BYTES = 32
CHECKPOINT_PAGES = 250
"""A quarter of SQLite's own figure. Every room waits during a checkpoint, so each is kept short."""

_TABLES = """
CREATE TABLE relay (id TEXT NOT NULL);
INSERT INTO relay VALUES (lower(hex(randomblob(12))));
CREATE TABLE accounts (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    email_hash BLOB UNIQUE,
    made_at REAL NOT NULL,
    banned_at REAL
) WITHOUT ROWID;
CREATE INDEX banned_accounts ON accounts (banned_at) WHERE banned_at IS NOT NULL;
CREATE TABLE tokens (
    hash BLOB PRIMARY KEY,
    account TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    made_at REAL NOT NULL
) WITHOUT ROWID;
CREATE TABLE members (
    slot TEXT NOT NULL,
    member INTEGER NOT NULL,
    account TEXT NOT NULL,
    PRIMARY KEY (slot, member)
) WITHOUT ROWID;
CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room TEXT NOT NULL,
    line INTEGER NOT NULL,
    made_at REAL NOT NULL,
    times INTEGER NOT NULL DEFAULT 1,
    account TEXT NOT NULL,
    said TEXT NOT NULL,
    context BLOB NOT NULL,
    UNIQUE (room, line, said)
)
"""
_STEPS_BY_ROOM = """
CREATE TABLE IF NOT EXISTS steps (
    slot TEXT NOT NULL,
    number INTEGER NOT NULL,
    checksum INTEGER NOT NULL,
    step BLOB NOT NULL,
    PRIMARY KEY (slot, number)
) WITHOUT ROWID
"""
_VERSION_2 = f"""
{_STEPS_BY_ROOM};
CREATE TABLE IF NOT EXISTS endings (
    slot TEXT NOT NULL,
    game INTEGER NOT NULL,
    view BLOB NOT NULL,
    PRIMARY KEY (slot, game)
);
CREATE TABLE IF NOT EXISTS ban_reasons (
    account TEXT PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    reason TEXT NOT NULL
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS domains (
    account TEXT PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    hash BLOB NOT NULL
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS erasures (account TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS facts (name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS tokens_by_account ON tokens (account);
INSERT OR IGNORE INTO facts
    SELECT 'reports_kept_from', strftime('%s', 'now') + 0 WHERE EXISTS (SELECT 1 FROM reports)
"""
_VERSION_3 = f"""
{_STEPS_BY_ROOM};
{STEP_LOG_TABLE};
INSERT OR IGNORE INTO step_log (slot, number) SELECT slot, 0 FROM saves;
INSERT INTO step_log SELECT NULL, * FROM steps;
DROP TRIGGER IF EXISTS save_replaced;
DROP TRIGGER IF EXISTS save_deleted;
DROP TABLE steps
"""
MIGRATIONS = (f"{SAVES_TABLE}; {_TABLES}", _VERSION_2, _VERSION_3)
"""A newer command can meet an older, running relay. So each keeps version 1's tables as they are,
and may run twice."""


def open_in_folder(folder: Path) -> sqlite3.Connection:
    """Raises UnreadableError, OSError or sqlite3.Error, and then the file is as it was."""
    path = folder / DATABASE_NAME
    if not path.exists():
        open_database(path, MIGRATIONS).close()
        # It holds every shoe. SQLite gives the same mode to the files that it keeps beside it.
        path.chmod(OWNER_ONLY)
    database = open_database(path, MIGRATIONS)
    database.execute(f"PRAGMA wal_autocheckpoint = {CHECKPOINT_PAGES}")
    return database


def open_in_memory() -> sqlite3.Connection:
    return open_copy(None, MIGRATIONS)


def relay_id(database: sqlite3.Connection) -> str:
    return str(database.execute("SELECT id FROM relay").fetchone()[0])


def check_whole(path: Path) -> None:
    """Reads every page, and changes nothing. Raises UnreadableError if one is damaged."""
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
        try:
            is_sound = database.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise
            is_sound = False
    if not is_sound:
        raise UnreadableError("is damaged")


def try_writing(database: sqlite3.Connection) -> None:
    """Raises sqlite3.Error if the disk takes nothing. It changes no data."""
    database.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def email_key(folder: Path) -> bytes:
    """Kept apart, so that a copy of the database alone cannot be searched for an address."""
    path = folder / KEY_NAME
    if not path.exists():
        write_whole(path, secrets.token_bytes(KEY_BYTES), OWNER_ONLY)
    key = path.read_bytes()
    if len(key) != KEY_BYTES:
        raise UnreadableError("is damaged")
    return key


def why_not_key(folder: Path, database: sqlite3.Connection) -> str | None:
    """Under another key, every address would get a new account and every ban would be void."""
    if not database.execute("SELECT 1 FROM accounts WHERE email_hash IS NOT NULL").fetchone():
        return None
    if not (folder / KEY_NAME).exists():
        return "is missing"
    known = database.execute("SELECT value FROM facts WHERE name = 'key_mark'").fetchone()
    return "is another relay's" if known and known[0] != _mark_of(email_key(folder)) else None


def note_key(database: sqlite3.Connection, key: bytes) -> None:
    with database:
        database.execute("INSERT OR REPLACE INTO facts VALUES ('key_mark', ?)", (_mark_of(key),))


def _mark_of(key: bytes) -> bytes:
    return hmac.digest(key, b"which key this is", "sha256")
