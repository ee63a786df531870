"""How long a round takes with five AI seats, on a fake clock, when the player answers at once."""

import statistics
import sys
from itertools import pairwise

from game.room.bots.characters import CHARACTERS
from game.room.pace import Speed
from rules.events import BettingOpened, GameEnded
from rules.view import Phase
from tests.benchmarks.report import judge
from tests.tables import Sitting

TARGET = 11.0
GAMES = 50


def round_lengths(seed, speed=Speed.NORMAL):
    """From one opening of the bets to the next, shuffles included. The player hits below 17."""
    sitting = Sitting(bots=list(CHARACTERS)[:5], seed=seed, speed=speed).start()
    table, seat = sitting.table, sitting.seat("ann")

    def must_bet():
        is_open = table.phase is Phase.BETTING and table.can_afford_bet(seat)
        return is_open and not sitting.view.ready[seat]

    def must_play():
        return table.turn and table.turn.seat == seat

    while not sitting.view.is_over:
        if must_bet():
            sitting.bet("ann", 10)
        elif must_play():
            sitting.act("hit" if table.hand_of(table.turn).total < 17 else "stand")
        sitting.until(lambda: must_bet() or must_play() or sitting.view.is_over)
    ends = [t for t, step in sitting.log if isinstance(step.events[0], BettingOpened | GameEnded)]
    return [later - earlier for earlier, later in pairwise([0.0, *ends])]


def main():
    verdicts = []
    for speed in (Speed.NORMAL, Speed.SLOW):
        lengths = [one for seed in range(GAMES) for one in round_lengths(seed, speed)]
        cuts, longest = statistics.quantiles(lengths, n=20), max(lengths)
        print(
            f"{speed}: {len(lengths):,} rounds, mean {statistics.mean(lengths):.1f} s,"
            f" deviation {statistics.stdev(lengths):.1f}, 5% {cuts[0]:.1f}, 95% {cuts[-1]:.1f},"
            f" longest {longest:.1f}"
        )
        if speed is Speed.NORMAL:
            figure, target = f"{longest:.1f} s", f"{TARGET:g} s"
            verdicts.append(judge("The longest round", figure, None, target, longest <= TARGET))
    return not all(verdicts)


if __name__ == "__main__":
    sys.exit(main())
