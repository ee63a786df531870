"""The tables that the expert trains at, played thousands at a time with NumPy.

Arrays have one row for each seat and one column for each table. No cards are dealt: a round
draws the dealer's up card and ending, and then each seat's net from the odds that go with
them. All luck is drawn beforehand, so that every candidate meets the same rounds.
"""

import numpy as np

from game.room.bots.expert.forecast import CARD_ODDS
from game.room.bots.expert.rounds import NETS, Plan, dealer_ends, net_odds
from rules.rulesets import STARTING_STACK, TOURNAMENT

LEAST, MOST = TOURNAMENT.min_bet.whole, TOURNAMENT.max_bet.whole
ROUNDS = TOURNAMENT.round_limit
RIVALS = TOURNAMENT.max_seats - 1
NEAR_TIE = 10
"""A finish this close counts as part of a title, which steadies the search."""

DEALS = [(up, end) for up in CARD_ODDS for end in dealer_ends(up)]
DEAL_ODDS = np.array([CARD_ODDS[up] * dealer_ends(up)[end] for up, end in DEALS])
NET_ODDS_BY_DEAL = np.array([[net_odds(plan, up, end) for up, end in DEALS] for plan in Plan])


def wished_bets(tactics, stack, rival_stacks, usual_bets):
    """`chase.wished_bet` for many tables. A test holds the two together."""
    bets = np.minimum(usual_bets, tactics.wildest)
    reaches = rival_stacks + tactics.reach * bets
    furthest = reaches.max(axis=0)
    # Far smaller threats change nothing, and are slow to work with.
    threats = np.exp(np.maximum((reaches - furthest) / tactics.crowding, -20))
    crowd = threats.sum(axis=0)
    front_bet = (threats * bets).sum(axis=0) / crowd
    shortfall = furthest + tactics.crowding * np.log(crowd) + tactics.margin - stack
    wish = tactics.boldness * np.maximum(shortfall, 0) * (shortfall > tactics.patience)
    wish += tactics.shadow * front_bet * (shortfall > -tactics.safety * front_bet)
    return np.where(shortfall < tactics.desperation * stack, np.minimum(wish, stack / 2), wish)


def legal(wishes, stacks):
    return np.floor(np.minimum(np.clip(wishes, LEAST, MOST), stacks)) * (stacks >= LEAST)


class Field:
    """Tables of rivals. ``wishes(rounds_left, stacks, usual_bets, expert's stack, its bet)``
    gives their bets, and may look at the expert only in the last `watchful_rounds`."""

    def __init__(self, rng, tables, wishes, watchful_rounds=0, seated=True):
        self._wishes, self._watchful_rounds = wishes, watchful_rounds
        self._first_stacks = np.full((RIVALS, tables), STARTING_STACK.whole, np.float32) * seated
        self._nets = {left: _draw_nets(rng, tables) for left in range(1, ROUNDS + 1)}
        self._rival_rounds = {}

    def titles(self, tactics_by_round):
        """How many of these tables an expert with these tactics wins."""
        stacks = self._first_stacks
        usual_bets = legal(np.zeros_like(stacks), stacks)
        stack = np.full_like(stacks[0], STARTING_STACK.whole)
        bet = usual_bets[0]
        for left in range(ROUNDS, 0, -1):
            if left <= self._watchful_rounds or left not in self._rival_rounds:
                bets = legal(self._wishes(left, stacks, usual_bets, stack, bet), stacks)
                after = _settle(stacks, bets, *self._nets[left][:, 1:])
                self._rival_rounds[left] = after, legal(bets, after)
            bet = legal(wished_bets(tactics_by_round[left], stack, stacks, usual_bets), stack)
            stack = _settle(stack, bet, *self._nets[left][:, 0])
            stacks, usual_bets = self._rival_rounds[left]
        return float(np.clip((stack - stacks.max(axis=0)) / NEAR_TIE + 0.5, 0, 1).sum())


def flat_field(rng, tables):
    """Five of ``flat:50``."""
    return Field(rng, tables, lambda left, stacks, *_: np.full_like(stacks, 50))


def mixed_field(rng, tables):
    """``flat:10,flat:50,flat:100,percent:10,random:10-200``."""

    def wishes(left, stacks, *_):
        rows = np.broadcast_arrays(10, 50, 100, stacks[3] // 10, rng.integers(10, 201, tables))
        return np.array(rows, np.float32)

    return Field(rng, tables, wishes)


def varied_field(rng, tables):
    """One to five rivals of any boldness, most of whom chase the leader near the end."""
    shape = (RIVALS, tables)
    boldest = rng.choice([25, 100, 200, MOST], tables)
    usual = LEAST * (boldest / LEAST) ** rng.random(shape)
    whims = rng.choice([0, 0.8], shape) * rng.uniform(-1, 1, (ROUNDS, *shape))
    habits = (usual * (1 + whims)).astype(np.float32)
    closing_rounds = rng.choice([0, 0, 1, 1, 2, 3, 5], shape)
    margins = rng.uniform(10, 150, shape).astype(np.float32)
    seated = np.arange(RIVALS)[:, None] < rng.choice([1, 2, 3, 4, RIVALS, RIVALS, RIVALS], tables)

    def wishes(left, stacks, usual_bets, expert_stack, expert_bet):
        gaps = np.maximum(stacks.max(axis=0), expert_stack) - stacks
        chases = (gaps + margins) * ((left <= closing_rounds) & (gaps > 0))
        return np.maximum(habits[left - 1], chases)

    return Field(rng, tables, wishes, closing_rounds.max(), seated)


def expert_field(rng, tables, tactics_by_round):
    """Five other experts, as a player meets them."""
    others = np.array([np.delete(np.arange(RIVALS + 1), seat) for seat in range(RIVALS)]).T

    def wishes(left, stacks, usual_bets, expert_stack, expert_bet):
        all_stacks = np.vstack([stacks, expert_stack])
        all_bets = np.vstack([usual_bets, legal(expert_bet, expert_stack)])
        return wished_bets(tactics_by_round[left], stacks, all_stacks[others], all_bets[others])

    return Field(rng, tables, wishes, ROUNDS)


def _draw_nets(rng, tables):
    """Each seat's net in one round: with no chips to double, and by the chart."""
    deals = rng.choice(len(DEALS), tables, p=DEAL_ODDS)
    luck = rng.random((RIVALS + 1, tables))
    nets = []
    for plan in (Plan.NEVER, Plan.BY_THE_CHART):
        thresholds = NET_ODDS_BY_DEAL[plan].cumsum(axis=1)[deals, :-1].T
        nets.append(np.take(NETS, sum(luck > threshold for threshold in thresholds)))
    return np.array(nets, np.float32)


def _settle(stacks, bets, net_if_short, net):
    return stacks + bets * (net_if_short + (stacks >= 2 * bets) * (net - net_if_short))
