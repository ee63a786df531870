"""The window on desktops that are described to it. tests/window has real ones."""

import sys

import pygame
import pytest

from game.shell import displays, sdl
from game.shell.window import LEAST_SIZE, Window, WindowError
from tests.shell.rig import Rig

TITLE_BAR, TASKBAR = 31, 48
SMALL_DESKTOPS = {"1920x1080 at 200%": (960, 540), "1280x720 at 133%": (962, 541)}


@pytest.fixture
def use_desktop(monkeypatch):
    """Returns the room that is left for a window's contents."""

    def use(width, height, borders=(TITLE_BAR, 0, 0, 0)):
        monkeypatch.setattr("game.shell.window._UNSEEN_DRIVERS", ())
        monkeypatch.setattr(sdl, "work_area", lambda _: pygame.Rect(0, 0, width, height - TASKBAR))
        monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(width, height)])
        monkeypatch.setattr(sdl, "borders", lambda _: borders)
        top = borders[0] if borders else displays.ASSUMED_TITLE_BAR
        return pygame.Rect(0, top, width, height - TASKBAR - top)

    return use


def place(rig):
    return pygame.Rect(rig.window._window.position, rig.window.size)


@pytest.mark.parametrize("borders", [(TITLE_BAR, 0, 0, 0), None], ids=["told", "untold"])
@pytest.mark.parametrize("size", [None, LEAST_SIZE, (2560, 1440)])
@pytest.mark.parametrize("desktop", SMALL_DESKTOPS.values(), ids=SMALL_DESKTOPS)
def test_the_window_takes_all_the_height_there_is_and_no_more(use_desktop, desktop, size, borders):
    room = use_desktop(*desktop, borders)
    with Rig(size) as rig:
        assert room.contains(place(rig))
        assert place(rig).height == room.height


def test_a_size_that_fits_is_kept(use_desktop):
    use_desktop(1920, 1080)
    with Rig((1280, 720)) as rig:
        assert rig.window.size == (1280, 720)


def test_a_sliver_of_a_work_area_is_not_believed(use_desktop, monkeypatch):
    use_desktop(1920, 1080)
    monkeypatch.setattr(sdl, "work_area", lambda _: pygame.Rect(0, 0, 1920, 90))
    with Rig((1280, 720)) as rig:
        assert rig.window.size == (1280, 720)


def test_the_size_from_a_bigger_screen_does_not_come_back_after_full_screen(use_desktop):
    use_desktop(1920, 1080)
    with Rig((1600, 900)) as rig:
        rig.press("f11")
        room = use_desktop(960, 540)
        rig.press("f11")
        assert room.contains(place(rig))


def test_a_window_that_comes_to_a_smaller_display_shrinks(use_desktop):
    use_desktop(1920, 1080)
    with Rig((1600, 900)) as rig:
        room = use_desktop(960, 540)
        rig.frame(pygame.Event(pygame.WINDOWDISPLAYCHANGED, display_index=0))
        assert rig.window.size == (820, room.height)


def test_sdl_itself_can_be_asked(rig):
    assert sdl.work_area(0).size == pygame.display.get_desktop_sizes()[0]
    assert sdl.display_of(rig.window._window) == 0


def test_a_window_with_no_surface_is_refused_with_the_cause(monkeypatch):
    class Surfaceless(pygame.Window):
        def get_surface(self):
            self.destroy()
            raise pygame.error("no framebuffer")

    monkeypatch.setattr(pygame, "Window", Surfaceless)
    with pytest.raises(WindowError, match="cannot open a window: no framebuffer"):
        Window("Test")


@pytest.mark.parametrize(
    ("platform", "program", "is_frozen", "sizes"),
    [
        ("linux", "/usr/bin/python3", False, [64]),
        ("darwin", "/Library/Python.app/Contents/MacOS/Python", False, [512]),
        ("darwin", "/Applications/Soft Seventeen.app/Contents/MacOS/soft17", True, []),
    ],
)
def test_the_dock_keeps_a_full_icon(rig, monkeypatch, platform, program, is_frozen, sizes):
    drawn = []
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        patch.setattr(sys, "executable", program)
        patch.setattr(sys, "frozen", is_frozen, raising=False)
        rig.window.draw_icon(lambda side: drawn.append(side) or pygame.Surface((side, side)))
    assert drawn == sizes
