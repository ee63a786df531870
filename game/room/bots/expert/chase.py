"""The expert's bets before the last round: wait cheaply, then pass the field in one stride.

Only first place counts, and every chip bet pays the house's edge, so many middling bets are
worse than one large bet at the right time. ``tests/benchmarks/train_expert.py`` tunes the
numbers, with its own copy of `wished_bet` that works on many tables at once.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple


class Tactics(NamedTuple):
    """How to bet with a certain number of rounds left. Amounts are in chips."""

    reach: float
    """How many of its usual bets a rival may yet gain."""
    wildest: float
    """A larger bet than this is taken for one throw, and not a habit."""
    crowding: float
    """Rivals this close to the front raise the mark, since any of them may get lucky."""
    margin: float
    """How far past the mark to aim."""
    patience: float
    """Wait, while the aim is less than this far ahead."""
    boldness: float
    """Chips to bet for each chip short of the aim."""
    shadow: float
    """The part of the front runners' bet to copy, so as to rise and fall with them."""
    safety: float
    """Stop copying once past the aim by this many of their bets."""
    desperation: float
    """Keep half the stack for a double, until the shortfall is this many times the stack."""


class Rival(NamedTuple):
    stack: float
    usual_bet: float


def wished_bet(tactics: Tactics, stack: float, rivals: Sequence[Rival]) -> int:
    """The chips to bet, before the table's limits. Nought means that it is time to wait."""
    mark, front_bet = _front_of_the_field(tactics, rivals)
    shortfall = mark + tactics.margin - stack
    wish = 0.0
    if shortfall > tactics.patience:
        wish += tactics.boldness * max(shortfall, 0)
    if shortfall > -tactics.safety * front_bet:
        wish += tactics.shadow * front_bet
    if shortfall < tactics.desperation * stack:
        wish = min(wish, stack / 2)
    return int(wish)


def _front_of_the_field(tactics: Tactics, rivals: Sequence[Rival]) -> tuple[float, float]:
    """The mark, which is the score to beat, and what those who set it are betting."""
    bets = [min(rival.usual_bet, tactics.wildest) for rival in rivals]
    reaches = [rival.stack + tactics.reach * bet for rival, bet in zip(rivals, bets, strict=True)]
    furthest = max(reaches)
    # The front runner counts as one whole threat, and the others less as they fall back.
    threats = [math.exp((reach - furthest) / tactics.crowding) for reach in reaches]
    crowd = sum(threats)
    front_bet = sum(threat * bet for threat, bet in zip(threats, bets, strict=True)) / crowd
    return furthest + tactics.crowding * math.log(crowd), front_bet
