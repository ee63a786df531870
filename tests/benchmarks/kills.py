"""Kills the game at random moments: ``python -m tests.benchmarks.kills``.

The game is the real program with SDL's dummy drivers. It plays itself by keys, and prints what
it shows each time that changes. After each kill, what it showed must still be true.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path

from game.club.circuit import MATCHES, Match
from game.club.occasions import CIRCUIT_SLOT, occasion_of
from game.store.history import read_game
from game.store.scores import read_scores
from game.store.store import Store
from rules.coaching.scores import OWN_CHART, Exercise
from rules.replay import result_of

CHECKOUT = Path(__file__).resolve().parents[2]
DRILL = "drill"
FLAGS = {
    "solo": ["--start", "solo"],
    "tournament": ["--start", "tournament"],
    "house": ["--start", "solo", "--house", "1D H17 LS 80%"],
    "daily": ["--start", "daily"],
    CIRCUIT_SLOT: [],
    DRILL: [],
}
"""For each slot, and for the drill. With no flags, the child goes there from the lobby."""
KEYS = ("return", "return", "return", *"c23hssdprin")
MOST_SIGHTS = 60
LONGEST_DELAY = 0.03
"""Seconds from the last sight that is waited for to the kill."""
MOST_FRAMES = 100_000


def play_until_killed(folder, slot, seed):
    """The child's part. A frame is a quarter of a second, to get through many rounds."""
    import pygame

    import main
    from game.shell.app import App
    from scenes.practice.screen import Practice
    from scenes.results.screen import Results
    from tests.shell.rig import key_event

    dice = random.Random(seed)

    def run(app):
        services, told = app.stack.top.services, None
        store = services.store
        if slot == DRILL:
            app.stack.push(Practice(services))
        elif slot == CIRCUIT_SLOT and store.load(slot):
            services.navigator.resume(slot)
        elif slot == CIRCUIT_SLOT:
            services.navigator.play_match(store.achievements.progress.next_match or MATCHES[0])
        services.worker.submit(int).result()  # a house's chart
        for _ in range(MOST_FRAMES):
            key = dice.choice(KEYS)
            app.frame(
                app.now + 0.25, [key_event(pygame.KEYDOWN, key), key_event(pygame.KEYUP, key)]
            )
            sight = {"trophies": list(store.achievements.progress.trophies)}
            if slot == DRILL:
                sight["answers"] = app.stack.top.drill.asked
            elif stage := getattr(app.stack.top, "stage", None):
                table = stage.table
                # The last round's cards stay down while the next is bet.
                number = table.round - (table.phase == "betting")
                sight["table"] = [stage.view.id, number, table.dealt]
            if (line := json.dumps(sight)) != told:
                print(told := line, flush=True)
            if isinstance(app.stack.top, Results):
                return

    App.run = run
    main.main([*FLAGS[slot], "--data-dir", folder, "--window", "1024x600", "--speed", "fast"])


def kill_once(folder, slot, dice):
    """Every sight that was shown before the kill."""
    command = [sys.executable, "-m", __spec__.name, "--child", folder, slot, dice.randrange(2**32)]
    environment = os.environ | {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    }
    with subprocess.Popen(
        list(map(str, command)), stdout=subprocess.PIPE, cwd=CHECKOUT, env=environment
    ) as game:
        lines = list(islice(game.stdout, dice.randint(2, MOST_SIGHTS)))
        time.sleep(dice.random() * LONGEST_DELAY)
        game.kill()
        lines += game.stdout
    assert lines, "the game did not start"
    assert [log.read_text(encoding="utf-8") for log in folder.glob("*.log")] == []
    return [json.loads(line) for line in lines if line.endswith(b"\n")]


def games_in(store):
    """Each room's entry in the history, with its record."""
    return {
        entry.room_game.rpartition("/")[0]: (
            entry,
            store.attempt(lambda connection, entry=entry: read_game(connection, entry.id), None),
        )
        for entry in store.list_games(0, store.count_games())
    }


def check_table(store, slot, shown):
    """Every chip is accounted for by the rules, and every card that was shown is still dealt."""
    state, games, dealt = store.load(slot), games_in(store), {}
    for room, (_, record) in games.items():
        if room in shown:
            result_of(record)
            dealt |= {(room, n): one.cards.split() for n, one in enumerate(record.rounds, 1)}
    if state:
        view, table = state.view, state.view.table
        rounds = games[view.id][1].rounds if view.id in games else []
        assert len(rounds) == view.ledger.rounds_played
        is_under_way = table.round > len(rounds) and table.phase != "betting"
        stacks = [
            (seat.score - seat.net if is_under_way else seat.score).number for seat in table.seats
        ]
        opening = [] if rounds else [seat.stack for seat in view.record().seats]
        assert stacks == (opening or list(rounds[-1].stacks))
        dealt[view.id, len(rounds) + 1] = table.dealt if is_under_way else []
    for room, tables in shown.items():
        for number, cards in tables:
            kept = iter(dealt.get((room, number), []))
            assert all(card in kept for card in cards), f"round {number} changed after {cards}"


def check_club(store, trophies):
    """A finished game and its result are kept together, or neither is."""
    progress = store.achievements.progress
    assert trophies <= set(progress.trophies)
    finished = {
        room: occasion
        for room, (entry, _) in games_in(store).items()
        if entry.is_over and (occasion := occasion_of(room))
    }
    matches = [room for room, occasion in finished.items() if isinstance(occasion, Match)]
    results = [finish.room for attempts in progress.matches.values() for finish in attempts]
    assert sorted(results) == sorted(matches)
    assert set(progress.dailies) == {one for room, one in finished.items() if room not in matches}
    return len(finished)


def count_answers(store):
    """The drill's tallies and its scores must agree."""
    scores = store.attempt(lambda db: read_scores(db, Exercise.DRILL, OWN_CHART), None)
    answers = sum(score.asked for score in scores)
    assert answers == sum(tally.attempts for tally in store.drill_tallies())
    return answers


def kill_often(folder, kills, seed):
    """Returns how much of each kind was checked."""
    dice, checked, trophies = random.Random(seed), Counter(), set()
    shown = {slot: defaultdict(list) for slot in FLAGS}
    for slot in islice(cycle(FLAGS), kills):
        sights = kill_once(folder, slot, dice)
        trophies.update(sights[-1]["trophies"])
        for room, *table in (sight["table"] for sight in sights if "table" in sight):
            shown[slot][room].append(table)
            checked[f"{slot} tables"] += 1
        with closing(Store(folder)) as store:
            if slot == DRILL:
                answers = count_answers(store)
                # The last may have been kept, and not yet shown.
                assert answers - checked["drill answers"] - sights[-1]["answers"] in (0, 1)
                checked["drill answers"] = answers
            else:
                check_table(store, slot, shown[slot])
            checked["club results"] = check_club(store, trophies)
            assert store.take_notices() == store.take_alerts() == []
    checked["trophies"] = len(trophies)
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
    print(f"{arguments.kills} kills: every chip accounted for, and nothing shown lost or changed")
    print(", ".join(f"{name} {count:,}" for name, count in checked.items()))
    return 0


if __name__ == "__main__":
    sys.exit(main())
