"""pygame-gui's elements, stripped of their own drawing.

They keep hover, press-and-release and text editing. They are never given a label and never
render one, so no text reaches pygame-gui's markup, translations or fonts.
"""

import logging
import re
from bisect import bisect_left, bisect_right
from functools import cache
from typing import Any

import pygame
from pygame import Rect
from pygame_gui import UIManager
from pygame_gui.core import UIElement
from pygame_gui.core.drawable_shapes import DrawableShape
from pygame_gui.elements import UIButton, UITextEntryLine

from game.shell.inputs import Pointer, PointerPhase, Press
from game.shell.keyboard import is_command
from sprites.characters import gaps, sanitise, shortened
from sprites.direction import directed, reads_leftwards

log = logging.getLogger(__name__)

_LARGER_THAN_ANY_WINDOW = (32_000, 32_000)
_MOUSE_EVENTS = {
    PointerPhase.DOWN: pygame.MOUSEBUTTONDOWN,
    PointerPhase.UP: pygame.MOUSEBUTTONUP,
    PointerPhase.GONE: pygame.MOUSEBUTTONUP,
}
_CLIPBOARD_KEYS = (pygame.K_a, pygame.K_c, pygame.K_v, pygame.K_x)
_OLDER_WITH_SHIFT = {pygame.K_INSERT: pygame.K_v, pygame.K_DELETE: pygame.K_x}
_OLDER_WITH_CTRL = {pygame.K_INSERT: pygame.K_c}
_WORD_START = re.compile(r"(?<= )[^ ]")


class Manager(UIManager):
    """Runs only when a pointer does something, and is told where, so a finger counts too."""

    def __init__(self) -> None:
        super().__init__(_LARGER_THAN_ANY_WINDOW, enable_live_theme_updates=False)
        self.aim: UIButton | None = None
        self.ui_theme.shape_cache.cache_surfaces.clear()  # 4 MB, for shapes that nobody draws

    def point(self, pointer: Pointer, aim: UIButton | None) -> None:
        """Pass on a pointer that is within reach of `aim`, and of no other element."""
        self.aim = aim
        self.mouse_position = pointer.position
        if kind := _MOUSE_EVENTS.get(pointer.phase):
            self.process_events(pygame.Event(kind, pos=pointer.position, button=pygame.BUTTON_LEFT))
        self.update(0)

    def discard(self, element: UIElement) -> None:
        element.kill()  # type: ignore[no-untyped-call]
        # The group lists every dead element's rectangle, for a kind of drawing that nobody does.
        self.ui_group.lostsprites.clear()

    def _update_mouse_position(self) -> None:
        """Keep the position that `point` gave, which is already in pixels."""


@cache
def manager() -> Manager:
    """The only manager. Each one adds to a global search path for good."""
    return Manager()


class _Reach(DrawableShape):
    """A shape with no pixels. Small targets grow, so neighbours decide where each one ends."""

    def __init__(self, button: UIButton) -> None:
        super().__init__(Rect(button.rect), {}, ["normal"], manager())
        self._button = button

    def collide_point(self, point: object) -> bool:
        return manager().aim is self._button

    def set_active_state(self, state_id: str) -> None:
        """Widgets read the state when they paint."""

    def update(self, time_delta: float) -> None:
        """There is nothing to redraw."""


class ButtonElement(UIButton):
    """Read `hovered`, `held` and `pressed` after `Manager.point`. It posts no events."""

    def __init__(self, area: Rect) -> None:
        super().__init__(area, "", manager=manager())

    def take_over(self, previous: UIButton) -> None:
        """So that a click which began on the one ends on the other."""
        self.held, self.hovered = previous.held, previous.hovered

    def rebuild_from_changed_theme_data(self) -> None:
        self.drawable_shape = _Reach(self)

    def on_hovered(self) -> None:
        """Nobody listens for the event."""

    def on_unhovered(self) -> None:
        """Nobody listens for the event."""

    def on_self_event(self, event: int, data: dict[str, Any] | None = None) -> None:
        """Nobody listens for the event."""


class EntryElement(UITextEntryLine):
    """One line being edited: `text`, `edit_position` and `select_range`."""

    def __init__(self, max_length: int) -> None:
        super().__init__(Rect(0, 0, 1, 1), manager=manager(), visible=False)
        self._max_length = max_length
        self._is_focused = True
        # Its widget feeds it directly, so the manager need not keep it alive.
        manager().discard(self)

    def edit(self, press: Press) -> bool:
        """Apply an editing key, and say whether it was one."""
        if letter := _clipboard_letter(press):
            self.process_event(pygame.Event(pygame.KEYDOWN, key=letter, mod=pygame.KMOD_LCTRL))
            return True
        # pygame-gui would step and erase by code points, and so take a flag or a syllable apart.
        if (target := self._reach(press)) is None:
            return False
        start, end = self._selection
        if press.code in (pygame.K_BACKSPACE, pygame.K_DELETE):
            start, end = (start, end) if start < end else sorted((start, target))
            self._join(self.text[:start], self.text[end:])
        elif press.mods & pygame.KMOD_SHIFT:
            anchor = start if self.edit_position == end else end
            self.edit_position, self.select_range = target, [anchor, target]
        elif start < end and press.code in (pygame.K_LEFT, pygame.K_RIGHT):
            self.place_caret(end if self._goes_forward(press) else start)
        else:
            self.place_caret(target)
        return True

    def insert(self, text: str) -> None:
        """Put what is printable, and as much as fits, at the caret or over the selection."""
        start, end = self._selection
        before, after = self.text[:start], self.text[end:]
        # Whether a joiner or an accent is kept depends on what it follows.
        typed = shortened(sanitise(before + text), self._max_length - len(after))
        if typed != before and len(typed) >= len(before):
            self._join(typed, after)

    def place_caret(self, position: int) -> None:
        self.edit_position = position
        self.select_range = [0, 0]

    def rebuild_from_changed_theme_data(self) -> None:
        """With no drawable shape, pygame-gui edits the text and lays nothing out."""
        # Backspace does nothing without a font, though it never measures with it.
        self.font = self.ui_theme.get_font_dictionary().get_default_font()

    @property
    def _selection(self) -> tuple[int, int]:
        start, end = sorted(self.select_range)
        return (start, end) if start < end else (self.edit_position, self.edit_position)

    def _join(self, before: str, after: str) -> None:
        """The caret goes between the two, or after a cluster that they have come to share."""
        self.text = before + after
        places = gaps(self.text)
        self.place_caret(places[bisect_left(places, len(before))])

    def _goes_forward(self, press: Press) -> bool:
        onward = pygame.K_LEFT if reads_leftwards(directed(self.text)) else pygame.K_RIGHT
        return press.code in (onward, pygame.K_DELETE, pygame.K_END)

    def _reach(self, press: Press) -> int | None:
        """The position that a key moves to, or erases as far as."""
        is_step = press.code in (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_BACKSPACE, pygame.K_DELETE)
        if press.code in (pygame.K_HOME, pygame.K_END) or (
            is_step and press.mods & pygame.KMOD_GUI
        ):
            stops = [0, len(self.text)]
        elif is_step and press.mods & (pygame.KMOD_CTRL | pygame.KMOD_ALT):
            words = {word.start() for word in _WORD_START.finditer(self.text)}
            stops = [gap for gap in gaps(self.text) if gap in words or gap in (0, len(self.text))]
        elif is_step:
            stops = gaps(self.text)
        else:
            return None
        if self._goes_forward(press):
            return stops[min(bisect_right(stops, self.edit_position), len(stops) - 1)]
        return stops[max(bisect_left(stops, self.edit_position) - 1, 0)]

    def _do_paste(self) -> None:
        try:
            self.insert(pygame.scrap.get_text().strip())
        except (pygame.error, UnicodeError) as error:
            log.info("The clipboard holds no text to paste: %s", error)

    def _post_text_event(self, arg0: int) -> None:
        """Nobody listens for the event."""


def _clipboard_letter(press: Press) -> int | None:
    """The A, C, V or X whose work with Ctrl this chord does."""
    if is_command(press.mods):
        return press.code if press.code in _CLIPBOARD_KEYS else _OLDER_WITH_CTRL.get(press.code)
    return _OLDER_WITH_SHIFT.get(press.code) if press.mods & pygame.KMOD_SHIFT else None
