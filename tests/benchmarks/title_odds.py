"""Are the odds of the title true? ``python -m tests.benchmarks.title_odds``. Exit 1 is a miss.

Each game seats six of the seven characters, all at one level. The engine is told neither their
names nor their level. It plays fewer futures than it does for a review or the live panel, which
adds noise; ``--futures 1`` gives their very numbers.
"""

import argparse
import math
import sys
import time
from collections import Counter, defaultdict
from enum import StrEnum

from game.room.arena import play_game
from game.room.bots.characters import CHARACTERS, policy_for
from game.room.bots.policy import Level, rounds_left
from game.room.title.chances import EFFORT, title_odds
from game.room.title.futures import MOST_FUTURES
from game.room.title.review import moments, review_title
from rules.chance import Chance, key_from_seed
from rules.view import Phase
from tests.benchmarks.report import judge

UNSEEN_SEED = 4001
"""A seed is spent once its result has been seen: a changed model needs a new one."""
EARLY_ROUNDS, EARLY_TURNS = 10, 5
TARGET_POINTS = 3
TARGET_SECONDS = 3
REVIEWS = 3


class Moment(StrEnum):
    BEFORE_BETS = "before the bets"
    AFTER_BETS = "after the bets"
    IN_PLAY = "in play"


def games(level, seed, count):
    for number in range(count):
        names = Chance(key_from_seed(seed, "cast"), str(number)).shuffled(CHARACTERS)[:6]
        yield play_game([policy_for(name, level) for name in names], seed, number).record(names)


def forecasts(record, number, share):
    """To bound the run, games take turns at the early rounds, and at one to watch in play."""
    watched, asked = 1 + number % (record.ruleset.round_limit - 1), set()
    for view, reading in moments(record):
        is_last = rounds_left(view) == 1
        effort = int(share * min(EFFORT, MOST_FUTURES * rounds_left(view)))
        if view.phase is Phase.BETTING:
            if view.round > EARLY_ROUNDS or (view.round + number) % EARLY_TURNS == 0:
                yield Moment.BEFORE_BETS, title_odds(view, reading, effort)
        elif not (is_last or view.round == watched):
            continue
        elif not view.turn:
            yield Moment.AFTER_BETS, title_odds(view, reading, effort)
        elif (turn := view.turn.seat if is_last else None) not in asked:
            asked.add(turn)
            yield Moment.IN_PLAY, title_odds(view, reading, effort)


class Tenth:
    def __init__(self):
        self.count = self.said = self.came = 0
        self._misses = Counter()

    def add(self, game, chance, title):
        self.count, self.said, self.came = self.count + 1, self.said + chance, self.came + title
        self._misses[game] += title - chance

    @property
    def gap(self):
        return 100 * abs(self.said - self.came) / self.count

    def __str__(self):
        # One game's forecasts share an ending, so the error is summed over games.
        error = math.hypot(*self._misses.values())
        said, came, error = (100 * one / self.count for one in (self.said, self.came, error))
        return (
            f"{self.count:>7} forecasts in {len(self._misses):>4} games, said {said:4.1f}, "
            f"came true {came:4.1f}, gap {self.gap:.2f}, standard error {error:.1f}"
        )


def tally(records, share):
    """The tenths of each kind of moment, and under None those of all kinds together."""
    tenths = {moment: defaultdict(Tenth) for moment in (None, *Moment)}
    for game, record in enumerate(records):
        stacks = record.rounds[-1].stacks
        titles = [(stack == max(stacks)) / stacks.count(max(stacks)) for stack in stacks]
        for moment, odds in forecasts(record, game, share):
            for chance, title in zip(odds, titles, strict=True):
                for table in (tenths[None], tenths[moment]):
                    table[min(int(chance * 10), 9)].add(game, chance, title)
    return tenths


def are_true(level, records, share):
    """All moments together must meet the target, and so must a review's: those before the bets."""
    met = []
    for moment, tenths in tally(records, share).items():
        what = f"{level} characters, {moment or 'all moments'}"
        print(what)
        for number, tenth in sorted(tenths.items()):
            print(f"  {number * 10:>2} to {number * 10 + 10:>3}%: {tenth}")
        if moment in (None, Moment.BEFORE_BETS):
            gap = max(tenth.gap for tenth in tenths.values())
            figure, target = f"worst tenth {gap:.1f} points", f"{TARGET_POINTS} points"
            met.append(judge(what, figure, None, target, gap <= TARGET_POINTS))
    return all(met)


def review_seconds(record):
    started = time.process_time()
    review_title(record, 0)
    return time.process_time() - started


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=UNSEEN_SEED)
    parser.add_argument("--futures", type=float, default=0.25, help="a share of the game's own")
    parser.add_argument("--level", type=Level, choices=list(Level), action="append")
    arguments = parser.parse_args()
    met = []
    for level in arguments.level or (Level.NORMAL, Level.EXPERT):
        met.append(
            are_true(level, games(level, arguments.seed, arguments.games), arguments.futures)
        )
        slowest = max(map(review_seconds, games(level, arguments.seed, REVIEWS)))
        what, target = f"{level} characters, slowest review", f"{TARGET_SECONDS} s"
        met.append(judge(what, f"{slowest:.2f} s of CPU", None, target, slowest <= TARGET_SECONDS))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
