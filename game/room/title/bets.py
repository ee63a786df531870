"""What each bet does to a seat's chance of the title, given the other seats' bets."""

import math
from collections.abc import Sequence
from operator import mul

from msgspec import Struct

from game.room.bots.expert.finish import title_chance_against
from game.room.bots.expert.fitted import DEALER_ODDS, NET_ODDS
from game.room.bots.expert.forecast import Odds, mix
from game.room.bots.expert.rounds import NETS, Plan
from game.room.bots.policy import best_rival_stack, legal_bet, rivals_of
from game.room.title.chances import EFFORT, futures_for, rounds_to_play
from game.room.title.draws import Array
from game.room.title.futures import Futures
from game.room.title.reading import Reading
from rules.legality import largest_bet
from rules.view import TableView

WORTH_A_WORD = 0.02
"""A choice that gives up this much of the title, or half of what was left, is a mistake."""

_RUNGS = (0, 10, 40, 90, 160, 250, 360, 500)
_MARGIN = 20
_TIE = 1e-4
"""The stored odds of a round have four decimals."""
_STANDARD_ERRORS = 2


class BetVerdict(Struct, frozen=True):
    bet: int
    bet_odds: float
    best_bet: int
    best_odds: float

    @property
    def cost(self) -> float:
        return self.best_odds - self.bet_odds


def bet_odds(
    view: TableView,
    seat: int,
    bets: Sequence[int],
    choices: Sequence[int],
    reading: Reading | None = None,
) -> list[float]:
    """The seat's chance with each of `choices` in place of its own among `bets`.

    Betting must be open. The last round is counted out, and earlier ones are sampled.
    """
    reading = reading or Reading()
    if rounds_to_play(view) == 1:
        return _last_round(view, seat, bets, choices, reading)
    odds: list[float] = _sample(view, seat, bets, choices, reading, EFFORT).mean(1).tolist()
    return odds


def judge_bet(
    view: TableView, seat: int, bets: Sequence[int], reading: Reading | None = None
) -> BetVerdict:
    """The bet that was made stays the best, unless another is clearly better."""
    reading, bet = reading or Reading(), bets[seat]
    if rounds_to_play(view) == 1:
        choices = legal_bets(view, seat)
        odds = dict(zip(choices, bet_odds(view, seat, bets, choices, reading), strict=True))
        top = max(odds.values())
        equals = [choice for choice in choices if odds[choice] >= top * (1 - _TIE)]
        best = bet if bet in equals else min(equals, key=lambda one: (not one, one % 5 > 0, one))
        return BetVerdict(bet, odds[bet], best, odds[best])
    choices = _worth_trying(view, seat, bets)
    best = choices[_sample(view, seat, bets, choices, reading, EFFORT // 4).mean(1).argmax()]
    # Fresh futures, since the winner of a noisy contest looks better than it is.
    made, other = _sample(view, seat, bets, [bet, best], reading, EFFORT, seed=1)
    gain = other - made
    if gain.mean() <= _STANDARD_ERRORS * gain.std() / math.sqrt(len(gain)):
        best, other = bet, made
    return BetVerdict(bet, float(made.mean()), best, float(other.mean()))


def is_mistake(odds: float, best_odds: float) -> bool:
    return best_odds - odds >= WORTH_A_WORD or odds < best_odds / 2


def legal_bets(view: TableView, seat: int) -> list[int]:
    """Sitting out is a bet of 0."""
    return [0, *range(view.rules.min_bet.whole, largest_bet(view, seat).whole + 1)]


def _worth_trying(view: TableView, seat: int, bets: Sequence[int]) -> list[int]:
    """A ladder of bets, and those that pass or shadow the best rival."""
    stack = view.seats[seat].stack
    gap = (best_rival_stack(view, seat) - stack).whole
    rival = max(rivals_of(view, seat), key=lambda other: view.seats[other].stack, default=seat)
    aimed = (gap + _MARGIN, gap + bets[rival] + _MARGIN, stack.whole // 2)
    wishes = (*_RUNGS, *(wish - wish % 5 for wish in aimed))
    return sorted({legal_bet(view, seat, wish).whole if wish else 0 for wish in wishes})


def _sample(
    view: TableView,
    seat: int,
    bets: Sequence[int],
    choices: Sequence[int],
    reading: Reading,
    effort: int,
    seed: int = 0,
) -> Array:
    left = rounds_to_play(view)
    futures = Futures(view, reading, futures_for(effort, left), seed)
    futures.deal([[*bets[:seat], choice, *bets[seat + 1 :]] for choice in choices], left)
    shares: Array = futures.play_out(left - 1)[seat].astype(float)
    return shares


def _last_round(
    view: TableView, seat: int, bets: Sequence[int], choices: Sequence[int], reading: Reading
) -> list[float]:
    """The seat doubles and splits as freely as suits its bet."""
    me, experts = view.seats[seat], reading.expert_chances(view)
    rivals = [
        rival
        for rival in rivals_of(view, seat)
        if (view.seats[rival].has_played or bets[rival]) and not view.seats[rival].is_banned
    ]
    finishes = [
        title_chance_against([_scores(view, n, bets[n], experts[n], ending) for n in rivals])
        for ending in range(len(DEALER_ODDS))
    ]
    pairings = [
        [ending * net for ending, nets in zip(DEALER_ODDS, plan, strict=True) for net in nets]
        for plan in NET_ODDS
    ]

    def chance(bet: int) -> float:
        if me.is_banned or not (bet or me.has_played):
            return 0.0
        stack = me.stack.number
        titles = [finish(stack + net * bet) for finish in finishes for net in NETS]
        plans = pairings if stack >= 2 * bet else [pairings[Plan.NEVER]]
        best: float = max(sum(map(mul, titles, odds)) / sum(odds) for odds in plans)
        return min(best, 1.0)

    return [chance(bet) for bet in choices]


def _scores(view: TableView, seat: int, bet: int, expert: float, ending: int) -> Odds:
    stack = view.seats[seat].stack.number
    if stack < 2 * bet:
        plans = {Plan.NEVER: 1.0}
    elif stack + bet < best_rival_stack(view, seat).number:
        plans = {Plan.ALWAYS: expert, Plan.BY_THE_CHART: 1 - expert}
    else:
        plans = {Plan.BY_THE_CHART: 1.0}
    return mix(
        (weight * chance / sum(NET_ODDS[plan][ending]), {stack + net * bet: 1.0})
        for plan, weight in plans.items()
        for net, chance in zip(NETS, NET_ODDS[plan][ending], strict=True)
    )
