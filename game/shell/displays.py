"""Which display the window opens on, and how much room it has there."""

import math
import os
import re
from contextlib import suppress
from typing import NamedTuple

import pygame

from game.shell import sdl

# In points, for where the system does not say: macOS has no figure for its title bar, and
# Wayland none for that or for its panels.
ASSUMED_TITLE_BAR = 38
ASSUMED_PANEL = 48


class Frame(NamedTuple):
    """A window's title bar and borders, in points."""

    top: int = 0
    left: int = 0
    bottom: int = 0
    right: int = 0


def work_area(display: int) -> pygame.Rect:
    """The part of a display that windows may use, in points."""
    area = None if pygame.display.get_driver() == "wayland" else sdl.work_area(display)
    width, height = pygame.display.get_desktop_sizes()[display]
    # X has one work area for all monitors, which may hold only a sliver of this one.
    if area is None or area.w < width / 2 or area.h < height / 2:
        return pygame.Rect(0, 0, width, height - ASSUMED_PANEL)
    return area


def frame_of(window: pygame.Window) -> Frame:
    """Ask before going full screen, where there is none."""
    if (borders := sdl.borders(window)) is None:
        return Frame(top=ASSUMED_TITLE_BAR)
    density = window.get_surface().width / window.size[0]
    return Frame(*(math.ceil(side / density) for side in borders))


def room_on(display: int, frame: Frame) -> pygame.Rect:
    """Where a window's contents can be, with its frame also in the work area."""
    area, (top, left, bottom, right) = work_area(display), frame
    return pygame.Rect(area.x + left, area.y + top, area.w - left - right, area.h - top - bottom)


def shrunk_to_fit(size: tuple[int, int], room: tuple[int, int]) -> tuple[int, int]:
    """The same shape, and no larger than the room."""
    scale = min(1, room[0] / size[0], room[1] / size[1])
    return round(size[0] * scale), round(size[1] * scale)


def reach(display: int) -> int:
    """Make sure that a window can be put on this display, and give its number from now on.

    SDL places a window by its coordinates, but separate X screens all start at (0, 0), so it
    would always use the first. Without RandR it sees only the screen that it connects to.
    """
    server = os.environ.get("DISPLAY")
    if display == 0 or server is None or pygame.display.get_driver() != "x11":
        return display
    size = pygame.display.get_desktop_sizes()[display]
    # This fails where the displays are monitors of one X screen, as they usually are.
    with suppress(pygame.error):
        _connect(re.sub(r"\.\d+$", "", server) + f".{display}", with_randr=False)
        if pygame.display.get_desktop_sizes() == [size]:
            return 0
    _connect(server, with_randr=True)
    return display


def _connect(server: str, with_randr: bool) -> None:
    pygame.display.quit()
    randr = str(int(with_randr))
    os.environ.update(DISPLAY=server, SDL_VIDEODRIVER="x11", SDL_VIDEO_X11_XRANDR=randr)
    pygame.display.init()
