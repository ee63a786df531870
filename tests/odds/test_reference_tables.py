import pytest

from rules.odds.position import unseen_after
from rules.odds.values import action_values, dealer_odds
from tests.odds.tables import cards, points, position_of_row, rows

DECISIONS = rows("two_card_ev") + rows("depleted")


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
