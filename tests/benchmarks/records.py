"""What junk costs, and how soon a long record shows: ``python -m tests.benchmarks.records``.

Each figure is of a whole process, from its start: its CPU time, and on Linux its peak memory.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from unittest import mock

from game.store.exports import record_json
from tests.benchmarks.report import judge
from tests.coaching.games import play
from tests.rules.junk import SHAPES

CHECKOUT = Path(__file__).resolve().parents[2]
ROUNDS = 100_000
MOST_SECONDS = 2
MOST_MEGABYTES = 200
FIRST_FRAME_SECONDS = 3

RUN_AND_MEASURE = """
import re, sys, time, main
from pathlib import Path
if "--json" not in sys.argv:
    from game.shell.app import App
    App.run = lambda app: app.frame(0.0)
status = main.main(sys.argv[1:])
peak = re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1]
print(status, time.process_time(), peak)
"""


def run(*words):
    """The exit status, seconds and megabytes of a command. A window stops at its first frame."""
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    command = [sys.executable, "-c", RUN_AND_MEASURE, *map(str, words)]
    done = subprocess.run(command, cwd=CHECKOUT, env=environment, capture_output=True, check=True)
    status, seconds, kilobytes = map(float, done.stdout.split()[-3:])
    return status, seconds, kilobytes * 1024 / 1e6


def main():
    with tempfile.TemporaryDirectory() as scratch:
        file, costs = Path(scratch, "record.json"), {}
        for shape, make in SHAPES.items():
            file.write_bytes(make())
            status, *costs[shape] = run("replay", file, "--json")
            assert status == 2, shape
        is_met = True
        for column, unit, most in ((0, "s", MOST_SECONDS), (1, "MB", MOST_MEGABYTES)):
            worst, shape = max((cost[column], shape) for shape, cost in costs.items())
            what = f"Refusing 19.9 MB of junk, the worst of {len(costs)} shapes"
            is_met &= judge(what, f"{worst:.3g} {unit} ({shape})", None, f"{most}", worst < most)
        with mock.patch("tests.coaching.games.STACK", 10_000_000):
            record, _ = play(ROUNDS, seats=5)
        times = []
        for rounds in (record.rounds[:1], record.rounds):
            record.rounds = rounds
            file.write_bytes(record_json(record))
            status, seconds, _ = run("replay", file, "--data-dir", scratch)
            assert status == 0
            times.append(seconds)
    what, one = f"First frame of {ROUNDS:,} rounds", f"{times[0]:.2f} s for one round"
    target = f"{FIRST_FRAME_SECONDS} s"
    is_met &= judge(what, f"{times[1]:.2f} s", one, target, times[1] < FIRST_FRAME_SECONDS)
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
