"""What a data folder can hold. Each part is backed up and restored as a whole."""

import sqlite3
from contextlib import closing

from msgspec import Struct

from game.store import folder, kept_seat, sign_ins
from game.store.database import Migrations, check_database, open_copy
from game.store.files import UnreadableError
from game.store.preferences import PREFERENCES_NAME
from game.store.schema import DATABASE_NAME, MIGRATIONS

PART_NAMES = ("game", "relay")


class BackupError(Exception):
    """Why a backup cannot be made or restored, in one line."""


class Part(Struct, frozen=True, kw_only=True):
    name: str
    lock: str
    database: str
    migrations: Migrations
    small_files: tuple[str, ...]
    """Any of them may be absent."""
    noun: str
    counting: str
    """A query for how many of `noun` the database holds."""

    @property
    def files(self) -> tuple[str, ...]:
        return self.database, *self.small_files

    def checked_count(self, database: sqlite3.Connection) -> int:
        """Raises UnreadableError unless this release could open the database and find it sound."""
        version = check_database(database, self.migrations)
        with closing(open_copy(None, self.migrations[:version])) as model:
            if not version or not _columns(model) <= _columns(database):
                raise UnreadableError("is not a file of this game")
        return int(database.execute(self.counting).fetchone()[0])


GAME = Part(
    name="game",
    lock=folder.LOCK_NAME,
    database=DATABASE_NAME,
    migrations=MIGRATIONS,
    small_files=(PREFERENCES_NAME, sign_ins.FILE_NAME, kept_seat.MARK_NAME),
    noun="round",
    counting="SELECT total(rounds) FROM games",
)


def _columns(database: sqlite3.Connection) -> set[tuple[str, str]]:
    query = (
        "SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c "
        "WHERE t.type = 'table'"
    )
    return set(database.execute(query))
