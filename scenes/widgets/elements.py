"""pygame-gui's elements, stripped of their own drawing.

They keep hover, press-and-release and text editing. They are never given a label and never
render one, so no text reaches pygame-gui's markup, translations or fonts.
"""

import logging
from functools import cache
from typing import Any

import pygame
from pygame import Rect
from pygame_gui import UIManager
from pygame_gui.core import UIElement
from pygame_gui.core.drawable_shapes import DrawableShape
from pygame_gui.elements import UIButton, UITextEntryLine

from game.shell.inputs import Phase, Pointer, Press
from sprites.text import sanitise

log = logging.getLogger(__name__)

_LARGER_THAN_ANY_WINDOW = (32_000, 32_000)
_MOUSE_EVENTS = {
    Phase.DOWN: pygame.MOUSEBUTTONDOWN,
    Phase.UP: pygame.MOUSEBUTTONUP,
    Phase.GONE: pygame.MOUSEBUTTONUP,
}


class Manager(UIManager):
    """Runs only when a pointer does something, and is told where, so a finger counts too."""

    def __init__(self) -> None:
        super().__init__(_LARGER_THAN_ANY_WINDOW, enable_live_theme_updates=False)
        self.aim: UIButton | None = None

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
    """The only manager. Each one holds 4 MB and adds to a global search path for good."""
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
        return self.process_event(pygame.Event(pygame.KEYDOWN, key=press.code, mod=press.mods))

    def insert(self, text: str) -> None:
        """Put what is printable, and as much as fits, at the caret or over the selection."""
        start, end = sorted(self.select_range)
        if start == end:
            start = end = self.edit_position
        room = self._max_length - len(self.text) + end - start
        if text := sanitise(text)[:room]:
            self.text = self.text[:start] + text + self.text[end:]
            self.place_caret(start + len(text))

    def place_caret(self, position: int) -> None:
        self.edit_position = position
        self.select_range = [0, 0]

    def rebuild_from_changed_theme_data(self) -> None:
        """With no drawable shape, pygame-gui edits the text and lays nothing out."""
        # Backspace does nothing without a font, though it never measures with it.
        self.font = self.ui_theme.get_font_dictionary().get_default_font()

    def _do_paste(self) -> None:
        try:
            self.insert(pygame.scrap.get_text().strip())
        except (pygame.error, UnicodeError) as error:
            log.info("The clipboard holds no text to paste: %s", error)

    def _post_text_event(self, arg0: int) -> None:
        """Nobody listens for the event."""
