"""Which display the window opens on."""

import os
import re
from contextlib import suppress

import pygame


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
