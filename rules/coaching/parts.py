"""A net result, split into the house's edge, the cost of mistakes, and luck."""

from __future__ import annotations

from msgspec import Struct

from rules.chips import Chips
from rules.odds.edge import house_edge
from rules.rulesets import SOLO, TOURNAMENT, Ruleset

MILLIONTHS = 1_000_000
_HALF_CHIP = MILLIONTHS // 2

HOUSE_EDGE = {SOLO.name: 4740, TOURNAMENT.name: 4290}
"""Millionths of the opening bet that the chart loses on average. `soft17 simulate` measures it."""


class Parts(Struct, frozen=True):
    """Gains in millionths of a chip, so that sums of any length stay exact. Losses are negative."""

    edge: int = 0
    mistakes: int = 0
    luck: int = 0

    @classmethod
    def of(cls, rules: str | Ruleset, bet: Chips, net: Chips, cost_of_mistakes: float) -> Parts:
        """A house's edge is calculated when first needed, so call this from a worker thread."""
        edge = -_edge_in_millionths(rules) * bet.whole
        mistakes = -round(cost_of_mistakes * MILLIONTHS)
        return cls(edge, mistakes, luck=net.halves * _HALF_CHIP - edge - mistakes)

    @property
    def net(self) -> Chips:
        return _to_chips(self.edge + self.mistakes + self.luck)

    def in_chips(self) -> tuple[Chips, Chips, Chips]:
        """Edge, mistakes and luck to the half chip, for showing. They still add up to the net."""
        edge, mistakes = _to_chips(self.edge), _to_chips(self.mistakes)
        return edge, mistakes, self.net - edge - mistakes

    def __add__(self, other: Parts) -> Parts:
        return Parts(self.edge + other.edge, self.mistakes + other.mistakes, self.luck + other.luck)


def _edge_in_millionths(rules: str | Ruleset) -> int:
    if isinstance(rules, str):
        return HOUSE_EDGE[rules]
    if rules.is_house or rules.name not in HOUSE_EDGE:
        return round(house_edge(rules) * MILLIONTHS)
    return HOUSE_EDGE[rules.name]


def _to_chips(millionths: int) -> Chips:
    return Chips((millionths + _HALF_CHIP // 2) // _HALF_CHIP)
