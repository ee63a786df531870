"""The practice drill's own tallies, which the statistics of real play never include."""

import sqlite3

from game.store.reviews import ADD_TO_TALLY, tally_from, tally_row
from game.store.scores import read_scores
from rules.coaching.advice import Decision
from rules.coaching.scores import OWN_CHART, Exercise, Score
from rules.coaching.totals import Tally, Totals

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
HOUSE_DRILLS_TABLE = """
CREATE TABLE house_drills (
    chart TEXT NOT NULL,
    kind TEXT NOT NULL,
    total INTEGER NOT NULL,
    up INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    mistakes INTEGER NOT NULL,
    cost REAL NOT NULL,
    PRIMARY KEY (chart, kind, total, up)
) WITHOUT ROWID
"""


def add_drill(
    connection: sqlite3.Connection, decision: Decision, streak: int, chart: str = OWN_CHART
) -> None:
    """Part of the caller's transaction. `streak` already counts this decision."""
    row = tally_row(Tally.of(decision))
    if chart == OWN_CHART:
        connection.execute(
            "INSERT INTO drills VALUES (?, ?, ?, ?, ?, ?) "
            f"ON CONFLICT (kind, total, up) {ADD_TO_TALLY}",
            row,
        )
    else:
        connection.execute(
            "INSERT INTO house_drills VALUES (?, ?, ?, ?, ?, ?, ?) "
            f"ON CONFLICT (chart, kind, total, up) {ADD_TO_TALLY}",
            (chart, *row),
        )
    connection.execute("UPDATE drill_streak SET latest = ?1, best = max(best, ?1)", (streak,))


def read_drills(connection: sqlite3.Connection, chart: str = OWN_CHART) -> tuple[Tally, ...]:
    if chart == OWN_CHART:
        return tuple(tally_from(*row) for row in connection.execute("SELECT * FROM drills"))
    rows = connection.execute("SELECT * FROM house_drills WHERE chart = ?", (chart,))
    return tuple(tally_from(*row[1:]) for row in rows)


def read_drill_scores(connection: sqlite3.Connection, chart: str) -> list[Score]:
    """The first release kept only tallies. What they hold beyond the scores comes first."""
    dated = read_scores(connection, Exercise.DRILL, chart)
    known, ever = sum(dated, Score()), Totals(tallies=read_drills(connection, chart))
    asked, right = ever.decisions - known.asked, ever.decisions - ever.mistakes - known.right
    return [Score(asked, right), *dated] if asked > 0 and 0 <= right <= asked else dated


def read_streaks(connection: sqlite3.Connection) -> tuple[int, int]:
    """The streak under way, and the best."""
    latest, best = connection.execute("SELECT latest, best FROM drill_streak").fetchone()
    return latest, best
