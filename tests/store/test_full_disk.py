import sqlite3
from contextlib import closing

import pytest

from game.store.sign_ins import SignIns
from game.store.store import DATABASE_NAME, RETRY_SECONDS, Store
from rules.replay import result_of
from tests.benchmarks.disks import TOKEN, fill_at_each_write, records_in
from tests.store.playing import open_game, play_rounds


def lengths(folder):
    with closing(Store(folder)) as store:
        return [len(result_of(record).rounds) for record in records_in(store)]


def test_nothing_is_lost_whichever_write_is_the_first_to_fail(tmp_path, disk):
    tally = fill_at_each_write(tmp_path, disk, stride=29)
    assert tally["different"] == 0
    assert tally["warned"] >= 4


@pytest.mark.parametrize("earlier", [0, 3])
def test_saving_starts_after_a_launch_on_a_full_disk(disk, earlier):
    folder = disk.folder / "data"
    if earlier:
        with closing(Store(folder)) as store:
            play_rounds(open_game(store), earlier)
    disk.fill()
    with closing(Store(folder)) as store:
        channel = play_rounds(open_game(store), 2)
        warning, shown = store.warning, store.rounds_played()
        disk.free()
        assert warning.startswith("Not saving: the disk is")
        assert shown == earlier + 2
        play_rounds(channel, 32)
        assert store.warning is None
        assert len(store.take_notices()) == 1
    assert lengths(folder) == [earlier + 34]


@pytest.mark.parametrize("rounds", [10, 40, 250])
def test_rounds_played_on_a_full_disk_are_written_on_quitting_as_one_game(disk, rounds):
    folder = disk.folder / "data"
    with closing(Store(folder)) as store:
        channel = play_rounds(open_game(store), 1)
        store.attempt(lambda db: db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall(), None)
        disk.fill()
        play_rounds(channel, rounds)
        at_stake = store.flush(), store.unsaved_rounds
        disk.free()
        assert at_stake == (False, rounds)
    assert lengths(folder) == [1 + rounds]
    with closing(Store(folder)) as store:
        assert store.load("solo").view == channel.view


def test_an_idle_game_saves_once_there_is_room(disk):
    folder = disk.folder / "data"
    with closing(Store(folder)) as store:
        disk.fill()
        store.preferences.change(theme="claret")
        SignIns(store).keep_token("ws://relay", TOKEN, TOKEN)
        store.tend(0)
        store.tend(RETRY_SECONDS)
        disk.free()
        assert store.warning
        assert SignIns(store).tokens_at("ws://relay") == {TOKEN: TOKEN}
        store.tend(2 * RETRY_SECONDS)
        assert store.warning is None
        assert b"claret" in (folder / "preferences.json").read_bytes()
        assert TOKEN.encode() in (folder / "sign-ins.json").read_bytes()


def test_a_folder_that_comes_back_is_saved_in(tmp_path):
    (tmp_path / "drive").touch()
    with closing(Store(tmp_path / "drive" / "data")) as store:
        play_rounds(open_game(store), 25)
        store.preferences.change(theme="claret")
        assert store.warning == "Not saving: the data folder cannot be written to"
        (tmp_path / "drive").unlink()
    assert lengths(tmp_path / "drive" / "data") == [25]
    assert (tmp_path / "drive" / "data" / "preferences.json").exists()


def test_a_file_that_another_program_holds_is_waited_for(tmp_path):
    with closing(Store(tmp_path)) as store:
        channel = play_rounds(open_game(store), 1)
        with closing(sqlite3.connect(tmp_path / DATABASE_NAME)) as other:
            other.execute("BEGIN IMMEDIATE")
            store.save(store.load("solo"))
            assert store.warning == "Not saving: another program is using the file"
        play_rounds(channel, 1)
        assert store.warning is None
    assert lengths(tmp_path) == [2]
