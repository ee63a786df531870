"""Random inputs and resizes through every screen: ``python -m tests.benchmarks.monkey``.

It fails on any error, and on a dead end: a state from which the keyboard cannot reach the lobby.
It also fails if the game has a screen or dialog that it never met.
"""

import argparse
import os
import random
import sys
import tempfile
import webbrowser
from collections import Counter
from contextlib import ExitStack, contextmanager
from datetime import date
from itertools import cycle
from pathlib import Path
from unittest import mock

import platformdirs
import pygame

from game.net import client
from game.net.protocol import Cause, RejectedError
from game.store.backups import places
from scenes.help.screen import Help
from tests.benchmarks.monkey_routes import ROUTES, known_screens
from tests.online.player import Player
from tests.relay.post_office import PostOffice
from tests.relay.rig import RunningRelay
from tests.speech.listener import WrittenVoice

KEYS = (
    *("enter", "enter", "tab", "shift+tab", "up", "down", "left", "right", "escape", "space"),
    *("backspace", "f1", "f11", "pageup", "pagedown", "home", "end", "delete", "ctrl+a", "ctrl+v"),
    *(f"f{number}" for number in range(2, 10)),
    *"hsdpcrmtklinfgw123456-.",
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
FIRST_DAY = date(2027, 3, 14)
WIDE_LIMITS = {"max_rooms_per_address": 2000, "max_sign_ins_per_address": 10_000}
INPUTS_IN_A_VISIT = 150
INPUTS_BETWEEN_REPORTS = 10_000
MOST_STEPS_OUT = 30


class Monkey(Player):
    """The game with a voice, relays of its own to play on, and phones that take seats there."""

    def __init__(self, folder, seed):
        self.met = set()
        super().__init__(folder=folder / "data", reduced_motion=False)
        self._note_pushes()
        self.dice, self.phones = random.Random(seed), []
        self.services.today = lambda: FIRST_DAY
        self.services.use_voice(lambda: WrittenVoice(lambda: self.app.now))
        self._held = held = ExitStack()
        self.relay = self._run_relay(folder / "relay")
        email = held.enter_context(PostOffice()).settings()
        self.email_relay = self._run_relay(folder / "email-relay", email)
        held.enter_context(fenced(self, folder))

    def _note_pushes(self):
        """A dialog that waits for work may be gone before the frame that opened it ends."""
        push = self.stack.push
        self.stack.push = lambda scene: (self.met.add(type(scene)), push(scene))[1]

    def _run_relay(self, folder, settings=None):
        folder.mkdir()
        relay = RunningRelay(folder, settings=settings, **WIDE_LIMITS)
        self._held.callback(relay.stop)
        return relay

    def frame(self, *events, **options):
        self.met.update(map(type, self.stack))
        return super().frame(*events, **options)

    def pass_time(self, seconds):
        if self.phones:
            for phone in self.phones:
                phone.play()
            self.relay.advance(seconds)
        self.frame(seconds=seconds)

    def send_phones_home(self):
        while self.phones:
            self.phones.pop().close()

    def close(self):
        self.send_phones_home()
        super().close()
        self._held.close()


@contextmanager
def fenced(game, folder):
    """Whatever is typed, only its own relays are dialled and only this folder is written."""
    real = client.open_socket

    async def own_relays_only(link):
        relays = [game.relay, game.email_relay, *game.local_relays[-1:]]
        if link.relay not in [relay.address for relay in relays]:
            raise RejectedError(Cause.UNREACHABLE)
        return await real(link)

    with (
        mock.patch.object(client, "open_socket", own_relays_only),
        mock.patch.object(platformdirs, "user_documents_path", return_value=folder),
        mock.patch.object(platformdirs, "user_downloads_path", return_value=folder),
        mock.patch.object(platformdirs, "user_desktop_path", return_value=folder),
        mock.patch.object(Path, "home", return_value=folder),
        mock.patch.object(places, "_drives", list),
        mock.patch.object(webbrowser, "open"),
    ):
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
        game.pass_time(dice.choice((0.25, 0.25, 1, 6)))


def find_the_lobby(game):
    """With Tab, Enter and Esc alone."""
    for _ in range(MOST_STEPS_OUT):
        if game.is_in_lobby:
            return
        game.services.worker.submit(int).result()  # an export holds its dialog until it is written
        game.frame(seconds=0.25)
        way_out = next((name for name in WAYS_OUT if name in game.names), None)
        for _ in range(2 * len(game.widgets) if way_out else 0):
            if game.focused != way_out:
                game.press("tab")
        game.press("enter" if way_out and game.focused == way_out else "escape")
    raise AssertionError(f"a dead end in {type(game.top).__name__}, among {game.names}")


def visit(game, route):
    find_the_lobby(game)
    game.send_phones_home()
    game.router.online.seat.forget()  # or Play online would go straight back to it
    route(game)


def rampage(folder, inputs, seed, routes=ROUTES, inputs_in_a_visit=INPUTS_IN_A_VISIT):
    """Returns how many inputs each screen that it met was given."""
    given = Counter()
    with Monkey(folder, seed) as game:
        visits = cycle(game.dice.sample(routes, len(routes)))
        for number in range(inputs):
            if number % inputs_in_a_visit == 0:
                visit(game, next(visits))
            given[type(game.top)] += 1
            one_input(game, game.dice)
            if (number + 1) % INPUTS_BETWEEN_REPORTS == 0:
                print(f"{number + 1:,} inputs so far, {len(game.met)} screens", flush=True)
        find_the_lobby(game)
    return Counter({screen: given[screen] for screen in game.met})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as folder:
        screens = rampage(Path(folder), arguments.inputs, arguments.seed)
    print(f"{arguments.inputs:,} random inputs in {len(screens)} screens: no error and no dead end")
    print(", ".join(f"{screen.__name__} {count:,}" for screen, count in screens.most_common()))
    if unmet := sorted(screen.__name__ for screen in known_screens() - set(screens)):
        print(f"Never met: {', '.join(unmet)}. Add a way there to monkey_routes.py.")
    return bool(unmet)


if __name__ == "__main__":
    sys.exit(main())
