import json
import shutil
from contextlib import closing

import pytest

from game.cli.parser import console_command, parse
from game.club.circuit import MATCHES
from game.store.feats import Feat, write_feats
from game.store.store import DATABASE_NAME, Store
from tests.club.playing import DAY, begin, begin_daily, begin_match, play_out, win
from tests.store.damage import root_of, zero
from tests.store.playing import play_rounds
from tests.tables import DATA


def achieve(store):
    win(store, MATCHES[0])
    play_out(begin_daily(store))
    progress = store.achievements.progress
    assert progress.matches and progress.dailies and progress.trophies  # noqa: PT018
    return progress


def kept(folder):
    with closing(Store(folder)) as store:
        return unordered(store.achievements.progress)


def unordered(progress):
    attempts = {name: set(finishes) for name, finishes in progress.matches.items()}
    return attempts, progress.dailies, progress.trophies


def test_progress_made_on_a_full_disk_shows_at_once_and_is_written_later(disk):
    folder = disk.folder / "data"
    with closing(Store(folder)) as store:
        store.attempt(lambda db: db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall(), None)
        disk.fill()
        progress = achieve(store)
        is_saved = store.flush()
        disk.free()
        assert not is_saved
    assert kept(folder) == unordered(progress)


@pytest.mark.parametrize("is_upgraded", [False, True])
@pytest.mark.parametrize("lost", ["schema", "saves", "games"])
def test_salvage_keeps_progress(tmp_path, lost, is_upgraded):
    if is_upgraded:
        shutil.copy(DATA / "formats/games-1.sqlite3", tmp_path / DATABASE_NAME)
    with closing(Store(tmp_path)) as store:
        progress = achieve(store)
    zero(tmp_path, 1 if lost == "schema" else root_of(tmp_path, lost))
    assert kept(tmp_path) == unordered(progress)
    assert list(tmp_path.glob("*.aside-*"))


def test_lost_progress_is_owned_up_to(tmp_path):
    with closing(Store(tmp_path)) as store:
        achieve(store)
    zero(tmp_path, root_of(tmp_path, "feats"))
    with closing(Store(tmp_path)) as store:
        assert "Some trophies, or results from the club" in " ".join(store.take_notices())


def test_lost_saves_go_on_as_the_same_match_and_the_same_deal(tmp_path):
    with closing(Store(None)) as store:
        whole = play_out(begin_daily(store))
    with closing(Store(tmp_path)) as store:
        play_rounds(begin_daily(store), 2)
        play_rounds(begin_match(store, MATCHES[4]), 2)
        levels = sorted(store.load("circuit").levels.values())
    zero(tmp_path, root_of(tmp_path, "saves"))
    with closing(Store(tmp_path)) as store:
        assert store.load("tournament") is None
        assert sorted(store.load("circuit").levels.values()) == levels
        resumed = play_out(begin(store, store.load("daily")))
        assert [one.cards[:29] for one in resumed.ledger.recent] == [
            one.cards[:29] for one in whole.ledger.recent
        ]
        assert DAY in store.achievements.progress.dailies


def test_a_backup_holds_progress_and_deleting_the_history_leaves_it(tmp_path):
    with closing(Store(tmp_path / "old")) as store:
        progress = achieve(store)
        assert store.delete_history(None)
    for command, folder in (("backup", "old"), ("restore", "new")):
        arguments = parse([command, str(tmp_path / "b.zip"), "--data-dir", str(tmp_path / folder)])
        console_command(arguments)(arguments)
    assert kept(tmp_path / "new") == unordered(progress)


def test_rows_of_format_1_are_read_and_a_later_format_is_left_alone(tmp_path):
    rows = json.loads((DATA / "formats/feats-1.json").read_text())
    feats = [Feat(*row[:-1], row[-1].encode()) for row in rows]
    later = Feat("trophy", "sevens", 2, 0, b"")
    with closing(Store(tmp_path)) as store:
        store.attempt(lambda db: write_feats(db, [*feats, later]), None)
    with closing(Store(tmp_path)) as store:
        progress = store.achievements.progress
        assert (progress.matches_won, list(progress.dailies)) == (1, [DAY])
        assert "book" in progress.trophies
        assert "sevens" not in progress.trophies
