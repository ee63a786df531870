import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from rules.cards import Rank
from rules.hands import Action
from rules.houses import parse_house
from rules.odds.openings import openings_for
from rules.odds.position import ImpossibleError, Position
from rules.odds.values import action_values, dealer_odds
from tests.odds import plain
from tests.odds.tables import all_but, deal, position_of_row, rows


def test_a_position_counts_every_card_seen_and_leaves_the_hole_card_unseen():
    view = deal("K K", "7", "K 2", "split", seen="K Q A", rules="tournament", stack=45)
    assert Position.of(view) == Position(
        hand=(10, 10),
        up=7,
        unseen=(23, 23, 24, 24, 24, 24, 23, 24, 24, 91),
        actions=tuple(Action),
        spare_stakes=2,
        splits_left=2,
        twins=20,
    )


def test_a_rank_cannot_be_seen_too_often():
    with pytest.raises(ImpossibleError, match="24 cards of rank 5, not 25"):
        Position.of(deal("5 6", "9", seen="5 " * 24))


def test_a_peek_must_be_able_to_find_no_natural():
    with pytest.raises(ImpossibleError, match="would give the dealer a natural"):
        Position.of(deal("5 6", "A", seen=all_but("5 6 A" + " K" * 20)))


def test_a_shoe_is_either_refused_or_cannot_run_dry():
    chance, refused = random.Random(1), 0
    for _ in range(60):
        unseen = plain.plus("".join(chance.choices("A259T", k=chance.randrange(12))), "")
        up, pair = chance.choice("A6T"), chance.choice("A9")
        seen = all_but(f"{pair} {pair} {up} {' '.join(unseen)}")
        try:
            position = Position.of(deal(f"{pair} {pair}", up, seen=seen))
        except ImpossibleError:
            refused += 1
            continue
        values = action_values(position)
        assert values[Action.HIT] == pytest.approx(float(plain.hit(pair * 2, up, unseen)))
        assert values[Action.SPLIT] == pytest.approx(float(plain.split(pair, up, unseen, 1, 99)))
    assert 15 < refused < 50


def test_standing_is_worth_its_wins_less_its_losses():
    for rank in list(Rank)[1:10]:
        position = Position.of(deal(f"Q {rank}", "A", seen="5 5 9"))
        showdown = dealer_odds(position.unseen, position.up).against(position.total)
        assert showdown.win + showdown.push + showdown.lose == pytest.approx(1)
        assert action_values(position)[Action.STAND] == pytest.approx(showdown.win - showdown.lose)


def test_threads_get_the_same_answers():
    positions = [position_of_row(row) for row in rows("depleted")[4:]]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(action_values, positions * 2))
    assert together == [action_values(position) for position in positions] * 2


def test_a_houses_openings_are_what_each_hand_is_worth_by_itself():
    house = "2D H17 ENHC D9 RSA SP3"
    openings = openings_for(parse_house(house))
    assert sum(opening.chance for opening in openings) == pytest.approx(1)
    for opening in openings:
        if opening.values and opening.up in (1, 6, 10):
            first, second, up = ("A23456789T"[card - 1] for card in (*opening.hand, opening.up))
            row = {"house": house, "hand": f"{first} {second}", "up": up}
            position = position_of_row(row | dict.fromkeys(opening.values, "legal"))
            assert opening.values == pytest.approx(action_values(position), abs=1e-12)
