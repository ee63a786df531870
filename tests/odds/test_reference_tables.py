import pytest

from rules.houses import parse_house
from rules.odds.edge import house_edge
from rules.odds.position import unseen_after
from rules.odds.values import action_values, dealer_odds
from rules.strategy import Cell, HandKind, chart_for
from tests.odds.tables import cards, points, position_of_row, rows

DECISIONS = rows("two_card_ev") + rows("depleted") + rows("house_ev")


@pytest.mark.parametrize("up", "A23456789T")
def test_every_value_matches(up):
    against_this_card = [row for row in DECISIONS if row["up"] == up]
    assert against_this_card
    for row in against_this_card:
        position = position_of_row(row)
        expected = {action: float(row[action]) for action in position.actions}
        assert action_values(position) == pytest.approx(expected, abs=1e-8), row


@pytest.mark.parametrize("row", rows("dealer_outcomes"), ids=lambda row: row["up"])
def test_dealer_outcomes_match(row):
    odds = dealer_odds(unseen_after(cards(row["up"])), *points(row["up"]))
    expected = [float(row[end]) for end in ("17", "18", "19", "20", "21", "bust")]
    assert [*odds.stands, odds.bust] == pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize("house", rows("house_edges"), ids=lambda row: row["house"])
def test_a_houses_edge_and_chart_match(house):
    rules = parse_house(house["house"])
    assert house_edge(rules) == pytest.approx(float(house["edge"]), abs=1e-8)
    lines = [row for row in rows("house_charts") if row["house"] == house["house"]]
    assert len(lines) == 33
    for row in lines:
        kind, total = row["hand"].split()
        total = points(total)[0] if kind == "pair" else int(total)
        for up in "23456789TA":
            advice = chart_for(rules)[Cell(HandKind(kind), total, *points(up))]
            assert advice.letters[0] == row[up], (row["hand"], up)
