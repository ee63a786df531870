"""The Windows download as the workflow makes it, and the single file, with no Python to lean on."""

import hashlib
import shutil

import pytest

from tests.desktop import CHECKOUT, wait_for
from tests.elsewhere.on_wine.consoles import check_it_opens_no_console
from tests.elsewhere.on_wine.desktop import (
    SLOWEST_COMMAND,
    check_commands_print,
    is_windowed,
    play_with_a_kill_and_a_resume,
)
from tests.elsewhere.windows import run_python


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    """With the download checked and unpacked, as a player would."""
    scratch = tmp_path_factory.mktemp("windows")
    assert run_python(".pyinstaller/release.py", "--onefile", "--into", scratch, cwd=CHECKOUT) == 0
    archive = scratch / "dist" / "release" / "soft17-windows-x86_64.zip"
    published = archive.with_suffix(".zip.sha256").read_text(encoding="utf-8")
    assert published == f"{hashlib.sha256(archive.read_bytes()).hexdigest()}  {archive.name}\n"
    shutil.unpack_archive(archive, scratch / "dist" / "my games")
    yield scratch / "dist"
    shutil.rmtree(scratch)


@pytest.fixture
def folder(dist):
    return dist / "my games" / "soft17"


@pytest.fixture
def desktop(dist, folder, desktop):
    del desktop.environment["WINEPATH"]
    desktop.program = (folder / "soft17.exe",)
    return desktop


def test_a_round_outlasts_a_kill(desktop):
    play_with_a_kill_and_a_resume(desktop)


def test_commands_print(desktop, dist):
    for program in (*desktop.program, dist / "soft17-onefile.exe"):
        desktop.program = (program,)
        check_commands_print(desktop)
        # Only Windows 11 itself can show that this is obeyed.
        assert b">detached</consoleAllocationPolicy>" in program.read_bytes()


def test_the_game_opens_no_console(desktop, folder):
    assert is_windowed(folder / "Soft Seventeen.exe")
    check_it_opens_no_console(desktop, folder / "Soft Seventeen.exe")


def test_its_speech_gets_as_far_as_the_system(desktop):
    """Wine 8 offers UI Automation's voice, and then aborts, naming the call that it lacks."""
    game = desktop.start("--speech")
    wait_for(lambda: "UiaRaiseNotificationEvent" in game.errors, "the call", SLOWEST_COMMAND)
