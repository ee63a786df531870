"""Each game's running totals and mistakes, so that the statistics never read old rounds again.

Every row hangs from its game, and goes when the game is deleted.
"""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress

import msgspec
from msgspec import Struct, structs

from game.store.table_names import rules_named
from rules.chips import Chips
from rules.coaching.advice import Decision
from rules.coaching.parts import Parts
from rules.coaching.review import RoundReview
from rules.coaching.scores import chart_name
from rules.coaching.totals import Frequency, InsuranceTally, Tally, Totals
from rules.hands import ACE
from rules.strategy import Cell, HandKind

REVIEW_TABLES = """
CREATE TABLE totals (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    rounds INTEGER NOT NULL,
    won INTEGER NOT NULL,
    pushed INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    bet_halves INTEGER NOT NULL,
    edge_millionths INTEGER NOT NULL,
    mistake_millionths INTEGER NOT NULL,
    luck_millionths INTEGER NOT NULL,
    natural_trials INTEGER NOT NULL,
    naturals INTEGER NOT NULL,
    naturals_expected REAL NOT NULL,
    naturals_variance REAL NOT NULL,
    bust_trials INTEGER NOT NULL,
    busts INTEGER NOT NULL,
    busts_expected REAL NOT NULL,
    busts_variance REAL NOT NULL
);
CREATE TABLE tallies (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    kind TEXT NOT NULL,
    total INTEGER NOT NULL,
    up INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    mistakes INTEGER NOT NULL,
    cost REAL NOT NULL,
    PRIMARY KEY (kind, total, up, game)
) WITHOUT ROWID;
CREATE INDEX tallies_by_game ON tallies (game);
CREATE TABLE mistakes (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    round INTEGER NOT NULL,
    cost REAL NOT NULL,
    decision BLOB NOT NULL
);
CREATE INDEX mistakes_by_cost ON mistakes (game, cost)
"""

_SUMS = (
    *("rounds", "won", "pushed", "lost", "bet_halves"),
    *("edge_millionths", "mistake_millionths", "luck_millionths"),
    *("natural_trials", "naturals", "naturals_expected", "naturals_variance"),
    *("bust_trials", "busts", "busts_expected", "busts_variance"),
)
_INSURANCE = "insurance"
"""A kind of tally that is no kind of hand, and so lies in no cell."""
ADD_TO_TALLY = (
    "DO UPDATE SET attempts = attempts + excluded.attempts, "
    "mistakes = mistakes + excluded.mistakes, cost = cost + excluded.cost"
)


class Mistake(Struct, frozen=True):
    game: int
    round: int
    """As the history numbers it."""
    round_at_table: int
    """Higher than `round` if the game's first rounds are not in this entry."""
    decision: Decision


def add_reviews(connection: sqlite3.Connection, game: int, reviews: Sequence[RoundReview]) -> None:
    """Part of the caller's transaction."""
    totals = Totals.of(reviews)
    additions = ", ".join(f"{name} = {name} + excluded.{name}" for name in _SUMS)
    connection.execute(
        f"INSERT INTO totals VALUES (?{', ?' * len(_SUMS)}) "
        f"ON CONFLICT (game) DO UPDATE SET {additions}",
        (
            *(game, totals.rounds, totals.won, totals.pushed, totals.lost, totals.bets.halves),
            *structs.astuple(totals.parts),
            *structs.astuple(totals.naturals),
            *structs.astuple(totals.dealer_busts),
        ),
    )
    tallies = [tally_row(tally) for tally in totals.tallies]
    if (offers := totals.insurance).attempts:
        tallies.append((_INSURANCE, 0, ACE, offers.attempts, offers.mistakes, offers.cost))
    connection.executemany(
        f"INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?) "
        f"ON CONFLICT (kind, total, up, game) {ADD_TO_TALLY}",
        [(game, *row) for row in tallies],
    )
    connection.executemany(
        "INSERT INTO mistakes VALUES (?, ?, ?, ?)",
        [
            (game, review.round, mistake.cost, msgspec.json.encode(mistake))
            for review in reviews
            for mistake in review.mistakes
        ],
    )


def read_totals(connection: sqlite3.Connection) -> Totals:
    """Of every round reviewed so far, at any table. For a chart's cells, see `read_decisions`."""
    sums = ", ".join(f"coalesce(sum({name}), 0)" for name in _SUMS)
    rounds, won, pushed, lost, bets, *rest = connection.execute(
        f"SELECT {sums} FROM totals"
    ).fetchone()
    return structs.replace(
        _decisions(connection),
        rounds=rounds,
        won=won,
        pushed=pushed,
        lost=lost,
        bets=Chips(bets),
        parts=Parts(*rest[:3]),
        naturals=Frequency(*rest[3:7]),
        dealer_busts=Frequency(*rest[7:]),
    )


def charts_played(connection: sqlite3.Connection) -> dict[str, list[str]]:
    """The latest played first, each with the history's names for the tables that share it."""
    charts: dict[str, list[str]] = {}
    query = "SELECT rules FROM games GROUP BY rules ORDER BY max(played_at) DESC, max(id) DESC"
    for (table,) in connection.execute(query):
        with suppress(msgspec.DecodeError):  # one damaged row must not hide the other charts
            charts.setdefault(chart_name(rules_named(table)), []).append(table)
    return charts


def read_decisions(connection: sqlite3.Connection, chart: str) -> Totals:
    """Only the tallies, of the games that had this chart."""
    tables = charts_played(connection).get(chart, [])
    games = f"SELECT id FROM games WHERE rules IN ({', '.join('?' * len(tables))})"
    # The plus keeps SQLite on the primary key, which is already in the order of the groups.
    return _decisions(connection, f"WHERE +game IN ({games})", tables)


def _decisions(
    connection: sqlite3.Connection, where: str = "", values: Sequence[str] = ()
) -> Totals:
    rows = connection.execute(
        "SELECT kind, total, up, sum(attempts), sum(mistakes), sum(cost) FROM tallies "
        f"{where} GROUP BY kind, total, up",
        values,
    ).fetchall()
    insurance = (InsuranceTally(*row[3:]) for row in rows if row[0] == _INSURANCE)
    return Totals(
        tallies=tuple(tally_from(*row) for row in rows if row[0] != _INSURANCE),
        insurance=sum(insurance, InsuranceTally()),
    )


def costliest_mistakes(connection: sqlite3.Connection, room_game: str, most: int) -> list[Mistake]:
    """Worst first."""
    rows = connection.execute(
        "SELECT game, round, first_round + round - 1, decision FROM games "
        "JOIN mistakes ON game = id WHERE room_game = ? ORDER BY cost DESC, game, round LIMIT ?",
        (room_game, most),
    )
    return [
        Mistake(game, number, at_table, msgspec.json.decode(decision, type=Decision))
        for game, number, at_table, decision in rows
    ]


def is_reviewed(connection: sqlite3.Connection, room_game: str) -> bool:
    query = "SELECT 1 FROM games WHERE room_game = ? AND reviewed < rounds"
    return connection.execute(query, (room_game,)).fetchone() is None


def decisions_in(connection: sqlite3.Connection, room_game: str) -> tuple[int, int, float]:
    """How many decisions a game held, how many were mistakes, and what those cost."""
    attempts, mistakes, cost = connection.execute(
        "SELECT total(attempts), total(mistakes), total(cost) FROM games "
        "JOIN tallies ON game = id WHERE room_game = ?",
        (room_game,),
    ).fetchone()
    return int(attempts), int(mistakes), cost


def tally_row(tally: Tally) -> tuple[str, int, int, int, int, float]:
    cell = tally.cell
    return cell.kind.value, cell.total, cell.up, tally.attempts, tally.mistakes, tally.cost


def tally_from(kind: str, total: int, up: int, attempts: int, mistakes: int, cost: float) -> Tally:
    return Tally(Cell(HandKind(kind), total, up), attempts, mistakes, cost)
