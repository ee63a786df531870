"""Turns pygame's events into inputs, and remembers what is held and which device was last used."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass

import pygame

from game.shell.gamepads import BUTTONS, Gamepads, axis_halves
from game.shell.inputs import (
    Composing,
    Device,
    Dropped,
    Input,
    Pointer,
    PointerPhase,
    Press,
    Scroll,
    Typed,
)
from game.shell.keyboard import is_command, key_press, repeat_of

REPEAT_DELAY = 0.4
REPEAT_INTERVAL = 0.08

_KEYBOARD = -1  # stands where a pad's instance id would
_MOUSE_AS_FINGER = -1  # SDL's touch id for fingers that it makes up from a mouse or trackpad
_MOUSE_PHASES = {
    pygame.MOUSEBUTTONDOWN: PointerPhase.DOWN,
    pygame.MOUSEMOTION: PointerPhase.MOVE,
    pygame.MOUSEBUTTONUP: PointerPhase.UP,
}
_FINGER_PHASES = {
    pygame.FINGERDOWN: PointerPhase.DOWN,
    pygame.FINGERMOTION: PointerPhase.MOVE,
    pygame.FINGERUP: PointerPhase.UP,
}

Size = tuple[int, int]
Control = tuple[int, ...]  # whose it is, then which key, button or half-axis


@dataclass(slots=True)
class _Repeat:
    control: Control
    press: Press
    due: float


class Devices:
    def __init__(self) -> None:
        self.last_used = Device.KEYBOARD
        self.gamepads = Gamepads()
        self._held: set[Control] = set()
        self._repeat: _Repeat | None = None
        self._finger: tuple[int, int] | None = None
        self._command_key: int | None = None  # the scancode of the V in a Ctrl+V that is held
        self._composition = ""

    def read(
        self, event: pygame.Event, now: float, window_size: Size, scene_size: Size
    ) -> Iterator[Input]:
        """The inputs in one event. The two sizes differ on a 2x display and during a resize."""
        if event.type in _MOUSE_PHASES:
            yield from self._mouse(event, window_size, scene_size)
        elif event.type in _FINGER_PHASES:
            yield from self._touch(event, scene_size)
        elif event.type == pygame.MOUSEWHEEL and event.y:
            self.last_used = Device.MOUSE
            yield Scroll(-event.y)
        elif event.type == pygame.KEYDOWN:
            press = key_press(event.key, event.scancode, event.mod)
            could_type = event.key <= sys.maxunicode  # SDL numbers the other keys above that
            self._command_key = event.scancode if could_type and is_command(event.mod) else None
            yield from self._down((_KEYBOARD, event.scancode), press, now)
        elif event.type == pygame.KEYUP:
            self._up((_KEYBOARD, event.scancode))
            if event.scancode == self._command_key:
                self._command_key = None
        elif event.type == pygame.TEXTINPUT:
            self._composition = ""
            # On a layout that is not Latin, X11 types the letter of a command as well.
            if self._command_key is None:
                yield Typed(event.text)
        elif event.type == pygame.TEXTEDITING:
            yield from self._compose(event.text, event.start, event.length)
        elif event.type == pygame.DROPFILE:
            yield Dropped(event.file)
        elif event.type == pygame.WINDOWLEAVE:
            yield Pointer(PointerPhase.GONE)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
            self._repeat = self._finger = self._command_key = None
            yield from self._compose("", 0, 0)
            yield Pointer(PointerPhase.GONE)
        else:
            yield from self._pad(event, now)

    def repeated(self, now: float) -> Press | None:
        """The press that a held direction or eraser owes by now, if any."""
        if self._repeat is None or now < self._repeat.due:
            return None
        self._repeat.due = now + REPEAT_INTERVAL
        return self._repeat.press

    def _down(self, control: Control, press: Press, now: float) -> Iterator[Press]:
        if control in self._held:
            return
        self._held.add(control)
        self.last_used = Device.KEYBOARD if control[0] == _KEYBOARD else Device.PAD
        again = repeat_of(press)
        self._repeat = _Repeat(control, again, now + REPEAT_DELAY) if again else None
        yield press

    def _up(self, control: Control) -> None:
        self._held.discard(control)
        if self._repeat and self._repeat.control == control:
            self._repeat = None

    def _compose(self, text: str, start: int, length: int) -> Iterator[Composing]:
        before = self._composition
        # An event holds 31 bytes, so Fcitx sends a long word in pieces.
        is_next_piece = start == len(before) and length == len(text) > 0
        self._composition = before + text if is_next_piece else text
        if before or text:
            caret = start + max(length, 0) if start >= 0 else len(text)
            yield Composing(self._composition, caret)

    def _mouse(self, event: pygame.Event, window_size: Size, scene_size: Size) -> Iterator[Pointer]:
        phase = _MOUSE_PHASES[event.type]
        # SDL echoes fingers as a mouse, and reports a still mouse whenever the window changes.
        if event.touch or (phase is PointerPhase.MOVE and not any(event.rel)):
            return
        if phase is PointerPhase.DOWN and event.button == pygame.BUTTON_RIGHT:
            phase = PointerPhase.RIGHT_CLICK
        elif phase is not PointerPhase.MOVE and event.button != pygame.BUTTON_LEFT:
            return
        self.last_used = Device.MOUSE
        x = event.pos[0] * scene_size[0] / window_size[0]
        y = event.pos[1] * scene_size[1] / window_size[1]
        yield Pointer(phase, (round(x), round(y)))

    def _touch(self, event: pygame.Event, scene_size: Size) -> Iterator[Pointer]:
        phase = _FINGER_PHASES[event.type]
        finger = (event.touch_id, event.finger_id)
        if event.touch_id == _MOUSE_AS_FINGER:
            return
        if phase is PointerPhase.DOWN:
            # The newest finger takes over, so a resting palm or a lost lift blocks nothing.
            if self._finger is not None:
                yield Pointer(PointerPhase.GONE)
            self._finger = finger
        if finger != self._finger:
            return
        self.last_used = Device.TOUCH
        yield Pointer(phase, (round(event.x * scene_size[0]), round(event.y * scene_size[1])))
        if phase is PointerPhase.UP:
            self._finger = None
            yield Pointer(PointerPhase.GONE)

    def _pad(self, event: pygame.Event, now: float) -> Iterator[Press]:
        if event.type == pygame.CONTROLLERBUTTONDOWN and event.button in BUTTONS:
            yield from self._down((event.instance_id, event.button), BUTTONS[event.button], now)
        elif event.type == pygame.CONTROLLERBUTTONUP:
            self._up((event.instance_id, event.button))
        elif event.type == pygame.CONTROLLERAXISMOTION:
            for sign, press in axis_halves(event.axis, event.value):
                control = (event.instance_id, event.axis, sign)
                if press:
                    yield from self._down(control, press, now)
                else:
                    self._up(control)
        elif event.type == pygame.CONTROLLERDEVICEADDED:
            self.gamepads.add(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self.gamepads.remove(event.instance_id)
            for lost in [held for held in self._held if held[0] == event.instance_id]:
                self._up(lost)
            if self.last_used is Device.PAD and not self.gamepads:
                self.last_used = Device.KEYBOARD
