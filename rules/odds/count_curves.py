"""How the value of each play moves with the Hi-Lo true count.

The exact odds are worked out for three shoes: one poor in high cards, one level and one rich.
A parabola through the three gives the counts between, and a little beyond.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rules.cards import DECK, Rank, Suit
from rules.hands import ACE, DECLINE, INSURE, SPLIT, Action
from rules.odds.openings import Opening, openings_from
from rules.odds.position import POINTS, Counts, changed
from rules.odds.values import insurance_value
from rules.rulesets import Ruleset
from rules.strategy import Cell, HandKind, openings_by_cell

HI_LO = {**dict.fromkeys(POINTS, -1), **dict.fromkeys(range(2, 7), 1), 7: 0, 8: 0, 9: 0}
"""What a card that is seen adds to the running count, by its points."""
_CARDS_OF_A_RANK_A_DECK = 3
"""So a quarter of the shoe has gone. One deck stays whole, to leave three of every rank."""
_SWAPPED_SHARE = 1 / 6
"""Of each low rank, for high cards. It makes a true count of about 7."""


class Curve(NamedTuple):
    """A parabola in the true count."""

    level: float
    slope: float
    bend: float

    @classmethod
    def through(cls, points: Sequence[tuple[float, float]]) -> Curve:
        (x0, y0), (x1, y1), (x2, y2) = points
        rise = (y1 - y0) / (x1 - x0)
        bend = ((y2 - y1) / (x2 - x1) - rise) / (x2 - x0)
        slope = rise - bend * (x0 + x1)
        return cls(y0 - x0 * (slope + bend * x0), slope, bend)

    @classmethod
    def average(cls, curves: Sequence[Curve], weights: Sequence[float]) -> Curve:
        return cls._make(
            sum(term * weight for term, weight in zip(terms, weights, strict=True)) / sum(weights)
            for terms in zip(*curves, strict=True)
        )

    def at(self, true_count: float) -> float:
        return self.level + true_count * (self.slope + true_count * self.bend)


class Choice(NamedTuple):
    """A cell of the chart, or insurance."""

    chance: float
    """That a round opens with it."""
    curves: dict[Action, Curve]


def choices_for(rules: Ruleset) -> dict[Cell | None, Choice]:
    """Insurance is under None. The count includes the player's cards and the up card."""
    shoes = _shoes(rules.decks)
    by_shoe = [openings_by_cell(openings_from(shoe, rules)) for shoe in shoes]
    choices: dict[Cell | None, Choice] = {}
    for cell, level in by_shoe[1].items():
        hands = list(zip(*(cells[cell] for cells in by_shoe), strict=True))
        weights = [opening.chance for opening in level]
        curves = {
            action: Curve.average([_curve(shoes, hand, action) for hand in hands], weights)
            for action in level[0].values
            if action is not SPLIT or cell.kind is HandKind.PAIR
        }
        choices[cell] = Choice(sum(weights), curves)
    if rules.has_insurance:
        unseen = [changed(shoe, ACE, -1) for shoe in shoes]
        insure = Curve.through([(_true_count(rest), insurance_value(rest)) for rest in unseen])
        choices[None] = Choice(1 / len(Rank), {DECLINE: Curve(0, 0, 0), INSURE: insure})
    return choices


def _shoes(decks: int) -> list[Counts]:
    of_a_rank = max(_CARDS_OF_A_RANK_A_DECK * decks, len(Suit))
    most = round(of_a_rank * _SWAPPED_SHARE)
    ranks = [sum(rank.points == points for rank in Rank) for points in POINTS]
    return [
        tuple(ranks[points - 1] * (of_a_rank - HI_LO[points] * swapped) for points in POINTS)
        for swapped in (-most, 0, most)
    ]


def _curve(shoes: list[Counts], hand: Sequence[Opening], action: Action) -> Curve:
    points = []
    for unseen, opening in zip(shoes, hand, strict=True):
        for card in (*opening.hand, opening.up):
            unseen = changed(unseen, card, -1)
        points.append((_true_count(unseen), opening.values[action]))
    return Curve.through(points)


def _true_count(unseen: Counts) -> float:
    """A whole shoe counts to nothing, so the cards seen count the opposite of those unseen."""
    running = -sum(HI_LO[points] * count for points, count in zip(POINTS, unseen, strict=True))
    return running * len(DECK) / sum(unseen)
