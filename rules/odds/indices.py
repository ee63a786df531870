"""The plays that the Hi-Lo count changes, and the true count at which each one does."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise
from math import sqrt
from statistics import NormalDist, fmean

from msgspec import Struct, structs

from rules.cards import DECK
from rules.hands import ACE, HIT, SOFT_BONUS, SPLIT, STAND, SURRENDER, Action
from rules.odds.count_curves import HI_LO, Choice, Curve, choices_for
from rules.odds.memo import Memo
from rules.odds.openings import playing_rules
from rules.odds.position import best_total
from rules.rulesets import Ruleset
from rules.strategy import Cell, HandKind

FURTHEST_COUNT = 8
"""Indices beyond this, either way, come up too seldom to learn."""
LARGEST_BET = 8
"""For the ranking, a counter bets as many units as the true count, from 1 up to this."""
_DEPTHS = (0.075, 0.225, 0.375, 0.525, 0.675)
"""Shares of the shoe gone, spread evenly up to a shuffle at 75%."""
_COUNTS = [count + 0.5 for count in range(-12, 12)]
"""The middle of each whole true count, rounded down."""
_PAIRS_ONLY = {(HandKind.HARD, 4), (HandKind.HARD, 20), (HandKind.SOFT, 12)}


class Index(Struct, frozen=True):
    """Where there is surrender, a cell can have a second index, between two other actions.

    That one is for hands that cannot surrender, such as those of three cards.
    """

    cell: Cell | None
    """None is insurance."""
    true_count: int
    """Counting the player's cards and the up card."""
    at_or_above: Action
    below: Action


def indices_for(rules: Ruleset) -> tuple[Index, ...]:
    """Most valuable first. The first call takes seconds, so make it from a worker thread."""
    return _indices.get(structs.replace(playing_rules(rules), has_insurance=rules.has_insurance))


def _calculate(rules: Ruleset) -> tuple[Index, ...]:
    choices, wagers = choices_for(rules), _wagers(rules)
    drawn = _chances_after_hitting(choices)
    gains: dict[Index, float] = {}
    for cell, choice in choices.items():
        if cell and cell[:2] in _PAIRS_ONLY:
            continue
        on_two_cards = list(_changes(cell, choice.curves))
        no_surrender = {play: curve for play, curve in choice.curves.items() if play != SURRENDER}
        for index in on_two_cards + list(_changes(cell, no_surrender)):
            chance = choice.chance if index in on_two_cards else 0.0
            if cell and {index.below, index.at_or_above} == {HIT, STAND}:
                chance += drawn[cell]
            gains[index] = chance * _gain(index, choice.curves, wagers)
    return tuple(sorted(gains, key=gains.__getitem__, reverse=True))


def _changes(cell: Cell | None, curves: Mapping[Action, Curve]) -> Iterator[Index]:
    is_pair = cell is not None and cell.kind is HandKind.PAIR
    best = [(count, _best(curves, count)) for count in _COUNTS]
    for (_, below), (count, above) in pairwise(best):
        whole = round(count - 0.5)
        # A pair that is split on neither side follows the index of its total.
        is_its_own = not is_pair or SPLIT in (below, above)
        if below is not above and is_its_own and abs(whole) <= FURTHEST_COUNT:
            yield Index(cell, whole, above, below)


def _best(curves: Mapping[Action, Curve], true_count: float) -> Action:
    return max(curves, key=lambda action: curves[action].at(true_count))


def _gain(index: Index, curves: Mapping[Action, Curve], wagers: list[float]) -> float:
    """Each time that the hand comes up, over always making the better play of the two at 0."""
    pair = {action: curves[action] for action in (index.below, index.at_or_above)}
    usual = curves[_best(pair, 0)]
    return sum(
        wager * (pair[_best(pair, count)].at(count) - usual.at(count))
        for count, wager in zip(_COUNTS, wagers, strict=True)
    )


def _wagers(rules: Ruleset) -> list[float]:
    """For each of `_COUNTS`, how often it is met times the units then bet."""
    variance = fmean(HI_LO[card.points] ** 2 for card in DECK)
    spreads = [
        NormalDist(0, len(DECK) * sqrt(variance * gone / (1 - gone) / rules.shoe_size))
        for gone in _DEPTHS
    ]
    return [
        fmean(spread.cdf(count + 0.5) - spread.cdf(count - 0.5) for spread in spreads)
        * min(max(count, 1), LARGEST_BET)
        for count in _COUNTS
    ]


def _chances_after_hitting(choices: Mapping[Cell | None, Choice]) -> defaultdict[Cell, float]:
    """Roughly how often a round reaches each cell with three cards or more."""
    drawn: defaultdict[Cell, float] = defaultdict(float)
    cells = [cell for cell in choices if cell and cell.kind is not HandKind.PAIR]
    for cell in sorted(cells, key=_hard_total):
        choice = choices[cell]
        hitting = choice.chance if _best(choice.curves, 0) is HIT else 0.0
        if choice.curves[HIT].level > choice.curves[STAND].level:
            hitting += drawn[cell]
        for card in DECK:
            hard = _hard_total(cell) + card.points
            total = best_total(hard, cell.kind is HandKind.SOFT or card.points == ACE)
            kind = HandKind.HARD if total == hard else HandKind.SOFT
            drawn[Cell(kind, total, cell.up)] += hitting / len(DECK)
    return drawn


def _hard_total(cell: Cell) -> int:
    return cell.total - SOFT_BONUS * (cell.kind is HandKind.SOFT)


_indices = Memo(_calculate, size=16)
