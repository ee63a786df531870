"""Quick odds for how hands will end.

Every card is drawn as if from a full shoe. That is close enough to choose a play, and lets
each answer be worked out once and kept. Callers share the kept odds, and must not change them.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from rules.hands import ACE, BEST_TOTAL, SOFT_BONUS, TEN
from rules.rulesets import TOURNAMENT
from rules.strategy import CHART, Advice, Cell, HandKind

Odds = dict[float, float]
"""The chance of each amount."""

CARD_ODDS = {points: (4 if points == TEN else 1) / 13 for points in range(ACE, TEN + 1)}
DEALER_BUST = 0
"""As a dealer's final total: every live hand beats it."""


class Total(NamedTuple):
    """All that matters about a hand once it cannot be split."""

    points: int = 0
    is_soft: bool = False


@cache
def with_card(total: Total, card: int) -> Total:
    points = total.points + card
    if card == ACE and points + SOFT_BONUS <= BEST_TOTAL:
        return Total(points + SOFT_BONUS, True)
    if points > BEST_TOTAL and total.is_soft:
        return Total(points - SOFT_BONUS, False)
    return Total(points, total.is_soft)


@cache
def draws(total: Total) -> list[tuple[float, Total]]:
    """Where one more card may take a hand, and with what chance."""
    return [(chance, with_card(total, card)) for card, chance in CARD_ODDS.items()]


def result(points: int, dealer: float) -> int:
    """1 for a win, 0 for a push and -1 for a loss, when neither side has a natural."""
    return -1 if points > BEST_TOTAL else (points > dealer) - (points < dealer)


def mix(cases: Iterable[tuple[float, Odds]]) -> Odds:
    """The odds when just one of several cases happens, each with its own chance."""
    mixed: Odds = defaultdict(float)
    for weight, odds in cases:
        for amount, chance in odds.items():
            mixed[amount] += weight * chance
    return dict(mixed)


def add(first: Odds, second: Odds) -> Odds:
    """The odds of the sum of two independent amounts."""
    return mix(
        (chance, {amount + more: also for more, also in second.items()})
        for amount, chance in first.items()
    )


@cache
def dealer_totals(up: int) -> Odds:
    """The dealer's final total, given that the peek found no natural."""
    holes = [
        (chance, total)
        for chance, total in draws(with_card(Total(), up))
        if total.points != BEST_TOTAL
    ]
    possible = sum(chance for chance, _ in holes)
    return mix((chance / possible, dealer_from(total)) for chance, total in holes)


@cache
def dealer_from(total: Total) -> Odds:
    if not TOURNAMENT.dealer_draws(total.points, total.is_soft):
        return {DEALER_BUST if total.points > BEST_TOTAL else total.points: 1.0}
    return mix((chance, dealer_from(after)) for chance, after in draws(total))


@cache
def played(total: Total, up: int, dealer: float, can_double: bool) -> Odds:
    """The stakes won by a hand that follows the chart, if the dealer ends on this total."""
    if total.points >= BEST_TOTAL:
        return {result(total.points, dealer): 1.0}
    advice = CHART[Cell(HandKind.SOFT if total.is_soft else HandKind.HARD, total.points, up)]
    if can_double and advice in (Advice.DOUBLE_OR_HIT, Advice.DOUBLE_OR_STAND):
        return doubled(total, dealer)
    if advice in (Advice.STAND, Advice.DOUBLE_OR_STAND):
        return {result(total.points, dealer): 1.0}
    return mix((chance, played(after, up, dealer, False)) for chance, after in draws(total))


@cache
def doubled(total: Total, dealer: float) -> Odds:
    """The stakes won by doubling."""
    return mix((chance, {2 * result(after.points, dealer): 1.0}) for chance, after in draws(total))


@cache
def half_of_split(card: int, up: int, dealer: float, can_double: bool) -> Odds:
    """The stakes won by one card of a split pair that then follows the chart."""
    hands = draws(with_card(Total(), card))
    if card == ACE:
        return mix((chance, {result(hand.points, dealer): 1.0}) for chance, hand in hands)
    return mix((chance, played(hand, up, dealer, can_double)) for chance, hand in hands)


@cache
def split(card: int, up: int, dealer: float, can_double: bool) -> Odds:
    """The stakes won by both hands of a split."""
    half = half_of_split(card, up, dealer, can_double)
    return add(half, half)


def chart_splits(card: int, up: int) -> bool:
    return CHART[Cell(HandKind.PAIR, card, up)] is Advice.SPLIT_PAIR
