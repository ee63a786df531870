"""Asks for a round: by a slider, by steps, or by typing its number."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.shell.inputs import Pad, Press
from game.words import signed
from scenes.dialogs import BUTTON_HEIGHT, CANCEL, GAP, Dialog
from scenes.services import Services
from scenes.widgets.button import Button
from scenes.widgets.grid import grid
from scenes.widgets.slider import Slider
from scenes.widgets.widget import Shortcut
from sprites.canvas import Canvas
from sprites.text import FIGURE

_PITCH = BUTTON_HEIGHT + GAP
_LEAPS = (1, 10, 100, 1000)


class RoundPicker(Dialog):
    width = 1180

    def __init__(
        self, services: Services, number: int, last: int, on_pick: Callable[[int], None]
    ) -> None:
        super().__init__(services, "Go to a round", "Slide, step, or type its number.")
        self.number, self._last, self._on_pick = number, last, on_pick
        self._typed = ""

    def body_height(self) -> float:
        return 4 * _PITCH - GAP

    def build_body(self, body: FRect) -> None:
        self._figure, track, steps, answers = grid(body, 4, 1, GAP)
        self._slider = self.add(
            Slider(track, "Round", self.number - 1, self._slide, most=self._last - 1, step=1)
        )
        leaps = [leap for leap in _LEAPS if leap == 1 or leap < self._last]
        changes = [*(-leap for leap in reversed(leaps)), *leaps]
        for cell, change in zip(grid(steps, len(changes), len(changes), 8), changes, strict=True):
            self.add(Button(cell, signed(change), partial(self._move_by, change)))
        left, right = grid(answers, 2, 2, GAP)
        self.add(Button(left, "Cancel", self.back, shortcut=CANCEL))
        self.add(Button(right, "Go", self._go, primary=True, shortcut=Shortcut("g", Pad.START)))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        words = f"Round {self.number:,} of {self._last:,}"
        colour = self.look.theme.metal_light
        canvas.text(words, *self._figure.center, FIGURE.sized(52), colour, "center")

    def press(self, press: Press) -> None:
        if press.key == "backspace" or (press.key and press.key.isdigit()):
            typed = self._typed[:-1] if press.key == "backspace" else self._typed + press.key
            self._set(int(typed or 1))
            self._typed = typed if int(typed or 1) <= self._last else ""
            self.focus(None)
        else:
            super().press(press)

    def confirm(self) -> None:
        if self.form.focused is self._slider:
            self._go()
        else:
            super().confirm()

    def _go(self) -> None:
        self.finish(partial(self._on_pick, self.number))

    def _slide(self, value: int) -> None:
        self._set(value + 1)

    def _move_by(self, change: int) -> None:
        self._set(self.number + change)

    def _set(self, number: int) -> None:
        self.number, self._typed = min(max(number, 1), self._last), ""
        self._slider.value = self.number - 1
        self.invalidate()
