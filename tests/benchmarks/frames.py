"""The cost of a frame in the most crowded round: ``python -m tests.benchmarks.frames``."""

import gc
import os
import statistics
import sys
import time
from contextlib import closing

from tests.benchmarks.report import judge, percentile

SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}
MEDIAN_RATIO, SLOW_RATIO, SLOWEST_MS = 3, 12, 50
FRAME = 1 / 60


def milliseconds(work):
    began = time.perf_counter()
    result = work()
    return (time.perf_counter() - began) * 1000, result


def deal_crowded(size):
    """The times of the frames that drew something, and of opaque full-screen blits."""
    import pygame

    from game.shell.app import App
    from game.shell.window import Window
    from game.store.store import Store
    from rules.record_reader import read_record
    from scenes.router import Router
    from sounds.mixer import Mixer
    from tests.tables import DATA

    with closing(Window("Frames", size)) as window, closing(Mixer()) as mixer:
        window.present = lambda: None
        app = App(window)
        with closing(Router(app, Store(None), mixer)) as router:
            router.replay(read_record((DATA / "records/crowded.json").read_bytes()))
            app.frame(FRAME)  # the table is up
            source, target = window.surface.copy(), window.surface.copy()
            frames = []
            while not app.stack.top.stage.view.ledger.rounds_played:
                took, has_drawn = milliseconds(
                    lambda: app.frame(app.now + FRAME, pygame.event.get())
                )
                frames += [took] if has_drawn else []
            # Back to back, as here, a blit is at its fastest, which is hardest on the ratio.
            blits = [milliseconds(lambda: target.blit(source, (0, 0)))[0] for _ in range(200)]
            app.stack.clear()
    return frames, blits


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    verdicts = []
    for name, size in SIZES.items():
        gc.collect()
        frames, blits = deal_crowded(size)
        blit = statistics.median(blits)
        for what, took, most in (
            ("median", statistics.median(frames), MEDIAN_RATIO),
            ("99th percentile", percentile(frames, 0.99), SLOW_RATIO),
        ):
            figure = f"{took:.2f} ms ({took / blit:.1f}x)"
            is_met = took <= most * blit
            verdicts.append(
                judge(f"Frame at {name}, {what}", figure, f"{blit:.2f} ms", f"{most}x", is_met)
            )
        slowest = max(frames)
        what = f"Frame at {name}, slowest of {len(frames):,}"
        verdicts.append(
            judge(what, f"{slowest:.1f} ms", None, f"{SLOWEST_MS} ms", slowest <= SLOWEST_MS)
        )
    return not all(verdicts)


if __name__ == "__main__":
    sys.exit(main())
