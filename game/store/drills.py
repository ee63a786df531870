"""The practice drill's own tallies, which the statistics of real play never include."""

import sqlite3

from game.store.reviews import ADD_TO_TALLY, tally_from, tally_row
from rules.coaching.advice import Decision
from rules.coaching.totals import Tally

DRILL_TABLES = """
CREATE TABLE drills (
    kind TEXT NOT NULL,
    total INTEGER NOT NULL,
    up INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    mistakes INTEGER NOT NULL,
    cost REAL NOT NULL,
    PRIMARY KEY (kind, total, up)
) WITHOUT ROWID;
CREATE TABLE drill_streak (latest INTEGER NOT NULL, best INTEGER NOT NULL);
INSERT INTO drill_streak VALUES (0, 0)
"""


def add_drill(connection: sqlite3.Connection, decision: Decision, streak: int) -> None:
    """Part of the caller's transaction. `streak` already counts this decision."""
    connection.execute(
        "INSERT INTO drills VALUES (?, ?, ?, ?, ?, ?) "
        f"ON CONFLICT (kind, total, up) {ADD_TO_TALLY}",
        tally_row(Tally.of(decision)),
    )
    connection.execute("UPDATE drill_streak SET latest = ?1, best = max(best, ?1)", (streak,))


def read_drills(connection: sqlite3.Connection) -> tuple[Tally, ...]:
    return tuple(tally_from(*row) for row in connection.execute("SELECT * FROM drills"))


def read_streaks(connection: sqlite3.Connection) -> tuple[int, int]:
    """The streak under way, and the best."""
    latest, best = connection.execute("SELECT latest, best FROM drill_streak").fetchone()
    return latest, best
