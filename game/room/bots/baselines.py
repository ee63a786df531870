"""Plain policies to measure the characters against. All of them play the chart."""

from dataclasses import dataclass

from game.room.bots.policy import legal_bet
from rules.chance import Chance
from rules.chips import Chips
from rules.hands import Action
from rules.strategy import basic_strategy
from rules.view import TableView


class _ByTheChart:
    def decide(self, view: TableView, chance: Chance) -> Action:
        return basic_strategy(view)


@dataclass(frozen=True)
class Flat(_ByTheChart):
    chips: int

    def bet(self, view: TableView, seat: int, chance: Chance) -> Chips:
        return legal_bet(view, seat, self.chips)


@dataclass(frozen=True)
class Percent(_ByTheChart):
    percent: int

    def bet(self, view: TableView, seat: int, chance: Chance) -> Chips:
        return legal_bet(view, seat, view.seats[seat].stack.whole * self.percent // 100)


@dataclass(frozen=True)
class Random(_ByTheChart):
    low: int
    high: int

    def bet(self, view: TableView, seat: int, chance: Chance) -> Chips:
        return legal_bet(view, seat, self.low + chance.below(self.high - self.low + 1))
