"""The best way to play one hand, worked backwards through every hand that it can become."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from rules.hands import ACE, BEST_TOTAL, Action
from rules.odds.dealer import standing_paybacks
from rules.odds.draws import NO_CARDS, Floats, Ints, played_chances
from rules.odds.position import POINTS, Counts, best_total, changed
from rules.rulesets import SOLO, Ruleset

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
    """The net of each action in each row of the futures, times `no_natural`."""

    futures: Futures
    stand: Floats
    hit: Floats
    double: Floats
    no_natural: Floats
    """The chance that a peek finds none: 1 where the dealer does not peek."""

    def nets(self, row: int) -> dict[Action, float]:
        nets = {Action.STAND: self.stand, Action.HIT: self.hit, Action.DOUBLE: self.double}
        return {action: float(net[row]) for action, net in nets.items()}


def solve(hand: tuple[int, ...], up: int, unseen: Counts, rules: Ruleset = SOLO) -> Play:
    futures = futures_of(sum(hand), ACE in hand)
    shoes = shoes_left(futures, unseen)
    # A row that needs cards which have all gone is reached with no chance, whatever it holds.
    rows = np.flatnonzero((futures.drawn <= unseen).all(axis=1))
    paybacks = np.zeros(len(shoes))
    paybacks[rows] = standing_paybacks(shoes[rows], futures.totals[rows], up, rules)
    return work_back(futures, shoes, paybacks, played_chances(shoes, up, rules))


def shoes_left(futures: Futures, unseen: Counts) -> Ints:
    shoes: Ints = np.maximum(np.array(unseen) - futures.drawn, 0)
    return shoes


def work_back(futures: Futures, shoes: Ints, standing: Floats, staked: Floats) -> Play:
    """From what standing pays back in each row, and the chance that the stake is played for."""
    next_card = shoes / np.maximum(shoes.sum(axis=1, keepdims=True), 1)

    # Paybacks rather than nets, so that a bust is simply the 0 kept after the last row.
    stand = np.append(standing, 0)
    best = stand.copy()
    hit = np.zeros(len(shoes))
    for layer in reversed(futures.layers):
        hit[layer] = (next_card[layer] * best[futures.after[layer]]).sum(axis=1)
        best[layer] = np.maximum(stand[layer], hit[layer])
    one_card = (next_card * stand[futures.after]).sum(axis=1)
    return Play(futures, standing - staked, hit - staked, 2 * (one_card - staked), staked)


@lru_cache(maxsize=2 * BEST_TOTAL)
def futures_of(hard_total: int, has_ace: bool) -> Futures:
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
