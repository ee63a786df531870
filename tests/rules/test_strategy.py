import csv

import pytest

from rules.cards import Rank
from rules.chips import Chips
from rules.coaching.parts import Parts
from rules.houses import parse_house
from rules.odds.edge import house_edge
from rules.rulesets import SOLO, TOURNAMENT
from rules.simulation import simulate
from rules.strategy import CHART, Advice, Cell, HandKind, basic_strategy, chart_for, is_chart_ready
from tests.benchmarks.houses import agrees
from tests.odds.tables import deal_at_house, rows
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


def test_the_default_tables_keep_their_chart_and_the_calculation_agrees_with_it():
    assert chart_for(SOLO) is chart_for(TOURNAMENT) is CHART
    assert is_chart_ready(SOLO)
    calculated = chart_for(parse_house("6D SP2"))
    assert calculated.keys() == CHART.keys()
    # Only aces that there are no chips to split make a soft 12, so it is never doubled in play.
    assert {cell[:2] for cell in CHART if calculated[cell] is not CHART[cell]} <= {("soft", 12)}


def test_houses_that_play_alike_share_a_chart():
    rules, twin = parse_house("5D NDAS SP2 D10"), parse_house("5D NDAS SP2 D10 6:5 50%")
    assert not is_chart_ready(rules)
    chart = chart_for(rules)
    assert is_chart_ready(twin)
    assert chart_for(twin) is chart
    assert house_edge(twin) - house_edge(rules) == pytest.approx(0.3 * 0.0454, abs=1e-4)


@pytest.mark.parametrize(
    ("house", "hand", "up", "then", "moves", "spare", "advice"),
    [
        ("H17 LS RSA", "T6", "A", "", "", 9, "decline"),
        ("H17 LS RSA", "T6", "T", "", "", 9, "surrender"),
        ("H17 LS RSA", "T2", "T", "4", "hit", 9, "hit"),
        ("H17 LS RSA", "T2", "A", "5", "decline hit", 9, "stand"),
        ("H17 LS RSA", "88", "A", "", "decline", 9, "surrender"),
        ("H17 LS RSA", "88", "A", "82", "decline split", 9, "split"),
        ("H17 LS RSA", "88", "A", "82", "decline split", 1, "hit"),
        ("H17 LS RSA", "AA", "6", "A2", "split", 9, "split"),
        ("ENHC D9 NDAS SP2", "A7", "5", "", "", 9, "stand"),
        ("ENHC D9 NDAS SP2", "88", "6", "32", "split", 9, "hit"),
        ("ENHC D9 NDAS SP2", "65", "T", "", "", 9, "hit"),
        ("ENHC RSA NDAS SP3", "AA", "A", "", "decline", 9, "hit"),
        ("ENHC RSA NDAS SP3", "AA", "A", "A2", "decline split", 9, "split"),
    ],
)
def test_a_houses_chart_falls_back_to_what_is_legal(house, hand, up, then, moves, spare, advice):
    view = deal_at_house(house, hand, up, "56789", then, moves, spare)
    assert basic_strategy(view) == advice


def test_a_result_is_parted_by_its_own_tables_edge():
    def edge(rules):
        return Parts.of(rules, Chips.of(10), Chips.of(10), 0).edge

    assert edge(SOLO) == edge("solo") == -47_400
    assert edge(parse_house("1D LS")) == 20_400


@pytest.mark.parametrize("house", rows("house_edges"), ids=lambda row: row["house"])
def test_a_short_simulation_agrees_with_each_houses_edge(house):
    rules = parse_house(house["house"])
    assert agrees(simulate(rules, 12_000, seed=17), float(house["edge"]), rules.decks)
