import json
import subprocess
import sys

import pytest

from game.room.arena import policy_named, title_shares
from game.room.bots.baselines import Flat, Percent, Random
from game.room.bots.characters import policy_for
from game.room.bots.policy import Level
from rules.chips import Chips
from tests.bots.tables import betting, chance
from tests.paths import CHECKOUT

MAIN = CHECKOUT / "main.py"


def shares(seats, tournaments, seed=1):
    return title_shares([policy_named(name) for name in seats.split(",")], tournaments, seed)


def arena(*words):
    command = [sys.executable, str(MAIN), "arena", *words]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60, check=False)


def test_the_expert_takes_most_titles_from_flat_bettors():
    result = shares("flat:50,flat:50,expert,flat:50,flat:50,flat:50", 150)
    assert result[2] > 0.5
    assert sum(result) == pytest.approx(1)


def test_a_seed_fixes_the_result():
    seats = "zelda,random:10-200,ines,percent:10"
    assert shares(seats, 15) == shares(seats, 15)
    assert shares(seats, 15) != shares(seats, 15, seed=2)


def test_shared_titles_count_as_fractions():
    result = shares(",".join(["flat:10"] * 6), 60)
    assert sum(result) == pytest.approx(1)
    assert any(round(share * 60, 6) % 1 for share in result)


def test_seats_are_drawn_afresh_for_each_tournament():
    seats_taken = set()

    class Watched(Flat):
        def bet(self, view, seat, chance):
            seats_taken.add(seat)
            return super().bet(view, seat, chance)

    title_shares([Watched(10), Flat(10), Flat(10)], 15, seed=1)
    assert seats_taken == {0, 1, 2}


def test_seats_are_read_as_people_type_them():
    assert policy_named(" Flat: 50") == Flat(50)
    assert policy_named("percent:10%") == Percent(10)
    assert policy_named("RANDOM:10-200") == Random(10, 200)
    assert policy_named("Vera", Level.EASY) == policy_for("vera", Level.EASY)


def test_plain_policies_bet_as_named_within_their_means():
    view, luck = betting([1234, 30.5, 9.5]).view, chance()
    assert [Flat(50).bet(view, seat, luck).whole for seat in range(3)] == [50, 30, 0]
    assert [Percent(10).bet(view, seat, luck).whole for seat in range(3)] == [123, 10, 0]
    assert {Random(10, 12).bet(view, 0, luck) for _ in range(50)} == set(
        map(Chips.of, (10, 11, 12))
    )


def test_the_command_prints_json_in_the_order_given():
    done = arena("--seats", "VERA, expert,flat:50", "--tournaments", "8", "--seed", "4", "--json")
    expected = shares("vera,expert,flat:50", 8, seed=4)
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout) == {
        "tournaments": 8,
        "seats": [
            {"name": name, "title_share": share}
            for name, share in zip(["VERA", "expert", "flat:50"], expected, strict=True)
        ],
    }


def test_the_command_prints_a_table():
    lines = arena("--seats", "basil", "--tournaments", "2", "--seed", "4").stdout.splitlines()
    assert lines[0] == "2 tournaments with seed 4"
    assert lines[2].split() == ["basil", "100.00%", "0.00%"]


@pytest.mark.parametrize(
    ("seats", "cause"),
    [
        ("vera,bob", "'bob' is not a seat"),
        ("flat:12.5", "whole numbers"),
        ("flat:501", "from 10 to 500"),
        ("percent:0", "from 1 to 100"),
        ("random:200-10", "lower bet first"),
        (",", "1 to 6 seats, not 0"),
        (",".join(["expert"] * 7), "1 to 6 seats, not 7"),
    ],
)
def test_bad_seats_get_one_clear_line(seats, cause):
    done = arena("--seats", seats, "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert len(done.stderr.splitlines()) == 1
