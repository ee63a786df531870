"""Kills the game at random moments: ``python -m tests.benchmarks.kills``.

The game is the real program with SDL's dummy drivers. It plays itself by keys, and prints what
the table shows each time that changes. After each kill, what it showed must still be true.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from game.store.history import all_records
from game.store.store import Store
from rules.replay import result_of
from rules.rulesets import RULESETS

CHECKOUT = Path(__file__).resolve().parents[2]
KEYS = ("return", "return", "c", "2", "3", "h", "s", "s", "d", "p")
LONGEST_LIFE = 0.8
"""Seconds from the first frame to the kill."""
MOST_FRAMES = 100_000


def play_until_killed(folder, slot, seed):
    """The child's part. A frame is a quarter of a second, to get through many rounds."""
    import pygame

    import main
    from game.shell.app import App
    from tests.shell.rig import key_event

    dice = random.Random(seed)

    def run(app):
        told = None
        for _ in range(MOST_FRAMES):
            key = dice.choice(KEYS)
            app.frame(
                app.now + 0.25, [key_event(pygame.KEYDOWN, key), key_event(pygame.KEYUP, key)]
            )
            stage = getattr(app.stack.top, "stage", None)
            if stage is None or stage.view.is_over:
                print(json.dumps(None), flush=True)
                return
            table = stage.table
            # The last round's cards stay down while the next is bet.
            shown = [table.round - (table.phase == "betting"), table.dealt]
            if shown != told:
                print(line := json.dumps(shown), flush=True)
                told = json.loads(line)

    App.run = run
    main.main(["--start", slot, "--data-dir", folder, "--window", "1024x600", "--speed", "fast"])


def kill_once(folder, slot, dice):
    """Everything that was shown before the kill, as pairs of a round and its cards."""
    command = [sys.executable, "-m", __spec__.name, "--child", folder, slot, dice.randrange(2**32)]
    environment = os.environ | {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    }
    with subprocess.Popen(
        list(map(str, command)), stdout=subprocess.PIPE, cwd=CHECKOUT, env=environment
    ) as game:
        first = game.stdout.readline()
        assert first, "the game did not start"
        time.sleep(dice.random() * LONGEST_LIFE)
        game.kill()
        lines = [first, *game.stdout]
    return [shown for line in lines if line.endswith(b"\n") and (shown := json.loads(line))]


def check(folder, slot, shown):
    """Every chip is accounted for by the rules, and every card that was shown is still dealt."""
    with closing(Store(folder)) as store:
        state = store.load(slot)
        records = store.attempt(lambda connection: list(all_records(connection)), None)
        assert store.take_notices() == []
    for record in records:
        result_of(record)
    has_record = state is None or state.view.ledger.rounds_played
    rounds = [one for one in records if one.rules == slot][-1].rounds if has_record else []
    dealt = {number: one.cards.split() for number, one in enumerate(rounds, 1)}
    if state:
        table = state.view.table
        assert len(rounds) == state.view.ledger.rounds_played
        is_under_way = table.round > len(rounds) and table.phase != "betting"
        stacks = [
            (seat.score - seat.net if is_under_way else seat.score).number for seat in table.seats
        ]
        assert stacks == (list(rounds[-1].stacks) if rounds else [1000] * len(stacks))
        dealt[len(rounds) + 1] = table.dealt if is_under_way else []
    for number, cards in shown:
        kept = iter(dealt.get(number, []))
        assert all(card in kept for card in cards), f"round {number} changed after {cards}"
    return state is not None


def kill_often(folder, kills, seed):
    """Returns how many pictures of the table were checked."""
    dice, checked = random.Random(seed), 0
    shown = {slot: [] for slot in RULESETS}
    for number in range(kills):
        slot = list(RULESETS)[number % 2]
        fresh = kill_once(folder, slot, dice)
        checked += len(fresh)
        shown[slot] += fresh
        if not check(folder, slot, shown[slot]):
            shown[slot] = []
    return checked


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--child", nargs=3, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.child:
        return play_until_killed(*arguments.child)
    with tempfile.TemporaryDirectory() as folder:
        checked = kill_often(Path(folder), arguments.kills, arguments.seed)
    print(
        f"{arguments.kills} kills: every chip accounted for; {checked:,} tables shown, none changed"
    )
    return 0


if __name__ == "__main__":
    sys.exit(main())
