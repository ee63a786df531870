"""Gamepads through SDL's controller mapping, plugged in and pulled out at any time."""

import logging
from collections.abc import Iterator

import pygame
from pygame._sdl2 import controller

from game.shell.inputs import Intent, Pad, Press

log = logging.getLogger(__name__)

# An axis must come well back before it counts again, so a trembling thumb presses once.
PUSHED = 18_000
RELEASED = 11_000

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Press(Intent.CONFIRM, pad=Pad.A),
    pygame.CONTROLLER_BUTTON_B: Press(Intent.BACK, pad=Pad.B),
    pygame.CONTROLLER_BUTTON_X: Press(pad=Pad.X),
    pygame.CONTROLLER_BUTTON_Y: Press(pad=Pad.Y),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Press(pad=Pad.LB),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Press(pad=Pad.RB),
    pygame.CONTROLLER_BUTTON_BACK: Press(Intent.HELP, pad=Pad.SELECT),
    pygame.CONTROLLER_BUTTON_START: Press(Intent.MENU, pad=Pad.START),
    pygame.CONTROLLER_BUTTON_DPAD_UP: Press(Intent.UP),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Press(Intent.DOWN),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Press(Intent.LEFT),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Press(Intent.RIGHT),
}
# Each half of an axis, as (axis, sign), acts as a button.
AXES = {
    (pygame.CONTROLLER_AXIS_LEFTX, -1): Press(Intent.LEFT),
    (pygame.CONTROLLER_AXIS_LEFTX, 1): Press(Intent.RIGHT),
    (pygame.CONTROLLER_AXIS_LEFTY, -1): Press(Intent.UP),
    (pygame.CONTROLLER_AXIS_LEFTY, 1): Press(Intent.DOWN),
    (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1): Press(pad=Pad.LT),
    (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1): Press(pad=Pad.RT),
}


def axis_halves(axis: int, value: int) -> Iterator[tuple[int, Press | None]]:
    """Each sign of this axis that is clearly pushed (with its press) or clearly let go (None)."""
    for sign in (-1, 1):
        if value * sign < RELEASED:
            yield sign, None
        elif value * sign > PUSHED and (axis, sign) in AXES:
            yield sign, AXES[axis, sign]


class Gamepads:
    """Keeps each attached pad open, since SDL reports only on open ones."""

    def __init__(self) -> None:
        self._open: dict[int, controller.Controller] = {}
        try:
            controller.init()
        except pygame.error as error:
            log.warning("Gamepads are not available: %s", error)

    def __len__(self) -> int:
        return len(self._open)

    def add(self, device_index: int) -> None:
        try:
            pad = controller.Controller(device_index)
            self._open[pad.as_joystick().get_instance_id()] = pad
        except (pygame.error, IndexError) as error:
            log.info("Gamepad %d was gone before it could be opened: %s", device_index, error)

    def remove(self, instance_id: int) -> None:
        if pad := self._open.pop(instance_id, None):
            pad.quit()
