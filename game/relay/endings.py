"""How a room's games ended: for their records, and for a player who was away at the time."""

import sqlite3

import msgspec
from msgspec import structs

from game.room.view import RoomView

GAMES_KEPT = 20

_DECODER = msgspec.json.Decoder(RoomView)


def write_ending(database: sqlite3.Connection, slot: str, view: RoomView) -> None:
    """Part of the caller's transaction. Nobody's words are kept with it."""
    data = msgspec.json.encode(structs.replace(view, lines=[]))
    database.execute("INSERT OR REPLACE INTO endings VALUES (?, ?, ?)", (slot, view.game, data))
    too_old = view.game - GAMES_KEPT
    database.execute("DELETE FROM endings WHERE slot = ? AND game <= ?", (slot, too_old))


def read_ending(database: sqlite3.Connection, slot: str, game: int) -> RoomView | None:
    """None if it is not kept, or is damaged."""
    query = "SELECT CAST(view AS BLOB) FROM endings WHERE slot = ? AND game = ?"
    row = database.execute(query, (slot, game)).fetchone()
    try:
        return _DECODER.decode(row[0]) if row else None
    except (msgspec.DecodeError, UnicodeError):
        return None


def member_in(database: sqlite3.Connection, slot: str, view: RoomView, account: str) -> int | None:
    """The member that an account was in one of the room's games."""
    query = "SELECT member FROM members WHERE slot = ? AND account = ?"
    rows = database.execute(query, (slot, account)).fetchall()
    return next((member for (member,) in rows if view.member(member)), None)


def forget_endings(database: sqlite3.Connection, slot: str) -> None:
    """Part of the caller's transaction."""
    database.execute("DELETE FROM endings WHERE slot = ?", (slot,))
