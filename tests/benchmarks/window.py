"""Launch, idle, response and memory, under Xvfb: ``python -m tests.benchmarks.window``."""

import json
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psutil

from tests.benchmarks.probe import LIFETIME, SIZE
from tests.benchmarks.report import judge
from tests.desktop import CHECKOUT, Desktop, running

LAUNCHES = 7
IDLE_SECONDS = 60  # CPU time comes in hundredths of a second, and the baseline uses few
PRESSES = 60
PLAY_SECONDS = 60
RESULTS_SECONDS = 5
RESULTS_VISITS = 2
CAREFUL_KEYS = ("c", "3", "return", "p", "s")
RECKLESS_KEYS = ("c", *"66554433221", "return", *"hhhh", "k")
"""They bet all that there is, go bust, and skip what is left of a tournament."""
AGAIN_KEYS = ("r", "return")
FRAME_MS = 1000 / 60
SOURCE = ("game", "rules", "scenes", "sounds", "sprites")


@contextmanager
def probe(desktop, *words, source=CHECKOUT):
    """Yields the process once its first frame is up, and the seconds that took."""
    command = [sys.executable, Path(__file__).with_name("probe.py"), *words]
    environment = desktop.environment | {
        "PYTHONPATH": str(source),
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        "PYTHONSAFEPATH": "1",
    }
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    began = time.perf_counter()
    with running(command, env=environment, **pipes) as process:
        assert process.stdout.readline() == "up\n"
        yield process, time.perf_counter() - began


def launch_time(desktop, *words, **options):
    with probe(desktop, *words, **options) as (_, seconds):
        return seconds


def first_launch_time(desktop):
    """With no data folder, and none of the game's own code compiled yet."""
    with tempfile.TemporaryDirectory() as folder:
        for name in SOURCE:
            shutil.copytree(
                CHECKOUT / name, Path(folder, name), ignore=shutil.ignore_patterns("__pycache__")
            )
        shutil.copy(CHECKOUT / "main.py", folder)
        return launch_time(desktop, "game", "--data-dir", Path(folder, "data"), source=folder)


def launches(desktop):
    launch_time(desktop, "game")
    runs = [
        (launch_time(desktop, "bare_gui"), launch_time(desktop, "game"), first_launch_time(desktop))
        for _ in range(LAUNCHES)
    ]
    bare, usual, first = map(statistics.median, zip(*runs, strict=True))
    for what, seconds, most in (("Launch to the lobby", usual, 3), ("Very first launch", first, 5)):
        figure = f"{seconds:.2f} s ({seconds / bare:.1f}x)"
        yield judge(what, figure, f"{bare:.2f} s", f"{most}x", seconds <= most * bare)


def waiting(desktop):
    with (
        probe(desktop, "bare_loop") as (bare, _),
        probe(desktop, "game", "--start", "solo") as (game, _),
    ):
        time.sleep(8)  # the guests bet, the greeting goes and the audio device opens
        processes = [psutil.Process(bare.pid), psutil.Process(game.pid)]
        before = [sum(process.cpu_times()[:2]) for process in processes]
        time.sleep(IDLE_SECONDS)
        baseline, own = (
            (sum(process.cpu_times()[:2]) - start) / IDLE_SECONDS
            for process, start in zip(processes, before, strict=True)
        )
        figure = f"{own:.2%} of a core ({own / baseline:.1f}x)"
        yield judge("Waiting for a bet", figure, f"{baseline:.2%}", "2x", own <= 2 * baseline)

        delays, dice = [], random.Random(1)
        for number, key in enumerate(("2", "backspace") * (PRESSES // 2)):
            # Until the table is still, or even dozing, and at any point in a frame.
            time.sleep((0.6 if number % 5 else 2.6) + dice.random() / 45)
            print(key, file=game.stdin)
            delays.append(float(game.stdout.readline()) * 1000)
    figure = f"median {statistics.median(delays):.1f} ms, slowest {max(delays):.1f} ms"
    yield judge("Key to changed frame", figure, None, "2 frames", max(delays) <= 2 * FRAME_MS)


def press(game, keys):
    """Returns the most memory, in MiB, that the game held meanwhile."""
    peak = 0
    for key in keys:
        if key:
            print(key, file=game.stdin)
        time.sleep(0.1)
        peak = max(peak, psutil.Process(game.pid).memory_info().rss / 2**20)
    return peak


def play_through_results(game, note):
    """Yields the peak of each stretch."""
    began, visits = time.monotonic(), 0
    while visits < RESULTS_VISITS or time.monotonic() < began + PLAY_SECONDS:
        played = time.monotonic() - began
        assert played < LIFETIME, "the game never reached its results"
        yield press(game, CAREFUL_KEYS if played < PLAY_SECONDS else RECKLESS_KEYS)
        if visits < (visits := len(note.read_text(encoding="utf-8").splitlines())):
            yield press(game, [None] * 10 * RESULTS_SECONDS)
            yield press(game, [*AGAIN_KEYS, *CAREFUL_KEYS * 3])


def memory(desktop):
    """The peak over a minute of quick play with the coach on, then two results and restarts."""
    for table in ("solo", "tournament"):
        data = desktop.folder / table
        data.mkdir()
        settings = {
            "coaching": "always",
            "guests": 4,
            "speed": "fast" if table == "tournament" else "instant",
        }
        (data / "preferences.json").write_text(json.dumps(settings), encoding="utf-8")
        note = desktop.folder / f"{table}-results.txt"
        note.touch()
        words = "--start", table, "--seed", "1", "--data-dir", data
        with probe(desktop, "game_noting_results", note, *words) as (game, _):
            peak = max(play_through_results(game, note))
        yield judge(f"Memory at the {table} table", f"{peak:.0f} MiB", None, "150 MiB", peak <= 150)


def main():
    parts = {part.__name__: part for part in (launches, waiting, memory)}
    with tempfile.TemporaryDirectory() as folder, Desktop(Path(folder), [SIZE]) as desktop:
        verdicts = [verdict for name in sys.argv[1:] or parts for verdict in parts[name](desktop)]
    return not all(verdicts)


if __name__ == "__main__":
    sys.exit(main())
