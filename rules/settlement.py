"""Who wins a hand, why, and what it pays."""

from rules.chips import NO_CHIPS, Chips
from rules.hands import Hand, Outcome
from rules.rulesets import SOLO, Ruleset

NATURAL_PAYS = SOLO.natural_net
"""At the solo table and in a tournament."""
INSURANCE_PAYS = 2


def settle(hand: Hand, dealer: Hand, rules: Ruleset = SOLO) -> tuple[Outcome, Chips]:
    """The outcome of a finished hand, and its net chips."""
    if hand.outcome is Outcome.SURRENDER:
        return Outcome.SURRENDER, hand.net
    if hand.is_bust:
        return Outcome.BUST, -hand.stake
    if hand.is_natural:
        if dealer.is_natural:
            return Outcome.PUSH, NO_CHIPS
        # Stakes are whole chips, and fives where the pay is 6:5, so it comes to whole halves.
        pays, to = rules.natural_pays
        return Outcome.BLACKJACK, Chips(hand.stake.halves * pays // to)
    if hand.total > dealer.total or dealer.is_bust:
        return Outcome.WIN, hand.stake
    if hand.total < dealer.total or dealer.is_natural:
        return Outcome.LOSE, -hand.stake
    return Outcome.PUSH, NO_CHIPS


def surrender_net(hand: Hand) -> Chips:
    return Chips(-hand.stake.halves // 2)


def insurance_net(stake: Chips, dealer: Hand) -> Chips:
    return Chips(INSURANCE_PAYS * stake.halves) if dealer.is_natural else -stake


def explain(hand: Hand, dealer: Hand, rules: Ruleset = SOLO) -> str:
    """A finished hand's result in a player's words, such as ``20 beats 19, +50``."""
    outcome, net = settle(hand, dealer, rules)
    return f"{_reason(outcome, hand, dealer, rules)}, {net.signed() if net else 'bet returned'}"


def pay_words(rules: Ruleset) -> str:
    """What a natural pays: ``3 to 2``."""
    return " to ".join(map(str, rules.natural_pays))


def _reason(outcome: Outcome, hand: Hand, dealer: Hand, rules: Ruleset) -> str:
    match outcome:
        case Outcome.BUST:
            return f"Bust with {hand.total}"
        case Outcome.SURRENDER:
            return f"Surrendered {hand.total}"
        case Outcome.BLACKJACK:
            return f"Blackjack pays {pay_words(rules)}"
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
