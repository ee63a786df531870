from collections import Counter

import pytest

from rules.cards import DECK
from rules.chance import Chance
from rules.coaching.counting import Count, hi_lo
from rules.coaching.drill import cell_weights, deal_cell, next_drill
from rules.coaching.question import Question
from rules.coaching.totals import Tally
from rules.events import Shuffled
from rules.strategy import CHART, Cell, HandKind, current_cell
from tests.odds.tables import deal

SOFT_18_AGAINST_9 = Cell(HandKind.SOFT, 18, 9)


def cells_dealt(tallies, times=600):
    chance = Chance(b"key", "drill")
    return Counter(current_cell(next_drill(tallies, chance)) for _ in range(times))


def test_hi_lo_tags():
    assert [hi_lo(card) for card in DECK[:13]] == [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1, -1, -1, -1]


def test_the_count_covers_the_table_and_the_discards_until_the_shuffle():
    view = deal("2 K", "5", seen="3 4 6 " * 16 + "8")
    count = Count.of(view)
    assert (count.running, count.decks_unseen, count.true) == (49, 5, pytest.approx(9.8))
    Shuffled().apply(view)
    assert Count.of(view) == Count(0, 6)


def test_every_cell_with_a_decision_can_be_dealt():
    chance, lengths = Chance(b"key", "cells"), set()
    for cell in [cell for cell in CHART if cell.total < 21] * 3:
        view = deal_cell(cell, chance)
        question = Question.of(view)
        assert question.cell == cell
        assert view.has_hole_card
        assert view.shoe_left == 312 - len(view.cards_seen) - 1
        lengths.add(len(question.cards))
    assert lengths == {2, 3}


def test_a_new_player_meets_most_of_the_chart_but_few_trivial_hands():
    dealt = cells_dealt([])
    trivial = [cell for cell in dealt if cell.kind is HandKind.HARD and not 9 <= cell.total <= 16]
    assert len(dealt) > 200
    assert 0 < sum(dealt[cell] for cell in trivial) < 0.1 * dealt.total()


def test_a_cell_that_is_often_wrong_comes_up_most():
    (first, times), (_, runner_up) = cells_dealt([Tally(SOFT_18_AGAINST_9, 4, 4)]).most_common(2)
    assert first == SOFT_18_AGAINST_9
    assert times > 5 * runner_up


def test_right_answers_wear_the_weight_down():
    def weight(*tallies):
        return cell_weights(tallies)[SOFT_18_AGAINST_9]

    wrong, right = Tally(SOFT_18_AGAINST_9, 2, 2), Tally(SOFT_18_AGAINST_9, 20, 0)
    assert weight(wrong) > weight(wrong, right) > weight(right) == weight()


def test_the_last_cell_is_not_asked_again_at_once():
    chance, tallies = Chance(b"key", "drill"), [Tally(SOFT_18_AGAINST_9, 9, 9)]
    views = [next_drill(tallies, chance, last=SOFT_18_AGAINST_9) for _ in range(100)]
    assert SOFT_18_AGAINST_9 not in map(current_cell, views)


def test_the_same_chance_deals_the_same_drill():
    assert next_drill([], Chance(b"key", "1")) == next_drill([], Chance(b"key", "1"))
