import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import msgspec
import pytest

from game.store import drills, history, reviews
from game.store.database import open_database
from game.store.store import DATABASE_NAME, Store
from rules.record_reader import read_record
from rules.replay import Replay, result_of
from tests.paths import CHECKOUT
from tests.store.filling import career
from tests.store.playing import nudge, open_game, play_rounds
from tests.tables import DATA


def records(store):
    return store.attempt(lambda connection: list(history.all_records(connection)), None)


def saved_game(folder, rounds=3):
    with closing(Store(folder)) as store:
        return play_rounds(open_game(store), rounds).view


def run_sql(folder, sql):
    with closing(sqlite3.connect(folder / DATABASE_NAME)) as connection:
        connection.executescript(sql)


def test_a_game_reopened_after_every_command_is_the_same_game(tmp_path):
    unbroken = saved_game(tmp_path / "unbroken", 6)
    played = 0
    while played < 6:
        with closing(Store(tmp_path / "broken")) as store:
            channel = open_game(store)
            nudge(channel)
            played = channel.view.ledger.rounds_played
    assert channel.view.record().rounds[:6] == unbroken.record().rounds


def test_a_killed_game_resumes_with_the_cards_that_were_shown(tmp_path):
    command = [sys.executable, "-m", "tests.store.playing", str(tmp_path)]
    for lines in (2, 7, 12):
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=CHECKOUT) as game:
            shown = [game.stdout.readline() for _ in range(lines)]
            game.kill()
        with closing(Store(tmp_path)) as store:
            play_rounds(open_game(store), 1)
            (record,) = records(store)
            assert store.take_notices() == []
        result_of(record)
        for line in shown:
            number, *cards = line.decode().split()
            nearby = record.rounds[max(int(number) - 2, 0) : int(number)]
            assert any(set(cards) <= set(played.cards.split()) for played in nearby)


def test_history_holds_every_round_of_every_game_oldest_first(tmp_path):
    saved_game(tmp_path, 45)
    with closing(Store(tmp_path)) as store:
        store.attempt(lambda connection: connection.execute("DELETE FROM saves"), None)
        play_rounds(open_game(store, seed=6, guests=0), 2)
        assert [len(result_of(record).rounds) for record in records(store)] == [45, 2]
        assert store.rounds_played() == 47


def test_a_game_whose_history_is_deleted_goes_on_as_a_sound_record(tmp_path):
    saved_game(tmp_path, 5)
    run_sql(tmp_path, "DELETE FROM rounds; DELETE FROM games")
    with closing(Store(tmp_path)) as store:
        play_rounds(open_game(store), 2)
        (record,) = records(store)
    assert len(result_of(record).rounds) == 2


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda data: b"", "is empty"),
        (lambda data: data[: len(data) // 2], "is damaged"),
        (lambda data: data[:50], "is damaged"),
        (lambda data: b"not a database" * 500, "is damaged"),
        (lambda data: data[:4096] + b"\xff" * (len(data) - 4096), "is damaged"),
        (lambda data: data[:60] + (99).to_bytes(4, "big") + data[64:], "newer version"),
    ],
    ids=["empty", "half", "stub", "other", "scribbled", "newer"],
)
def test_a_spoilt_file_is_set_aside_whole_and_the_game_starts(tmp_path, spoil, fault):
    saved_game(tmp_path)
    path = tmp_path / DATABASE_NAME
    path.write_bytes(spoilt := spoil(path.read_bytes()))
    with closing(Store(tmp_path)) as store:
        play_rounds(open_game(store), 1)
        (notice,) = store.take_notices()
        assert store.load("solo").view.ledger.rounds_played == 1
    (aside,) = tmp_path.glob("*.aside-*")
    assert fault in notice
    assert aside.name in notice
    assert aside.read_bytes() == spoilt


@pytest.mark.parametrize(
    ("change", "fault"),
    [("state = replace(state, 'Th', 'Ah')", "damaged"), ("format = 2", "newer version")],
)
def test_a_spoilt_save_is_set_aside_and_the_history_stays(tmp_path, change, fault):
    saved_game(tmp_path)
    run_sql(tmp_path, f"UPDATE saves SET {change}")
    with closing(Store(tmp_path)) as store:
        assert store.load("solo") is None
        assert fault in store.take_notices()[0]
        assert len(records(store)[0].rounds) == 3
    assert b'"shoe"' in next(tmp_path.glob("solo.json.aside-*")).read_bytes()


@pytest.mark.parametrize("deleted_after", range(3, 16))
def test_a_record_begun_mid_shoe_knows_the_cards_seen(deleted_after):
    with closing(Store(None)) as store:
        channel = play_rounds(open_game(store), deleted_after)
        store.delete_history(None)
        play_rounds(channel, 14)
        (record,) = records(store)
    replay = Replay(read_record(msgspec.json.encode(record)))
    assert list(replay.steps())
    assert replay.view.cards_seen == channel.view.table.cards_seen


def test_a_damaged_history_does_not_cost_the_game_under_way(tmp_path):
    view = saved_game(tmp_path)
    with closing(sqlite3.connect(tmp_path / DATABASE_NAME)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'rounds'").fetchone()
    with (tmp_path / DATABASE_NAME).open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    with closing(Store(tmp_path)) as store:
        assert store.attempt(lambda db: history.read_game(db, 1), None) == view.record()
        assert "is damaged" in store.take_notices()[0]
    with closing(Store(tmp_path)) as store:
        assert store.load("solo").view == view


def test_a_log_left_by_a_removed_file_is_not_played_into_the_new_one(tmp_path):
    with closing(Store(tmp_path / "old")) as store:
        play_rounds(open_game(store), 5)
        shutil.copy(tmp_path / "old" / f"{DATABASE_NAME}-wal", tmp_path)
    with closing(Store(tmp_path)) as store:
        assert (store.load("solo"), store.rounds_played()) == (None, 0)
    assert len(list(tmp_path.glob("*.aside-*-wal"))) == 1


def test_a_game_that_cannot_be_saved_still_goes_on_from_the_lobby(tmp_path):
    with closing(Store(tmp_path)) as store:
        channel = play_rounds(open_game(store), 2)
        store.attempt(lambda db: db.execute("PRAGMA query_only = ON"), None)
        play_rounds(channel, 3)
        assert store.games_under_way() == [channel.view]


def test_a_folder_that_cannot_be_written_gets_a_warning_and_play_goes_on(tmp_path):
    (tmp_path / "file").touch()
    with closing(Store(tmp_path / "file" / "data")) as store:
        play_rounds(open_game(store), 2)
        store.preferences.change(theme="claret")
        (notice,) = store.take_notices()
        assert store.load("solo").view.ledger.rounds_played == 2
    assert "cannot be saved" in notice


def test_a_full_disk_gets_one_warning_and_saving_resumes_when_there_is_room(tmp_path):
    with closing(Store(tmp_path)) as store:

        def limit(pages):
            store.attempt(lambda db: db.execute(f"PRAGMA max_page_count = {pages}"), None)

        channel = play_rounds(open_game(store), 2)
        limit(1)
        play_rounds(channel, 70)
        (notice,) = store.take_notices()
        assert "full" in notice
        limit(10_000)
        play_rounds(channel, 1)
        assert store.load("solo").view == channel.view
        parts = [result_of(record) for record in records(store)]
    assert tuple(parts[-1].rounds[-1].stacks) == channel.view.ledger.points[-1].stacks


def test_a_second_window_plays_on_a_copy_and_writes_nothing(tmp_path):
    with closing(Store(tmp_path)) as first:
        view = play_rounds(open_game(first), 2).view
        with closing(Store(tmp_path)) as second:
            assert play_rounds(open_game(second), 5).view.ledger.rounds_played == 7
            second.preferences.change(theme="claret")
            assert "another window" in second.take_notices()[0]
    with closing(Store(tmp_path)) as later:
        assert later.load("solo").view == view
        assert later.preferences.current.theme == "emerald"
        assert later.take_notices() == []


def test_migrations_run_in_order_and_keep_the_data(tmp_path):
    first = "CREATE TABLE t (a); INSERT INTO t VALUES (1)"
    open_database(tmp_path / "db", [first]).close()
    with closing(open_database(tmp_path / "db", [first, "ALTER TABLE t ADD b DEFAULT 2"])) as db:
        assert db.execute("SELECT * FROM t").fetchall() == [(1, 2)]


def test_version_1_data_opens_whole(tmp_path):
    shutil.copy(DATA / "formats/games-1.sqlite3", tmp_path / DATABASE_NAME)
    shutil.copy(DATA / "formats/preferences-1.json", tmp_path / "preferences.json")
    with closing(Store(tmp_path)) as store:
        assert store.preferences.current.theme == "midnight"
        assert [len(result_of(record).rounds) for record in records(store)] == [4, 2]
        assert store.load("tournament").view.table.round == 3
        assert (career(store).totals.rounds, career(store).unreviewed) == (6, 0)
        tournament = history.room_game_of(store.load("tournament").view)
        (worst,) = store.attempt(lambda db: reviews.costliest_mistakes(db, tournament, 1), None)
        assert (worst.decision.move, worst.decision.is_mistake) == ("double", True)
        assert store.attempt(drills.read_streaks, None) == (0, 3)
        channel = open_game(store)
        assert channel.view.table.turn is not None
        play_rounds(channel, 1)
        assert len(result_of(records(store)[0]).rounds) == 5
        assert store.take_notices() == []
