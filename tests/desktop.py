"""A private X desktop, and the game as a process on it, worked with real keys and clicks."""

import json
import os
import select
import shutil
import struct
import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager

import pygame
import pytest

from game.store.database import open_copy
from game.store.saves import read_save
from game.store.store import DATABASE_NAME, MIGRATIONS
from rules.view import Phase
from sprites.look import GRID_HEIGHT, GRID_WIDTH
from tests.paths import CHECKOUT

FROM_CHECKOUT = (sys.executable, CHECKOUT / "main.py")
SCREEN = (1280, 720)
WINDOW = (1024, 600)
GOLD = (210, 172, 94)
QUICK_SOLO = ("--start", "solo", "--guests", "0", "--seed", "182", "--speed", "instant")
"""It deals a pair of threes, which may be hit or split, and no natural in the second round."""

PATIENCE = 40.0  # only ever used up by a failure, so it allows for a very busy machine
RETRY_SECONDS = 4.0
STILL_SECONDS = 0.3  # longer than the controls stay locked after a new prompt
POLL_SECONDS = 0.04


def tool(name):
    """A program's path. CI must have them all; elsewhere, a test that lacks one is skipped."""
    path = shutil.which(name)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path


def wait_for(condition, what, seconds=PATIENCE):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds:g} s for {what}")
        time.sleep(POLL_SECONDS)
    return value


@contextmanager
def running(command, **options):
    """A process that is ended, if need be, when the block is."""
    with subprocess.Popen([str(word) for word in command], **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(RETRY_SECONDS)
            except subprocess.TimeoutExpired:
                process.kill()


class Desktop(ExitStack):
    """Everything that it starts ends with it. The game's home and working folders are empty."""

    def __init__(self, folder, screens=(SCREEN,)):
        super().__init__()
        self.folder = folder
        self.data = folder / "data" / "soft-seventeen"
        self.program = FROM_CHECKOUT
        self._xdotool = tool("xdotool")
        for name in ("home", "elsewhere", "temporary"):
            (folder / name).mkdir()
        self.environment = {
            "DISPLAY": self._start_server(screens),
            "HOME": str(folder / "home"),
            "LANG": "C.UTF-8",
            "PATH": str(folder / "elsewhere"),  # so no Python, nor anything else
            "SDL_AUDIODRIVER": "dummy",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",  # Mesa's software flip takes 23 ms
            "SOFT17_BIND": "127.0.0.1",
            "SOFT17_SCREEN_READER": "0",
            "TMPDIR": str(folder / "temporary"),
            "XDG_DATA_HOME": str(folder / "data"),
        }

    def _start_server(self, screens):
        command = [tool("Xvfb"), "-displayfd", 1, "-noreset", "-nolisten", "tcp"]
        for number, (width, height) in enumerate(screens):
            command += ["-screen", number, f"{width}x{height}x24"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        server = self.enter_context(running([*command, "-fbdir", self.folder], **pipes))
        assert select.select([server.stdout], [], [], PATIENCE)[0], "Xvfb did not start"
        return f":{int(server.stdout.readline())}"

    def start_window_manager(self):
        self.spawn(tool("openbox"), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        wait_for(lambda: self.xdotool("get_num_desktops", check=False), "the window manager")

    def spawn(self, *command, **options):
        options = {"env": self.environment, "cwd": self.folder / "elsewhere", **options}
        return self.enter_context(running(command, **options))

    def start(self, *words):
        """The game, which may not have opened a window yet."""
        return Game(self, [*self.program, *words])

    def open(self, *words):
        """The game, once it has drawn its first screen."""
        game = self.start(*words)
        game.wait_for(game.has_drawn, "the first screen")
        game.settle()
        return game

    def output_of(self, *words):
        """What a command prints. It must succeed, and have nothing to complain of."""
        game = self.start(*words)
        assert (game.process.wait(PATIENCE), game.errors) == (0, "")
        return game.output

    def json_of(self, *words):
        return json.loads(self.output_of(*words, "--json"))

    def xdotool(self, *words, check=True):
        command = [self._xdotool, *map(str, words)]
        options = {"capture_output": True, "text": True, "timeout": PATIENCE}
        return subprocess.run(command, env=self.environment, check=check, **options).stdout

    def windows(self):
        """The X ids of the game's windows that are showing."""
        return self.xdotool("search", "--onlyvisible", "--class", "^soft17$", check=False).split()

    def screenshot(self, screen=0):
        """Read from the file where Xvfb keeps its pixels, which is in the XWD format."""
        dump = (self.folder / f"Xvfb_screen{screen}").read_bytes()
        width, height = struct.unpack_from(">2I", dump, offset=16)
        pixels = bytearray(dump[-4 * width * height :])
        pixels[3::4] = b"\xff" * (width * height)
        return pygame.image.frombytes(bytes(pixels), (width, height), "BGRA")

    def saved(self, slot="solo"):
        """The room as it is on disk at this moment, secrets included."""
        path = self.data / DATABASE_NAME
        if not (path.exists() and path.stat().st_size):
            return None
        with closing(open_copy(path, MIGRATIONS)) as connection:
            return read_save(connection, slot)


class Game:
    def __init__(self, desktop, command):
        self.desktop = desktop
        self.screen = 0
        name = f"process-{len(list(desktop.folder.glob('*.out')))}"
        self._output, self._errors = desktop.folder / f"{name}.out", desktop.folder / f"{name}.err"
        with self._output.open("wb") as output, self._errors.open("wb") as errors:
            self.process = desktop.spawn(*command, stdout=output, stderr=errors)

    @property
    def output(self):
        return self._output.read_text(encoding="utf-8")

    @property
    def errors(self):
        return self._errors.read_text(encoding="utf-8")

    @property
    def window(self):
        """Its X id, if it is showing."""
        return next(iter(self.desktop.windows()), None)

    @property
    def size(self):
        window = self.wait_for(lambda: self.window, "a window")
        lines = self.desktop.xdotool("getwindowgeometry", "--shell", window).split()
        facts = dict(line.split("=") for line in lines)
        return int(facts["WIDTH"]), int(facts["HEIGHT"])

    @property
    def table(self):
        return self.wait_for(self.desktop.saved, "a saved game").view.table

    def wait_for(self, condition, what, seconds=PATIENCE):
        """As the plain `wait_for`, but it fails at once, and says why, if the game stops."""

        def check():
            has_stopped = self.process.poll() is not None
            value = condition()
            if has_stopped and not value:
                logs = [log.read_text(encoding="utf-8") for log in self.desktop.data.glob("*.log")]
                pytest.fail("\n".join([f"the game stopped before {what}", self.errors, *logs]))
            return value

        return wait_for(check, what, seconds)

    def has_drawn(self):
        """Whether the game's gold is on the screen. No window manager's frame has any."""
        picture = self.desktop.screenshot(self.screen)
        return pygame.mask.from_threshold(picture, GOLD, (30, 30, 30)).count() > picture.width

    def settle(self):
        """Wait until the picture stops changing."""
        last, since = None, 0.0

        def is_still():
            nonlocal last, since
            pixels = self.desktop.screenshot(self.screen).get_buffer().raw
            if pixels != last:
                last, since = pixels, time.monotonic()
            return time.monotonic() - since >= STILL_SECONDS

        self.wait_for(is_still, "a still picture")

    def press(self, *keys):
        self.desktop.xdotool("key", *keys)

    def click(self, point, times=1):
        """At a position on the layout grid."""
        width, height = self.size
        scale = min(width / GRID_WIDTH, height / GRID_HEIGHT)
        x = round(width / 2 + (point[0] - GRID_WIDTH / 2) * scale)
        y = round(height / 2 + (point[1] - GRID_HEIGHT / 2) * scale)
        move = "mousemove", "--window", self.window, x, y
        self.desktop.xdotool(*move, "click", "--repeat", times, "--delay", 60, 1)

    def insist(self, action, condition, what):
        """Act once the picture is still. As a player would, act again if nothing came of it."""

        def attempt():
            self.settle()
            action()
            try:
                return self.wait_for(condition, what, RETRY_SECONDS)
            except TimeoutError:
                return None

        return self.wait_for(attempt, what)

    def deal(self, action=None):
        self.insist(action or (lambda: self.press("Return")), lambda: self.table.turn, "a turn")

    def decide(self, action):
        """Make one decision, and wait for the next or for the next round's bets."""
        prompt = self.table.turn.prompt

        def has_moved_on():
            table = self.table
            return table.turn.prompt != prompt if table.turn else table.phase is Phase.BETTING

        self.insist(action, has_moved_on, "the decision to be taken")

    def stand(self):
        self.decide(lambda: self.press("s"))

    def stop(self):
        """Send SIGTERM, as a launcher does, and give the exit status."""
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def kill(self):
        self.process.kill()
        self.process.wait(PATIENCE)
        wait_for(lambda: not self.window, "the window to go")


@pytest.fixture
def desktop(tmp_path):
    with Desktop(tmp_path) as desktop:
        yield desktop


def play_a_hand(desktop):
    """Deal, stand and stop, however the game is installed, and check what it has kept."""
    game = desktop.open(*QUICK_SOLO)
    game.deal()
    game.stand()
    assert (game.stop(), game.errors) == (0, "")
    (record,) = desktop.json_of("history")
    assert [(one["bets"], one["moves"]) for one in record["rounds"]] == [([10], "stand")]
    assert not list(desktop.data.glob("*.log"))
    return record
