import csv

import pytest

from rules.cards import Rank
from rules.rulesets import SOLO, TOURNAMENT
from rules.simulation import simulate
from rules.strategy import CHART, Advice, Cell, HandKind, basic_strategy
from tests.tables import DATA, play


def test_the_chart_matches_the_reference():
    letters = {"Dh": Advice.DOUBLE_OR_HIT, "Ds": Advice.DOUBLE_OR_STAND}
    with (DATA / "odds/basic_strategy.csv").open(encoding="utf-8") as file:
        expected = {
            Cell(
                HandKind(row["kind"]),
                Rank(row["total"]).points if row["kind"] == "pair" else int(row["total"]),
                Rank(up).points,
            ): letters.get(row[up]) or Advice(row[up])
            for row in csv.DictReader(file)
            for up in "23456789TA"
        }
    assert expected == CHART


@pytest.mark.parametrize(
    ("cards", "moves", "stack", "advice"),
    [
        ("As 4h 7s Td", "", 1000, "double"),
        ("As 4h 7s Td", "", 20, "stand"),
        ("2s 4h 3s Td 6c", "hit", 1000, "hit"),
        ("8s Th 8d Td", "", 1000, "split"),
        ("8s Th 8d Td", "", 20, "hit"),
        ("8s 6h 8d Td 8c 2c", "split", 1000, "stand"),
        ("As 6h Ad Td", "", 20, "hit"),
    ],
)
def test_the_chart_falls_back_to_what_is_legal(cards, moves, stack, advice):
    assert basic_strategy(play(cards, moves, stacks=[stack]).view) == advice


@pytest.mark.parametrize(
    ("rules", "mean", "spread"), [(SOLO, -0.00474, 1.147), (TOURNAMENT, -0.00429, 1.154)]
)
def test_the_simulation_agrees_with_the_reference(rules, mean, spread):
    rounds = 60_000
    summary = simulate(rules, rounds, seed=17)
    assert summary.stderr == pytest.approx(spread / rounds**0.5, rel=0.02)
    assert summary.mean == pytest.approx(mean, abs=3 * summary.stderr)
    shares = {"win": 0.4334, "push": 0.0878, "loss": 0.4788, "naturals": 0.04743}
    for name, share in shares.items():
        error = (share * (1 - share) / rounds) ** 0.5
        assert getattr(summary, name) == pytest.approx(share, abs=3 * error)
