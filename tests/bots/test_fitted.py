"""The expert's odds are right, and its trainer plays the same game as it does."""

import csv
import runpy

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.room.bots.expert import fitted, forecast
from game.room.bots.expert.chase import Rival, wished_bet
from game.room.bots.expert.rounds import NETS, Plan
from tests.benchmarks import train_expert, train_expert_fields
from tests.paths import DATA

DEALER_OUTCOMES = DATA / "odds" / "dealer_outcomes.csv"


def test_dealer_totals_are_close_to_the_exact_ones():
    with DEALER_OUTCOMES.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 10
    for row in rows:
        totals = forecast.dealer_totals("A23456789T".index(row.pop("up")) + 1)
        exact = {
            forecast.DEALER_BUST if end == "bust" else int(end): float(chance)
            for end, chance in row.items()
        }
        assert totals == pytest.approx(exact, abs=0.003)


def test_a_round_by_the_chart_has_the_known_odds():
    nets = np.array(fitted.DEALER_ODDS) @ fitted.NET_ODDS[Plan.BY_THE_CHART]
    by_sign = [nets[np.sign(NETS) == sign].sum() for sign in (1, 0, -1)]
    assert by_sign == pytest.approx([0.4335, 0.0877, 0.4788], abs=0.002)


def test_the_trainer_writes_the_stored_odds_and_the_same_tactics_for_a_seed(tmp_path, monkeypatch):
    monkeypatch.setattr(
        train_expert,
        "draw_fields",
        lambda rng, tactics: [
            train_expert_fields.flat_field(rng, 20),
            train_expert_fields.mixed_field(rng, 20),
            train_expert_fields.varied_field(rng, 20),
            train_expert_fields.expert_field(rng, 20, tactics),
        ],
    )
    tactics = train_expert.train(generations=2, seed=1)
    assert tactics == train_expert.train(generations=2, seed=1)
    module = tmp_path / "fitted.py"
    module.write_text(train_expert.module_text(tactics), encoding="utf-8")
    written = runpy.run_path(str(module))
    assert written["TACTICS"].keys() == fitted.TACTICS.keys()
    assert written["DEALER_ODDS"] == fitted.DEALER_ODDS
    assert written["NET_ODDS"] == fitted.NET_ODDS


@given(
    rounds_left=st.integers(2, 20),
    stack=st.integers(10, 2500),
    rivals=st.lists(
        st.builds(Rival, st.integers(0, 2500), st.integers(0, 500)), min_size=1, max_size=5
    ),
)
def test_the_trainers_formula_is_the_experts(rounds_left, stack, rivals):
    tactics = fitted.TACTICS[rounds_left]
    stacks, bets = np.array(rivals, float).T
    in_training = train_expert_fields.wished_bets(tactics, stack, stacks, bets)
    assert wished_bet(tactics, stack, rivals) == pytest.approx(float(in_training), abs=1.001)
