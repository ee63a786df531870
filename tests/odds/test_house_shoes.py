"""Every house rule, alone and together, dealt at a real table and checked against `plain`."""

import random
from itertools import product

import pytest

from rules.chance import key_from_seed
from rules.chips import Chips
from rules.hands import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER
from rules.houses import parse_house
from rules.legality import legal_actions
from rules.odds.position import Position, next_card_chances
from rules.odds.values import action_values, dealer_odds
from rules.simulation import play_out
from rules.table import Table
from rules.view import Seat
from tests.odds import plain
from tests.odds.tables import deal_at_house

EVERY_HOUSE = [
    " ".join(words)
    for words in product(
        ("S17", "H17"),
        ("DOA", "D9", "D10"),
        ("DAS", "NDAS"),
        ("SP2", "SP3", "SP4"),
        ("NRSA", "RSA"),
        ("NS", "LS", "ENHC"),
    )
]


def letters(cards):
    return "".join("T" if card.points == 10 else card.rank for card in cards)


def position_at(house, hand, up, unseen, then="", moves="", spare=50):
    moves = f"decline {moves}" if up == "A" and spare else moves
    view = deal_at_house(house, hand, up, unseen, then, moves, spare)
    return view, Position.of(view)


def compare(house, hand, up, unseen, then="", moves="", spare=50):
    """Check that the legal actions are those of the rule book, and each one's value."""
    view, position = position_at(house, hand, up, unseen, then, moves, spare)
    seat, words, shoe = view.seats[0], tuple(house.split()), plain.plus(unseen, "")
    held, is_split = letters(view.hand_of(view.turn).cards), len(seat.hands) > 1
    stakes, splits = seat.stack.whole // 10, view.rules.max_hands - len(seat.hands)
    then_discards = f"{shoe}|{plain.plus(letters(view.discards), '')}"

    expected = {STAND: plain.stand(plain.total(held), up, then_discards, words)}
    if not (is_split and held[0] == "A"):
        expected[HIT] = plain.hit(held, up, then_discards, words)
        if stakes and plain.may_double(held, words, is_split):
            expected[DOUBLE] = plain.double(held, up, then_discards, words)
    if held == held[0] * 2 and stakes and splits:
        expected[SPLIT] = plain.split(held[0], up, shoe, splits, stakes, words)
    if "LS" in words and len(held) == 2 and not is_split:
        expected[SURRENDER] = -0.5
    values = action_values(position)
    assert values == pytest.approx({a: float(value) for a, value in expected.items()}, abs=1e-11)
    return values


@pytest.mark.parametrize("house", EVERY_HOUSE)
def test_a_pair_under_every_combination_of_rules(house):
    chance = random.Random(house)
    pair, up = chance.choice("AA45899T"), chance.choice("AA66T")
    # An ace and a six make the dealer's soft 17, and the other card a hand to double.
    doubler = {"A": "9", "4": "5", "5": "4", "8": "2", "9": "2", "T": "5"}[pair]
    unseen = f"A6{doubler}{pair * 3}{'T' * 12}"
    spare = chance.choice([1, 2, 3, 4, 50])
    compare(f"{chance.randint(2, 8)}D {house}", pair * 2, up, unseen, spare=spare)


@pytest.mark.parametrize("seed", range(48))
def test_hands_of_any_length_from_any_number_of_decks(seed):
    chance = random.Random(seed)
    house = f"{seed % 8 + 1}D {chance.choice(EVERY_HOUSE)}"
    unseen = "".join(chance.sample("AA2345667789", 8)) + "TTTT"
    hand, hits = "".join(chance.sample("A23456", 2)), "".join(chance.sample("234", seed % 3))
    if 21 in (plain.total(hand + hits[:1]), plain.total(hand + hits)):
        hits = ""
    compare(house, hand, chance.choice("A2356T"), unseen, hits, "hit " * len(hits))


@pytest.mark.parametrize("house", ["1D H17", "1D ENHC", "1D ENHC H17 D9 SP3"])
@pytest.mark.parametrize("spare", [1, 2, 3, 5, 50])
@pytest.mark.parametrize("up", "6T")
def test_resplits_and_doubles_compete_for_chips_in_one_deck(house, spare, up):
    compare(house, "88", up, "A2388TTTTTTTTTTTTT", spare=spare)


@pytest.mark.parametrize("house", ["RSA", "RSA SP3 H17", "RSA ENHC"])
@pytest.mark.parametrize("up", "A6")
def test_a_split_ace_that_draws_an_ace_may_only_stand_or_split(house, up):
    values = compare(house, "AA", up, "AAA699TTTTT", then="A5", moves="split")
    assert set(values) == {STAND, SPLIT}


def test_a_split_hand_cannot_surrender_and_may_not_double():
    values = compare("LS NDAS", "88", "T", "A338888TTTTTTTTT", then="83", moves="split")
    assert set(values) == {HIT, STAND, SPLIT}


@pytest.mark.parametrize("house", ["1D", "1D H17 LS", "1D ENHC", "1D ENHC H17"])
@pytest.mark.parametrize(
    ("hand", "up", "unseen"),
    [
        ("T4", "6", "A"),
        ("T5", "T", "A6"),
        ("74", "A", "2T"),
        ("A6", "7", "A24"),
        ("T2", "5", "A23T"),
        ("65", "T", "AA223"),
        ("T6", "A", "A5TT"),
    ],
)
def test_the_discards_follow_the_last_cards(house, hand, up, unseen):
    compare(house, hand, up, unseen)


def test_with_no_hole_card_and_no_cards_the_discards_are_the_shoe():
    compare("1D ENHC", "T5", "A", "")


@pytest.mark.parametrize("house", ["1D", "1D ENHC"])
@pytest.mark.parametrize("unseen", ["5", "29T", "A368TT"])
def test_a_split_of_the_last_cards_is_two_hands_played_alone(house, unseen):
    view, position = position_at(house, "99", "T", unseen)
    words, shoe = tuple(house.split()), f"{unseen}|{plain.plus(letters(view.discards), '')}"
    alone = sum(
        chance
        * max(
            plain.stand(plain.total("9" + card), "T", rest, words),
            plain.hit("9" + card, "T", rest, words),
            plain.double("9" + card, "T", rest, words),
        )
        for card, chance, rest in plain.next_cards("T", shoe, words)
    )
    assert action_values(position)[SPLIT] == pytest.approx(2 * float(alone))


@pytest.mark.parametrize("house", ["2D", "2D ENHC"])
@pytest.mark.parametrize(
    ("hand", "unseen", "value"), [("T6", "29T", 0), ("AT", "2349T", -0.2), ("T6", "TTT", 1)]
)
def test_insurance_is_valued_before_the_peek(house, hand, unseen, value):
    position = Position.of(deal_at_house(house, hand, "A", unseen))
    assert action_values(position) == pytest.approx({INSURE: value, DECLINE: 0})


@pytest.mark.parametrize("house", ["1D", "1D H17", "1D ENHC H17"])
@pytest.mark.parametrize("up", "A6T")
@pytest.mark.parametrize("unseen", ["2", "A2T", "AA2256699TTTT"])
def test_the_dealers_odds_and_the_next_card_follow_the_house(house, up, unseen):
    view, position = position_at(house, "T8", up, unseen)
    arguments = position.unseen, position.up, position.rules, position.discards
    showdown = dealer_odds(*arguments).against(18)
    assert showdown.win + showdown.push + showdown.lose == pytest.approx(1)
    assert showdown.win - showdown.lose == pytest.approx(action_values(position)[STAND])
    shoe = f"{unseen}|{plain.plus(letters(view.discards), '')}"
    drawn = plain.next_cards(up, shoe, tuple(house.split()))
    assert next_card_chances(*arguments) == pytest.approx(
        {plain.points(rank): float(chance) for rank, chance, _ in drawn}
    )


@pytest.mark.parametrize("house", ["1D 85% H17 RSA LS", "1D 85% ENHC RSA SP2"])
def test_every_decision_of_a_crowded_single_deck_is_answered(house):
    rules, chance, run_dry = parse_house(house), random.Random(1), 0
    seats = [Seat(Chips.of(100_000)) for _ in range(rules.max_seats)]
    table = Table.open(rules, seats, key_from_seed(1, "shoe"))

    def decide(view):
        position, legal = Position.of(view), legal_actions(view, view.turn.seat)
        values = action_values(position)
        assert list(values) == legal
        assert all(abs(value) <= 2 * rules.max_hands for value in values.values())
        if not view.offers_insurance:
            assert 0 <= dealer_odds(position.unseen, position.up, rules).bust <= 1 + 1e-9
            assert sum(next_card_chances(position.unseen, position.up, rules).values()) == (
                pytest.approx(1)
            )
        return SPLIT if SPLIT in legal else chance.choice(legal)

    for _ in range(150):
        table.bet([Chips.of(10)] * len(seats))
        play_out(table, decide)
        run_dry += table.view.has_run_dry
        while table.is_dealers_move:
            table.step()
    assert run_dry > 3
