"""The expert: every bet and every play is chosen for its chance of the title."""

from dataclasses import dataclass

from game.room.bots.expert.betting import best_bet
from game.room.bots.expert.hand_play import title_chances
from game.room.bots.policy import legal_bet, rounds_left
from game.room.bots.styles import Style
from rules.chance import Chance
from rules.chips import Chips
from rules.hands import Action
from rules.strategy import basic_strategy
from rules.view import TableView

SLACK = 0.0005
"""The part of its chance that the expert gives up to keep to its style, or to the chart."""
SMALL_BET = Chips.of(30)
"""Before the last round, a bet under this is not worth thinking about: it follows the chart."""


@dataclass(frozen=True)
class Expert:
    """With no title at stake, or nobody to beat, it bets in its style and plays the chart."""

    style: Style | None = None
    """Without one, its habit is the minimum bet."""

    def bet(self, view: TableView, seat: int, chance: Chance) -> Chips:
        habit = legal_bet(view, seat, self.style(view, seat, chance) if self.style else 0)
        left = rounds_left(view)
        if left is None or len(view.seats) == 1 or not habit:
            return habit
        return legal_bet(view, seat, best_bet(view, seat, left, habit.whole, SLACK))

    def decide(self, view: TableView, chance: Chance) -> Action:
        assert view.turn is not None
        by_the_chart = basic_strategy(view)
        left = rounds_left(view)
        if left is None or len(view.seats) == 1:
            return by_the_chart
        if left > 1 and view.seats[view.turn.seat].bet < SMALL_BET:
            return by_the_chart
        chances = title_chances(view, left)
        best = max(chances, key=chances.__getitem__)
        return by_the_chart if chances[by_the_chart] >= chances[best] * (1 - SLACK) else best
