"""Looks for damage in the parts of a database that play does not happen to read."""

import sqlite3
from concurrent.futures import Future
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread

from game.store.database import connect, is_damage, is_sound

_UNREADABLE_ROWS = """
SELECT 1 FROM rounds WHERE NOT json_valid(CAST(record AS TEXT))
UNION ALL
SELECT 1 FROM games
WHERE NOT (json_valid(CAST(seats AS TEXT)) AND json_valid(CAST(portraits AS TEXT)))
    OR rounds > (SELECT count(*) FROM rounds WHERE game = id)
"""


class Inspection:
    """On a thread and a connection of its own. SQLite does the work, so no frame waits for it."""

    def __init__(self, path: Path) -> None:
        self.is_damaged: Future[bool] = Future()
        self._is_wanted = True
        self._thread = Thread(target=self._run, args=(path,), name="inspection", daemon=True)
        self._connection: sqlite3.Connection | None = None
        self._thread.start()

    def stop(self) -> None:
        """Once this returns, the file is no longer held open."""
        self._is_wanted = False
        with suppress(sqlite3.ProgrammingError):  # it has just closed
            if self._connection:
                self._connection.interrupt()
        self._thread.join()

    def _run(self, path: Path) -> None:
        is_damaged = False
        try:
            with closing(connect(f"{path.resolve().as_uri()}?mode=ro")) as self._connection:
                is_damaged = self._is_wanted and finds_damage(self._connection)
        except (sqlite3.Error, OSError, UnicodeError) as error:
            is_damaged = is_damage(error)
        self.is_damaged.set_result(is_damaged)


def finds_damage(connection: sqlite3.Connection) -> bool:
    """Reads every page and every round."""
    return not is_sound(connection) or bool(connection.execute(_UNREADABLE_ROWS).fetchall())
