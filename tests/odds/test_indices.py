"""The published figures are Don Schlesinger's, for Hi-Lo and a shoe, from "Blackjack Attack".

The eighteen are as listed in the README of github.com/TimMarder/illustrious-18-trainer (commit
0ac880f). Other lists give -2 for 12 against 5, so both are held to. The four surrenders are from
public notes that quote Wizard of Odds.
"""

import pytest

from rules.hands import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER
from rules.houses import parse_house
from rules.odds.count_curves import Curve
from rules.odds.indices import Index, indices_for
from rules.rulesets import SOLO
from rules.strategy import Cell, HandKind


def hard(total, up):
    return Cell(HandKind.HARD, total, up)


ILLUSTRIOUS_18 = [
    Index(None, 3, INSURE, DECLINE),
    Index(hard(16, 10), 0, STAND, HIT),
    Index(hard(15, 10), 4, STAND, HIT),
    Index(Cell(HandKind.PAIR, 10, 5), 5, SPLIT, STAND),
    Index(Cell(HandKind.PAIR, 10, 6), 4, SPLIT, STAND),
    Index(hard(10, 10), 4, DOUBLE, HIT),
    Index(hard(12, 3), 2, STAND, HIT),
    Index(hard(12, 2), 3, STAND, HIT),
    Index(hard(11, 1), 1, DOUBLE, HIT),
    Index(hard(9, 2), 1, DOUBLE, HIT),
    Index(hard(10, 1), 4, DOUBLE, HIT),
    Index(hard(9, 7), 3, DOUBLE, HIT),
    Index(hard(16, 9), 5, STAND, HIT),
    Index(hard(13, 2), -1, STAND, HIT),
    Index(hard(12, 4), 0, STAND, HIT),
    Index(hard(12, 5), -1, STAND, HIT),
    Index(hard(12, 5), -2, STAND, HIT),
    Index(hard(12, 6), -1, STAND, HIT),
    Index(hard(13, 3), -2, STAND, HIT),
]
FAB_4 = [
    Index(hard(14, 10), 3, SURRENDER, HIT),
    Index(hard(15, 10), 0, SURRENDER, HIT),
    Index(hard(15, 9), 2, SURRENDER, HIT),
    Index(hard(15, 1), 1, SURRENDER, HIT),
]


def play_of(index):
    return index.cell, index.at_or_above, index.below


@pytest.mark.parametrize(
    ("house", "published"), [("6D", ILLUSTRIOUS_18), ("6D LS SP2", ILLUSTRIOUS_18 + FAB_4)]
)
def test_six_decks_come_within_one_of_the_published_indices(house, published):
    indices = indices_for(parse_house(house))
    counts = {play_of(index): index.true_count for index in indices}
    assert len(counts) == len(indices)
    for index in published:
        assert abs(counts[play_of(index)] - index.true_count) <= 1, index


def test_the_most_valuable_come_first():
    plays = [play_of(index) for index in indices_for(parse_house("6D"))]
    assert plays[:2] == [play_of(index) for index in ILLUSTRIOUS_18[:2]]
    assert {play_of(index) for index in ILLUSTRIOUS_18} <= set(plays[:30])


def test_an_index_names_only_what_the_table_allows():
    assert all(i.cell and SURRENDER not in play_of(i) for i in indices_for(SOLO))
    strict = indices_for(parse_house("1D D10 ENHC SP2"))
    doubled = {index.cell[:2] for index in strict if index.cell and DOUBLE in play_of(index)}
    assert doubled <= {("hard", 10), ("hard", 11), ("pair", 5)}
    assert not any(index.cell == hard(10, 1) for index in strict)


def test_a_curve_passes_through_its_points():
    points = [(-6.5, 0.3), (0.2, -0.1), (7.0, 0.05)]
    assert [Curve.through(points).at(x) for x, _ in points] == pytest.approx([0.3, -0.1, 0.05])
