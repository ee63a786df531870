"""On a build of SQLite that leaves deleted rows in the file unless it is told not to."""

import sqlite3
from contextlib import closing

import pytest

from game.store.database import open_copy, open_database
from game.store.store import DATABASE_NAME, MIGRATIONS, RETRY_SECONDS, Store
from tests.coaching.games import play
from tests.store.filling import file_record, with_name

NAME = "Wilhelmina"


@pytest.fixture(autouse=True)
def off_by_default(monkeypatch):
    connect = sqlite3.connect

    def careless(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA secure_delete = OFF")
        return connection

    monkeypatch.setattr(sqlite3, "connect", careless)


def files_with_the_name(folder):
    files = folder.glob(f"{DATABASE_NAME}*")
    return [file.name for file in files if NAME.encode() in file.read_bytes()]


def test_every_connection_erases(tmp_path):
    for opener in (open_database, open_copy):
        with closing(opener(tmp_path / "db", MIGRATIONS)) as connection:
            assert connection.execute("PRAGMA secure_delete").fetchone() == (1,)


@pytest.mark.parametrize("by_the_first_release", [False, True])
def test_a_deleted_games_names_leave_the_file_and_its_log(tmp_path, by_the_first_release):
    with closing(Store(tmp_path)) as store:
        if by_the_first_release:
            store.attempt(lambda db: db.execute("PRAGMA secure_delete = OFF"), None)
        file_record(store, with_name(play(30)[0], NAME))
        for room in range(40):
            file_record(store, play(1)[0], room=f"room {room}")
    with closing(Store(tmp_path)) as store:
        store.attempt(lambda db: db.execute("UPDATE games SET played_at = 1"), None)
        assert len(files_with_the_name(tmp_path)) == 2
        assert store.delete_history(1)
        assert files_with_the_name(tmp_path) == []
        assert store.count_games() == 40


def test_a_log_that_a_reader_held_is_emptied_afterwards(tmp_path):
    with closing(Store(tmp_path)) as store:
        file_record(store, with_name(play(3)[0], NAME))
        with closing(sqlite3.connect(tmp_path / DATABASE_NAME)) as reader:
            reader.executescript("BEGIN; SELECT * FROM games")
            assert store.delete_history(1)
            assert files_with_the_name(tmp_path)
        for step in range(2):
            store.tend(step * RETRY_SECONDS)
        assert files_with_the_name(tmp_path) == []
