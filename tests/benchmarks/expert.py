"""How long the expert thinks: ``python -m tests.benchmarks.expert``. Exits with 1 on a miss.

Times are CPU time. The odds that the expert keeps are thrown away before each of the hardest
positions, so those pay for working everything out afresh.
"""

import statistics
import sys
import time
from collections import defaultdict
from itertools import product

from game.room.arena import policy_named, title_shares
from game.room.bots.expert import forecast
from game.room.bots.expert.policy import Expert
from tests.bots.tables import LAST_ROUND, chance, deciding

TARGET_MS = 50
TOURNAMENTS = 500
RANKS = "23456789TA"

times_ms = defaultdict(list)


def timed(kind, think, *arguments):
    started = time.process_time()
    answer = think(*arguments)
    times_ms[kind].append((time.process_time() - started) * 1000)
    return answer


class TimedExpert(Expert):
    def bet(self, view, seat, chance):
        kind = "last bet" if view.round == LAST_ROUND else "earlier bet"
        return timed(kind, super().bet, view, seat, chance)

    def decide(self, view, chance):
        kind = "last-round play" if view.round == LAST_ROUND else "earlier play"
        return timed(kind, super().decide, view, chance)


def time_hardest_positions():
    """Every pair against every up card, with five more pairs still to act."""
    for rank, up in product(RANKS, RANKS):
        hands = [f"{each} {each}" for each in (rank, "2", "3", "4", "8", "A")]
        view = deciding([1500] * 6, [200, 110, 130, 170, 190, 230], hands, up).view
        for function in vars(forecast).values():
            if hasattr(function, "cache_clear"):
                function.cache_clear()
        timed("six pairs, nothing kept", Expert().decide, view, chance())


def main():
    rivals = [policy_named(name) for name in ("marlowe", "odette", "zelda", "ines", "vera")]
    title_shares([TimedExpert(), *rivals], TOURNAMENTS, seed=1)
    time_hardest_positions()
    for kind, times in times_ms.items():
        print(f"{kind:<24} median {statistics.median(times):6.2f} ms, worst {max(times):6.2f} ms")
    return int(max(map(max, times_ms.values())) >= TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
