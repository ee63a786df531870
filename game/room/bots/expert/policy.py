"""The expert: it bets against the standings, and plays its last hand for the title."""

from dataclasses import dataclass

from game.room.bots.expert.chase import Rival, wished_bet
from game.room.bots.expert.fitted import TACTICS
from game.room.bots.expert.last_bet import last_bet, usual_bet
from game.room.bots.expert.last_hand import title_chances
from game.room.bots.policy import legal_bet, rivals_of, rounds_left
from game.room.bots.styles import Style
from rules.chance import Chance
from rules.chips import Chips
from rules.hands import Action
from rules.strategy import basic_strategy
from rules.view import TableView

SLACK = 0.0005
"""In the last round, the part of its chance that it gives up to keep to habit or the chart."""
STYLE_SHOWS_UNTIL = 10
"""With more rounds left than this, a few chips either way hardly matter."""
TRACE_OF_STYLE = 0.2
"""How far such a waiting bet leans from the minimum towards the character's own."""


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
        if left == 1:
            return Chips.of(last_bet(view, seat, habit.whole, SLACK))
        rivals = [
            Rival(view.seats[rival].stack.number, usual_bet(view, rival))
            for rival in rivals_of(view, seat)
        ]
        wish = wished_bet(TACTICS[min(left, max(TACTICS))], view.seats[seat].stack.number, rivals)
        if left > STYLE_SHOWS_UNTIL:
            least = view.rules.min_bet.whole
            wish = max(wish, least + round((habit.whole - least) * TRACE_OF_STYLE))
        return legal_bet(view, seat, wish)

    def decide(self, view: TableView, chance: Chance) -> Action:
        by_the_chart = basic_strategy(view)
        if rounds_left(view) != 1:
            return by_the_chart
        chances = title_chances(view)
        best = max(chances, key=chances.__getitem__)
        return by_the_chart if chances[by_the_chart] >= chances[best] * (1 - SLACK) else best
