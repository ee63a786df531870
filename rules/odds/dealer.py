"""How the dealer's hand ends, for many shoes at once.

Every set of cards that the dealer can finish with is listed once for each up card. The chance
of a set is the same in any order, so a shoe only has to weigh the list.

Chances here are of an ending *and* no natural. Dividing by the chance of no natural once, at
the very end, accounts for the peek everywhere, in the player's draws too. With no peek,
the chance that is missing is the natural's, and nothing comes back from it.
"""

from collections import Counter, defaultdict
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from rules.hands import ACE, BEST_TOTAL, DEALER_STANDS_ON
from rules.odds.draws import NO_CARDS, Floats, Ints, keys_of, ordered_picks
from rules.odds.position import NATURAL_PARTNER, POINTS, Counts, best_total, changed
from rules.rulesets import SOLO, Ruleset

BUST = BEST_TOTAL + 1
FINAL_TOTALS = np.arange(DEALER_STANDS_ON, BUST + 1)
SHOES_AT_ONCE = 32
"""For 2,000 sets. It keeps the arrays in the processor's cache, and every NumPy call short."""
_CHANCES_AT_ONCE = SHOES_AT_ONCE * 2000

_LOW_CARDS, _HIGH_CARDS = slice(0, 3), slice(3, None)

_Drawing = frozenset[tuple[int, bool]]
"""The totals that the dealer draws to, and whether each is soft."""


class _Part(NamedTuple):
    """The sets as seen in some of the values. Many look alike, and are weighed only once."""

    values: Ints
    patterns: Ints
    pattern_of_set: Ints

    def ways(self, picks: Floats) -> Floats:
        ways: Floats = picks[self.patterns[:, 0], self.values[0]]
        for counts, value in zip(self.patterns.T[1:], self.values[1:], strict=True):
            ways *= picks[counts, value]
        return ways


class _Finishes(NamedTuple):
    """The sets of cards that finish a dealer's hand, grouped by final total and by length."""

    parts: tuple[_Part, _Part]
    longest: int
    orders: Floats
    """In how many orders the dealer can draw each set."""
    first_of_group: Ints
    group_lengths: Ints
    first_group_of_total: Ints


def final_chances(
    shoes: Ints, up: int, rules: Ruleset = SOLO, held: tuple[int, ...] = ()
) -> Floats:
    """A row for each shoe, and a column for each of `FINAL_TOTALS`.

    `held` is any other cards that the dealer is known to have, which make no natural.
    """
    ruled_out = None if held else NATURAL_PARTNER.get(up)
    finishes = _finishes(up + sum(held), ACE in (up, *held), ruled_out, _drawing(rules))
    chances = np.empty((len(shoes), len(FINAL_TOTALS)))
    # One working space for all batches: fresh memory for each costs more than the arithmetic.
    width = min(len(shoes), _CHANCES_AT_ONCE // max(len(finishes.orders), 200))
    space = np.empty((2, len(finishes.orders), width))
    for end in range(width, len(shoes) + width, width):
        # The last batch overlaps the one before, so as to be as wide.
        batch = slice(min(end, len(shoes)) - width, end)
        chances[batch] = _weigh(finishes, shoes[batch], space).T
    return chances


def standing_paybacks(shoes: Ints, totals: Ints, up: int, rules: Ruleset = SOLO) -> Floats:
    """What comes back on average for each chip staked, standing on each total in its shoe."""
    return paybacks_against(final_chances(shoes, up, rules), totals)


def paybacks_against(chances: Floats, totals: Ints) -> Floats:
    """The same, given a row of the dealer's final chances for each total."""
    margins = totals[:, None] - np.where(FINAL_TOTALS == BUST, 0, FINAL_TOTALS)
    paybacks: Floats = (chances * (1 + np.sign(margins))).sum(axis=1)
    return paybacks


def _weigh(finishes: _Finishes, shoes: Ints, space: Floats) -> Floats:
    picks = ordered_picks(shoes.T, finishes.longest)
    for part, factor in zip(finishes.parts, space, strict=True):
        # In its default mode, `take` would fill a copy first.
        part.ways(picks).take(part.pattern_of_set, axis=0, out=factor, mode="clip")
    ways, high_ways = space
    ways *= high_ways
    ways *= finishes.orders
    any_run = np.maximum(ordered_picks(shoes.sum(axis=1), finishes.longest), 1)
    groups = np.add.reduceat(ways, finishes.first_of_group) / any_run[finishes.group_lengths]
    return np.add.reduceat(groups, finishes.first_group_of_total)


@lru_cache(maxsize=16)
def _drawing(rules: Ruleset) -> _Drawing:
    """All that the lists depend on, so that houses share them."""
    hands = product(range(BUST), (False, True))
    return frozenset(hand for hand in hands if rules.dealer_draws(*hand))


@lru_cache(maxsize=128)
def _finishes(
    hard_total: int, has_ace: bool, ruled_out: int | None, drawing: _Drawing
) -> _Finishes:
    found = _list_finishes(hard_total, has_ace, ruled_out, drawing)
    for total in set(FINAL_TOTALS.tolist()) - {total for total, _ in found}:
        # `reduceat` needs something to add up for each total.
        found[total, NO_CARDS] = 0
    listed = sorted((total, sum(cards), cards, orders) for (total, cards), orders in found.items())
    totals, lengths, sets, orders = map(np.array, zip(*listed, strict=True))
    firsts = np.flatnonzero(np.diff(totals, prepend=0) | np.diff(lengths, prepend=0))
    return _Finishes(
        parts=(_part(sets, _LOW_CARDS), _part(sets, _HIGH_CARDS)),
        longest=int(lengths.max()),
        orders=orders[:, None].astype(float),
        first_of_group=firsts,
        group_lengths=lengths[firsts],
        first_group_of_total=np.searchsorted(totals[firsts], FINAL_TOTALS),
    )


def _part(sets: Ints, values: slice) -> _Part:
    _, firsts, pattern_of_set = np.unique(
        keys_of(sets[:, values]), return_index=True, return_inverse=True
    )
    return _Part(np.arange(len(POINTS))[values], sets[firsts, values], pattern_of_set)


def _list_finishes(
    hard_total: int, has_ace: bool, ruled_out: int | None, drawing: _Drawing
) -> Counter[tuple[int, Counts]]:
    """The number of orders for each final total and set of cards, the hole card included."""
    finished: Counter[tuple[int, Counts]] = Counter()
    hands = {(hard_total, NO_CARDS): 1}
    while hands:
        before, hands = hands, defaultdict(int)
        for (hard, cards), orders in before.items():
            total = best_total(hard, has_ace or cards[ACE - 1] > 0)
            if (total, total != hard) not in drawing:
                finished[min(total, BUST), cards] += orders
                continue
            for points in POINTS:
                if points != ruled_out or cards != NO_CARDS:
                    hands[hard + points, changed(cards, points, +1)] += orders
    return finished
