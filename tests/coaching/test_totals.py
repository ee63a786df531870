import math

import msgspec
import pytest

from rules.chips import NO_CHIPS, Chips
from rules.coaching.parts import Parts
from rules.coaching.review import review_game
from rules.coaching.totals import Frequency, Totals
from tests.coaching.games import STACK, play, typed


@pytest.fixture(scope="module")
def reviews():
    return list(review_game(play(120, slips=0.2)[0], 0))


def test_totals_count_what_the_reviews_hold(reviews):
    totals = Totals.of(reviews)
    decisions = [decision for review in reviews for decision in review.decisions]
    mistakes = [decision for decision in decisions if decision.is_mistake]
    assert totals.net == reviews[-1].stack - Chips.of(STACK)
    assert totals.hands == 120 + sum(decision.move == "split" for decision in decisions)
    assert totals.win_rate + totals.push_rate + totals.loss_rate == pytest.approx(1)
    assert totals.accuracy == pytest.approx(1 - len(mistakes) / len(decisions))
    assert totals.parts.mistakes / 1e6 == pytest.approx(-sum(one.cost for one in mistakes))
    for cell, tally in totals.by_cell.items():
        assert tally.attempts == sum(one.cell == cell for one in decisions)
        assert tally.mistakes == sum(one.cell == cell for one in mistakes)


def test_a_stored_running_sum_equals_the_sum_of_everything(reviews):
    running = Totals()
    for review in reviews:
        running = msgspec.json.decode(msgspec.json.encode(running), type=Totals)
        running += Totals.of([review])
    assert running == Totals.of(reviews)


def test_no_play_has_no_rates():
    nothing = Totals.of([])
    assert nothing == Totals()
    assert (nothing.win_rate, nothing.accuracy, nothing.net) == (None, None, NO_CHIPS)
    assert nothing.naturals.likely_range == (0, 0)


def test_parts_still_add_up_when_rounded_for_showing():
    parts = Parts.of("solo", Chips.of(55), Chips(165), cost_of_mistakes=1.26)
    assert [part.number for part in parts.in_chips()] == [-0.5, -1.5, 84.5]


@pytest.mark.parametrize("trials", [1, 5, 20, 100, 1000])
@pytest.mark.parametrize("chance", [0.0475, 0.3])
def test_the_likely_range_holds_about_95_percent_of_the_exact_distribution(trials, chance):
    expected = trials * chance
    lowest, highest = Frequency(trials, 0, expected, expected * (1 - chance)).likely_range

    def share(counts):
        return sum(math.comb(trials, n) * chance**n * (1 - chance) ** (trials - n) for n in counts)

    assert share(range(lowest, highest + 1)) > 0.95 > share(range(lowest + 1, highest))


def test_a_fair_shoe_falls_in_the_likely_ranges():
    totals = Totals.of(review_game(play(3000)[0], 0))
    assert totals.naturals.expected / 3000 == pytest.approx(0.04743, abs=0.001)
    assert totals.dealer_busts.trials < 2500
    assert totals.naturals.is_likely
    assert totals.dealer_busts.is_likely
    assert totals.accuracy == 1


def test_a_rigged_shoe_does_not():
    dealer_always_makes_21 = [
        ((5,), "Ts 6h 9d 7c 8s", "stand"),
        ((5,), "Ks 5h Qd 2c 4d Js", "stand"),
    ]
    totals = Totals.of(review_game(typed(*dealer_always_makes_21 * 60), 0))
    assert not totals.dealer_busts.is_likely
    assert not totals.naturals.is_likely
