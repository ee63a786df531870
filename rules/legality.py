"""What may be done, and if not, why not. Buttons, bots, the relay and the table all ask here."""

from rules.chips import Chips
from rules.hands import HIT, SPLIT, STAND, Action
from rules.view import BETTING, TableView


class RefusedError(Exception):
    """A command broke a rule and changed nothing. The message is written for the player."""


def why_not_bet(view: TableView, seat: int, bet: Chips) -> str | None:
    """The reason why this opening bet is refused, or None. No chips means sitting out."""
    rules = view.rules
    if view.phase is not BETTING:
        return "Betting is closed."
    if not bet.halves and (rules.may_sit_out or not view.can_afford_bet(seat)):
        return None
    if bet < rules.min_bet:
        return f"The smallest bet is {rules.min_bet}."
    return why_not_offer(view, seat, bet)


def why_not_offer(view: TableView, seat: int, chips: Chips) -> str | None:
    """As `why_not_bet`, for a bet still being built, which may be under the minimum."""
    rules = view.rules
    stack = view.seats[seat].stack
    if view.phase is not BETTING:
        return "Betting is closed."
    if chips.halves < 0:
        return "A bet cannot be negative."
    if chips > rules.max_bet:
        return f"The largest bet is {rules.max_bet}."
    if chips > stack:
        return f"A bet cannot be more than the stack of {stack}."
    if chips.halves % rules.bet_step.halves:
        if rules.bet_step.whole == 1:
            return "A bet is a whole number of chips."
        return f"A bet is a multiple of {rules.bet_step}."
    return None


def largest_bet(view: TableView, seat: int) -> Chips:
    """The most that this seat can open with; under the minimum if it cannot bet."""
    most = min(view.seats[seat].stack, view.rules.max_bet).halves
    return Chips(most - most % view.rules.bet_step.halves)


def why_not_act(view: TableView, seat: int, action: Action) -> str | None:
    """The reason why this action is refused, or None if it is legal."""
    turn = view.turn
    if turn is None or turn.seat != seat:
        return "It is not your turn."
    if action is STAND or action is HIT:
        return None
    player = view.seats[seat]
    hand = player.hands[turn.hand]
    if len(hand.cards) > 2:
        return f"You can only {action} on two cards."
    if action is SPLIT:
        if not hand.is_pair:
            return "You can only split two cards of one rank."
        if len(player.hands) >= view.rules.max_hands:
            return f"This table allows at most {view.rules.max_hands} hands."
    if player.stack < hand.stake:
        return f"You need {hand.stake} chips to {action}, and have {player.stack}."
    return None


def legal_actions(view: TableView, seat: int) -> list[Action]:
    return [action for action in Action if why_not_act(view, seat, action) is None]
