"""Are the odds of the title true? ``python -m tests.benchmarks.title_odds``. Exit 1 is a miss.

Each game seats six of the seven characters, all at one level. The engine is told neither their
names nor their level. To bound the run, a game is forecast before six of its rounds, mostly
late ones, where the upper tenths occur, and on fewer futures than a review uses.
"""

import argparse
import math
import sys
import time
from collections import defaultdict

from game.room.arena import play_game
from game.room.bots.characters import CHARACTERS, policy_for
from game.room.bots.policy import Level, rounds_left
from game.room.title.chances import title_odds
from game.room.title.review import openings, review_title
from rules.chance import Chance, key_from_seed
from tests.benchmarks.report import judge

UNSEEN_SEED = 3001
"""The model was shaped on seeds 1 and 2."""
ROUNDS = (6, 12, 16, 18, 19, 20)
FUTURES = 800
TARGET_POINTS = 3
TARGET_SECONDS = 3
REVIEWS = 3


def games(level, seed, count):
    for number in range(count):
        names = Chance(key_from_seed(seed, "cast"), str(number)).shuffled(CHARACTERS)[:6]
        yield play_game([policy_for(name, level) for name in names], seed, number).record(names)


def forecasts(records):
    """For each game, its forecasts, each with the share of the title that the seat took."""
    for record in records:
        stacks = record.rounds[-1].stacks
        titles = [(stack == max(stacks)) / stacks.count(max(stacks)) for stack in stacks]
        yield [
            pair
            for view, reading in openings(record)
            if view.round in ROUNDS
            for pair in zip(
                title_odds(view, reading, FUTURES * rounds_left(view)), titles, strict=True
            )
        ]


def worst_tenth(by_game):
    """Prints each tenth, and gives the widest gap in points."""
    tenths = defaultdict(lambda: defaultdict(list))
    for game, pairs in enumerate(by_game):
        for chance, title in pairs:
            tenths[min(int(chance * 10), 9)][game].append((chance, title))
    gaps = []
    for tenth, found in sorted(tenths.items()):
        pairs = [pair for pairs in found.values() for pair in pairs]
        said, came = (100 * sum(column) / len(pairs) for column in zip(*pairs, strict=True))
        # One game's forecasts share an ending, so the error is summed over games.
        misses = (sum(title - chance for chance, title in pairs) for pairs in found.values())
        error = 100 * math.hypot(*misses) / len(pairs)
        print(
            f"  {tenth * 10:>2} to {tenth * 10 + 10:>3}%: {len(pairs):>6} forecasts, "
            f"said {said:4.1f}, came true {came:4.1f}, standard error {error:.1f}"
        )
        gaps.append(abs(said - came))
    return max(gaps)


def review_seconds(record):
    started = time.process_time()
    review_title(record, 0)
    return time.process_time() - started


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=UNSEEN_SEED)
    arguments = parser.parse_args()
    met = []
    for level in (Level.EXPERT, Level.NORMAL):
        gap = worst_tenth(forecasts(games(level, arguments.seed, arguments.games)))
        what, target = f"{level} characters, worst tenth", f"{TARGET_POINTS} points"
        met.append(judge(what, f"{gap:.1f} points", None, target, gap <= TARGET_POINTS))
        slowest = max(map(review_seconds, games(level, arguments.seed, REVIEWS)))
        what, target = f"{level} characters, slowest review", f"{TARGET_SECONDS} s"
        met.append(judge(what, f"{slowest:.2f} s of CPU", None, target, slowest <= TARGET_SECONDS))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
