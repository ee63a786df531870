"""Running sums over reviews. They add, so a store need never read old rounds again."""

from __future__ import annotations

import math
from collections.abc import Iterable

from msgspec import Struct

from rules.chips import NO_CHIPS, Chips
from rules.coaching.advice import Decision
from rules.coaching.parts import Parts
from rules.coaching.review import RoundReview, Trial
from rules.strategy import Cell

DEVIATIONS_FOR_95_PERCENT = 1.96


class Frequency(Struct, frozen=True):
    """How often something happened, beside how often it should have."""

    trials: int = 0
    count: int = 0
    expected: float = 0.0
    variance: float = 0.0

    @classmethod
    def of(cls, trial: Trial | None) -> Frequency:
        if trial is None:
            return cls()
        return cls(1, int(trial.happened), trial.chance, trial.chance * (1 - trial.chance))

    @property
    def likely_range(self) -> tuple[int, int]:
        """The lowest and highest count that a fair shoe gives about 95 times in 100."""
        # A whole count stands for everything within a half of it.
        reach = DEVIATIONS_FOR_95_PERCENT * math.sqrt(self.variance) + 0.5
        lowest, highest = math.ceil(self.expected - reach), math.floor(self.expected + reach)
        return max(lowest, 0), min(highest, self.trials)

    @property
    def is_likely(self) -> bool:
        lowest, highest = self.likely_range
        return lowest <= self.count <= highest

    def __add__(self, other: Frequency) -> Frequency:
        return Frequency(
            self.trials + other.trials,
            self.count + other.count,
            self.expected + other.expected,
            self.variance + other.variance,
        )


class Tally(Struct, frozen=True):
    """The decisions made in one cell of the chart."""

    cell: Cell
    attempts: int = 0
    mistakes: int = 0
    cost: float = 0.0

    @classmethod
    def of(cls, decision: Decision) -> Tally:
        return cls(decision.cell, 1, int(decision.is_mistake), decision.cost)


class InsuranceTally(Struct, frozen=True):
    """The answers to offers of insurance, which lie in no cell."""

    attempts: int = 0
    mistakes: int = 0
    cost: float = 0.0

    @classmethod
    def of(cls, decision: Decision) -> InsuranceTally:
        return cls(1, int(decision.is_mistake), decision.cost)

    def __add__(self, other: InsuranceTally) -> InsuranceTally:
        return InsuranceTally(
            self.attempts + other.attempts, self.mistakes + other.mistakes, self.cost + other.cost
        )


def merged(tallies: Iterable[Tally]) -> tuple[Tally, ...]:
    """One tally for each cell, in the order that the cells first came up."""
    by_cell: dict[Cell, Tally] = {}
    for new in tallies:
        if old := by_cell.get(new.cell):
            attempts, mistakes = old.attempts + new.attempts, old.mistakes + new.mistakes
            by_cell[new.cell] = Tally(new.cell, attempts, mistakes, old.cost + new.cost)
        else:
            by_cell[new.cell] = new
    return tuple(by_cell.values())


class Totals(Struct, frozen=True, kw_only=True):
    """``Totals()`` is no play at all. A rate is None until there is something to divide by."""

    rounds: int = 0
    won: int = 0
    pushed: int = 0
    lost: int = 0
    bets: Chips = NO_CHIPS
    """Opening bets only."""
    parts: Parts = Parts()
    naturals: Frequency = Frequency()
    dealer_busts: Frequency = Frequency()
    tallies: tuple[Tally, ...] = ()
    insurance: InsuranceTally = InsuranceTally()

    @classmethod
    def of(cls, reviews: Iterable[RoundReview]) -> Totals:
        rounds = list(reviews)
        made = [decision for one in rounds for decision in one.decisions]
        return cls(
            rounds=len(rounds),
            won=sum(one.won for one in rounds),
            pushed=sum(one.pushed for one in rounds),
            lost=sum(one.lost for one in rounds),
            bets=sum((one.bet for one in rounds), NO_CHIPS),
            parts=sum((one.parts for one in rounds), Parts()),
            naturals=sum((Frequency.of(one.natural) for one in rounds), Frequency()),
            dealer_busts=sum((Frequency.of(one.dealer_bust) for one in rounds), Frequency()),
            tallies=merged(Tally.of(one) for one in made if not one.is_insurance),
            insurance=sum(
                (InsuranceTally.of(one) for one in made if one.is_insurance), InsuranceTally()
            ),
        )

    def __add__(self, other: Totals) -> Totals:
        return Totals(
            rounds=self.rounds + other.rounds,
            won=self.won + other.won,
            pushed=self.pushed + other.pushed,
            lost=self.lost + other.lost,
            bets=self.bets + other.bets,
            parts=self.parts + other.parts,
            naturals=self.naturals + other.naturals,
            dealer_busts=self.dealer_busts + other.dealer_busts,
            tallies=merged(self.tallies + other.tallies),
            insurance=self.insurance + other.insurance,
        )

    @property
    def net(self) -> Chips:
        return self.parts.net

    @property
    def hands(self) -> int:
        return self.won + self.pushed + self.lost

    @property
    def decisions(self) -> int:
        return sum(tally.attempts for tally in self.tallies) + self.insurance.attempts

    @property
    def mistakes(self) -> int:
        return sum(tally.mistakes for tally in self.tallies) + self.insurance.mistakes

    @property
    def by_cell(self) -> dict[Cell, Tally]:
        return {tally.cell: tally for tally in self.tallies}

    @property
    def win_rate(self) -> float | None:
        return _share(self.won, self.hands)

    @property
    def push_rate(self) -> float | None:
        return _share(self.pushed, self.hands)

    @property
    def loss_rate(self) -> float | None:
        return _share(self.lost, self.hands)

    @property
    def accuracy(self) -> float | None:
        return _share(self.decisions - self.mistakes, self.decisions)


def _share(part: int, whole: int) -> float | None:
    return part / whole if whole else None
