"""The player's database: its name, and the scripts that make it."""

from game.store import drills, feats, history, reviews, saves, scores

DATABASE_NAME = "games.sqlite3"
MIGRATIONS = (
    ";".join(
        (saves.SAVES_TABLE, history.HISTORY_TABLES, reviews.REVIEW_TABLES, drills.DRILL_TABLES)
    ),
    ";".join((drills.HOUSE_DRILLS_TABLE, scores.SCORES_TABLE, feats.FEATS_TABLE)),
)
"""A new table or column that cannot be derived must be taught to `remains` too.

From version 2, `games.rules` may be any of `table_names`, and a save may be a house game's.
"""
