"""Saved rooms: a versioned snapshot with the literal shoe, under the name of a slot."""

import re
import sqlite3
import zlib

import msgspec

from game.room.state import RoomState
from game.store.files import UnreadableError, check_not_newer

SAVE_FORMAT = 1

SAVES_TABLE = """
CREATE TABLE saves (
    slot TEXT PRIMARY KEY,
    format INTEGER NOT NULL,
    saved_at REAL NOT NULL,
    checksum INTEGER NOT NULL,
    state BLOB NOT NULL
)
"""

_ENCODER = msgspec.json.Encoder()
_DECODER = msgspec.json.Decoder(RoomState)


def write_save(connection: sqlite3.Connection, slot: str, state: RoomState, when: float) -> None:
    """Part of the caller's transaction. `when` is in seconds since the epoch."""
    data = _ENCODER.encode(state)
    connection.execute(
        "INSERT INTO saves VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (slot) DO UPDATE "
        "SET format = ?2, saved_at = ?3, checksum = ?4, state = ?5",
        (slot, SAVE_FORMAT, when, zlib.crc32(data), data),
    )


def read_save(connection: sqlite3.Connection, slot: str) -> RoomState | None:
    """Raises UnreadableError if the save is damaged or newer."""
    query = "SELECT format, checksum, CAST(state AS BLOB) FROM saves WHERE slot = ?"
    row = connection.execute(query, (slot,)).fetchone()
    if row is None:
        return None
    version, checksum, data = row
    check_not_newer(version, SAVE_FORMAT)
    if zlib.crc32(data) != checksum:
        raise UnreadableError("is damaged")
    try:
        return _DECODER.decode(data)
    except msgspec.DecodeError as error:
        raise UnreadableError("is damaged") from error


def raw_save(connection: sqlite3.Connection, slot: str) -> bytes:
    query = "SELECT CAST(state AS BLOB) FROM saves WHERE slot = ?"
    return bytes(connection.execute(query, (slot,)).fetchone()[0])


def is_overwritten(connection: sqlite3.Connection, slot: str) -> bool:
    """Whether a save holds bytes that JSON never does, as when a page of it is lost."""
    return re.search(rb"[\x00-\x08]", raw_save(connection, slot)) is not None


def slots(connection: sqlite3.Connection) -> list[str]:
    """The latest played first."""
    return [slot for (slot,) in connection.execute("SELECT slot FROM saves ORDER BY saved_at DESC")]


def delete_save(connection: sqlite3.Connection, slot: str) -> None:
    connection.execute("DELETE FROM saves WHERE slot = ?", (slot,))
