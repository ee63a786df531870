"""Saved rooms: a versioned snapshot with the literal shoe, under the name of a slot.

A relay's database also has `steps`, each much smaller than a save, which lead on from one.
"""

import re
import sqlite3
import zlib

import msgspec

from game.room.events import Event, fold
from game.room.state import RoomState
from game.store.files import UnreadableError, check_not_newer
from rules.cards import Card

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

STEPS_TABLE = """
CREATE TABLE IF NOT EXISTS steps (
    slot TEXT NOT NULL,
    number INTEGER NOT NULL,
    checksum INTEGER NOT NULL,
    step BLOB NOT NULL,
    PRIMARY KEY (slot, number)
) WITHOUT ROWID;
CREATE TRIGGER IF NOT EXISTS save_replaced AFTER UPDATE ON saves
    BEGIN DELETE FROM steps WHERE slot = old.slot; END;
CREATE TRIGGER IF NOT EXISTS save_deleted AFTER DELETE ON saves
    BEGIN DELETE FROM steps WHERE slot = old.slot; END
"""


class Step(msgspec.Struct, array_like=True):
    """A change that did nothing in private but draw cards."""

    events: list[Event]
    cards_left: int
    hole: Card | None

    def apply(self, state: RoomState) -> None:
        for event in self.events:
            fold(state.view, event)
        if state.shoe:
            del state.shoe.cards[self.cards_left :]
        state.hole = self.hole


_ENCODER = msgspec.json.Encoder()
_DECODER = msgspec.json.Decoder(RoomState)
_STEP_DECODER = msgspec.json.Decoder(Step)
_SAVE = "SELECT 0, format, checksum, CAST(state AS BLOB) FROM saves WHERE slot = ?1"
_STEPS = "SELECT number, NULL, checksum, CAST(step AS BLOB) FROM steps WHERE slot = ?1"


def write_save(connection: sqlite3.Connection, slot: str, state: RoomState, when: float) -> None:
    """Part of the caller's transaction. `when` is in seconds since the epoch."""
    data = _ENCODER.encode(state)
    connection.execute(
        "INSERT INTO saves VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (slot) DO UPDATE "
        "SET format = ?2, saved_at = ?3, checksum = ?4, state = ?5",
        (slot, SAVE_FORMAT, when, zlib.crc32(data), data),
    )


def write_step(connection: sqlite3.Connection, slot: str, number: int, step: Step) -> None:
    """Part of the caller's transaction. The first after each save is number 1."""
    data = _ENCODER.encode(step)
    values = slot, number, zlib.crc32(data, number), data
    connection.execute("INSERT INTO steps VALUES (?, ?, ?, ?)", values)


def read_save(connection: sqlite3.Connection, slot: str) -> RoomState | None:
    """With any steps since. Raises UnreadableError if the save is damaged or newer."""
    has_steps = connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'steps'").fetchone()
    # One query, since a running relay may replace the save at any moment.
    query = f"{_SAVE} UNION ALL {_STEPS} ORDER BY 1" if has_steps else _SAVE
    rows = connection.execute(query, (slot,)).fetchall()
    if not rows:
        return None
    if rows[0][0] == 0:
        check_not_newer(rows[0][1], SAVE_FORMAT)
    if any(zlib.crc32(data, n) != checksum for n, (_, _, checksum, data) in enumerate(rows)):
        raise UnreadableError("is damaged")
    try:
        state = _DECODER.decode(rows[0][-1])
        for *_, data in rows[1:]:
            _STEP_DECODER.decode(data).apply(state)
    except msgspec.DecodeError as error:
        raise UnreadableError("is damaged") from error
    return state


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
