"""The expert's bet in the last round, found by counting out how the round may end."""

from collections.abc import Callable, Iterable
from functools import cache
from operator import mul

from game.room.bots.expert.finish import title_chance_against
from game.room.bots.expert.fitted import DEALER_ODDS, NET_ODDS
from game.room.bots.expert.forecast import Odds, mix
from game.room.bots.expert.rounds import NETS, Plan
from game.room.bots.policy import best_rival_stack, legal_bet, rivals_of
from rules.legality import largest_bet
from rules.view import TableView

COARSE_STEP = 10
"""Bets are tried this far apart, and then chip by chip around the best."""

BOT_CHANGES_TACK = 0.1
PLAYER_CHANGES_TACK = 0.7
"""The chance that a rival's last bet of all answers the standings, and not its habit."""
CHASE_MARGIN = 30
"""How far past the leader a rival's chasing bet is taken to aim."""


def last_bet(view: TableView, seat: int, habit: int, slack: float) -> int:
    """The bet with the best chance of the title, for a seat that can bet and has a rival.

    The legal bet `habit` is kept unless it gives up more than `slack` of that chance.
    """
    least, most = view.rules.min_bet.whole, largest_bet(view, seat).whole
    worth = cache(_chance_by_bet(view, seat))

    def best_of(bets: Iterable[int]) -> int:
        return max(sorted(bet for bet in bets if least <= bet <= most), key=worth)

    most_that_can_double = view.seats[seat].stack.whole // 2
    best = best_of([*range(least, most, COARSE_STEP), most_that_can_double, most])
    best = best_of(range(best - COARSE_STEP, best + COARSE_STEP))
    if not worth(best):
        return most  # Only a freak round can still bring the title.
    return habit if worth(habit) >= worth(best) * (1 - slack) else best


def usual_bet(view: TableView, seat: int) -> int:
    """A seat's latest bet, as far as it could make it again; the minimum if it sat out."""
    return legal_bet(view, seat, view.seats[seat].bet.whole).whole


def _chance_by_bet(view: TableView, seat: int) -> Callable[[int], float]:
    stack = view.seats[seat].stack.number
    rivals = [
        (view.seats[rival].stack.number, _likely_bets(view, rival))
        for rival in rivals_of(view, seat)
    ]
    finishes = [
        title_chance_against([_final_scores(chips, bets, dealer) for chips, bets in rivals])
        for dealer in range(len(DEALER_ODDS))
    ]
    # For each plan, the chance of every pairing of a dealer ending with a net.
    pairings = [
        [ending * net for ending, nets in zip(DEALER_ODDS, plan, strict=True) for net in nets]
        for plan in NET_ODDS
    ]

    def chance(bet: int) -> float:
        titles = [finish(stack + net * bet) for finish in finishes for net in NETS]
        plans = pairings if stack >= 2 * bet else [pairings[Plan.NEVER]]
        best: float = max(sum(map(mul, titles, odds)) for odds in plans)
        return best

    return chance


def _likely_bets(view: TableView, rival: int) -> Odds:
    """What a rival may bet: the same again, enough to take the lead, or all that it can."""
    seat = view.seats[rival]
    gap = (best_rival_stack(view, rival) - seat.stack).whole
    enough = legal_bet(view, rival, gap + CHASE_MARGIN).whole
    everything = legal_bet(view, rival, view.rules.max_bet.whole).whole
    changes = BOT_CHANGES_TACK if seat.is_ai else PLAYER_CHANGES_TACK
    bets = [(1 - changes, usual_bet(view, rival)), (changes / 2, enough), (changes / 2, everything)]
    return mix((chance, {bet: 1.0}) for chance, bet in bets)


def _final_scores(stack: float, bets: Odds, dealer: int) -> Odds:
    scores: Odds = {}
    for bet, bet_chance in bets.items():
        plan = Plan.BY_THE_CHART if stack >= 2 * bet else Plan.NEVER
        for net, net_chance in zip(NETS, NET_ODDS[plan][dealer], strict=True):
            score = stack + net * bet
            scores[score] = scores.get(score, 0.0) + bet_chance * net_chance
    return scores
