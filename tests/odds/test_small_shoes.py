"""Decisions that the reference tables leave out, dealt at a real table, against `plain`."""

import random

import pytest

from rules.hands import Action
from rules.odds.position import Position, next_card_chances
from rules.odds.values import action_values
from tests.odds import plain
from tests.odds.tables import all_but, deal


def compare(hand, up, unseen, then="", moves="", rules="solo", spare=50):
    """Check every legal action, with `spare` stakes left after the opening bet."""
    seen = all_but(f"{hand} {up} {then} {' '.join(unseen)}")
    view = deal(hand, up, then, moves, seen, rules, stack=10 + 10 * spare)
    values = action_values(Position.of(view))

    seat, shoe = view.seats[0], plain.plus(unseen, "")
    held = "".join(card.rank for card in view.hand_of(view.turn).cards)
    expected = {
        Action.STAND: plain.stand(plain.total(held), up, shoe),
        Action.HIT: plain.hit(held, up, shoe),
    }
    stakes, splits = seat.stack.whole // 10, view.rules.max_hands - len(seat.hands)
    if len(held) == 2 and stakes:
        expected[Action.DOUBLE] = plain.double(held, up, shoe)
        if held[0] == held[1] and splits:
            expected[Action.SPLIT] = plain.split(held[0], up, shoe, splits, stakes)
    assert values == pytest.approx({a: float(value) for a, value in expected.items()}, abs=1e-11)
    return values


@pytest.mark.parametrize("seed", range(40))
def test_hands_of_any_length_from_shoes_with_ranks_missing(seed):
    chance = random.Random(seed)
    unseen = "".join(chance.choices(chance.sample("A23456789T", 5), k=13)) + "789"
    first, second = chance.sample("A2345", 2)
    hits = []
    for _ in range(seed % 4):
        held = first + second + "".join(hits)
        hits.append(chance.choice([rank for rank in "A2345" if plain.total(held + rank) < 21]))
    up = "AT2345678T"[seed % 10]
    compare(f"{first} {second}", up, unseen, " ".join(hits), "hit " * len(hits))


@pytest.mark.parametrize("up", "A6T")
@pytest.mark.parametrize("pair", "A48")
@pytest.mark.parametrize("spare", [0, 1, 2, 3])
def test_solo_splits_with_few_chips(pair, up, spare):
    compare(f"{pair} {pair}", up, "AA33777889TTTTT", spare=spare)


def test_each_stake_held_back_adds_to_a_split_until_both_hands_can_double():
    values = [compare("4 4", "6", "AA33777889TTTTT", spare=n)[Action.SPLIT] for n in (1, 2, 3, 4)]
    assert values[0] < values[1] < values[2] == values[3]


@pytest.mark.parametrize("spare", range(1, 9))
@pytest.mark.parametrize(
    ("pair", "up", "unseen"),
    [("8", "6", "223388888TTTTTTTTTT"), ("5", "6", "555566TTTTTTTTTTTT")],
    ids=["other cards double", "twins double too"],
)
def test_resplits_and_doubles_compete_for_chips(pair, up, unseen, spare):
    compare(f"{pair} {pair}", up, unseen, rules="tournament", spare=spare)


@pytest.mark.parametrize("up", "AT")
@pytest.mark.parametrize("spare", [2, 3, 50])
def test_resplits_after_a_peek(up, spare):
    compare("9 9", up, "AA229999TTTTTTTTTT", rules="tournament", spare=spare)


def test_ten_pairs_split_again_by_rank():
    kings_left = [0, 1, 2, 5, 10]
    shoes = ["A6699" + "K" * kings + "Q" * (10 - kings) for kings in kings_left]
    values = [compare("K K", "6", shoe, rules="tournament") for shoe in shoes]
    assert len({round(value[Action.SPLIT], 6) for value in values}) == len(kings_left)
    assert len({round(value[Action.STAND], 12) for value in values}) == 1


def test_aces_are_not_split_again():
    solo, tournament = (compare("A A", "6", "AAAA599TTT", rules=r) for r in ("solo", "tournament"))
    assert solo == tournament


@pytest.mark.parametrize(
    ("rules", "then", "moves", "can_split"),
    [
        ("solo", "8 3", "split", False),
        ("solo", "T 3", "split stand", False),
        ("tournament", "8 3", "split", True),
        ("tournament", "8 3 8 T", "split split", True),
        ("tournament", "8 3 8 T 8 9", "split split split", False),
        ("tournament", "2 8 9", "split double", True),
    ],
)
def test_hands_after_a_split(rules, then, moves, can_split):
    values = compare("8 8", "T", "A338888TTTTTTTTT", then, moves, rules)
    assert (Action.SPLIT in values) == can_split


@pytest.mark.parametrize("up", "A5T")
def test_the_peek_changes_the_next_card(up):
    unseen = "AA2299TTTT"
    view = deal("T 6", up, seen=all_but(f"T 6 {up} {' '.join(unseen)}"))
    position = Position.of(view)
    expected = {plain.points(r): float(p) for r, p, _ in plain.next_cards(up, unseen)}
    assert next_card_chances(position.unseen, position.up) == pytest.approx(expected)


def test_the_only_card_that_can_be_the_hole_card_is_never_drawn():
    assert compare("T 6", "A", "5TTTTT")[Action.HIT] == pytest.approx(-1)
