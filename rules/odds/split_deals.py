"""The ways in which the second cards of a split can fall, and the hands that they leave.

Split hands play a fixed strategy, so the cards that one of them *hits* change nothing, on
average, for the others. Only second cards tie the hands together: a twin uses up a split, and
a twin or a double uses up a stake. So each second card is one of three kinds.
"""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from itertools import product
from math import comb
from typing import NamedTuple


class Kind(Enum):
    TWIN = auto()
    """Of the pair's own rank."""
    DOUBLER = auto()
    """Makes a hand that doubles if it can."""
    PLAIN = auto()


class SplitHand(NamedTuple):
    """One of the final hands, with what is known of the other cards dealt in the split."""

    kind: Kind
    is_doubled: bool
    other_twins: int
    other_doublers: int


class _Deal(NamedTuple):
    hands: tuple[tuple[Kind, bool], ...]
    """Each final hand's second card, and whether it doubles."""
    cards: tuple[Kind, ...]
    """Every second card dealt, those that were split again too."""


@lru_cache(maxsize=64)
def split_hands(
    resplits: int, stakes: int, twins_double: bool
) -> tuple[tuple[SplitHand, int], ...]:
    """The terms of a split's value: each hand, and how many times it counts.

    "That other card is plain" is counted as "it is anything, less a twin, less a doubler". So
    some terms are negative, and most cancel: with chips to spare and no resplit, all that is
    left is each kind of hand, twice.
    """
    dealt: Counter[tuple[tuple[Kind, bool], int, int, int]] = Counter()
    for pair in product(Kind, repeat=2):
        for deal in _deals(pair, _Deal((), pair), resplits, stakes, twins_double):
            twins, doublers, plain = map(deal.cards.count, Kind)
            dealt.update((hand, twins, doublers, plain) for hand in deal.hands)

    terms: Counter[SplitHand] = Counter()
    for ((kind, is_doubled), *cards), times in dealt.items():
        twins, doublers, plain = (n - (kind is its) for its, n in zip(Kind, cards, strict=True))
        for as_twins in range(plain + 1):
            for as_doublers in range(plain - as_twins + 1):
                ways = comb(plain, as_twins) * comb(plain - as_twins, as_doublers)
                hand = SplitHand(kind, is_doubled, twins + as_twins, doublers + as_doublers)
                terms[hand] += times * ways * (-1) ** (as_twins + as_doublers)
    return tuple((hand, times) for hand, times in terms.items() if times)


def _deals(
    waiting: tuple[Kind, ...], deal: _Deal, resplits: int, stakes: int, twins_double: bool
) -> Iterator[_Deal]:
    """Play the waiting hands in the table's order, each taking a stake if it wants one."""
    if not waiting:
        yield deal
        return
    kind, later = waiting[0], waiting[1:]
    if kind is Kind.TWIN and resplits and stakes:
        for pair in product(Kind, repeat=2):
            longer = _Deal(deal.hands, deal.cards + pair)
            yield from _deals(pair + later, longer, resplits - 1, stakes - 1, twins_double)
    else:
        doubles = stakes > 0 and (kind is Kind.DOUBLER or (kind is Kind.TWIN and twins_double))
        played = _Deal((*deal.hands, (kind, doubles)), deal.cards)
        yield from _deals(later, played, resplits, stakes - doubles, twins_double)
