"""The slips that people make at a blackjack table, for rivals at the easy level."""

from rules.chance import Chance
from rules.hands import Action
from rules.legality import legal_actions
from rules.strategy import basic_strategy
from rules.view import TableView

WEAK_UP_CARDS = range(2, 7)


def play_like_a_beginner(view: TableView, chance: Chance) -> Action:
    """Mostly the chart's play, but now and then the mistake that the hand invites."""
    right = basic_strategy(view)
    wrong, how_often = _temptation(view, right)
    assert view.turn is not None
    if wrong in legal_actions(view, view.turn.seat) and chance.happens(how_often):
        return wrong
    return right


def _temptation(view: TableView, right: Action) -> tuple[Action, float]:
    """The likeliest mistake here, and how often a beginner makes it."""
    assert view.turn is not None
    hand = view.hand_of(view.turn)
    dealer_is_weak = view.up_card.points in WEAK_UP_CARDS
    plain = Action.STAND if hand.total >= 17 else Action.HIT
    match right:
        case Action.DOUBLE:  # too timid to put more chips out
            return plain, 0.6
        case Action.SPLIT if not dealer_is_weak and not hand.is_soft:  # why lose twice?
            return plain, 0.6
        case Action.HIT if hand.is_soft and hand.total >= 17:  # it looks good enough
            return Action.STAND, 0.7
        case Action.HIT if not hand.is_soft and hand.total >= 15:  # afraid to bust
            return Action.STAND, 0.6
        case Action.STAND if hand.is_pair and hand.total == 20 and dealer_is_weak:  # greedy
            return Action.SPLIT, 0.5
        case Action.STAND if hand.total <= 14:  # too low to stand on, surely
            return Action.HIT, 0.4
    return right, 0.0
