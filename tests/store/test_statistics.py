import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from game.store import history, reviews
from game.store.career import MOST_POINTS
from game.store.store import DATABASE_NAME, Store
from rules.coaching.review import costliest, review_game
from rules.coaching.totals import Totals
from rules.houses import parse_house
from rules.rulesets import TOURNAMENT
from tests.coaching.games import play, typed
from tests.paths import CHECKOUT
from tests.store.filling import career, catch_up, file_record, with_name
from tests.store.playing import open_game, play_rounds


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as store:
        yield store


def assert_same(kept, worked_out):
    exact = ("rounds", "won", "pushed", "lost", "bets", "parts", "decisions", "mistakes")
    assert [getattr(kept, name) for name in exact] == [getattr(worked_out, name) for name in exact]
    for name in ("naturals", "dealer_busts"):
        one, other = getattr(kept, name), getattr(worked_out, name)
        assert (one.trials, one.count) == (other.trials, other.count)
        assert (one.expected, one.variance) == pytest.approx((other.expected, other.variance))
    costs = [{cell: one.cost for cell, one in each.by_cell.items()} for each in (kept, worked_out)]
    assert costs[0] == pytest.approx(costs[1])


def test_running_totals_match_a_review_of_the_whole_games(store):
    solo, _ = play(90, seats=2, slips=0.1)
    tournament, _ = play(20, seats=3, slips=0.1, rules=TOURNAMENT)
    file_record(store, solo, own_seat=1, room="solo")
    view = file_record(store, tournament, own_seat=2, room="tournament")
    catch_up(store)
    in_solo = list(review_game(solo, 1))
    kept = career(store)
    assert_same(kept.totals, Totals.of([*in_solo, *review_game(tournament, 2)]))
    assert (kept.games, kept.tournaments, kept.titles) == (2, 1, int(2 in view.table.winners))
    assert kept.points[-1].net == kept.totals.net.number
    assert [point.stack for point in kept.points[1:91]] == [r.stacks[1] for r in solo.rounds]
    worst = store.attempt(lambda db: reviews.costliest_mistakes(db, "solo/1", 3), None)
    assert [(one.round, one.decision) for one in worst] == costliest(in_solo, 3)


def test_a_houses_totals_match_its_review_through_shuffles_and_insurance(store):
    record, _ = play(120, seats=2, slips=0.2, rules=parse_house("1D H17 LS 6:5 85%"))
    file_record(store, record)
    catch_up(store)
    kept, worked_out = career(store).totals, Totals.of(review_game(record, 0))
    assert_same(kept, worked_out)
    assert kept.insurance.attempts == worked_out.insurance.attempts > 0
    assert store.table_tallies("1D H17 LS") == kept.tallies
    assert store.table_tallies("") == ()


def test_only_a_first_place_is_a_title(store):
    record, _ = play(20, seats=2, rules=TOURNAMENT)
    (winner,) = file_record(store, record, own_seat=0, room="first").table.winners
    assert career(store).titles == (winner == 0)
    file_record(store, record, own_seat=1, room="second")
    assert (career(store).tournaments, career(store).titles) == (2, 1)


def test_totals_catch_up_after_each_stop_and_count_no_round_twice(tmp_path):
    for _ in range(4):
        with closing(Store(tmp_path)) as store:
            play_rounds(open_game(store), 12)
    with closing(Store(tmp_path)) as store:
        assert career(store).unreviewed > 0
        catch_up(store)
        (record,) = store.attempt(lambda db: list(history.all_records(db)), None)
        assert_same(career(store).totals, Totals.of(review_game(record, 1)))


def test_a_long_history_is_charted_from_a_sample(store):
    record, _ = play(400)
    file_record(store, record)
    points = career(store).points
    assert len(points) == MOST_POINTS + 1
    assert all(point.stack == record.rounds[point.round - 1].stacks[0] for point in points[1:])


def test_a_deleted_game_leaves_the_statistics_and_the_disk(store, tmp_path):
    kept, _ = play(10, slips=0.2)
    gone = with_name(play(30, slips=0.2, seed=2)[0], "Forget Me")
    file_record(store, kept, room="kept")
    file_record(store, gone, room="gone")
    catch_up(store)

    def on_disk():
        return b"".join(file.read_bytes() for file in tmp_path.glob(f"{DATABASE_NAME}*"))

    assert b"Forget Me" in on_disk()
    assert store.delete_history(2)
    assert_same(career(store).totals, Totals.of(review_game(kept, 0)))
    assert b"Forget Me" not in on_disk()
    assert gone.rounds[0].cards.encode() not in on_disk()


def test_deleting_all_keeps_the_saved_stack_and_drops_a_review_under_way(store):
    channel = play_rounds(open_game(store), 5)
    assert store.delete_history(None)
    catch_up(store)
    assert (career(store).games, career(store).totals) == (0, Totals())
    assert store.load("solo").view == channel.view
    play_rounds(channel, 3)
    catch_up(store)
    assert career(store).totals.rounds == 3
    assert store.take_notices() == []


@pytest.mark.parametrize("spoilt", ["'{'", """'{"bets":[7]}'"""])
def test_a_damaged_round_is_reported_and_the_other_games_still_count(tmp_path, spoilt):
    with closing(Store(tmp_path)) as store:
        for room in ("sound", "spoilt"):
            file_record(store, play(5)[0], room=room)
    with closing(sqlite3.connect(tmp_path / DATABASE_NAME)) as connection:
        connection.executescript(
            "DELETE FROM totals; UPDATE games SET reviewed = 0, discards = '';"
            f"UPDATE rounds SET record = CAST({spoilt} AS BLOB) WHERE game = 2 AND number = 3"
        )
    with closing(Store(tmp_path)) as store:
        catch_up(store)
        assert career(store).totals.rounds == 5
        assert "damaged" in store.take_notices()[0]


def test_numpy_waits_for_the_first_round(tmp_path):
    script = """
import sys
from pathlib import Path
from tests.store.filling import catch_up
from tests.store.playing import Store, open_game, play_rounds
store = Store(Path(sys.argv[1]))
channel = open_game(store)
catch_up(store)
print("numpy" in sys.modules)
play_rounds(channel, 3)
catch_up(store)
print("numpy" in sys.modules)
"""
    command = [sys.executable, "-c", script, str(tmp_path)]
    assert subprocess.check_output(command, cwd=CHECKOUT).split() == [b"False", b"True"]


@pytest.mark.parametrize(("rounds", "seen"), [(33, 132), (34, 0)])
def test_the_review_shuffles_only_once_fewer_than_180_cards_are_left(store, rounds, seen):
    ranks = ("7TJQK89" * 5)[:rounds]
    deals = [((5,), f"{rank}s {rank}h Td Jc", "stand") for rank in ranks]
    file_record(store, typed(*deals))
    catch_up(store)
    (discards,) = store.attempt(lambda db: db.execute("SELECT discards FROM games").fetchone(), ())
    assert len(discards.split()) == seen
