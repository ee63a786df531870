"""Damages each page of a real database in turn, and fills a real disk at each write in turn.

    python -m tests.benchmarks.disks

The database holds 300 rounds: solo, tournament and online games, two of them under way, and the
freed pages of a deleted one. It is damaged as it is after quitting, and as a kill leaves it, with
its latest rounds in the log. Mounting a small file system takes root; see tests/store/full_disk.py.
"""

import argparse
import random
import re
import shutil
import signal
import sqlite3
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

import msgspec

from game.store.history import all_records
from game.store.sign_ins import SignIns
from game.store.store import DATABASE_NAME, Store
from rules.coaching.review import review_game
from rules.replay import result_of
from rules.rulesets import TOURNAMENT
from tests.benchmarks.report import judge
from tests.coaching.games import play, typed
from tests.store.filling import catch_up, file_record
from tests.store.full_disk import small_disk
from tests.store.playing import open_game, open_tournament, play_rounds

PAGE = 4096
ROUNDS = 300
LOG_NAME = f"{DATABASE_NAME}-wal"
TOKEN = "t" * 16
MOST_BLOCKS = 2000


def a_decision():
    (review,) = review_game(typed(((5,), "Ts 6h Kd Tc 9s", "stand")), 0)
    return review.decisions[0]


def records_in(store):
    return store.attempt(lambda connection: list(all_records(connection)), None)


def rounds_of(records):
    return [msgspec.json.encode(played) for record in records for played in record.rounds]


def make_history(scratch):
    """Fills the folders `quit` and `killed`, and gives their rounds."""
    folder = scratch / "quit"
    with closing(Store(folder)) as store:
        # As the first release did on most systems, this leaves the deleted rounds in free pages.
        store.attempt(lambda db: db.execute("PRAGMA secure_delete = OFF"), None)
        file_record(store, play(90, seats=3, slips=0.1, seed=2)[0], room="long")
        file_record(store, play(20, seats=6, rules=TOURNAMENT, seed=3)[0], 4, room="online")
        play_rounds(open_tournament(store), 10)
        play_rounds(open_game(store), 175)
        store.keep_drill(a_decision(), 1)
        file_record(store, play(150, seats=4, seed=4)[0], room="deleted")
        catch_up(store)
        store.attempt(lambda db: db.execute("DELETE FROM games WHERE id = 5"), None)
    with closing(Store(folder)) as store:
        play_rounds(open_game(store), 5)
        shutil.copytree(folder, scratch / "killed")
        rounds = rounds_of(records_in(store))
    assert len(rounds) == len(set(rounds)) == ROUNDS
    return rounds


def damage_one_page(source, name, page, filler, rounds, folder):
    """Gives how many rounds were lost, and how many of those were not on that page."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(source, folder)
    with (folder / name).open("r+b") as file:
        file.seek(page * PAGE)
        held = file.read(PAGE)
        file.seek(page * PAGE)
        file.write(filler[: len(held)])
    with closing(Store(folder)) as store:
        played = play_rounds(open_game(store), 2).view.ledger.recent[-2:]
        told = " ".join(store.take_notices())
    with closing(Store(folder)) as store:
        records = records_in(store)
        assert store.load("solo").view.ledger.recent[-2:] == played
        assert store.take_notices() == []
    with closing(sqlite3.connect(folder / DATABASE_NAME)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    for record in records:
        result_of(record)
    *found, _, _ = rounds_of(records)
    lost = set(rounds) - set(found)
    assert found == [one for one in rounds if one not in lost], "rounds came back, or out of order"
    said = re.search(r"(\d+) rounds? (was|were) lost", told)
    assert (int(said[1]) if said else 0) == len(lost), told
    return len(lost), sum(one not in held for one in lost)


def damage_pages(scratch, seed, share=1.0):
    """`share` is the part of the pages to try, besides the first few, which hold the roots."""
    rounds, dice, tally = make_history(scratch), random.Random(seed), Counter()
    for source, name in (("quit", DATABASE_NAME), ("killed", DATABASE_NAME), ("killed", LOG_NAME)):
        pages = -(-(scratch / source / name).stat().st_size // PAGE)
        for page in range(pages):
            for filler in (bytes(PAGE), dice.randbytes(PAGE)):
                if dice.random() < share or (source == "quit" and page < 9 and not any(filler)):
                    trial = scratch / source, name, page, filler, rounds, scratch / "trial"
                    try:
                        lost, elsewhere = damage_one_page(*trial)
                    except AssertionError as error:
                        raise AssertionError(f"{source}/{name}, page {page + 1}") from error
                    tally.update(trials=1, whole=not lost, elsewhere=elsewhere)
                    tally["most"] = max(tally["most"], lost)
    return tally


def an_evening(store, after_each=lambda: None):
    """A little of everything that is written."""
    for part in (
        lambda: play_rounds(open_game(store), 2),
        lambda: store.preferences.change(theme="claret"),
        lambda: play_rounds(open_tournament(store), 1),
        lambda: SignIns(store).keep_token("ws://relay", TOKEN, TOKEN),
        lambda: file_record(store, play(2, seats=2, rules=TOURNAMENT, seed=9)[0], room="evening"),
        lambda: store.keep_drill(a_decision(), 2),
    ):
        part()
        after_each()


def all_that_is_kept(folder):
    with closing(Store(folder)) as store:
        records = records_in(store)
        tables = [store.load(slot).view.table for slot in ("solo", "tournament")]
        practice = store.drill_tallies(), store.drill_streaks()
        files = store.preferences.current, SignIns(store).tokens_at("ws://relay")
        assert store.take_notices() == []
    return records, tables, practice, files


def fill_at_each_write(scratch, disk, stride=1):
    """One more block is spare each time, so that every write that needs one is the first to fail.

    It ends where the evening no longer fills the disk. Room is made just before quitting.
    """
    make_history(scratch)
    shutil.copytree(scratch / "quit", scratch / "damaged")
    with (scratch / "damaged" / DATABASE_NAME).open("r+b") as file:
        file.write(bytes(PAGE))
    (scratch / "new").mkdir()
    tally, folder = Counter(), disk.folder / "data"
    for source in ("new", "quit", "killed", "damaged"):
        expected = None
        for spare in (None, *range(0, MOST_BLOCKS, stride)):
            shutil.rmtree(folder, ignore_errors=True)
            shutil.copytree(scratch / source, folder)
            if spare is not None:
                disk.fill(spare)
            with closing(Store(folder)) as store:
                warnings = []
                an_evening(store, lambda: warnings.append(store.fault))  # noqa: B023
                is_full = shutil.disk_usage(disk.folder).free == 0
                disk.free()
            kept = all_that_is_kept(folder)
            expected = expected or kept
            if spare is not None:
                assert set(warnings) <= {None, "the disk is full", "the disk is not taking data"}
                tally.update(trials=1, warned=any(warnings), different=kept != expected)
                if not (is_full or any(warnings)):
                    break
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    seed = parser.parse_args().seed
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that the disk is unmounted
    with tempfile.TemporaryDirectory() as scratch:
        pages = damage_pages(Path(scratch), seed)
    figure = (
        f"{pages['trials']} trials, {pages['whole']} lost no round, worst {pages['most']}; "
        f"{pages['elsewhere']} rounds lost outside the page"
    )
    is_met = judge("Damaged pages", figure, None, "0 outside", not pages["elsewhere"])
    with tempfile.TemporaryDirectory() as scratch, small_disk(Path(scratch, "disk")) as disk:
        writes = fill_at_each_write(Path(scratch), disk)
    figure = (
        f"{writes['trials']} trials, {writes['warned']} with a warning; "
        f"{writes['different']} kept anything less than with room"
    )
    is_met &= judge(f"Failed writes ({disk.kind})", figure, None, "0", not writes["different"])
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
