"""A relay's data folder. No file in it holds a link, a token or an address."""

import secrets
import sqlite3
from pathlib import Path

from game.store.database import open_copy, open_database
from game.store.files import OWNER_ONLY, UnreadableError, write_whole
from game.store.saves import SAVES_TABLE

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
_VERSION_2 = """
CREATE TABLE endings (
    slot TEXT NOT NULL,
    game INTEGER NOT NULL,
    view BLOB NOT NULL,
    PRIMARY KEY (slot, game)
)
"""
MIGRATIONS = (f"{SAVES_TABLE}; {_TABLES}", _VERSION_2)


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
