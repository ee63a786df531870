"""One plain sentence on why an action is best, with both plays measured in the same way.

Every figure, and every claim such as "often busts", is worked out for this shoe.
"""

from rules.hands import ACE, BEST_TOTAL, DEALER_STANDS_ON, TEN, Action
from rules.odds.position import Position, natural_chance, next_card_chances
from rules.odds.values import dealer_odds

LONGEST_REASON = 112
"""Characters: what a panel has to leave room for."""
CLOSE_CALL = 0.04
"""Of the stake. Two plays that differ by less are called close."""
WEAK_DEALER = 1 / 3
"""A chance of busting that is worth naming as the reason."""
SMALLEST_GAIN_SHOWN = 0.001

_DOING = {
    Action.HIT: "hitting",
    Action.STAND: "standing",
    Action.DOUBLE: "doubling",
    Action.SPLIT: "splitting",
    Action.SURRENDER: "surrendering",
    Action.INSURE: "insuring",
    Action.DECLINE: "declining",
}
_RAISES = (Action.DOUBLE, Action.SPLIT)


def reason_for(best: Action, position: Position, values: dict[Action, float]) -> str:
    return reasons_for(best, position, values)[runner_up(best, values)]


def runner_up(best: Action, values: dict[Action, float]) -> Action:
    """The play to set beside the best. Nobody is tempted to surrender a good hand."""
    others = sorted(values.keys() - {best}, key=lambda action: (-values[action], action))
    is_far_fetched = others[0] is Action.SURRENDER and not is_close(values, best, others[0])
    return others[is_far_fetched]


def is_close(values: dict[Action, float], best: Action, other: Action) -> bool:
    return values[best] - values[other] < CLOSE_CALL


def reasons_for(best: Action, position: Position, values: dict[Action, float]) -> dict[Action, str]:
    """For each other action, why the best beats it."""
    if Action.INSURE in values:
        return {runner_up(best, values): _on_insurance(best, position)}
    dealer = dealer_odds(position.unseen, position.up, position.rules, position.discards)
    is_weak = dealer.bust > WEAK_DEALER
    reasons = {}
    for other in values:
        if other is not best:
            why = _why(best, other, position, is_weak)
            opening = f"Close, but {why}" if is_close(values, best, other) else why
            reasons[other] = f"{opening[0].upper()}{opening[1:]}: {_compared(best, other, values)}."
    return reasons


def reason_to_leave_chart(chart: Action, best: Action, gain: float) -> str:
    margin = f"{gain:.1%} of the bet" if gain >= SMALLEST_GAIN_SHOWN else "a hair"
    opening = "A close call: the" if gain < CLOSE_CALL else "The"
    return f"{opening} chart says {chart}, but the cards seen favour {_DOING[best]}, by {margin}."


def percent(chance: float) -> str:
    """Rounded, but never to a certainty that it is not."""
    if 0 < round(chance, 9) < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < round(chance, 9) < 1 else f"{chance:.0%}"


def _compared(best: Action, other: Action, values: dict[Action, float]) -> str:
    better, worse = (round(100 * values[action]) for action in (best, other))
    if better == worse:
        both = f"both {'win' if better > 0 else 'lose'} about {abs(better)}"
        words = f"{_DOING[best]} and {_DOING[other]} {both if better else 'both break even'}"
    else:
        rest = abs(worse) if better * worse > 0 else _result(worse)
        words = f"{_DOING[best]} {_result(better)} and {_DOING[other]} {rest}"
    return f"per 100 chips bet, {words}"


def _result(chips: int) -> str:
    return f"{'wins' if chips > 0 else 'loses'} {abs(chips)}" if chips else "breaks even"


def _on_insurance(best: Action, position: Position) -> str:
    chance = natural_chance(position.unseen if any(position.unseen) else position.discards, ACE)
    opening = "Close: insurance" if abs(3 * chance - 1) < CLOSE_CALL else "Insurance"
    return (
        f"{opening} needs a dealer blackjack {1 / 3:.1%} of the time to break even, "
        f"and the chance is {'only ' if best is Action.DECLINE else ''}{chance:.1%}."
    )


def _why(best: Action, other: Action, position: Position, is_weak: bool) -> str:
    dealer = f"the dealer’s {'ace' if position.up == ACE else position.up}"
    if best is Action.SURRENDER:
        return "this hand wins too seldom"
    if other is Action.SURRENDER:
        return "this hand is worth playing"
    if other in _RAISES and best not in _RAISES:
        may_have_natural = not position.rules.has_hole_card and position.up in (ACE, TEN)
        if may_have_natural and best is Action.HIT:
            return "a dealer blackjack takes both bets"
        return _why_not_raise(best, other, position)
    match best:
        case Action.STAND if position.total < DEALER_STANDS_ON and is_weak:
            return f"{dealer} often busts"
        case Action.STAND:
            return _why_not_draw(position)
        case Action.HIT if not _bust_chance(position):
            return "one card cannot bust you"
        case Action.HIT if is_weak and _bust_chance(position) < 0.5:
            return f"most cards will not bust {position.total}"
        case Action.HIT if position.total < DEALER_STANDS_ON:
            return f"{dealer} will probably beat {position.total}"
        case Action.HIT:
            return f"{position.total} is too weak to keep"
        case Action.DOUBLE if other is Action.SPLIT:
            return f"your {_name(position)} is too good to break up"
        case Action.SPLIT if position.hand[0] == ACE:
            return "each ace is a strong start"
        case _ if is_weak:
            return f"{dealer} often busts"
        case Action.DOUBLE:
            return "one card should put you ahead"
        case _:
            return f"your {position.hand[0]}s do better apart"


def _why_not_draw(position: Position) -> str:
    bust = _bust_chance(position)
    if bust > 0.5:
        return f"most cards would bust {position.total}"
    return "a card could bust you" if bust else f"{_name(position)} is good enough"


def _why_not_raise(best: Action, other: Action, position: Position) -> str:
    if other is Action.DOUBLE:
        return "a double gets only one card" if best is Action.HIT else _why_not_draw(position)
    if best is Action.STAND and position.total > DEALER_STANDS_ON:
        return f"your {_name(position)} is too good to break up"
    return "a split is not worth a second bet"


def _name(position: Position) -> str:
    return f"soft {position.total}" if position.is_soft else str(position.total)


def _bust_chance(position: Position) -> float:
    chances = next_card_chances(position.unseen, position.up, position.rules, position.discards)
    room = BEST_TOTAL - sum(position.hand)
    return sum(chance for points, chance in chances.items() if points > room)
