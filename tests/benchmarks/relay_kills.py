"""Kills a relay at random moments of real games: ``python -m tests.benchmarks.relay_kills``."""

import argparse
import tempfile
from pathlib import Path

from tests.relay.party import Party

KILLS_IN_GAME = 10


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    kills, games, steps = 0, 0, []
    while kills < arguments.kills:
        with tempfile.TemporaryDirectory() as folder:
            party = Party(Path(folder), arguments.seed + games)
            party.play(min(KILLS_IN_GAME, arguments.kills - kills), drops=KILLS_IN_GAME)
        party.check_everyone_agrees_with_the_rules()
        party.check_no_shown_card_changed()
        party.check_no_pictured_card_changed()
        party.check_no_frame_held_a_secret()
        kills, games = kills + party.mishaps["kill"], games + 1
        steps += party.steps_at_kills
    print(f"{kills} kills in {games} games: every chip accounted for, and no shown card changed")
    print(f"{sum(map(bool, steps))} left steps after the last whole save, {max(steps)} at most")
    assert any(steps), "no kill put the journal to the test"


if __name__ == "__main__":
    main()
