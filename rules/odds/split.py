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

from rules.hands import ACE, BEST_TOTAL
from rules.odds.dealer import final_chances, paybacks_against
from rules.odds.draws import Floats, Ints, keys_of, played_chances, run_chances
from rules.odds.play import BUSTED, START, Play, solve
from rules.odds.position import POINTS, TIE, Counts, Position, best_total, can_run_out, changed
from rules.odds.split_deals import Kind, SplitHand, split_hands

Piles = dict[Kind, dict[int, int]]
"""The unseen cards of each kind, counted by their points."""

_ONE_CARD = np.eye(len(POINTS), dtype=np.int64)


class ShortShoeError(Exception):
    """Some deal of the split leaves too few cards for one hand and the dealer."""


class _Endings(NamedTuple):
    """The unbusted hands that a split hand ends as, under the fixed strategy."""

    drawn: Ints
    """The second card too."""
    totals: Ints
    orders: Floats
    """In how many orders each is drawn: undoubled or doubled, and then by the second card."""


def split_value(position: Position, unsplit: Play | None = None, row: int = START) -> float:
    """The net of all the hands together, times the chance that a peek finds no natural.

    `unsplit`, if it is at hand, is a play whose `row` holds one card of the pair.
    """
    card = position.hand[0]
    if card == ACE:
        return _value(position, _split_ace_endings(), set())
    play = unsplit or solve_half(position)
    doublers = {points for points in POINTS if _doubles(position, play, row, points)}
    return _value(position, _endings(play, row, doublers), doublers)


def solve_half(position: Position) -> Play:
    """One card of the pair as an unsplit hand, which would not have seen the other."""
    card = position.hand[0]
    return solve((card,), position.up, changed(position.unseen, card, +1), position.rules)


def _doubles(position: Position, play: Play, row: int, second: int) -> bool:
    rules, hand = position.rules, play.futures.after[row, second - 1]
    return (
        rules.doubles_after_split
        and rules.may_double_on(play.futures.totals[hand])
        and bool(play.double[hand] > max(play.stand[hand], play.hit[hand]) + TIE)
    )


def _value(position: Position, endings: _Endings, doublers: set[int]) -> float:
    card, up, rules = position.hand[0], position.up, position.rules
    terms = _stakes_by_shoe(position, doublers)
    # A split ace, like a hand on 20, draws one card at most.
    least = BEST_TOTAL - 1 if card == ACE else card
    if position.discards and (not terms or any(can_run_out(shoe, up, least) for shoe in terms)):
        raise ShortShoeError
    shoes, stakes = np.array(list(terms)), np.array(list(terms.values()))

    after_second = np.maximum(shoes[:, None] - _ONE_CARD, 0).reshape(-1, len(POINTS))
    played = played_chances(after_second, up, rules).reshape(shoes.shape)
    staked = (stakes.sum(axis=1) * played * shoes / shoes.sum(axis=1, keepdims=True)).sum()

    weights = np.einsum("eds,tds->et", endings.orders, stakes) * run_chances(shoes.T, endings.drawn)
    ending, term = np.nonzero(weights)
    if not len(ending):
        return -float(staked)
    # Many terms and endings leave the dealer the same shoe, which is weighed only once.
    taken = keys_of(np.array(position.unseen) - shoes)[term] + keys_of(endings.drawn)[ending]
    _, firsts, places = np.unique(taken, return_index=True, return_inverse=True)
    dealer = final_chances(shoes[term[firsts]] - endings.drawn[ending[firsts]], up, rules)
    paybacks = paybacks_against(dealer[places], endings.totals[ending])
    return float((weights[ending, term] * paybacks).sum() - staked)


def _stakes_by_shoe(position: Position, doublers: set[int]) -> dict[Counts, Floats]:
    """For each shoe that the other hands' second cards leave, the stakes that draw from it.

    They are laid out as an ending's orders are, and weighted by the chance of that shoe.
    """
    card, resplits = position.hand[0], position.resplits
    enough_for_anything = resplits + (2 + resplits)
    spare = min(position.spare_stakes - 1, enough_for_anything)
    piles = _piles(position, doublers)
    stakes: defaultdict[Counts, Floats] = defaultdict(lambda: np.zeros((2, len(POINTS))))
    for hand, times in split_hands(resplits, spare, card in doublers):
        for shoe, chance in _other_cards(hand, piles, position):
            twins = (position.twins - hand.other_twins) / max(shoe[card - 1], 1)
            weight = times * chance * (2 if hand.is_doubled else 1)
            by_second = stakes[shoe][int(hand.is_doubled)]
            for second in piles[hand.kind]:
                # Where pairs go by rank, only some of the ten-value cards are twins.
                share = twins if hand.kind is Kind.TWIN else 1 - twins * (second == card)
                by_second[second - 1] += weight * share
    return stakes


def _piles(position: Position, doublers: set[int]) -> Piles:
    card = position.hand[0]
    piles: Piles = {Kind.TWIN: {card: position.twins}, Kind.DOUBLER: {}, Kind.PLAIN: {}}
    for points, count in zip(POINTS, changed(position.unseen, card, -position.twins), strict=True):
        piles[Kind.DOUBLER if points in doublers else Kind.PLAIN][points] = count
    return piles


def _other_cards(
    hand: SplitHand, piles: Piles, position: Position
) -> Iterator[tuple[Counts, float]]:
    """Each way to deal a term's other second cards: the shoe left, and the chance."""
    less_twins = changed(position.unseen, position.hand[0], -hand.other_twins)
    any_cards = perm(sum(position.unseen), hand.other_twins + hand.other_doublers)
    for doublers in combinations_with_replacement(piles[Kind.DOUBLER], hand.other_doublers):
        taken = Counter(doublers)
        orders = factorial(len(doublers)) // prod(map(factorial, taken.values()))
        ways, shoe = orders * perm(position.twins, hand.other_twins), less_twins
        for points, count in taken.items():
            ways *= perm(piles[Kind.DOUBLER][points], count)
            shoe = changed(shoe, points, -count)
        if ways:
            yield shoe, ways / any_cards


def _split_ace_endings() -> _Endings:
    """Each draws one card and ends."""
    totals = np.array([best_total(ACE + points, has_ace=True) for points in POINTS])
    return _Endings(_ONE_CARD, totals, np.stack([_ONE_CARD, 0 * _ONE_CARD], axis=1).astype(float))


def _endings(play: Play, row: int, doublers: set[int]) -> _Endings:
    futures = play.futures
    hits = play.hit > play.stand + TIE
    # The place after the last row collects the busts.
    orders = np.zeros((len(hits) + 1, 2, len(POINTS)))
    undoubled, doubled = orders[:, 0], orders[:, 1]
    undoubled[futures.after[row], np.arange(len(POINTS))] = 1
    for layer in futures.layers:
        drawing = layer.start + np.flatnonzero(hits[layer] & undoubled[layer].any(axis=1))
        if len(drawing):
            np.add.at(undoubled, futures.after[drawing], undoubled[drawing, None])
            undoubled[drawing] = 0
    for second in doublers:
        doubled[futures.after[futures.after[row, second - 1]], second - 1] = 1
    rows = np.flatnonzero(orders[:BUSTED].any(axis=(1, 2)))
    return _Endings(futures.drawn[rows] - futures.drawn[row], futures.totals[rows], orders[rows])
