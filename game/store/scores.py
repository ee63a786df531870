"""The trainer's scores, in the order in which they were made."""

import sqlite3

from rules.coaching.scores import Exercise, Score

SCORES_TABLE = """
CREATE TABLE scores (
    id INTEGER PRIMARY KEY,
    exercise TEXT NOT NULL,
    chart TEXT NOT NULL,
    asked INTEGER NOT NULL,
    correct INTEGER NOT NULL,
    seconds REAL,
    made_at REAL NOT NULL
)
"""
ANSWERS_IN_A_SET = 10
"""Answers given with no clock share a row, up to this many or until the player takes a break."""
_BREAK_SECONDS = 3600


def add_score(connection: sqlite3.Connection, exercise: Exercise, chart: str, score: Score) -> None:
    """Part of the caller's transaction."""
    if score.seconds is None:
        joined = connection.execute(
            "UPDATE scores SET asked = asked + ?1, correct = correct + ?2, made_at = ?3 "
            "WHERE id = (SELECT max(id) FROM scores WHERE exercise = ?4 AND chart = ?5) "
            f"AND asked < {ANSWERS_IN_A_SET} AND abs(?3 - made_at) < {_BREAK_SECONDS}",
            (score.asked, score.right, score.when, exercise.value, chart),
        )
        if joined.rowcount:
            return
    connection.execute(
        "INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?)",
        (exercise.value, chart, score.asked, score.right, score.seconds, score.when),
    )


def read_scores(connection: sqlite3.Connection, exercise: Exercise, chart: str) -> list[Score]:
    """Oldest first."""
    rows = connection.execute(
        "SELECT asked, correct, seconds, made_at FROM scores WHERE exercise = ? AND chart = ? "
        "ORDER BY id",
        (exercise.value, chart),
    )
    return [Score(*row) for row in rows]
