"""One plain sentence on why an action is best. Every figure in it is worked out for this shoe."""

from rules.hands import ACE, BEST_TOTAL, DEALER_STANDS_ON, TEN, Action
from rules.odds.position import Position, best_total, changed, next_card_chances
from rules.odds.values import Showdown, dealer_odds

LONGEST_REASON = 90
"""Characters: what a panel has to leave room for."""
WEAK_DEALER = 1 / 3
"""A chance of busting that is worth naming as the reason."""
SMALLEST_GAIN_SHOWN = 0.001

_DOING = {
    Action.HIT: "hitting",
    Action.STAND: "standing",
    Action.DOUBLE: "doubling",
    Action.SPLIT: "splitting",
}


def reason_for(best: Action, position: Position, values: dict[Action, float]) -> str:
    match best:
        case Action.STAND:
            return _why_stand(position)
        case Action.HIT:
            return _why_hit(position, values)
        case Action.DOUBLE:
            return _why_double(position)
        case _:
            return _why_split(position, values)


def reason_to_leave_chart(chart: Action, best: Action, gain: float) -> str:
    margin = f"{gain:.1%} of the bet" if gain >= SMALLEST_GAIN_SHOWN else "a hair"
    return f"The chart says {chart}, but the cards seen favour {_DOING[best]}, by {margin}."


def percent(chance: float) -> str:
    """Rounded, but never to a certainty that it is not."""
    if 0 < round(chance, 9) < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < round(chance, 9) < 1 else f"{chance:.0%}"


def _why_stand(position: Position) -> str:
    dealer = dealer_odds(position.unseen, position.up)
    standing, bust = dealer.against(position.total), percent(_bust_chance(position))
    hand, wins, loses = _name(position), percent(standing.win), percent(standing.lose)
    if position.total < DEALER_STANDS_ON:
        return f"Stay put: a card busts you {bust} of the time, and the dealer busts {wins}."
    if Action.SPLIT in position.actions:
        return (
            f"Keep your {hand}: it wins {wins} of the time, and is worth more than two new hands."
        )
    if position.is_soft:
        return f"Your {hand} wins {wins} of the time and loses {loses}; drawing would do worse."
    if standing.win > standing.lose:
        return f"Your {hand} wins {wins} of the time as it is, and another card busts it {bust}."
    return f"Your {hand} loses {loses} of the time, but another card busts it {bust}."


def _why_hit(position: Position, values: dict[Action, float]) -> str:
    standing = dealer_odds(position.unseen, position.up).against(position.total)
    hand, bust = _name(position), _bust_chance(position)
    if Action.SPLIT in values and values[Action.SPLIT] > values[Action.STAND]:
        return (
            f"Drawing to one {hand} does better than paying for two hands from {_pair(position)}."
        )
    if bust:
        loses = percent(standing.lose)
        return f"A card busts you {percent(bust)} of the time, but standing loses {loses}."
    if Action.DOUBLE in values and values[Action.DOUBLE] > values[Action.STAND]:
        wins = percent(_after_one_card(position).win)
        return f"Stay free to draw again: a double gets one card, and wins {wins} of the time."
    if position.total < DEALER_STANDS_ON:
        wins = percent(standing.win)
        return f"One card cannot bust {hand}, and standing wins only if the dealer busts: {wins}."
    wins, loses = percent(standing.win), percent(standing.lose)
    return f"One card cannot bust {hand}, and standing wins {wins} of the time but loses {loses}."


def _why_double(position: Position) -> str:
    dealer = dealer_odds(position.unseen, position.up)
    if position.is_soft and dealer.bust > WEAK_DEALER:
        busts = percent(dealer.bust)
        return (
            f"Raise the stake: the dealer busts {busts} of the time, and one card cannot bust you."
        )
    doubled = _after_one_card(position)
    wins, loses = percent(doubled.win), percent(doubled.lose)
    return f"Raise the stake: with one more card you win {wins} of the time and lose {loses}."


def _why_split(position: Position, values: dict[Action, float]) -> str:
    hand, pair = _name(position), _pair(position)
    if position.hand[0] == ACE:
        ten = percent(next_card_chances(position.unseen, position.up).get(TEN, 0))
        return f"Each ace starts a hand of its own, and {ten} of the time its one card makes 21."
    if values[Action.SPLIT] < 0:
        return f"Every play loses on average, but two hands from {pair} lose less than one {hand}."
    if max(values[Action.STAND], values[Action.HIT]) < 0:
        return f"Your {hand} loses on average, but two hands from {pair} come out ahead."
    return f"Your {hand} is ahead on average, but two hands from {pair} gain more."


def _name(position: Position) -> str:
    return f"soft {position.total}" if position.is_soft else str(position.total)


def _pair(position: Position) -> str:
    return "aces" if position.hand[0] == ACE else f"{position.hand[0]}s"


def _bust_chance(position: Position) -> float:
    chances = next_card_chances(position.unseen, position.up)
    room = BEST_TOTAL - sum(position.hand)
    return sum(chance for points, chance in chances.items() if points > room)


def _after_one_card(position: Position) -> Showdown:
    win = push = 0.0
    for points, chance in next_card_chances(position.unseen, position.up).items():
        total = best_total(sum(position.hand) + points, ACE in (*position.hand, points))
        if total <= BEST_TOTAL:
            showdown = dealer_odds(changed(position.unseen, points, -1), position.up).against(total)
            win += chance * showdown.win
            push += chance * showdown.push
    return Showdown(win, push, max(1 - win - push, 0))
