"""The odds of a whole round, before any card is dealt.

Working these out takes too long to do at the table, so the trainer stores them in `fitted`.
"""

from enum import IntEnum

from game.room.bots.expert import forecast
from game.room.bots.expert.forecast import CARD_ODDS, Odds, Total, with_card
from rules.hands import ACE, BEST_TOTAL, TEN
from rules.settlement import NATURAL_PAYS

NETS = (-2, -1, 0, 1, NATURAL_PAYS, 2)
"""What a round wins for each chip bet. The rare larger swings are counted as 2."""
DEALER_NATURAL = BEST_TOTAL + 1
DEALER_ENDS = (forecast.DEALER_BUST, 17, 18, 19, 20, 21, DEALER_NATURAL)


class Plan(IntEnum):
    """How freely a seat means to double and split. All but the first need chips in reserve."""

    NEVER = 0
    BY_THE_CHART = 1
    EAGERLY = 2
    """Also doubles any 7 to 11, and any soft hand under 19."""
    ALWAYS = 3


def dealer_ends(up: int) -> Odds:
    """The chance of each of `DEALER_ENDS`, before the peek."""
    natural = {ACE: CARD_ODDS[TEN], TEN: CARD_ODDS[ACE]}.get(up, 0.0)
    return forecast.mix(
        [(natural, {DEALER_NATURAL: 1.0}), (1 - natural, forecast.dealer_totals(up))]
    )


def net_odds(plan: Plan, up: int, dealer: float) -> list[float]:
    """The chance of each of `NETS` for a seat, if the dealer shows `up` and ends on `dealer`."""
    odds = forecast.mix(
        (CARD_ODDS[first] * CARD_ODDS[second], _two_cards(plan, first, second, up, dealer))
        for first in CARD_ODDS
        for second in CARD_ODDS
    )
    chances = [0.0] * len(NETS)
    for net, chance in odds.items():
        chances[NETS.index(min(max(net, NETS[0]), NETS[-1]))] += chance
    return chances


def _two_cards(plan: Plan, first: int, second: int, up: int, dealer: float) -> Odds:
    total = with_card(with_card(Total(), first), second)
    if total.points == BEST_TOTAL:
        return {0 if dealer == DEALER_NATURAL else NATURAL_PAYS: 1.0}
    if dealer == DEALER_NATURAL:
        return {-1: 1.0}
    if plan is Plan.NEVER:
        return forecast.played(total, up, dealer, False)
    if first == second and forecast.chart_splits(first, up):
        return forecast.split(first, up, dealer, True)
    is_tempting = total.points < 19 if total.is_soft else 7 <= total.points <= 11
    if plan is Plan.ALWAYS or (plan is Plan.EAGERLY and is_tempting):
        return forecast.doubled(total, dealer)
    return forecast.played(total, up, dealer, True)
