"""Asks about the plays that the count changes, most often those just missed."""

from collections.abc import Sequence

from msgspec import Struct

from rules.chance import Chance
from rules.coaching.drill import deal_cell, deal_insurance, weighted_choice
from rules.hands import SURRENDER, Action
from rules.odds.indices import Index, indices_for
from rules.rulesets import Ruleset
from rules.strategy import HandKind, chart_for
from rules.view import TableView

PLAYS_TO_LEARN = 18
MORE_WITH_SURRENDER = 4
"""As in the books: the rest gain too little to be worth remembering."""

_MISSED_WEIGHT = 8
_OFFSETS = (-3, -2, -1, -1, 0, 0, 1, 2)
"""From the index to the count that is asked about. Half fall on each side."""


class CountPlay(Struct, frozen=True):
    index: Index
    needs_three_cards: bool
    """With two, the choice would be whether to surrender."""
    counts: tuple[int, ...]
    """Near the index, and not past another at which the play changes again."""

    def play_at(self, true_count: int) -> Action:
        index = self.index
        return index.at_or_above if true_count >= index.true_count else index.below

    def deal(self, rules: Ruleset, chance: Chance) -> TableView:
        if self.index.cell is None:
            return deal_insurance(chance, rules)
        return deal_cell(self.index.cell, chance, rules, float(self.needs_three_cards))


def count_plays(rules: Ruleset) -> list[CountPlay]:
    """Most valuable first. The first call takes seconds, so make it from a worker thread."""
    indices, chart, plays = indices_for(rules), chart_for(rules), []
    for index in indices:
        others = [one for one in indices if one.cell == index.cell and one is not index]
        rivals = [*map(_actions, others), chart[index.cell].actions if index.cell else ()]
        is_hidden = SURRENDER not in _actions(index) and any(SURRENDER in one for one in rivals)
        if not is_hidden or (index.cell and index.cell.kind is HandKind.HARD):
            plays.append(CountPlay(index, is_hidden, _counts_near(index, others)))
    return plays[: PLAYS_TO_LEARN + MORE_WITH_SURRENDER * rules.has_surrender]


class PlayPicker:
    """A right answer makes a play rarer, so that a sitting goes through them all."""

    def __init__(self, plays: Sequence[CountPlay], chance: Chance) -> None:
        self._weights = dict.fromkeys(plays, 1.0)
        self._chance = chance
        self._last: CountPlay | None = None

    def pick(self) -> CountPlay:
        others = {play: weight for play, weight in self._weights.items() if play is not self._last}
        self._last = weighted_choice(others or self._weights, self._chance)
        return self._last

    def mark(self, play: CountPlay, is_right: bool) -> None:
        weight = self._weights[play]
        self._weights[play] = max(weight / 4, 1 / 16) if is_right else _MISSED_WEIGHT


def _actions(index: Index) -> tuple[Action, ...]:
    return index.below, index.at_or_above


def _counts_near(index: Index, others: Sequence[Index]) -> tuple[int, ...]:
    def is_past(count: int, other: Index) -> bool:
        if other.true_count > index.true_count:
            return other.below is index.at_or_above and count >= other.true_count
        return other.at_or_above is index.below and count < other.true_count

    counts = (index.true_count + offset for offset in _OFFSETS)
    return tuple(count for count in counts if not any(is_past(count, one) for one in others))
