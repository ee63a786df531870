"""What a launcher and a window manager ask of the real window."""

import json
import sys

import pygame

from tests.desktop import CHECKOUT, PATIENCE, QUICK_SOLO, SCREEN, WINDOW, Desktop

WINDOW_FLAG = ("--window", "x".join(map(str, WINDOW)))
SECOND_SCREEN = (1400, 800)
BLACK = (0, 0, 0)

REPORTS_PAUSES = """
import main
from game.shell.app import App

frame = App.frame
def reporting(app, *given):
    frame(app, *given)
    print(app.stack.top.is_paused(), flush=True)
App.frame = reporting
raise SystemExit(main.main())
"""
FAILS_TO_DRAW = """
import main
from scenes.lobby import Lobby

Lobby.paint = lambda *_: 1 / 0
raise SystemExit(main.main())
"""
ANOTHER_PROGRAM = """
import os, time
os.environ.update(SDL_VIDEO_X11_WMCLASS="another", SDL_NO_SIGNAL_HANDLERS="1")
import pygame

pygame.display.set_mode((200, 200))
time.sleep(120)
"""


def run_with(desktop, script):
    desktop.environment["PYTHONPATH"] = str(CHECKOUT)
    desktop.program = (sys.executable, "-c", script)


def is_blank(desktop):
    return not pygame.mask.from_threshold(desktop.screenshot(), "white", (200, 200, 200)).count()


def test_full_screen_needs_no_window_manager_and_leaves_the_working_folder_alone(desktop):
    game = desktop.open("--fullscreen")
    assert game.size == SCREEN
    picture = desktop.screenshot()
    assert BLACK not in [picture.get_at((x, SCREEN[1] // 2))[:3] for x in (0, SCREEN[0] - 1)]
    assert (game.stop(), game.errors) == (0, "")
    assert not list((desktop.folder / "elsewhere").iterdir())


def test_f11_is_remembered_and_gives_the_window_back(desktop):
    def is_kept_full():
        file = desktop.data / "preferences.json"
        return file.exists() and json.loads(file.read_bytes())["fullscreen"]

    desktop.start_window_manager()
    game = desktop.open(*WINDOW_FLAG)
    for size in (SCREEN, WINDOW, SCREEN):
        game.press("F11")
        game.wait_for(lambda size=size: game.size == size, f"a window of {size}")
        game.settle()
    assert is_kept_full()
    game.kill()

    game = desktop.open()
    assert game.size == SCREEN
    game.press("F11")
    game.wait_for(lambda: game.size[0] < SCREEN[0] and not is_kept_full(), "a plain window")
    game.settle()
    game.press("alt+F4")
    assert game.process.wait(PATIENCE) == 0


def test_the_table_pauses_without_the_focus_or_minimised_and_then_plays_on(desktop):
    def wait_until_paused(value):
        game.wait_for(lambda: game.output.endswith(f"{value}\n"), f"is_paused to be {value}")

    desktop.start_window_manager()
    run_with(desktop, REPORTS_PAUSES)
    game = desktop.open(*QUICK_SOLO, "--fullscreen")
    window = game.window
    game.deal()
    wait_until_paused(False)

    desktop.spawn(sys.executable, "-c", ANOTHER_PROGRAM)
    desktop.xdotool("search", "--sync", "--onlyvisible", "--class", "another", "windowactivate")
    wait_until_paused(True)
    game.press("h")
    desktop.xdotool("windowactivate", "--sync", window)
    wait_until_paused(False)

    desktop.xdotool("windowminimize", "--sync", window)
    wait_until_paused(True)
    desktop.xdotool("windowactivate", "--sync", window)
    wait_until_paused(False)
    game.wait_for(game.has_drawn, "the picture to come back")
    assert (game.size, game.table.moves) == (SCREEN, [])
    game.stand()


def test_it_fills_the_chosen_display_alone(tmp_path):
    with Desktop(tmp_path, screens=(SCREEN, SECOND_SCREEN)) as desktop:
        game = desktop.start("--fullscreen", "--display", 1)
        game.screen = 1
        game.wait_for(game.has_drawn, "the second screen to be drawn on")
        corner = SECOND_SCREEN[0] - 1, SECOND_SCREEN[1] // 2
        assert desktop.screenshot(1).get_at(corner)[:3] != BLACK
        assert is_blank(desktop)
        assert game.stop() == 0

        refused = desktop.start("--display", 2)
        assert refused.process.wait(PATIENCE) == 2
        assert "no display 2; choose from 0 (1280x720), 1 (1400x800)" in refused.errors


def test_an_unexpected_error_leaves_a_log_and_a_message_that_says_where(desktop):
    desktop.start_window_manager()
    run_with(desktop, FAILS_TO_DRAW)
    game = desktop.start()
    log = desktop.data / "soft17.log"
    game.wait_for(lambda: str(log) in game.errors, "the message")
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
    assert "Traceback" not in game.errors

    # Someone who used a launcher has no terminal, so a box says it too, and waits.
    game.wait_for(lambda: not game.window and not is_blank(desktop), "the message box")
    game.settle()
    game.press("Return")
    assert game.process.wait(PATIENCE) == 1
