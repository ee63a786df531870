import msgspec
import pytest

from rules.cards import parse_cards
from rules.chips import Chips
from rules.coaching.review import RoundReview, Trial, costliest, review_game, review_round
from rules.hands import Action
from rules.records import RecordError
from rules.replay import result_of
from rules.rulesets import SOLO, TOURNAMENT
from rules.strategy import Cell, HandKind
from tests.coaching.games import play, typed


def only_review(bets, cards, moves="", seat=0):
    (review,) = review_game(typed((bets, cards, moves)), seat)
    return review


def test_a_split_round_played_by_the_chart():
    review = only_review((20,), "8s 6h 8d Tc 3c Kh 2d 2s", "split double stand")
    assert (review.won, review.pushed, review.lost) == (0, 1, 1)
    assert (review.bet, review.net, review.stack) == (Chips.of(20), Chips.of(-40), Chips.of(960))
    assert [(one.cell, one.cards, one.move) for one in review.decisions] == [
        (Cell(HandKind.PAIR, 8, 6), tuple(parse_cards("8s 8d")), Action.SPLIT),
        (Cell(HandKind.HARD, 11, 6), tuple(parse_cards("8s 3c")), Action.DOUBLE),
        (Cell(HandKind.HARD, 18, 6), tuple(parse_cards("8d Kh")), Action.STAND),
    ]
    assert review.mistakes == []
    assert (review.parts.edge, review.parts.mistakes) == (-94_800, 0)


def test_a_mistake_costs_the_same_whether_it_wins_or_loses():
    lucky = only_review((100,), "8s Th 8d 6c Ks", "STAND")
    unlucky = only_review((100,), "8s Th 8d Tc", "stand")
    (mistake,) = lucky.mistakes
    assert (mistake.best, mistake.cost) == (Action.SPLIT, pytest.approx(5.3654199))
    assert lucky.parts.mistakes == unlucky.parts.mistakes == -5_365_420
    assert lucky.parts.luck - unlucky.parts.luck == 200_000_000


def test_other_seats_moves_are_not_judged_and_rounds_sat_out_are_left_out():
    record = typed(
        ((10, 0), "Ts 7h Td Tc 5s", "hit"),
        ((10, 10), "Ts 9s 7h Td Kd Tc 5s", "hit stand"),
        rules="tournament",
    )
    (review,) = review_game(record, 1)
    assert (review.round, review.won, len(review.decisions), review.mistakes) == (2, 1, 1, [])


def test_the_chance_of_a_natural_follows_the_shoe():
    first, second = review_game(typed(((5,), "As 9h Kd 5c"), ((5,), "Ts 9h Td Tc", "stand")), 0)
    assert first.natural == Trial(pytest.approx(2 * 24 * 96 / (312 * 311)), happened=True)
    assert second.natural == Trial(pytest.approx(2 * 23 * 95 / (308 * 307)), happened=False)


def test_the_dealer_can_only_bust_with_a_hand_to_beat():
    assert only_review((5,), "As 6h Kd Tc").dealer_bust is None
    assert only_review((5,), "Ts 6h 6d Tc Ks", "hit").dealer_bust is None
    assert only_review((5,), "Ts Ah 6d Tc").dealer_bust is None
    assert only_review((5, 5), "As Ts 6h Kd Td Tc Ks", "stand").dealer_bust.happened


def test_the_chance_of_a_bust_is_taken_before_the_hole_card_is_seen():
    bust = only_review((5,), "6s 6h 6d Tc Ks", "stand")
    made = only_review((5,), "6s 6h 6d Ac", "stand")
    assert (bust.dealer_bust.happened, made.dealer_bust.happened) == (True, False)
    standing_on_12 = -0.154705815
    assert bust.dealer_bust.chance == made.dealer_bust.chance
    assert bust.dealer_bust.chance == pytest.approx((1 + standing_on_12) / 2)


def test_a_typed_record_may_use_a_card_more_often_than_a_shoe_could():
    reviews = list(review_game(typed(*[((5,), "8s 8h 8d 8c 8s", "stand")] * 40), 0))
    assert [len(review.mistakes) for review in reviews] == [1] * 40
    assert reviews[10].decisions == reviews[0].decisions != reviews[1].decisions
    assert all(0 <= review.natural.chance < 0.1 for review in reviews)


@pytest.mark.parametrize("moves", ["", "split", "fold", "stand stand"])
def test_a_broken_record_is_refused(moves):
    with pytest.raises(RecordError, match="round 1"):
        only_review((5,), "Ts 7h 9d Tc", moves)


@pytest.mark.parametrize(("rules", "rounds"), [(SOLO, 40), (TOURNAMENT, 20)])
def test_round_by_round_equals_the_whole_game_across_shuffles(rules, rounds):
    record, starts = play(rounds, seats=3, slips=0.3, rules=rules)
    whole = list(review_game(record, 1))
    assert any(not before.discards for before, _ in starts[1:])
    for (before, after), played, review in zip(starts, record.rounds, whole, strict=True):
        assert before == after
        assert review_round(before, played, 1) == review


def test_reviews_agree_with_the_result_and_their_parts_add_up():
    record, _ = play(80, seats=2, slips=0.3)
    reviews = list(review_game(record, 1))
    for review, result in zip(reviews, result_of(record).rounds, strict=True):
        nets = [hand.net for hand in result.hands if hand.seat == 1]
        parts = review.parts
        assert parts.edge + parts.mistakes + parts.luck == sum(nets) * 1_000_000
        assert (review.won, review.pushed) == (sum(net > 0 for net in nets), nets.count(0))
        assert review.stack.number == result.stacks[1]
        assert msgspec.json.decode(msgspec.json.encode(review), type=RoundReview) == review
    costs = sorted((one.cost for review in reviews for one in review.mistakes), reverse=True)
    worst = costliest(reviews, 3)
    assert [decision.cost for _, decision in worst] == costs[:3]
    assert all(decision in reviews[number - 1].decisions for number, decision in worst)
