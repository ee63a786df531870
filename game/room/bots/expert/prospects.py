"""The chance of the title, as a curve over the stack that the expert ends this round with.

The expert's every choice is the one that does best on such a curve. In the last round the
curve is counted out from the rivals' possible scores. Before that it is an estimate, fitted
by ``tests/benchmarks/train_expert.py``.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.room.bots.expert.fitted import SOFT_STEPS
from game.room.bots.expert.forecast import Odds
from rules.rulesets import STARTING_STACK, TOURNAMENT

TitleChance = Callable[[float], float]

SCALE = 300
"""Chips to one unit of the fitted curves' inputs."""
LEAST_TO_PLAY_ON = TOURNAMENT.min_bet.whole


class Rival(NamedTuple):
    score: float
    """The chips that it is expected to end this round with."""
    bet: float
    """What it is likely to go on betting."""


def estimated(rivals: Sequence[Rival], rounds_left: int) -> TitleChance:
    """The curve when more rounds follow this one, which `rounds_left` includes.

    It is a sum of soft steps that rise with the lead. The field slides each step along,
    according to the leader's score and bet, and how far beyond that score luck could carry
    anybody in the rounds that are left.
    """
    leader = max(rivals)
    luck = math.sqrt(rounds_left)
    threat = max(score + bet * luck for score, bet in rivals) - leader.score
    bar = leader.score - STARTING_STACK.whole
    steps = [
        (
            height,
            slope / SCALE,
            offset
            + (by_bar * bar + by_bet * leader.bet + by_threat * threat - slope * leader.score)
            / SCALE,
        )
        for height, slope, by_bar, by_bet, by_threat, offset in SOFT_STEPS[rounds_left]
    ]

    def title_chance(stack: float) -> float:
        if stack < LEAST_TO_PLAY_ON:
            return 0.0
        log_odds = 0.0
        for height, slope, offset in steps:
            log_odds += height * math.tanh(slope * stack + offset)
        return 1 / (1 + math.exp(-log_odds))

    return title_chance


def counted(rivals: Sequence[Odds]) -> TitleChance:
    """The curve in the last round, from the odds of each rival's final score.

    Those odds must all be for one dealer total, since only then are they independent.
    A tie counts as half a title.
    """
    landings = sorted(
        (score, rival, chance)
        for rival, odds in enumerate(rivals)
        for score, chance in odds.items()
    )
    scores = [score for score, _, _ in landings]
    # Climbing through the landings, note the chance that every rival has been passed.
    passed = [0.0] * len(rivals)
    all_passed = [math.prod(passed)]
    for _, rival, chance in landings:
        passed[rival] += chance
        all_passed.append(math.prod(passed))

    def title_chance(stack: float) -> float:
        return (
            all_passed[bisect_left(scores, stack)] + all_passed[bisect_right(scores, stack)]
        ) / 2

    return title_chance
