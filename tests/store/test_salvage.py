import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import psutil
import pytest

from game.store import games_file
from game.store.btrees import Forest
from game.store.pages import read_pages
from game.store.store import DATABASE_NAME, RETRY_SECONDS, Store
from main import main
from rules.houses import parse_house
from rules.replay import result_of
from rules.rulesets import TOURNAMENT
from tests.benchmarks.disks import ROUNDS, damage_pages, make_history, records_in, rounds_of
from tests.coaching.games import play
from tests.store.damage import PAGE, pages_with, root_of, zero
from tests.store.filling import catch_up, file_record
from tests.store.playing import open_game, open_tournament, play_rounds
from tests.tables import DATA


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("history")
    return scratch / "quit", make_history(scratch)


@pytest.fixture
def folder(made, tmp_path):
    return shutil.copytree(made[0], tmp_path / "data")


@pytest.fixture
def rounds(made):
    return made[1]


@pytest.fixture
def large(monkeypatch):
    """As if the file were too large to check on opening."""
    monkeypatch.setattr(games_file, "CHECKED_ON_OPENING", 0)


def opened(folder):
    with closing(Store(folder)) as store:
        catch_up(store)
        return records_in(store), store.career(), store.take_notices()


def inspect(store):
    for step in range(2):
        store.tend(step * RETRY_SECONDS)
    if under_way := store._file._inspection:
        under_way.is_damaged.result(timeout=60)
    store.tend(2 * RETRY_SECONDS)


def test_no_round_outside_a_damaged_page_is_lost(tmp_path):
    tally = damage_pages(tmp_path, seed=1, share=0.05)
    assert tally["elsewhere"] == 0
    assert 20 < tally["whole"] < tally["trials"]


@pytest.mark.parametrize("name", [None, "games_by_room", "totals", "tallies", "mistakes"])
def test_what_can_be_derived_is_rebuilt(folder, name):
    records, career, _ = opened(folder)
    zero(folder, root_of(folder, name) if name else 1)
    spoilt = (folder / DATABASE_NAME).read_bytes()
    records_now, career_now, (notice,) = opened(folder)
    assert records_now == records
    assert (career_now.points, career_now.titles) == (career.points, career.titles)
    assert (career_now.totals.parts, career_now.totals.mistakes) == (
        career.totals.parts,
        career.totals.mistakes,
    )
    (aside,) = folder.glob("*.aside-*")
    assert aside.read_bytes() == spoilt
    assert f"Nothing was lost. Your history of {ROUNDS} rounds is whole." in notice
    assert str(aside) in notice


def test_games_whose_own_rows_are_lost_keep_their_rules_seats_and_results(folder):
    def entries():
        with closing(Store(folder)) as store:
            facts = [
                (one.id, one.rules, one.played_at, one.rounds, one.is_over)
                + ((one.own_seat, one.net, one.rank) if one.id > 1 else ())
                for one in store.list_games(0, 9)
            ]
            return facts, records_in(store)[2:], store.take_notices()

    *before, _ = entries()
    zero(folder, root_of(folder, "games"))
    *after, (notice,) = entries()
    assert after == before
    assert "No round was lost." in notice
    assert "names in 2 games were lost" in notice


def test_a_house_game_whose_row_is_lost_is_not_taken_for_the_usual_table(tmp_path):
    record, _ = play(80, rules=parse_house("6:5"))
    with closing(Store(tmp_path)) as store:
        file_record(store, msgspec.structs.replace(record, format=2, house="6:5"))
    zero(tmp_path, root_of(tmp_path, "games"))
    (found,) = opened(tmp_path)[0]
    assert "6:5" in found.house
    assert len(result_of(found).rounds) == 80


def test_a_game_with_a_gap_goes_on_in_its_last_part(folder, rounds):
    zero(folder, *pages_with(folder, rounds[200]))
    with closing(Store(folder)) as store:
        (notice,) = store.take_notices()
        before = records_in(store)
        play_rounds(open_game(store), 3)
        after = records_in(store)
    lost = ROUNDS - len(rounds_of(before))
    assert f"{lost} rounds were lost, and {ROUNDS - lost} rounds were recovered." in notice
    assert "listed in parts" in notice
    assert len(after) == len(before) == 5
    assert len(result_of(after[-1]).rounds) == len(before[-1].rounds) + 3


def test_rounds_that_a_save_still_holds_come_back(tmp_path):
    with closing(Store(tmp_path)) as store:
        view = play_rounds(open_tournament(store), 12).view
    zero(tmp_path, root_of(tmp_path, "rounds"), root_of(tmp_path, "games"))
    assert opened(tmp_path)[0] == [view.record()]


def test_a_lost_save_goes_on_with_the_same_chips(folder):
    with closing(Store(folder)) as store:
        before = {view.rules.name: view for view in store.games_under_way()}
    zero(folder, *pages_with(folder, b'{"view":'))
    with closing(Store(folder)) as store:
        (notice,) = store.take_notices()
        for slot, view in before.items():
            now = store.load(slot).view
            assert f"Your {slot} game goes on" in notice
            assert now.ledger.points[-1].stacks == view.ledger.points[-1].stacks
            assert [one.name for one in now.members] == [one.name for one in view.members]
        state = store.load("tournament")
        assert len(state.shoe.cards) == state.view.table.shoe_left
        tournament = play_rounds(open_tournament(store), 10)
        tournament.poll(0)  # a tick may have stopped one step short of the end
        assert tournament.view.is_over
        play_rounds(open_game(store), 2)
        assert [len(result_of(one).rounds) for one in records_in(store)] == [90, 20, 20, 180, 2]


def test_lost_practice_is_owned_up_to(folder):
    zero(folder, root_of(folder, "drills"))
    assert "tallies from Practice were lost" in opened(folder)[2][0]


def test_a_deleted_game_stays_deleted_when_the_list_of_free_pages_is_cut_off(folder, rounds):
    deleted = map(msgspec.json.encode, play(150, seats=4, seed=4)[0].rounds)
    assert sum(one in (folder / DATABASE_NAME).read_bytes() for one in deleted) > 20
    zero(folder, 1, root_of(folder, "rounds"))
    found = rounds_of(opened(folder)[0])
    assert set(found) < set(rounds)
    assert len(found) > ROUNDS - 20


def test_a_first_release_file_is_salvaged(tmp_path):
    for name in ("sound", "spoilt"):
        (tmp_path / name).mkdir()
        shutil.copy(DATA / "formats/games-1.sqlite3", tmp_path / name / DATABASE_NAME)
    zero(tmp_path / "spoilt", 1)
    records, _, (notice,) = opened(tmp_path / "spoilt")
    assert records == opened(tmp_path / "sound")[0]
    assert "Nothing was lost" in notice


def test_a_large_file_is_not_read_at_launch_but_inspected_soon_after(folder, rounds, large):
    zero(folder, *pages_with(folder, rounds[40]))
    with closing(Store(folder)) as store:
        assert (store.rounds_played(), store.take_notices()) == (ROUNDS, [])
        inspect(store)
        assert f"{ROUNDS - store.rounds_played()} rounds were lost" in store.take_alerts()[0]


def test_the_inspection_passes_a_sound_file_and_finds_one_spoilt_round(folder, rounds):
    with closing(Store(folder)) as store:
        inspect(store)
        assert store.take_notices() == []
    path = folder / DATABASE_NAME
    path.write_bytes(path.read_bytes().replace(rounds[40], b"?" + rounds[40][1:]))
    with closing(Store(folder)) as store:
        inspect(store)
        assert "1 round was lost" in store.take_alerts()[0]
        assert rounds_of(records_in(store)) == rounds[:40] + rounds[41:]


def test_damage_met_in_play_costs_not_even_the_hand(folder, rounds, large):
    zero(folder, root_of(folder, "games_by_date"))
    with closing(Store(folder)) as store:
        channel = open_game(store)
        assert store.take_notices() == []
        play_rounds(channel, 2)
        assert "Nothing was lost" in store.take_alerts()[0]
    with closing(Store(folder)) as store:
        assert store.load("solo").view == channel.view
        assert [len(one.rounds) for one in records_in(store)] == [90, 20, 10, 182]


def test_an_id_from_before_a_split_never_names_another_game(folder, rounds, large):
    zero(folder, *pages_with(folder, rounds[40]))
    with closing(Store(folder)) as store:
        assert store.record(1) is None
        assert [store.entry(game) for game in (1, 2, 3, 4)] == [None] * 4
        assert store.count_games() == 5


def test_a_damaged_file_is_closed_before_it_is_renamed(folder, rounds, large, monkeypatch):
    """Windows will not rename a file that is open."""
    zero(folder, *pages_with(folder, rounds[40]))
    held, rename = [], Path.rename

    def watched(path, target):
        held.append([one for one in psutil.Process().open_files() if str(folder) in one.path])
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", watched)
    with closing(Store(folder)) as store:

        def read_slowly(db):
            cursor = db.execute("SELECT * FROM games")
            cursor.fetchone()
            return db.execute("SELECT * FROM rounds").fetchall()

        assert store.attempt(read_slowly, None)
    assert held
    assert {Path(one.path).name for files in held for one in files} <= {"window.lock"}


def test_the_history_command_reads_around_damage_and_changes_nothing(folder, capsys):
    zero(folder, 1)
    spoilt = (folder / DATABASE_NAME).read_bytes()
    assert main(["history", "--json", "--data-dir", str(folder)]) == 0
    printed = capsys.readouterr()
    assert sum(len(record["rounds"]) for record in json.loads(printed.out)) == ROUNDS
    assert "is damaged" in printed.err
    assert (folder / DATABASE_NAME).read_bytes() == spoilt


def test_rows_are_read_as_sqlite_reads_them(tmp_path):
    values = [None, 0, 1, -1, 300, -(2**23), 2**31, -(2**47), 2**62, 0.5, "é", b"", b"x" * 9000]
    rows = [(f"{number:04}" * (number % 400), value) for number, value in enumerate(values * 40)]
    with closing(sqlite3.connect(tmp_path / "db")) as db, db:
        db.execute("CREATE TABLE with_ids (key, value)")
        db.execute("CREATE TABLE without (key PRIMARY KEY, value) WITHOUT ROWID")
        for table in ("with_ids", "without"):
            db.executemany(f"INSERT OR IGNORE INTO {table} VALUES (?, ?)", rows)
        expected = [set(db.execute(f"SELECT * FROM {name}")) for name in ("with_ids", "without")]
    pages = read_pages(tmp_path / "db")
    assert len(pages[1]) == PAGE
    assert [{row[1:] for row in Forest(pages).tree(root).rows} for root in (2, 3)] == expected


def test_a_game_that_a_restored_relay_plays_again_is_filed_beside_the_first(tmp_path):
    first, again = (play(5, seats=2, rules=TOURNAMENT, seed=seed)[0] for seed in (1, 2))
    with closing(Store(tmp_path)) as store:
        for record in (first, again):
            file_record(store, record)
        assert (store.fault, records_in(store)) == (None, [first, again])
