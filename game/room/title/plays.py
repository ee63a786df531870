"""The verdict on a last-round play, which is made for the title and not for chips."""

from msgspec import structs

from game.room.bots.expert.last_hand import title_chances
from game.room.bots.policy import rounds_left
from rules.coaching.advice import Decision
from rules.coaching.review import judge
from rules.hands import Action
from rules.strategy import basic_strategy
from rules.view import TableView

_TIE = 1e-9


def play_odds(view: TableView) -> dict[Action, float]:
    """The chance of the title after each legal action in the last round, best first."""
    odds, chart = title_chances(view), basic_strategy(view)
    ranked = sorted(odds, key=lambda action: (-round(odds[action], 9), action is not chart))
    return {action: min(odds[action], 1.0) for action in ranked}


def is_for_the_title(view: TableView, move: Action) -> bool:
    """Whether a last-round move was the best for a title still in reach, or beat the chart's."""
    if rounds_left(view) != 1 or len(view.seats) == 1:
        return False
    odds = play_odds(view)
    is_best = odds[move] > max(max(odds.values()) - _TIE, _TIE)
    return is_best or odds[move] > odds[basic_strategy(view)] + _TIE


def judge_with_title(view: TableView, move: Action) -> Decision:
    """As the coach's verdict, but a play that was right for the title costs nothing."""
    decision = judge(view, move)
    if decision.is_mistake and is_for_the_title(view, move):
        return structs.replace(decision, best=move, cost=0.0)
    return decision
