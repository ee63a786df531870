"""Random inputs and resizes through every screen: ``python -m tests.benchmarks.monkey``.

It fails on any error, and on a dead end: a state from which the keyboard cannot reach the lobby.
"""

import argparse
import os
import random
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest import mock

import pygame

from game.net import client
from game.net.protocol import Cause, RejectedError
from game.store import exports
from scenes.help.screen import Help
from tests.online.player import Player

KEYS = (
    *("enter", "enter", "tab", "shift+tab", "up", "down", "left", "right", "escape", "space"),
    *("backspace", "f1", "f11", "pageup", "pagedown", "home", "end", "delete", "ctrl+a", "ctrl+v"),
    *"hsdpcrmtkl123456",
)
PADS = (
    "A",
    "A",
    "B",
    "X",
    "Y",
    "LB",
    "RB",
    "LT",
    "RT",
    "Start",
    "Select",
    "up",
    "down",
    "left",
    "right",
)
TEXTS = (
    "a",
    "12",
    " ",
    "<img src=x>",
    "pygame-gui.OK",
    "\0",
    "\u200b",
    "\u202e",
    "运城",
    "W" * 300,
)
SIZES = ((1024, 600), (1024, 768), (1111, 613), (1280, 720), (1400, 600))
WAYS_OUT = ("End it", "Leave", "Leave the table", "Leave the replay", "Lobby")
INPUTS_IN_A_VISIT = 150
MOST_STEPS_OUT = 30


@contextmanager
def fenced(game, folder):
    """Whatever is typed, only the game's own relay is dialled and only this folder is written."""
    real = client.open_socket

    async def own_relay_only(link):
        if link.relay not in [relay.address for relay in game.local_relays[-1:]]:
            raise RejectedError(Cause.UNREACHABLE)
        return await real(link)

    with ExitStack() as patches:
        patches.enter_context(mock.patch.object(client, "open_socket", own_relay_only))
        patches.enter_context(
            mock.patch.object(exports.platformdirs, "user_documents_path", return_value=folder)
        )
        yield


def one_input(game, dice):
    roll = dice.random()
    if roll < 0.36 and game.widgets:
        dice.choice((game.click_at, game.tap_at))(dice.choice(game.widgets).area.center)
    elif roll < 0.70:
        game.press(dice.choice(KEYS))
    elif roll < 0.86:
        game.pad(dice.choice(PADS))
    elif roll < 0.94:
        width, height = game.window.size
        game.drag(*((dice.randrange(width), dice.randrange(height)) for _ in range(2)))
    elif roll < 0.965:
        game.type(dice.choice(TEXTS))
    elif roll < 0.985:
        game.scroll(dice.randint(-3, 3))
    elif roll < 0.997:
        game.frame(pygame.Event(dice.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED))))
    else:
        game.resize(dice.choice(SIZES))
    if isinstance(game.top, Help) and dice.random() < 0.3:
        game.press("escape")  # every screen leads here, so it would take most of the inputs
    if dice.random() < 0.5:
        game.frame(seconds=dice.choice((0.25, 0.25, 1, 6)))


def find_the_lobby(game):
    """With Tab, Enter and Esc alone."""
    for _ in range(MOST_STEPS_OUT):
        if game.is_in_lobby:
            return
        game.services.worker.submit(int).result()  # an export holds its dialog until it is written
        game.frame()
        way_out = next((name for name in WAYS_OUT if name in game.names), None)
        for _ in range(2 * len(game.widgets) if way_out else 0):
            if game.focused != way_out:
                game.press("tab")
        game.press("enter" if way_out and game.focused == way_out else "escape")
    raise AssertionError(f"a dead end in {type(game.top).__name__}, among {game.names}")


def rampage(folder, inputs, seed):
    """Returns how many inputs each screen was given."""
    dice, screens = random.Random(seed), Counter()
    with Player(folder=folder / "data", reduced_motion=False) as game, fenced(game, folder):
        for number in range(1, inputs + 1):
            screens[type(game.top).__name__] += 1
            one_input(game, dice)
            if number % INPUTS_IN_A_VISIT == 0:
                find_the_lobby(game)
                game.click_at(dice.choice(game.widgets).area.center)
    return screens


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as folder:
        screens = rampage(Path(folder), arguments.inputs, arguments.seed)
    print(f"{arguments.inputs:,} random inputs in {len(screens)} screens: no error and no dead end")
    print(", ".join(f"{name} {count:,}" for name, count in screens.most_common()))
    return 0


if __name__ == "__main__":
    sys.exit(main())
