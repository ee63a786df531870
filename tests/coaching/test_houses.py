"""The coach and the review at house tables."""

import math

import pytest

from rules.coaching.advice import advise
from rules.coaching.counting import Count
from rules.coaching.question import Question
from rules.coaching.reasons import LONGEST_REASON
from rules.coaching.review import review_game
from rules.coaching.totals import InsuranceTally, Totals
from rules.hands import Action
from rules.houses import parse_house
from rules.odds.edge import house_edge
from rules.replay import Replay
from rules.strategy import Cell, HandKind
from tests import tables
from tests.coaching.games import play, typed
from tests.odds.tables import cards

SURRENDERS = "6D LS NDAS"
NO_HOLE_CARD = "4D ENHC D9 RSA"
ONE_DECK = "1D H17 LS 6:5"


def view_at(house, dealt, moves="", seen=""):
    view = tables.play(dealt, moves, bets=(100,), rules=parse_house(house)).view
    view.discards = cards(seen)
    return view


def hint_at(*position, **table):
    return advise(Question.of(view_at(*position, **table)))


def only_review(house, dealt, moves=""):
    (review,) = review_game(typed(((100,), dealt, moves), house=house), 0)
    return review


def test_insurance_is_declined_until_the_tens_pass_a_third():
    hint = hint_at(SURRENDERS, "Ts Ah 9d 7c")
    assert (hint.best, hint.question.is_insurance) == (Action.DECLINE, True)
    assert hint.reason.endswith("33.3% of the time to break even, and the chance is only 30.7%.")
    assert hint.rule.startswith("Never take insurance")
    assert hint.judge(Action.INSURE).cost == pytest.approx(50 * (1 - 3 * 95 / 309))
    rich = hint_at(SURRENDERS, "Ts Ah 9d 7c", seen="2 3 4 5 " * 10)
    assert rich.best is Action.INSURE
    assert rich.reason.endswith("the chance is 35.3%.")
    assert not any(rich.judge(move).is_mistake for move in rich.values)


def test_surrender_is_coached_and_is_not_held_up_beside_a_good_hand():
    hint = hint_at(SURRENDERS, "Ts Th 6d 7c")
    assert hint.best is Action.SURRENDER
    assert "surrendering loses 50 and hitting 53." in hint.reason
    assert "surrender" not in hint_at(SURRENDERS, "Ts 7h 9d 7c").reason
    after_a_card = hint_at(SURRENDERS, "Ts 9h 2d 7c 4s", "hit")
    assert after_a_card.rule == "If you cannot surrender, hit hard 12 to 16 against 7 to ace."


def test_a_split_ace_is_told_to_split_again():
    hint = hint_at(NO_HOLE_CARD, "As 6h Ad Ac 9s", "split")
    assert list(hint.values) == [Action.SPLIT, Action.STAND]
    assert hint.reason.startswith("Each ace is a strong start")


def test_with_no_hole_card_the_reason_names_the_dealers_blackjack():
    reason = hint_at(NO_HOLE_CARD, "6s Th 5d").reasons[Action.DOUBLE]
    assert "a dealer blackjack takes both bets" in reason


def test_the_true_count_follows_the_decks():
    count = Count.of(view_at(ONE_DECK, "2s 5h 3d Td"))
    assert (count.running, count.true) == (3, pytest.approx(3 * 52 / 49))


def test_insurance_is_a_decision_in_no_cell():
    review = only_review(SURRENDERS, "Ts Ah 9d 7c", "insure stand")
    totals = Totals.of([review])
    assert list(totals.by_cell) == [Cell(HandKind.HARD, 19, 1)]
    assert totals.insurance == InsuranceTally(1, 1, review.mistakes[0].cost)
    assert (totals.decisions, totals.mistakes, totals.net.number) == (2, 1, 50)
    assert (totals + totals).insurance.attempts == 2


def test_a_review_takes_its_chances_and_edge_from_the_house():
    review = only_review(ONE_DECK, "As 9h Kd 7c")
    assert review.net.number == 120
    assert review.natural.chance == pytest.approx(2 * 4 * 16 / (52 * 51))
    assert review.parts.edge == -100 * round(house_edge(parse_house(ONE_DECK)) * 1e6)
    assert only_review(ONE_DECK, "Ts Th 6d 7c", "surrender").dealer_bust is None


def test_a_dealer_who_hits_soft_17_busts_more_often():
    stands, hits = (
        only_review(house, "Ts 6h 9d Tc 5s", "stand").dealer_bust.chance
        for house in (SURRENDERS, "8D H17 LS RSA")
    )
    assert (stands, hits) == pytest.approx((0.42, 0.437), abs=0.003)


def test_with_no_hole_card_a_bust_is_still_reckoned_given_no_natural():
    chance = only_review(NO_HOLE_CARD, "Ts Ah 9d 7c", "decline stand").dealer_bust.chance
    assert chance == pytest.approx(0.167, abs=0.005)


@pytest.mark.parametrize(("house", "seats"), [("1D ENHC RSA SP3 85%", 3), ("1D H17 LS 6:5 85%", 2)])
def test_a_shoe_that_runs_dry_is_coached_and_reviewed(house, seats):
    record, starts = play(150, seats, slips=0.3, rules=parse_house(house))
    assert all(before == after for before, after in starts)
    replay, dry = Replay(record), 0
    for _ in replay.steps():
        view = replay.view
        dry += view.has_run_dry
        assert math.isfinite(Count.of(view).true)
        if view.turn and (view.has_run_dry or view.shoe_left < 8):
            hint = advise(Question.of(view))
            assert max(map(len, (hint.reason, *hint.reasons.values()))) <= LONGEST_REASON
    assert dry
    totals = Totals.of(review_game(record, seats - 1))
    assert totals.net.number == record.rounds[-1].stacks[-1] - record.seats[-1].stack
    assert totals.naturals.is_likely
    assert totals.dealer_busts.is_likely
