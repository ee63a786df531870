"""How long a round lasts by ear: ``python -m tests.benchmarks.speech``. Exits with 1 on a miss.

A six-seat offline tournament on a fake clock, at normal speed and 175 words a minute. The listener
plays by the chart, hears every sentence to its end and never skips.
"""

import os
import statistics
import sys

from game.store.preferences import Preferences, SpeechPace, SpokenSeats
from tests.benchmarks.report import judge
from tests.scenes.seated import sit
from tests.speech.by_ear import ByEar
from tests.speech.listener import Listener

SEEDS = (1, 2, 3)
ROUNDS = 4
TARGET_SECONDS = 60


def round_seconds(seed, spoken_seats):
    """The mean, leaving out the first round, in which the keys are named."""
    preferences = {"speech_pace": SpeechPace.NORMAL, "spoken_seats": spoken_seats}
    with Listener(reduced_motion=False, **preferences) as game:
        stage, player = sit(game, guests=5, tournament=True, seed=seed).stage, ByEar(game)
        starts = {}
        while 2 + ROUNDS not in starts:
            game.frame(seconds=0.1)
            starts.setdefault(stage.table.round, game.app.now)
            if not game.services.speech.is_busy:
                player.answer()
        return (starts[2 + ROUNDS] - starts[2]) / ROUNDS


def main():
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    means = {}
    for amount in SpokenSeats:
        means[amount] = statistics.mean(round_seconds(seed, amount) for seed in SEEDS)
        print(f"Other seats, {amount}: {means[amount]:.0f} s")
    usual = means[Preferences().spoken_seats]
    return not judge(
        "By default", f"{usual:.0f} s", None, f"{TARGET_SECONDS} s", usual <= TARGET_SECONDS
    )


if __name__ == "__main__":
    sys.exit(main())
