"""Values every two-card hand from one shoe, with a single pass of `play` for each up card."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from math import perm

from rules.hands import ACE, BEST_TOTAL, TEN, Action
from rules.odds.play import START, Play, solve
from rules.odds.position import POINTS, Counts, Position, best_total, changed
from rules.odds.split import split_value
from rules.odds.values import SURRENDER_NET
from rules.rulesets import Ruleset

_TEN_RANKS = 4


def deal_every_opening(
    shoe: Counts, rules: Ruleset
) -> Iterator[tuple[tuple[int, int], int, float, dict[Action, float]]]:
    """The fields of each `Opening`."""
    for up in POINTS:
        rest = changed(shoe, up, -1)
        play = solve((), up, rest, rules)
        for first, second in combinations_with_replacement(POINTS, 2):
            seconds = rest[second - 1] - 1 if first == second else 2 * rest[second - 1]
            dealt = shoe[up - 1] * rest[first - 1] * seconds / perm(sum(shoe), 3)
            half = play.futures.after[START, first - 1]
            row = play.futures.after[half, second - 1]
            played = float(play.no_natural[row])
            nets = _nets(play, row, best_total(first + second, first == ACE), rules)
            if first == second:
                nets[Action.SPLIT] = split_value(_pair(first, up, rest, rules), play, half)
            values = {action: net / played for action, net in nets.items()}
            yield (first, second), up, dealt * played, values


def _nets(play: Play, row: int, total: int, rules: Ruleset) -> dict[Action, float]:
    if total == BEST_TOTAL:
        return {}
    nets = play.nets(row)
    if not rules.may_double_on(total):
        del nets[Action.DOUBLE]
    if rules.has_surrender:
        nets[Action.SURRENDER] = SURRENDER_NET * float(play.no_natural[row])
    return nets


def _pair(card: int, up: int, rest: Counts, rules: Ruleset) -> Position:
    unseen = changed(rest, card, -2)
    is_one_rank_of_four = card == TEN and not rules.splits_by_value
    return Position(
        hand=(card, card),
        up=up,
        unseen=unseen,
        actions=(Action.SPLIT,),
        spare_stakes=2 * rules.max_hands,
        splits_left=rules.max_hands - 1,
        twins=(rest[card - 1] + 1) // _TEN_RANKS - 2 if is_one_rank_of_four else unseen[card - 1],
        rules=rules,
    )
