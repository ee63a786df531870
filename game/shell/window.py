"""The one real window, drawn at the display's own resolution."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress

import pygame

from game.shell import displays, sdl

LEAST_SIZE = (1024, 600)  # on any desktop that has room for it
LARGEST_DEFAULT_SIZE = (1920, 1080)
WINDOW_CLASS = "soft17"  # how a desktop entry knows its window
DESKTOP_SHARE = 0.85  # leaves room for panels and the title bar
ICON_PIXELS = 64
DOCK_ICON_PIXELS = 512

_UNSEEN_DRIVERS = ("offscreen", "dummy")
_SDL_HINTS = {
    "SDL_IME_SHOW_UI": "1",  # or Windows hides an input method's candidates
    "SDL_TOUCH_MOUSE_EVENTS": "0",
    "SDL_MOUSE_TOUCH_EVENTS": "0",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_WINDOWS_DPI_SCALING": "1",
}


class WindowError(Exception):
    """The window cannot be opened. The message is fit to show to the player."""


def show_error(title: str, message: str) -> None:
    """The system's own message box, for someone who started the game with no terminal."""
    with suppress(pygame.error, UnicodeError):
        pygame.display.message_box(title, message, "error")


def default_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """The largest 16:9 window that sits comfortably on this desktop, or else the least size."""
    width, height = LARGEST_DEFAULT_SIZE
    scale = min(1, DESKTOP_SHARE * desktop[0] / width, DESKTOP_SHARE * desktop[1] / height)
    return _at_least((round(width * scale), round(height * scale)))


def _at_least(size: tuple[int, int], least: tuple[int, int] = LEAST_SIZE) -> tuple[int, int]:
    return max(size[0], least[0]), max(size[1], least[1])


class Window:
    """`size` is in the desktop's points and `surface` in pixels: twice as many on a 2x display."""

    def __init__(
        self,
        title: str,
        size: tuple[int, int] | None = None,
        *,
        fullscreen: bool = False,
        display: int = 0,
    ) -> None:
        self.mode_locked = False
        self.on_fullscreen: Callable[[bool], None] | None = None
        self._fullscreen = fullscreen
        self._title = title
        self._summons: str | None = None
        for name, value in _SDL_HINTS.items():
            os.environ.setdefault(name, value)
        # Importing pygame has already set the first of these, to the script's name.
        os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = WINDOW_CLASS
        try:
            pygame.display.init()
            pygame.font.init()
            _check(display)
            display = displays.reach(display)
            self._window = _open(title, size, display)
            self._opened_on = display
            self._frame = displays.frame_of(self._window)
            self._fit(self._window.size)
            self._windowed_size, self._windowed_room = self._window.size, self._room()
            self._opened_at = self._window.position
            self._covered_display: int | None = None
            if fullscreen:
                self._fill(display)
            self._window.get_surface()  # sets the pixel format that sprites convert to
        except pygame.error as error:
            raise WindowError(f"cannot open a window: {error}{_remedy()}") from error
        self.keep_awake(False)
        pygame.key.stop_text_input()  # or an input method would swallow the letter shortcuts

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        return self._window.size

    @property
    def density(self) -> float:
        """Pixels to a point."""
        return self.surface.width / self.size[0]

    @property
    def fullscreen(self) -> bool:
        return self._fullscreen

    def resize(self, size: tuple[int, int]) -> None:
        self._fit(_at_least(size))

    def suit_display(self) -> None:
        """It has come to another display, which may be smaller. A drag is not interrupted."""
        if not (self._fullscreen or sdl.is_maximised(self._window)):
            self._fit(self._window.size, may_move=False)

    def set_fullscreen(self, fullscreen: bool) -> None:
        """Change mode, unless `mode_locked`, and tell `on_fullscreen` about a change."""
        if fullscreen == self._fullscreen or self.mode_locked:
            return
        if fullscreen:
            self._windowed_size, self._windowed_room = self._window.size, self._room()
            may_have_left = (
                pygame.display.get_num_displays() > 1 and self._window.position != self._opened_at
            )
            self._fill(None if may_have_left else self._opened_on)
        else:
            self._window.set_windowed()
            self._window.size = self._windowed_size
            if self._covered_display is not None:
                self._window.position = _centre_of(self._covered_display)
                self._covered_display = None
            if self._room() != self._windowed_room:  # such as a television, since unplugged
                self._fit(self._windowed_size)
        self._fullscreen = fullscreen
        if self.on_fullscreen:
            self.on_fullscreen(fullscreen)

    def set_icon(self, icon: pygame.Surface) -> None:
        self._window.set_icon(icon)

    def draw_icon(self, draw: Callable[[int], pygame.Surface]) -> None:
        """Set an icon of as many pixels as the system shows. On macOS it goes in the Dock."""
        if sys.platform != "darwin":
            self.set_icon(draw(ICON_PIXELS))
        elif ".app/Contents/MacOS/" not in sys.executable or not getattr(sys, "frozen", False):
            self.set_icon(draw(DOCK_ICON_PIXELS))  # an app bundle has its own, in every size

    @property
    def title(self) -> str:
        return self._window.title

    def summon(self, words: str | None) -> None:
        """Put these words before the title and flash the taskbar. None undoes both."""
        if words == self._summons:
            return
        self._summons = words
        self._window.title = f"{words} · {self._title}" if words else self._title
        with suppress(pygame.error):  # not every desktop can flash
            self._window.flash(pygame.FLASH_UNTIL_FOCUSED if words else pygame.FLASH_CANCEL)

    def show_pointer(self, visible: bool) -> None:
        pygame.mouse.set_visible(visible)

    def keep_awake(self, awake: bool) -> None:
        """Stop the screen from blanking, or let it again."""
        pygame.display.set_allow_screensaver(not awake)

    def present(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()

    def _room(self) -> pygame.Rect:
        display = sdl.display_of(self._window)
        return displays.room_on(self._opened_on if display is None else display, self._frame)

    def _fit(self, size: tuple[int, int], may_move: bool = True) -> None:
        """Take this size, or as much of it as the desktop has room for."""
        window = self._window
        if _is_unseen():
            window.minimum_size, window.size = LEAST_SIZE, size
            return
        room = self._room()
        window.minimum_size = least = displays.shrunk_to_fit(LEAST_SIZE, room.size)
        size = _at_least(displays.shrunk_to_fit(size, room.size), least)
        if size != window.size:
            window.size = size
        place = pygame.Rect(window.position, size)
        # On Wayland only the compositor places a window.
        if may_move and not room.contains(place) and pygame.display.get_driver() != "wayland":
            window.position = pygame.Rect((0, 0), size).move_to(center=room.center).topleft

    def _fill(self, display: int | None) -> None:
        """Go full screen. None means whichever display the window is on."""
        is_managed = any(self._frame) and sdl.display_of(self._window) == display
        if display is not None and pygame.display.get_driver() == "x11" and not is_managed:
            # A kiosk may run X with no window manager, and then nobody else would do this.
            self._window.size = pygame.display.get_desktop_sizes()[display]
            self._window.position = _centre_of(display)
            self._covered_display = display
        self._window.set_fullscreen(desktop=True)


def _centre_of(display: int) -> tuple[int, int]:
    centred = pygame.WINDOWPOS_CENTERED | display  # SDL keeps the display in the low bits
    return centred, centred


def _is_unseen() -> bool:
    return pygame.display.get_driver() in _UNSEEN_DRIVERS


def _remedy() -> str:
    is_wayland = pygame.display.get_init() and pygame.display.get_driver() == "wayland"
    if is_wayland and os.environ.get("SDL_FRAMEBUFFER_ACCELERATION", "").lower() in ("0", "false"):
        return " (on Wayland, unset SDL_FRAMEBUFFER_ACCELERATION)"
    return ""


def _check(display: int) -> None:
    # With no desktop SDL quietly draws to nowhere, and the game would seem to hang.
    if _is_unseen() and not os.environ.get("SDL_VIDEODRIVER"):
        raise WindowError("cannot open a window: no desktop was found")
    desktops = pygame.display.get_desktop_sizes()
    if not 0 <= display < len(desktops):
        known = ", ".join(f"{number} ({w}x{h})" for number, (w, h) in enumerate(desktops))
        raise WindowError(f"there is no display {display}; choose from {known}")


def _open(title: str, size: tuple[int, int] | None, display: int) -> pygame.Window:
    wanted = _at_least(size) if size else default_size(pygame.display.get_desktop_sizes()[display])
    room = wanted if _is_unseen() else displays.work_area(display).size
    if size is None and displays.shrunk_to_fit(wanted, room) != wanted:
        wanted = LARGEST_DEFAULT_SIZE  # for its shape, which the picture fills
    size = displays.shrunk_to_fit(wanted, room)
    return pygame.Window(title, size, _centre_of(display), resizable=True, allow_high_dpi=True)
