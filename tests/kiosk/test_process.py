"""The kiosk as its service manager sees it: a process that is killed, stopped and started."""

import os
import random
import signal
import subprocess
import sys
import time

import pytest

from tests.paths import CHECKOUT

KILLS = 20
# The real program, which also says when it reaches a point.
TELLING = """
import sys, main
from game.shell.window import Window
real = getattr(Window, sys.argv[1])
def tell(*arguments):
    real(*arguments)
    print("reached", flush=True)
setattr(Window, sys.argv[1], tell)
sys.exit(main.main(sys.argv[2:]))
"""
FIRST_FRAME = "present"
WINDOW_OPEN = "set_icon"

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


@pytest.fixture
def start(tmp_path):
    """Its home, its data, its temporary files and its working folder are all in `tmp_path`."""
    started = []
    environment = {**os.environ, "PYTHONPATH": str(CHECKOUT)}
    environment |= dict.fromkeys(("HOME", "TMPDIR"), str(tmp_path))

    def start(point=FIRST_FRAME):
        flags = ["--kiosk", "--window", "1024x600", "--data-dir", str(tmp_path)]
        process = subprocess.Popen(
            [sys.executable, "-c", TELLING, point, *flags],
            cwd=tmp_path,
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        started.append(process)
        return process

    yield start
    for process in started:
        process.kill()
        process.communicate()


def test_it_starts_again_after_hard_kills_and_leaves_only_its_log(start, tmp_path):
    owner = {"games.sqlite3": b"the owner's games", "preferences.json": b"the owner's settings"}
    for name, data in owner.items():
        (tmp_path / name).write_bytes(data)
    began = time.monotonic()
    process = start()
    assert process.stdout.readline() == "reached\n"
    start_up, chance = time.monotonic() - began, random.Random(17)
    for _ in range(KILLS):
        process.kill()
        assert process.wait() == -signal.SIGKILL
        process = start()
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(min(start_up, 1) * chance.random() ** 2)
    assert process.stdout.readline() == "reached\n"
    process.terminate()
    assert process.wait(60) == 0
    assert {p.name: p.read_bytes() for p in tmp_path.iterdir()} == {**owner, "soft17.log": b""}


def test_sigterm_is_not_lost_while_the_window_is_opening(start):
    process = start(WINDOW_OPEN)
    assert process.stdout.readline() == "reached\n"
    process.terminate()
    assert process.wait(60) == 0


@pytest.mark.parametrize("name", ["kiosk.toml", "kiosk.toml.txt"])
def test_a_mistake_in_the_file_stops_the_start(start, tmp_path, name):
    (tmp_path / name).write_text("volume = 200", encoding="utf-16")
    process = start()
    (line,) = process.communicate(timeout=60)[1].splitlines()
    assert process.returncode == 2
    assert f"{name}: volume must be" in line
