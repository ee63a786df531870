"""Every finished round of every game, kept so that each game reads back as a record."""

import sqlite3
from collections.abc import Iterator

import msgspec
from msgspec import Struct

from game.room.view import RoomView
from game.store.stored_rounds import StoredRounds
from game.store.table_names import rules_named
from rules.chips import Chips
from rules.records import Record, RoundRecord, SeatRecord
from rules.rulesets import Ruleset

HISTORY_TABLES = """
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room_game TEXT NOT NULL,
    first_round INTEGER NOT NULL,
    rules TEXT NOT NULL,
    seats BLOB NOT NULL,
    portraits BLOB NOT NULL,
    own_seat INTEGER NOT NULL,
    is_online INTEGER NOT NULL,
    started_at REAL NOT NULL,
    played_at REAL NOT NULL,
    rounds INTEGER NOT NULL DEFAULT 0,
    own_opening REAL NOT NULL,
    own_stack REAL NOT NULL,
    is_over INTEGER NOT NULL DEFAULT 0,
    own_rank INTEGER,
    opening_discards TEXT NOT NULL DEFAULT '',
    reviewed INTEGER NOT NULL DEFAULT 0,
    discards TEXT NOT NULL DEFAULT ''
);
CREATE INDEX games_by_room ON games (room_game);
CREATE INDEX games_by_date ON games (played_at);
CREATE INDEX games_to_review ON games (id) WHERE reviewed < rounds;
CREATE TABLE rounds (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    record BLOB NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID
"""

_ROUND = msgspec.json.Decoder(RoundRecord)
_SEATS = msgspec.json.Decoder(list[SeatRecord])


class Entry(Struct, frozen=True, kw_only=True):
    """A game as the history lists it."""

    id: int
    room_game: str
    rules: str
    seats: list[SeatRecord]
    portraits: list[str]
    own_seat: int
    is_online: bool
    played_at: float
    """When its latest round ended, in seconds since the epoch."""
    rounds: int
    stack: Chips
    net: Chips
    is_over: bool
    rank: int | None
    """In a finished tournament, if the player was dealt a hand."""
    table: str = ""
    """The name of its rules in full, where `rules` says only solo or tournament."""

    @property
    def ruleset(self) -> Ruleset:
        return rules_named(self.table or self.rules)

    @property
    def house(self) -> str:
        """Its words, if it was at a house table."""
        return self.table if self.ruleset.is_house else ""


def room_game_of(view: RoomView) -> str:
    return f"{view.id}/{view.game}"


def read_game(connection: sqlite3.Connection, game: int) -> Record:
    record, rounds = _read_encoded(connection, game)
    record.rounds = [_ROUND.decode(played) for played in rounds]
    return record


def browse_game(connection: sqlite3.Connection, game: int) -> Record:
    """As `read_game`, but quick however long the game is. Its rounds can only be read."""
    record, rounds = _read_encoded(connection, game)
    record.rounds = StoredRounds(rounds)
    return record


def _read_encoded(connection: sqlite3.Connection, game: int) -> tuple[Record, list[bytes]]:
    row = _game_row(connection, game)
    query = "SELECT CAST(record AS BLOB) FROM rounds WHERE game = ? ORDER BY number"
    rounds = [played for (played,) in connection.execute(query, (game,))]
    rules, seats = rules_named(row["rules"]), _SEATS.decode(row["seats"])
    return Record.under(rules, seats, discards=row["opening_discards"]), rounds


def _game_row(connection: sqlite3.Connection, game: int) -> sqlite3.Row:
    cursor = connection.execute("SELECT * FROM games WHERE id = ?", (game,))
    if (values := cursor.fetchone()) is None:
        raise msgspec.DecodeError(f"game {game} is missing")
    return sqlite3.Row(cursor, values)


def stacks_after(connection: sqlite3.Connection, game: int, number: int) -> tuple[float, ...]:
    """Every seat's stack after one of a game's rounds. Round 0 is the start."""
    if number == 0:
        return tuple(seat.stack for seat in _SEATS.decode(_game_row(connection, game)["seats"]))
    query = "SELECT record FROM rounds WHERE game = ? AND number = ?"
    row = connection.execute(query, (game, number)).fetchone()
    if row is None or not (stacks := _ROUND.decode(row[0]).stacks):
        raise msgspec.DecodeError(f"round {number} is missing")
    return stacks


def has_game(connection: sqlite3.Connection, game: int) -> bool:
    return bool(connection.execute("SELECT 1 FROM games WHERE id = ?", (game,)).fetchall())


def entries_of(connection: sqlite3.Connection, room_game: str) -> list[tuple[int, int]]:
    """The id of each entry that holds part of one game, and its first round at the table."""
    query = "SELECT id, first_round FROM games WHERE room_game = ? AND rounds ORDER BY first_round"
    return connection.execute(query, (room_game,)).fetchall()


def count_games(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT count(*) FROM games").fetchone()[0])


def list_games(connection: sqlite3.Connection, skip: int, most: int) -> list[Entry]:
    """The latest played first."""
    query = "SELECT id FROM games ORDER BY played_at DESC, id DESC LIMIT ? OFFSET ?"
    return [read_entry(connection, game) for (game,) in connection.execute(query, (most, skip))]


def read_entry(connection: sqlite3.Connection, game: int) -> Entry:
    row = _game_row(connection, game)
    return Entry(
        id=game,
        room_game=row["room_game"],
        rules=rules_named(row["rules"]).name,
        table=row["rules"],
        seats=_SEATS.decode(row["seats"]),
        portraits=msgspec.json.decode(row["portraits"], type=list[str]),
        own_seat=row["own_seat"],
        is_online=bool(row["is_online"]),
        played_at=row["played_at"],
        rounds=row["rounds"],
        stack=Chips.from_number(row["own_stack"]),
        net=Chips.from_number(row["own_stack"] - row["own_opening"]),
        is_over=bool(row["is_over"]),
        rank=row["own_rank"],
    )


def all_records(connection: sqlite3.Connection) -> Iterator[Record]:
    """Oldest first."""
    for (game,) in connection.execute("SELECT id FROM games ORDER BY id").fetchall():
        yield read_game(connection, game)


def rounds_played(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT total(rounds) FROM games").fetchone()[0])
