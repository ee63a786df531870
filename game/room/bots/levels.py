"""A character's style at the easy and normal levels."""

from dataclasses import dataclass

from game.room.bots.insurance import Habit, answer, never
from game.room.bots.mistakes import play_like_a_beginner
from game.room.bots.policy import best_rival_stack, legal_bet, rounds_left
from game.room.bots.styles import Style
from rules.chance import Chance
from rules.chips import Chips
from rules.hands import Action
from rules.strategy import basic_strategy
from rules.view import TableView

CHASE_MARGIN = 50
"""How far past the leader a chasing bet aims, since the leader is betting too."""


@dataclass(frozen=True)
class Easy:
    """Never looks at the standings, and makes mistakes."""

    style: Style
    insures: Habit = never

    def bet(self, view: TableView, seat: int, chance: Chance) -> Chips:
        return legal_bet(view, seat, self.style(view, seat, chance))

    def decide(self, view: TableView, chance: Chance) -> Action:
        if view.offers_insurance:
            return answer(self.insures, view, chance)
        return play_like_a_beginner(view, chance)


@dataclass(frozen=True)
class Normal:
    """Plays the chart, and bets in its style until the closing rounds of a tournament."""

    style: Style
    closing_rounds: int
    insures: Habit = never

    def bet(self, view: TableView, seat: int, chance: Chance) -> Chips:
        wish = self.style(view, seat, chance)
        left = rounds_left(view)
        if left is not None and left <= self.closing_rounds:
            wish = _mind_the_standings(view, seat, wish)
        return legal_bet(view, seat, wish)

    def decide(self, view: TableView, chance: Chance) -> Action:
        return answer(self.insures, view, chance) if view.offers_insurance else basic_strategy(view)


def _mind_the_standings(view: TableView, seat: int, wish: int) -> int:
    """Behind, bet enough to pass the leader. Ahead, risk no more than half the lead."""
    lead = (view.seats[seat].stack - best_rival_stack(view, seat)).whole
    return min(wish, lead // 2) if lead > 0 else max(wish, CHASE_MARGIN - lead)
