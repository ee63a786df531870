"""Fits the expert's estimate of its title chance, and writes ``expert/fitted.py``.

    python -m tests.benchmarks.train_expert

It works back from the last round. For each round it draws many positions, plays that round
once from each, and scores the outcome by the best next bet on the curve that it has already
fitted for the round after. A small sum of soft steps is then fitted to those scores.

The seed is fixed. Another NumPy or processor may round differently, and so write different
numbers for curves that are just as good.
"""

import argparse
import sys
from pathlib import Path

import numpy as np

from game.room.bots.expert import fitted
from game.room.bots.expert.betting import EARLY_BETS
from game.room.bots.expert.prospects import SCALE
from game.room.bots.expert.rounds import DEALER_ENDS, NETS, Plan
from rules.rulesets import STARTING_STACK
from tests.benchmarks import train_expert_fields as fields
from tests.benchmarks.train_expert_fields import DEAL_ODDS, DEALS, LEAST, NET_ODDS_BY_DEAL, ROUNDS

SEED = 17
TABLES = 200_000
STEPS = 14
INPUTS = 5
"""The lead, the bar, the leader's bet, the threat, and a constant: see `prospects.estimated`."""
WEIGHT_DECAY = 0.003
"""Keeps the curves smooth where positions are few."""

NET_ODDS = DEAL_ODDS @ NET_ODDS_BY_DEAL
_BY_THE_CHART = NET_ODDS_BY_DEAL[Plan.BY_THE_CHART]
RIVAL_DRIFT = (DEAL_ODDS * (_BY_THE_CHART @ NETS)) @ _BY_THE_CHART / NET_ODDS[Plan.BY_THE_CHART]


def describe(stacks, last_bets, drift, rounds_left):
    """The leader's expected score, and the curve's inputs that do not depend on the expert."""
    bets = fields.legal(last_bets, stacks)
    scores = stacks + drift * bets
    leader = scores.max(axis=0)
    leaders_bet = (bets * (scores == leader)).max(axis=0)
    threat = (scores + bets * np.sqrt(rounds_left)).max(axis=0) - leader
    field = [leader - STARTING_STACK.whole, leaders_bet, threat, np.full_like(leader, SCALE)]
    return leader, np.array(field) / SCALE


def logistic(log_odds):
    return 1 / (1 + np.exp(-log_odds))


def best_chance(steps, stack, stacks, last_bets, rounds_left):
    """The title chance of the best bet, as `betting` finds it."""
    wishes = np.vstack([np.outer(EARLY_BETS, np.ones_like(stack)), stack // 2])
    bets = fields.legal(wishes, stack)
    chances = []
    for net, drift in zip(NETS, RIVAL_DRIFT, strict=True):
        leader, field = describe(stacks, last_bets, drift, rounds_left)
        after = stack + net * bets
        leads = ((after - leader) / SCALE).astype(np.float32)
        offsets = (steps[:, 2:] @ field).astype(np.float32)
        log_odds = sum(
            height * np.tanh(slope * leads + offset)
            for (height, slope), offset in zip(steps[:, :2], offsets, strict=True)
        )
        chances.append(logistic(log_odds) * (after >= LEAST))
    by_plan = np.tensordot(NET_ODDS.astype(np.float32), chances, axes=1)
    return np.where(stack >= 2 * bets, by_plan.max(axis=0), by_plan[Plan.NEVER]).max(axis=0)


def draw_examples(rng, rivals, position, rounds_left, next_steps):
    """Inputs to this round's curve, and what each position turned out to be worth."""
    stacks, last_bets = position
    tables = stacks.shape[1]
    # Half the expert's stacks are near the lead, where the curve bends most.
    leader = stacks.max(axis=0)
    near = leader + rng.normal(60, 200, tables)
    anywhere = rng.uniform(0, leader + rng.choice([500, 1500], tables))
    after = np.maximum(np.where(rng.random(tables) < 0.5, near, anywhere), LEAST)
    deals = fields.draw_deals(rng, tables)
    net = fields.draw_nets(rng, deals, np.full(tables, Plan.BY_THE_CHART))
    # Rivals bet against the stack that the expert had before the round, not after it.
    before = after - np.array(NETS)[net] * rng.choice([LEAST, 50, 200], tables)
    bets = rivals.bets(rng, stacks, before, rounds_left)
    next_stacks = fields.play_round(rng, deals, stacks, bets)
    if rounds_left == 1:
        worth = after > next_stacks.max(axis=0)
    else:
        worth = best_chance(next_steps, after, next_stacks, bets, rounds_left - 1)
    leader, field = describe(stacks, last_bets, RIVAL_DRIFT[net], rounds_left)
    inputs = np.vstack([(after - leader) / SCALE, field])
    return inputs.astype(np.float32), worth.astype(np.float32)


def fit(steps, inputs, worth, passes):
    """Least squares by Levenberg-Marquardt, starting from `steps`. Also gives the typical miss."""

    def attempt(steps):
        rises = np.tanh(steps[:, 1:] @ inputs)
        chances = logistic(steps[:, 0] @ rises)
        misses = worth - chances
        return misses @ misses + WEIGHT_DECAY * (steps**2).sum(), rises, chances

    damping = 1.0
    cost, rises, chances = attempt(steps)
    for _ in range(passes):
        gain = chances * (1 - chances)
        slopes = np.empty((STEPS, 1 + INPUTS, len(worth)), np.float32)
        slopes[:, 0] = rises * gain
        np.multiply((steps[:, :1] * (1 - rises**2) * gain)[:, None], inputs, out=slopes[:, 1:])
        slopes = slopes.reshape(steps.size, -1)
        curvature = slopes @ slopes.T
        downhill = slopes @ (worth - chances) - WEIGHT_DECAY * steps.ravel()
        for _ in range(8):
            change = np.linalg.solve(
                curvature + (damping + WEIGHT_DECAY) * np.eye(steps.size), downhill
            )
            tried = (steps + change.reshape(steps.shape)).astype(np.float32)
            outcome = attempt(tried)
            if outcome[0] < cost:
                steps, (cost, rises, chances) = tried, outcome
                damping /= 4
                break
            damping *= 5
    return steps, float(np.sqrt(cost / len(worth)))


def train(tables, seed):
    """The soft steps for each number of rounds left."""
    rng = np.random.default_rng(seed)
    rivals = fields.draw_rivals(rng, tables)
    positions = fields.play_among_themselves(rng, rivals)
    steps = np.column_stack(
        [np.full(STEPS, 0.3), rng.uniform(0.3, 2, STEPS), rng.normal(0, 0.5, (STEPS, INPUTS - 1))]
    ).astype(np.float32)
    curves = {}
    for rounds_left in range(1, ROUNDS + 1):
        inputs, worth = draw_examples(rng, rivals, positions[rounds_left], rounds_left, steps)
        # Neighbouring curves are much alike, except near the end.
        steps, miss = fit(steps, inputs, worth, passes=40 if rounds_left <= 4 else 15)
        curves[rounds_left] = steps
        print(f"{rounds_left} rounds left: typical miss {miss:.3f}", file=sys.stderr)
    del curves[1]  # The expert counts the last round out instead.
    return curves


def odds_by_dealer():
    """The chance of each dealer ending, and of each net given the plan and that ending."""
    weights = DEAL_ODDS * np.array([[end == each for _, end in DEALS] for each in DEALER_ENDS])
    dealer_odds = weights.sum(axis=1)
    return dealer_odds, (weights / dealer_odds[:, None]) @ NET_ODDS_BY_DEAL


def literal(numbers, depth=0):
    """An array as nested tuples, laid out as the formatter would."""
    if numbers.ndim == 1:
        return f"({', '.join(f'{number:.4f}' for number in numbers)})"
    indent = "    " * depth
    rows = "".join(f"{indent}    {literal(row, depth + 1)},\n" for row in numbers)
    return f"(\n{rows}{indent})"


def module_text(curves):
    dealer_odds, net_odds_by_dealer = odds_by_dealer()
    soft_steps = "".join(f"    {left}: {literal(steps, 1)},\n" for left, steps in curves.items())
    return f'''"""GENERATED by ``python -m tests.benchmarks.train_expert``. Do not edit."""

DEALER_ODDS = {literal(dealer_odds)}
"""The chance of each of `rounds.DEALER_ENDS`."""

NET_ODDS = {literal(NET_ODDS)}
"""For each `rounds.Plan`, the chance of each of `rounds.NETS`."""

NET_ODDS_BY_DEALER = {literal(net_odds_by_dealer)}
"""The same, given each dealer ending."""

RIVAL_DRIFT = {literal(RIVAL_DRIFT)}
"""A rival's mean net for each chip bet, given each of the expert's own nets."""

SOFT_STEPS = {{
{soft_steps}}}
"""By rounds left, the steps of `prospects.estimated`."""
'''


def main():
    parser = argparse.ArgumentParser(description="Fit the expert's title-chance curves.")
    parser.add_argument("--tables", type=int, default=TABLES)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--out", type=Path, default=Path(fitted.__file__))
    options = parser.parse_args()
    text = module_text(train(options.tables, options.seed))
    options.out.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
