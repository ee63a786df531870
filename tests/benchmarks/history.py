"""How fast the lobby and the history's screens open with 100,000 stored rounds.

    python -m tests.benchmarks.history

Times are CPU time to a screen's first frame at 1920x1080, with the sprite cache emptied for the
lobby. The long game has five seats. To save minutes of set-up, its totals are those of its
first rounds added many times, and the 5,000 games are 50 different ones copied.
"""

import os
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from unittest import mock

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import msgspec

from game.store import history, reviews
from game.store.store import Store
from rules.coaching.review import review_game
from scenes.navigator import Place
from scenes.results.review import Review
from scenes.router import Router
from scenes.stored_games import replay_game
from sprites.cache import clear_caches
from tests.coaching.games import play
from tests.shell.rig import Rig
from tests.store.filling import catch_up, file_record

ROUNDS = 100_000
GAMES = 5000
DIFFERENT_GAMES = 50
REVIEWED_ROUNDS = 1000
SLIPS = 0.1
TARGET_MS = 500
LONGEST_FRAME_MS = 50
LOBBY_TOLERANCE = 1.1
REPEATS = 7


def milliseconds(work, clock=time.process_time):
    start = clock()
    work()
    return (clock() - start) * 1000


def first_rounds(record, rounds):
    return msgspec.structs.replace(record, rounds=record.rounds[:rounds])


def one_long_game(store):
    with mock.patch("tests.coaching.games.STACK", 10_000_000):
        record, _ = play(ROUNDS, seats=5, slips=SLIPS)
    file_record(store, first_rounds(record, 1))
    catch_up(store)
    reviewed = list(review_game(first_rounds(record, REVIEWED_ROUNDS), 0))

    def fill(db):
        rows = ((n, msgspec.json.encode(one)) for n, one in enumerate(record.rounds, 1))
        db.executemany("INSERT OR REPLACE INTO rounds VALUES (1, ?, ?)", rows)
        closing_stack = record.rounds[-1].stacks[0]
        db.execute(
            "UPDATE games SET rounds = ?1, reviewed = ?1, own_stack = ?2", (ROUNDS, closing_stack)
        )
        for _ in range(ROUNDS // REVIEWED_ROUNDS):
            reviews.add_reviews(db, 1, reviewed)

    store.attempt(fill, None)


def many_games(store):
    for seed in range(DIFFERENT_GAMES):
        record, _ = play(ROUNDS // GAMES, seats=3, slips=SLIPS, seed=seed)
        file_record(store, record, room="room" if seed == 0 else f"room {seed}")
    catch_up(store)

    def copy(db):
        for table in ("games", "rounds", "totals", "tallies", "mistakes"):
            key, *rest = (row[1] for row in db.execute(f"PRAGMA table_info({table})"))
            columns = ", ".join(rest).replace("room_game", "room_game || ?1")
            for offset in range(DIFFERENT_GAMES, GAMES, DIFFERENT_GAMES):
                db.execute(
                    f"INSERT INTO {table} SELECT {key} + ?1, {columns} FROM {table} "
                    f"WHERE {key} <= {DIFFERENT_GAMES}",
                    (offset,),
                )

    store.attempt(copy, None)


def lobby_ms(rig, folder):
    """From opening the data folder."""
    clear_caches()
    start = time.process_time()
    with closing(Store(folder)) as store, closing(Router(rig.app, store, mock.Mock())) as router:
        router.open()
        rig.frame()
        spent = time.process_time() - start
        rig.stack.clear()
    return spent * 1000


def screens_ms(rig, folder):
    """Each screen's time to open; then a far jump's whole time, and its longest frame."""
    with closing(Store(folder)) as store, closing(Router(rig.app, store, mock.Mock())) as router:
        assert store.attempt(history.rounds_played, 0) == ROUNDS
        openers = {
            "History": lambda: router.go(Place.HISTORY),
            "Statistics": lambda: router.go(Place.STATISTICS),
            "Review": lambda: rig.stack.push(Review(router.services, "room/1")),
            "Practice": lambda: router.go(Place.PRACTICE),
            "Replay": lambda: replay_game(rig.top, 1),
        }
        times = {}
        for name, opener in openers.items():
            clear_caches()
            router.open()
            rig.advance(0.5)
            times[name] = milliseconds(lambda opener=opener: (opener(), rig.frame()))
        rig.advance(0.5)
        replay, frames = rig.top.replay, []
        replay.seek(replay.rounds)
        start = time.process_time()
        while replay.seeking:
            frames.append(milliseconds(rig.frame, time.thread_time))
            time.sleep(1 / 60)
        jump = (time.process_time() - start) * 1000
        rig.stack.clear()
    return times, jump, max(frames)


def main():
    is_met = True
    with tempfile.TemporaryDirectory() as scratch, Rig((1920, 1080)) as rig:
        empty = Path(scratch, "empty")
        for name, fill in (("as one game", one_long_game), (f"as {GAMES:,} games", many_games)):
            folder = Path(scratch, fill.__name__)
            with closing(Store(folder)) as store:
                fill(store)
            pairs = [(lobby_ms(rig, empty), lobby_ms(rig, folder)) for _ in range(REPEATS)]
            bare, full = (statistics.median(side) for side in zip(*pairs, strict=True))
            print(f"{ROUNDS:,} rounds, {name}")
            print(f"  {'Lobby':<24}{full:6.0f} ms   with no rounds {bare:.0f} ms")
            times, jump, frame = screens_ms(rig, folder)
            for screen, spent in times.items():
                print(f"  {screen:<24}{spent:6.0f} ms")
            print(f"  {'Jump to the last round':<24}{jump:6.0f} ms   longest frame {frame:.0f} ms")
            is_met &= frame <= LONGEST_FRAME_MS
            is_met &= full <= bare * LOBBY_TOLERANCE and max(times.values()) <= TARGET_MS
    print(
        f"Targets (lobby as with none, screens in {TARGET_MS} ms): {'met' if is_met else 'MISSED'}"
    )
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
