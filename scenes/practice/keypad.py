"""A number that the player enters, by keys or on a keypad."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.shell.inputs import Device, Pad, Press
from scenes.widgets.button import Button, Callback
from scenes.widgets.grid import grid
from scenes.widgets.widget import Shortcut, Widget
from sprites.canvas import Canvas
from sprites.chrome import button_face, keycap
from sprites.icons import icon
from sprites.text import FIGURE

MINUS, PLUS, HALF, POINT, ERASE = "−", "+", "½", ".", "erase"

_GAP = 12
_MOST_DIGITS = 2
_LAYOUT = (*"789", ERASE, *"456", MINUS, *"123", HALF, "0", POINT)
_NAMES = {ERASE: "Delete", MINUS: "Minus", HALF: "Half", POINT: "Point"}
_SHORTCUTS = {
    ERASE: Shortcut("backspace", Pad.X),
    MINUS: Shortcut("-", Pad.LB),
    HALF: Shortcut("h", Pad.RB),
}
# M is for layouts, such as AZERTY, where the minus sign's key is read as a digit.
_KEYS = {
    **{digit: digit for digit in "0123456789"},
    "m": MINUS,
    "delete": ERASE,
    **dict.fromkeys("+=", PLUS),
    **dict.fromkeys((".", ",", "[.]"), POINT),
}


class Entry:
    """Keys that would not make a number do nothing."""

    def __init__(self) -> None:
        self._sign = self._figures = ""

    @property
    def text(self) -> str:
        return self._sign + self._figures

    @property
    def number(self) -> float | None:
        if not self._figures:
            return None
        size = float(self._figures.replace(HALF, ".5"))
        return -size if self._sign == MINUS else size

    def type(self, key: str) -> None:
        figures = self._figures
        if key == ERASE:
            self._figures, self._sign = figures[:-1], self._sign if figures else ""
        elif key in (MINUS, PLUS):
            self._sign = "" if self._sign == key else key
        elif HALF in figures or (POINT in figures and not key.isdecimal()):
            return
        elif key == POINT:
            self._figures = (figures or "0") + POINT
        elif key == HALF or len(figures.rpartition(POINT)[2]) < _MOST_DIGITS:
            self._figures = key if figures == "0" else figures + key


def key_for(press: Press) -> str | None:
    """What a key types, if the keypad has no shortcut for it."""
    return _KEYS.get(press.key or "")


class Keypad:
    def __init__(self, rect: FRect, on_key: Callable[[str], None], on_enter: Callback) -> None:
        cells = grid(rect, 16, 4, _GAP)
        keys = [
            _Key(cell, key, partial(on_key, key)) for cell, key in zip(cells, _LAYOUT, strict=False)
        ]
        place, shortcut = cells[-2].union(cells[-1]), Shortcut("enter", Pad.Y)
        self.enter = Button(place, "Check", on_enter, primary=True, shortcut=shortcut, sound=None)
        self.middle = keys[_LAYOUT.index("5")]
        self.parts: Sequence[Widget] = [*keys, self.enter]


class _Key(Button):
    def __init__(self, rect: FRect, key: str, on_click: Callback) -> None:
        shortcut, name = _SHORTCUTS.get(key), _NAMES.get(key)
        super().__init__(rect, key, on_click, shortcut=shortcut, name=name)

    def paint(self, canvas: Canvas, focused: bool) -> None:
        look, (x, y) = canvas.look, self.rect.center
        canvas.put(button_face(look, *self.rect.size, False, self.hovered, self.held), x, y)
        # On a keyboard, only the half needs pointing out.
        if (hint := self.hint) and (self.label == HALF or self.host.device is Device.PAD):
            canvas.put(keycap(look, hint, look.theme.metal), x + 4, y, "midleft")
            x -= 24
        if self.label == ERASE:
            canvas.put(icon(look, "undo", 38, look.theme.text), x, y)
        else:
            canvas.text(self.label, x, y, FIGURE.sized(44), anchor="center")
