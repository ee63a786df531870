"""The best way to play one hand, worked backwards through every hand that it can become."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from rules.hands import ACE, BEST_TOTAL
from rules.odds.dealer import standing_paybacks
from rules.odds.draws import NO_CARDS, Floats, Ints, no_natural_chances
from rules.odds.position import POINTS, Counts, best_total, changed

START = 0
"""The row of the hand as it is now."""
BUSTED = -1
"""In place of a row, for a hand over 21."""


class Futures(NamedTuple):
    """Every unbusted hand that a hand can become, a row each, lowest hard total first."""

    drawn: Ints
    """The counts of the cards added."""
    totals: Ints
    after: Ints
    """The row that each next card leads to. A hand on 21 has none."""
    layers: list[slice]
    """The rows of each hard total. A card always leads to a later layer."""


class Play(NamedTuple):
    """The net of each action in each row of the futures, times the chance of no natural."""

    futures: Futures
    stand: Floats
    hit: Floats
    double: Floats
    no_natural: Floats


def solve(hand: tuple[int, ...], up: int, unseen: Counts) -> Play:
    futures = _futures(sum(hand), ACE in hand)
    # A row that needs cards which have all gone is reached with no chance, whatever it holds.
    shoes = np.maximum(np.array(unseen) - futures.drawn, 0)
    next_card = shoes / np.maximum(shoes.sum(axis=1, keepdims=True), 1)

    # Paybacks rather than nets, so that a bust is simply the 0 kept after the last row.
    stand = np.append(standing_paybacks(shoes, futures.totals, up), 0)
    best = stand.copy()
    hit = np.zeros(len(shoes))
    for layer in reversed(futures.layers):
        hit[layer] = (next_card[layer] * best[futures.after[layer]]).sum(axis=1)
        best[layer] = np.maximum(stand[layer], hit[layer])
    one_card = (next_card * stand[futures.after]).sum(axis=1)

    staked = no_natural_chances(shoes, up)
    return Play(futures, stand[:BUSTED] - staked, hit - staked, 2 * (one_card - staked), staked)


@lru_cache(maxsize=2 * BEST_TOTAL)
def _futures(hard_total: int, has_ace: bool) -> Futures:
    by_hard_total: defaultdict[int, set[Counts]] = defaultdict(set, {hard_total: {NO_CARDS}})
    rows: dict[Counts, int] = {}
    totals, layers = [], []
    leads_to: list[list[Counts]] = []
    for hard in range(hard_total, BEST_TOTAL + 1):
        layers.append(slice(len(rows), len(rows) + len(by_hard_total[hard])))
        for drawn in sorted(by_hard_total[hard]):
            rows[drawn] = len(rows)
            totals.append(best_total(hard, has_ace or drawn[ACE - 1] > 0))
            safe_cards = POINTS[: BEST_TOTAL - hard] if totals[-1] < BEST_TOTAL else ()
            leads_to.append([changed(drawn, points, +1) for points in safe_cards])
            for points, more in zip(safe_cards, leads_to[-1], strict=True):
                by_hard_total[hard + points].add(more)

    after = np.full((len(rows), len(POINTS)), BUSTED)
    for row, hands in enumerate(leads_to):
        after[row, : len(hands)] = [rows[hand] for hand in hands]
    return Futures(np.array(list(rows)), np.array(totals), after, layers)
