"""Saved rooms: a versioned snapshot with the literal shoe, under the name of a slot.

A relay's database also has steps, each much smaller than a save, which lead on from one. All rooms
add theirs to the end of one log, so that a commit of many writes a single page. Each save leaves a
step 0 there, and only the steps after that count.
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

STEP_LOG_TABLE = """
CREATE TABLE IF NOT EXISTS step_log (
    id INTEGER PRIMARY KEY,
    slot TEXT NOT NULL,
    number INTEGER NOT NULL,
    checksum INTEGER,
    step BLOB
);
CREATE UNIQUE INDEX IF NOT EXISTS beginnings ON step_log (slot) WHERE number = 0;
CREATE TRIGGER IF NOT EXISTS log_new_save AFTER INSERT ON saves BEGIN
    INSERT INTO step_log (slot, number) VALUES (new.slot, 0);
END;
CREATE TRIGGER IF NOT EXISTS log_replaced_save AFTER UPDATE ON saves BEGIN
    DELETE FROM step_log WHERE slot = old.slot AND number = 0;
    INSERT INTO step_log (slot, number) VALUES (new.slot, 0);
END;
CREATE TRIGGER IF NOT EXISTS log_deleted_save AFTER DELETE ON saves BEGIN
    DELETE FROM step_log WHERE slot = old.slot AND number = 0;
END
"""

StepRow = tuple[str, int, int, bytes]


class Step(msgspec.Struct, array_like=True, omit_defaults=True, gc=False):
    """A change that did nothing in private but draw cards, or count a line of talk."""

    events: list[Event]
    cards_left: int
    hole: Card | None
    talk: tuple[int, list[int]] | None = None
    """The state's `lines_said` and `recent_lines`, if anything was said."""

    def apply(self, state: RoomState) -> None:
        for event in self.events:
            fold(state.view, event)
        if state.shoe:
            del state.shoe.cards[self.cards_left :]
        state.hole = self.hole
        if self.talk:
            state.lines_said, state.recent_lines = self.talk


_ENCODER = msgspec.json.Encoder()
_DECODER = msgspec.json.Decoder(RoomState)
_STEP_DECODER = msgspec.json.Decoder(Step)
_SAVE = "SELECT 0, format, checksum, CAST(state AS BLOB) FROM saves WHERE slot = ?1"
_BEGINNING = "SELECT id FROM step_log AS beginning WHERE slot = {} AND number = 0"
_STEPS = (
    "SELECT number, NULL, checksum, CAST(step AS BLOB) FROM step_log "
    f"WHERE slot = ?1 AND id > ({_BEGINNING.format('?1')})"
)


def write_save(connection: sqlite3.Connection, slot: str, state: RoomState, when: float) -> None:
    """Part of the caller's transaction. `when` is in seconds since the epoch."""
    data = _ENCODER.encode(state)
    connection.execute(
        "INSERT INTO saves VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (slot) DO UPDATE "
        "SET format = ?2, saved_at = ?3, checksum = ?4, state = ?5",
        (slot, SAVE_FORMAT, when, zlib.crc32(data), data),
    )


def step_row(slot: str, number: int, step: Step) -> StepRow:
    """The first after each save is number 1."""
    data = _ENCODER.encode(step)
    return slot, number, zlib.crc32(data, number), data


def write_steps(connection: sqlite3.Connection, rows: list[StepRow]) -> None:
    """Part of the caller's transaction."""
    connection.executemany("INSERT INTO step_log VALUES (NULL, ?, ?, ?, ?)", rows)


def last_step(connection: sqlite3.Connection) -> int:
    """Its id, which is larger than any other's."""
    return int(connection.execute("SELECT ifnull(max(id), 0) FROM step_log").fetchone()[0])


def delete_spent_steps(connection: sqlite3.Connection, up_to: int | None = None) -> None:
    """Those that no longer count, as far as any id given. Part of the caller's transaction."""
    up_to = last_step(connection) if up_to is None else up_to
    beginning = _BEGINNING.format("step_log.slot")
    connection.execute(
        f"DELETE FROM step_log WHERE id <= ?1 AND id < ifnull(({beginning}), ?1 + 1)", (up_to,)
    )


def read_save(connection: sqlite3.Connection, slot: str) -> RoomState | None:
    """With any steps since. Raises UnreadableError if the save is damaged or newer."""
    has_log = connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'step_log'").fetchone()
    # One query, since a running relay may replace the save at any moment.
    query = f"{_SAVE} UNION ALL {_STEPS} ORDER BY 1" if has_log else _SAVE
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
