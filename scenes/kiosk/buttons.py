"""The inputs that mean something only to a kiosk."""

from collections.abc import Iterator

import pygame

from game.shell.devices import Devices, Size
from game.shell.gamepads import BUTTONS
from game.shell.inputs import Input, Press

# A function key is the same on every layout, and with Alt it would switch Linux consoles.
_CHORD_KEY = pygame.K_F12
_CHORD_MODIFIERS = (pygame.KMOD_CTRL, pygame.KMOD_SHIFT)


def is_operator_chord(given: Input) -> bool:
    """Ctrl+Shift+F12."""
    return (
        isinstance(given, Press)
        and given.code == _CHORD_KEY
        and all(given.mods & modifier for modifier in _CHORD_MODIFIERS)
    )


class EveryButton(Devices):
    """Also reports buttons that the game has no use for: "press anything" includes them."""

    def read(
        self, event: pygame.Event, now: float, window_size: Size, scene_size: Size
    ) -> Iterator[Input]:
        yield from super().read(event, now, window_size, scene_size)
        if _is_spare_button(event):
            yield Press()


def _is_spare_button(event: pygame.Event) -> bool:
    if event.type == pygame.MOUSEBUTTONDOWN:
        return bool(event.button != pygame.BUTTON_LEFT)
    return event.type == pygame.CONTROLLERBUTTONDOWN and event.button not in BUTTONS
