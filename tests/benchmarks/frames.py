"""The cost of a frame at the table's busiest: ``python -m tests.benchmarks.frames``."""

import gc
import os
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing

from tests.benchmarks.report import judge, percentile

SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}
MEDIAN_RATIO, SLOW_RATIO, SLOWEST_MS = 3, 12, 50
FRAME = 1 / 60
ALL_DOUBLE_AND_WIN = "6s 6h 6d 6c 5s 5h 6s 5d 5c 5s 5h 6h 6d Td Ks Kh Kd Kc Qs Qh Qd"
PODIUM_SECONDS = 7


class WatchedWorker(ThreadPoolExecutor):
    last_job = ()

    def submit(self, *job):
        future = super().submit(*job)
        self.last_job = (future,)
        return future


def milliseconds(work):
    began = time.perf_counter()
    result = work()
    return (time.perf_counter() - began) * 1000, result


def run_until(app, is_done):
    """The time of each frame, and whether it drew."""
    import pygame

    frames = []
    while not is_done():
        frames.append(milliseconds(lambda: app.frame(app.now + FRAME, pygame.event.get())))
        rest(app, frames[-1][0])
    return frames


def rest(app, took):
    """As in the real loop, the worker has what is left of the frame, if it has a use for it."""
    wait(app.stack.top.services.worker.last_job, FRAME - took / 1000)


def working(frames):
    """Those that drew, and those that drew nothing but took longer than most that did."""
    usual = statistics.median(took for took, has_drawn in frames if has_drawn)
    return [took for took, has_drawn in frames if has_drawn or took > usual]


def crowded_round(app, router):
    from rules.record_reader import read_record
    from tests.tables import DATA

    router.replay(read_record((DATA / "records/crowded.json").read_bytes()))
    app.frame(app.now + FRAME)  # the table is up
    return run_until(app, lambda: app.stack.top.stage.view.ledger.rounds_played)


def finale(app, router):
    """A last round in which six seats double and win, the player for 1,000; then the podium."""
    from game.channels.local import LocalChannel
    from game.room.bots.policy import Level
    from game.room.messages import Act, Offer, Ready
    from game.room.openings import tournament_room
    from game.room.room import Room
    from game.room.state import Keys
    from rules.hands import Action
    from tests.tables import chips, put_on_top

    room = Room(tournament_room(Keys.fresh(1), "newsboy", Level.NORMAL), {}, app.now)
    room.start(app.now)
    table = room.view.table
    table.round = table.rules.round_limit
    put_on_top(room.state.shoe, ALL_DOUBLE_AND_WIN)
    router.enter_room(LocalChannel(room.state, app.now, room.speed))
    app.frame(app.now + FRAME)
    scene = app.stack.top
    scene.stage.send(Offer(table.round, chips(500)))
    scene.stage.send(Ready(table.round))
    frames = run_until(app, lambda: scene.stage.own_turn)
    scene.stage.send(Act(scene.stage.own_turn.prompt, Action.DOUBLE))
    frames += run_until(app, lambda: app.stack.top is not scene)
    assert table.seats[scene.stage.seat].net == chips(1000)
    ends_at = app.now + PODIUM_SECONDS
    return frames + run_until(app, lambda: app.now >= ends_at)


def measure(size):
    """The times of frames, and of opaque full-screen blits."""
    from game.shell.app import App
    from game.shell.memory import LARGER_THAN_A_CARD, steady_the_heap
    from game.shell.window import Window
    from game.store.store import Store
    from scenes.router import Router
    from sounds.mixer import Mixer

    steady_the_heap(LARGER_THAN_A_CARD)
    with closing(Window("Frames", size)) as window, closing(Mixer()) as mixer:
        window.present = lambda: None
        app = App(window)
        app.keep_frames_short()
        with closing(Router(app, Store(None), mixer)) as router:
            router.services.worker = WatchedWorker(1)
            gc.freeze()  # as the game does, once it has started
            frames = working(crowded_round(app, router) + finale(app, router))
            source, target = window.surface.copy(), window.surface.copy()
            # Back to back, as here, a blit is at its fastest, which is hardest on the ratio.
            blits = [milliseconds(lambda: target.blit(source, (0, 0)))[0] for _ in range(200)]
            app.stack.clear()
    return frames, blits


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    verdicts = []
    for name, size in SIZES.items():
        gc.unfreeze()
        gc.collect()
        frames, blits = measure(size)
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
