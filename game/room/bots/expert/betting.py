"""What each opening bet is worth to the expert, as a chance of the title."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from operator import mul

from game.room.bots.expert import prospects
from game.room.bots.expert.fitted import DEALER_ODDS, NET_ODDS, NET_ODDS_BY_DEALER, RIVAL_DRIFT
from game.room.bots.expert.forecast import Odds, mix
from game.room.bots.expert.prospects import Rival
from game.room.bots.expert.rounds import NETS, Plan
from rules.legality import largest_bet
from rules.view import TableView

BetWorth = Callable[[int], float]

EARLY_BETS = (10, 25, 50, 75, 100, 130, 160, 200, 250, 300, 350, 400, 450, 500)
LAST_BET_STEP = 10
"""Last-round bets are tried this far apart, and then chip by chip around the best."""

AI_CHANGES_TACK = 0.2
PLAYER_CHANGES_TACK = 0.7
"""The chance that a rival's last bet of all answers the standings, not its own habit."""
CHASE_MARGIN = 30
"""How far past the leader a rival's chasing bet is taken to aim."""


def best_bet(view: TableView, seat: int, rounds_left: int, habit: int, slack: float) -> int:
    """The bet with the best chance of the title, for a seat that can bet and has a rival.

    The legal bet `habit` is kept unless it gives up more than `slack` of that chance.
    """
    least, most = view.rules.min_bet.whole, largest_bet(view, seat).whole
    # Half the stack is the most that still leaves enough to double.
    landmarks = (least, view.seats[seat].stack.whole // 2, most)

    def best_of(bets: Iterable[int]) -> int:
        return max(sorted(bet for bet in bets if least <= bet <= most), key=worth)

    if rounds_left > 1:
        worth = cache(_early_worth(view, seat, rounds_left))
        best = best_of([*EARLY_BETS, *landmarks])
    else:
        worth = cache(_last_worth(view, seat))
        best = best_of([*range(least, most, LAST_BET_STEP), *landmarks])
        best = best_of(range(best - LAST_BET_STEP, best + LAST_BET_STEP))
    if not worth(best):
        return most  # Only a freak run of splits and doubles can still win.
    return habit if worth(habit) >= worth(best) * (1 - slack) else best


def usual_bet(view: TableView, seat: int) -> int:
    """A seat's latest bet, as far as it could make it again; the minimum if it sat out."""
    if not view.can_afford_bet(seat):
        return 0
    rival = view.seats[seat]
    return min(max(rival.bet, view.rules.min_bet), rival.stack).whole


def _early_worth(view: TableView, seat: int, rounds_left: int) -> BetWorth:
    stack = view.seats[seat].stack.number
    rivals = [
        (view.seats[rival].stack.number, usual_bet(view, rival)) for rival in _others(view, seat)
    ]
    # Everyone faces the same dealer, so the rivals tend to win when the expert does.
    curves = [
        prospects.estimated([Rival(score + drift * bet, bet) for score, bet in rivals], rounds_left)
        for drift in RIVAL_DRIFT
    ]

    def worth(bet: int) -> float:
        chances = [curve(stack + net * bet) for net, curve in zip(NETS, curves, strict=True)]
        return max(_average(chances, NET_ODDS[plan]) for plan in _plans(stack, bet))

    return worth


def _last_worth(view: TableView, seat: int) -> BetWorth:
    stack = view.seats[seat].stack.number
    rivals = [
        (view.seats[rival].stack.number, _last_bets(view, rival)) for rival in _others(view, seat)
    ]
    curves = [
        prospects.counted([_final_scores(score, bets, dealer) for score, bets in rivals])
        for dealer in range(len(DEALER_ODDS))
    ]
    joint_odds = [
        [dealer * net for dealer, nets in zip(DEALER_ODDS, by_dealer, strict=True) for net in nets]
        for by_dealer in NET_ODDS_BY_DEALER
    ]

    def worth(bet: int) -> float:
        chances = [curve(stack + net * bet) for curve in curves for net in NETS]
        return max(_average(chances, joint_odds[plan]) for plan in _plans(stack, bet))

    return worth


def _last_bets(view: TableView, rival: int) -> Odds:
    """What a rival may bet in the last round: as before, enough to lead, or all it can."""
    if not view.can_afford_bet(rival):
        return {0: 1.0}
    seat = view.seats[rival]
    most = largest_bet(view, rival).whole
    gap = (max(view.seats[other].stack for other in _others(view, rival)) - seat.stack).whole
    enough = min(max(gap + CHASE_MARGIN, view.rules.min_bet.whole), most)
    changes = AI_CHANGES_TACK if seat.is_ai else PLAYER_CHANGES_TACK
    return mix(
        [
            (1 - changes, {usual_bet(view, rival): 1.0}),
            (changes, mix([(0.5, {enough: 1.0}), (0.5, {most: 1.0})])),
        ]
    )


def _final_scores(stack: float, bets: Odds, dealer: int) -> Odds:
    def after(bet: float) -> Odds:
        plan = Plan.BY_THE_CHART if stack >= 2 * bet else Plan.NEVER
        nets = zip(NETS, NET_ODDS_BY_DEALER[plan][dealer], strict=True)
        return (
            {stack + net * bet: chance for net, chance in nets if chance} if bet else {stack: 1.0}
        )

    return mix((chance, after(bet)) for bet, chance in bets.items())


def _plans(stack: float, bet: int) -> Sequence[Plan]:
    return _ALL_PLANS if stack >= 2 * bet else (Plan.NEVER,)


def _average(values: Iterable[float], odds: Iterable[float]) -> float:
    total: float = sum(map(mul, values, odds))
    return total


def _others(view: TableView, seat: int) -> list[int]:
    return [other for other in range(len(view.seats)) if other != seat]


_ALL_PLANS = tuple(Plan)
