"""What SDL knows of the desktop, and pygame does not pass on. None means unknown."""

import ctypes
import sys
from functools import cache

import pygame
import pygame.base

_MAXIMISED = 0x80


@cache
def library() -> ctypes.CDLL | None:
    """The very SDL that pygame has loaded."""
    # Windows finds a loaded library by its name; elsewhere a module leads to all that it links.
    try:
        return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
    except OSError:
        return None


def work_area(display: int) -> pygame.Rect | None:
    """A display without its taskbar, panels or Dock, in points."""
    sdl, area = library(), (ctypes.c_int * 4)()
    if sdl is None or sdl.SDL_GetDisplayUsableBounds(display, area) != 0:
        return None
    return pygame.Rect(*area) or None


def borders(window: pygame.Window) -> tuple[int, int, int, int] | None:
    """The top, left, bottom and right of the frame around a window, in pixels."""
    sdl, sides = library(), [ctypes.c_int() for _ in range(4)]
    if sdl is None or sdl.SDL_GetWindowBordersSize(
        _pointer(sdl, window), *map(ctypes.byref, sides)
    ):
        return None
    top, left, bottom, right = (side.value for side in sides)
    return top, left, bottom, right


def display_of(window: pygame.Window) -> int | None:
    sdl = library()
    display = sdl.SDL_GetWindowDisplayIndex(_pointer(sdl, window)) if sdl else -1
    return display if display >= 0 else None


def is_maximised(window: pygame.Window) -> bool:
    sdl = library()
    return bool(sdl and sdl.SDL_GetWindowFlags(_pointer(sdl, window)) & _MAXIMISED)


def _pointer(sdl: ctypes.CDLL, window: pygame.Window) -> ctypes.c_void_p:
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))
