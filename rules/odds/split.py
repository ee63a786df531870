"""The value of a split, in the model known as CDZ-.

Each split hand is played as the same cards would be had they been dealt unsplit, and is split
again whenever the rules and the chips allow. The value of playing so is exact.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations_with_replacement
from math import factorial, perm, prod
from typing import NamedTuple

import numpy as np

from rules.hands import ACE
from rules.odds.dealer import standing_paybacks
from rules.odds.draws import Ints, no_natural_chances, run_chances
from rules.odds.play import BUSTED, START, Play, solve
from rules.odds.position import POINTS, TIE, Counts, Position, best_total, changed
from rules.odds.split_deals import Kind, SplitHand, split_hands

Piles = dict[Kind, dict[int, int]]
"""The unseen cards of each kind, counted by their points."""


class _Endings(NamedTuple):
    """The unbusted hands that a split hand ends as, under the fixed strategy."""

    drawn: Ints
    totals: Ints
    orders: Ints


def split_value(position: Position) -> float:
    """The net of all the hands together, times the chance of no natural."""
    card, up = position.hand[0], position.up
    if card == ACE:
        return _split_aces_value(position)
    # An unsplit hand would not have seen the other half of the pair.
    play = solve((card,), up, changed(position.unseen, card, +1))
    doublers = {points for points in POINTS if _doubles(play, points)}
    resplits = position.splits_left - 1
    enough_for_anything = resplits + (2 + resplits)
    stakes = min(position.spare_stakes - 1, enough_for_anything)

    piles = _piles(position, doublers)
    chances: defaultdict[tuple[int, bool], defaultdict[Counts, float]]
    chances = defaultdict(lambda: defaultdict(float))
    for hand, times in split_hands(resplits, stakes, card in doublers):
        for second, shoe, chance in _second_cards(hand, piles, position):
            chances[second, hand.is_doubled][shoe] += times * chance

    value = 0.0
    for (second, is_doubled), shoes in chances.items():
        endings = _endings(play, second, is_doubled)
        for shoe, chance in shoes.items():
            value += chance * (2 if is_doubled else 1) * _net(endings, np.array(shoe), up)
    return value


def _split_aces_value(position: Position) -> float:
    """Each draws one card and ends."""
    one_card = _Endings(
        drawn=np.eye(len(POINTS), dtype=np.int64),
        totals=np.array([best_total(ACE + points, has_ace=True) for points in POINTS]),
        orders=np.ones(len(POINTS), dtype=np.int64),
    )
    return 2 * _net(one_card, np.array(position.unseen), position.up)


def _doubles(play: Play, second: int) -> bool:
    row = play.futures.after[START, second - 1]
    return bool(play.double[row] > max(play.stand[row], play.hit[row]) + TIE)


def _piles(position: Position, doublers: set[int]) -> Piles:
    card = position.hand[0]
    piles: Piles = {Kind.TWIN: {card: position.twins}, Kind.DOUBLER: {}, Kind.PLAIN: {}}
    for points, count in zip(POINTS, changed(position.unseen, card, -position.twins), strict=True):
        piles[Kind.DOUBLER if points in doublers else Kind.PLAIN][points] = count
    return piles


def _second_cards(
    hand: SplitHand, piles: Piles, position: Position
) -> Iterator[tuple[int, Counts, float]]:
    """Each way to deal a term's cards: the hand's second card, the shoe left, and the chance."""
    twins = [(Kind.TWIN, position.hand[0])] * hand.other_twins
    for doublers in combinations_with_replacement(piles[Kind.DOUBLER], hand.other_doublers):
        orders = factorial(len(doublers)) // prod(map(factorial, Counter(doublers).values()))
        others = twins + [(Kind.DOUBLER, points) for points in doublers]
        for second in piles[hand.kind]:
            taken = Counter([*others, (hand.kind, second)])
            ways, shoe = orders, position.unseen
            for (kind, points), count in taken.items():
                ways *= perm(piles[kind][points], count)
                shoe = changed(shoe, points, -count)
            if ways:
                yield second, shoe, ways / perm(sum(position.unseen), taken.total())


def _endings(play: Play, second: int, is_doubled: bool) -> _Endings:
    futures = play.futures
    first_row = futures.after[START, second - 1]
    hits = play.hit > play.stand + TIE
    if is_doubled:
        hits = np.arange(len(hits)) == first_row
    # The place after the last row collects the busts.
    orders = np.zeros(len(hits) + 1, dtype=np.int64)
    orders[first_row] = 1
    for layer in futures.layers:
        np.add.at(orders, futures.after[layer], (orders[layer] * hits[layer])[:, None])
    rows = np.flatnonzero(orders[:BUSTED] * ~hits)
    drawn = futures.drawn[rows] - futures.drawn[first_row]
    return _Endings(drawn, futures.totals[rows], orders[rows])


def _net(endings: _Endings, shoe: Ints, up: int) -> float:
    chances = endings.orders * run_chances(shoe, endings.drawn)
    paybacks = standing_paybacks(np.maximum(shoe - endings.drawn, 0), endings.totals, up)
    return float((chances * paybacks).sum() - no_natural_chances(shoe[None], up)[0])
