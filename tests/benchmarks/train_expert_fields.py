"""Tables of rivals for the expert's trainer, played many at a time with NumPy.

Arrays have one column for each table. No cards are dealt: a round draws the dealer's up card
and ending, and then each seat's net from the odds that go with them.
"""

from dataclasses import dataclass

import numpy as np

from game.room.bots.expert.forecast import CARD_ODDS
from game.room.bots.expert.rounds import NETS, Plan, dealer_ends, net_odds
from rules.rulesets import STARTING_STACK, TOURNAMENT

LEAST, MOST = TOURNAMENT.min_bet.whole, TOURNAMENT.max_bet.whole
ROUNDS = TOURNAMENT.round_limit
RIVALS = TOURNAMENT.max_seats - 1

DEALS = [(up, end) for up in CARD_ODDS for end in dealer_ends(up)]
DEAL_ODDS = np.array([CARD_ODDS[up] * dealer_ends(up)[end] for up, end in DEALS])
NET_ODDS_BY_DEAL = np.array([[net_odds(plan, up, end) for up, end in DEALS] for plan in Plan])

FIELD_ODDS = {"flat": 0.35, "mixed": 0.35, "varied": 0.3}
"""The arena's two reference fields, and tables of every size, boldness and cunning."""


@dataclass
class Rivals:
    """Each rival bets from `low` to `high` plus a `share` of its stack, until it starts to chase."""

    low: np.ndarray
    high: np.ndarray
    share: np.ndarray
    closing_rounds: np.ndarray
    margin: np.ndarray
    first_stacks: np.ndarray

    def bets(self, rng, stacks, expert_stack, rounds_left):
        habit = np.floor(rng.uniform(self.low, self.high + 1) + self.share * stacks)
        second, first = np.sort(np.vstack([stacks, expert_stack]), axis=0)[-2:]
        minding = np.where(
            stacks > second,
            np.minimum(habit, (stacks - second) // 2),
            np.maximum(habit, first - stacks + self.margin),
        )
        return legal(np.where(rounds_left <= self.closing_rounds, minding, habit), stacks)


def legal(wishes, stacks):
    return np.floor(np.minimum(np.clip(wishes, LEAST, MOST), stacks)) * (stacks >= LEAST)


def draw_rivals(rng, tables):
    shape = (RIVALS, tables)
    field = rng.choice(list(FIELD_ODDS), tables, p=list(FIELD_ODDS.values()))

    def by_field(flat, mixed, varied):
        mixed = np.reshape(mixed, (-1, 1))
        return np.where(field == "flat", flat, np.where(field == "mixed", mixed, varied))

    boldest = rng.choice([25, 100, 200, MOST], tables)
    usual = LEAST * (boldest / LEAST) ** rng.random(shape)
    whim = rng.choice([0, 0.8], shape)
    seated = np.arange(RIVALS)[:, None] < rng.choice([1, 2, 3, 4, RIVALS, RIVALS, RIVALS], tables)
    return Rivals(
        low=by_field(50, [10, 50, 100, 0, 10], usual * (1 - whim)),
        high=by_field(50, [10, 50, 100, 0, 200], usual * (1 + whim)),
        share=by_field(0, [0, 0, 0, 0.1, 0], 0),
        closing_rounds=by_field(0, 0, rng.choice([0, 0, 1, 1, 2, 3, 5, 10], shape)),
        margin=rng.uniform(10, 150, shape),
        first_stacks=by_field(1, 1, seated) * float(STARTING_STACK.whole),
    )


def draw_deals(rng, tables):
    return rng.choice(len(DEALS), tables, p=DEAL_ODDS)


def draw_nets(rng, deals, plans):
    """Each seat's result, as an index into `NETS`."""
    thresholds = NET_ODDS_BY_DEAL.cumsum(axis=-1)[plans, deals, :-1]
    return (rng.random(plans.shape)[..., None] > thresholds).sum(axis=-1)


def play_round(rng, deals, stacks, bets):
    """The stacks after a round played by the chart."""
    plans = np.where(stacks >= 2 * bets, Plan.BY_THE_CHART, Plan.NEVER)
    return stacks + bets * np.array(NETS)[draw_nets(rng, deals, plans)]


def play_among_themselves(rng, rivals):
    """The rivals' stacks and latest bets at the start of each round, by rounds left."""
    stacks, bets = rivals.first_stacks, np.zeros_like(rivals.first_stacks)
    tables = stacks.shape[1]
    positions = {}
    for rounds_left in range(ROUNDS, 0, -1):
        positions[rounds_left] = stacks, bets
        bets = rivals.bets(rng, stacks, np.zeros(tables), rounds_left)
        stacks = play_round(rng, draw_deals(rng, tables), stacks, bets)
    return positions
