"""What may be done, and if not, why not. Buttons, bots, the relay and the table all ask here."""

from rules.chips import Chips
from rules.hands import DECLINE, DOUBLE, HIT, INSURE, MOVES, SPLIT, STAND, SURRENDER, Action, Hand
from rules.rulesets import Ruleset
from rules.view import BETTING, DEALING, TableView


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
    if view.phase is DEALING:
        return (
            None if action is INSURE or action is DECLINE else "First take insurance, or decline."
        )
    if action is STAND:
        return None
    player = view.seats[seat]
    hand = player.hands[turn.hand]
    if action is not SPLIT and hand.is_split_ace:
        return "Split aces can only be split again, or stand."
    if action is HIT:
        return None
    if action is INSURE or action is DECLINE:
        return "Insurance is not on offer."
    if action is SURRENDER and not view.rules.has_surrender:
        return "This table has no surrender."
    if len(hand.cards) > 2:
        return f"You can only {action} on two cards."
    if action is SURRENDER:
        return "You cannot surrender after a split." if hand.is_split else None
    if action is DOUBLE:
        reason = _why_not_double(view.rules, hand)
    else:
        reason = _why_not_split(view.rules, hand, len(player.hands))
    if reason is None and player.stack < hand.stake:
        return f"You need {hand.stake} chips to {action}, and have {player.stack}."
    return reason


def legal_actions(view: TableView, seat: int) -> list[Action]:
    return [action for action in MOVES if why_not_act(view, seat, action) is None]


def may_split_again(view: TableView, seat: int, hand: Hand) -> bool:
    """Whether a split ace is asked to split or stand."""
    player = view.seats[seat]
    return (
        view.rules.resplits_aces
        and hand.is_split_ace
        and not hand.has_stood
        and player.stack >= hand.stake
        and _why_not_split(view.rules, hand, len(player.hands)) is None
    )


def _why_not_double(rules: Ruleset, hand: Hand) -> str | None:
    if hand.is_split and not rules.doubles_after_split:
        return "This table allows no double after a split."
    if (totals := rules.double_totals) and not rules.may_double_on(hand.total):
        return f"This table allows a double only on {min(totals)} to {max(totals)}."
    return None


def _why_not_split(rules: Ruleset, hand: Hand, hands: int) -> str | None:
    if not rules.is_pair(hand):
        return (
            f"You can only split two cards of one {'value' if rules.splits_by_value else 'rank'}."
        )
    if hands >= rules.max_hands:
        return f"This table allows at most {rules.max_hands} hands."
    return None
