"""Who wins a hand, why, and what it pays."""

from rules.chips import NO_CHIPS, Chips
from rules.hands import Hand, Outcome

NATURAL_PAYS = 1.5
"""For the odds. A real payout is worked out in whole halves."""


def settle(hand: Hand, dealer: Hand) -> tuple[Outcome, Chips]:
    """The outcome of a finished hand, and its net chips."""
    if hand.is_bust:
        return Outcome.BUST, -hand.stake
    if hand.is_natural:
        if dealer.is_natural:
            return Outcome.PUSH, NO_CHIPS
        # Stakes are whole chips, so 3:2 always comes to whole halves.
        return Outcome.BLACKJACK, Chips(hand.stake.halves * 3 // 2)
    if hand.total > dealer.total or dealer.is_bust:
        return Outcome.WIN, hand.stake
    if hand.total < dealer.total or dealer.is_natural:
        return Outcome.LOSE, -hand.stake
    return Outcome.PUSH, NO_CHIPS


def explain(hand: Hand, dealer: Hand) -> str:
    """A finished hand's result in a player's words, such as ``20 beats 19, +50``."""
    outcome, net = settle(hand, dealer)
    return f"{_reason(outcome, hand, dealer)}, {net.signed() if net else 'bet returned'}"


def _reason(outcome: Outcome, hand: Hand, dealer: Hand) -> str:
    match outcome:
        case Outcome.BUST:
            return f"Bust with {hand.total}"
        case Outcome.BLACKJACK:
            return "Blackjack pays 3 to 2"
        case Outcome.WIN if dealer.is_bust:
            return f"Dealer busts with {dealer.total}"
        case Outcome.WIN:
            return f"{hand.total} beats {dealer.total}"
        case Outcome.PUSH if hand.is_natural:
            return "Two blackjacks push"
        case Outcome.PUSH:
            return f"Push at {hand.total}"
        case Outcome.LOSE if dealer.is_natural:
            return "Dealer has blackjack"
        case Outcome.LOSE:
            return f"{hand.total} loses to {dealer.total}"
