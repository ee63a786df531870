"""Asks the operator for the PIN. It shows a dot for each digit, never the digit."""

from functools import partial

from pygame import FRect

from game.shell.inputs import Input, Pad, Press
from game.store.kiosk_settings import LONGEST_PIN
from scenes.dialogs import CANCEL, GAP, Dialog
from scenes.kiosk.pin_lock import PinLock
from scenes.services import Services
from scenes.widgets.button import Button, Callback
from scenes.widgets.grid import grid
from scenes.widgets.widget import Shortcut, Widget
from sounds.cues import Cue
from sprites.canvas import Canvas
from sprites.chrome import button_face, field
from sprites.icons import icon
from sprites.text import FIGURE, NAME

PATIENCE_SECONDS = 20.0

_WELL_HEIGHT = 84
_KEY_HEIGHT = 88
_KEY_ROWS = 5
_DOT_PITCH = 40


class Keypad(Dialog):
    width = 680
    clicks_move_focus = False  # or the focus would mark the last digit pressed

    def __init__(
        self,
        services: Services,
        lock: PinLock,
        on_open: Callback,
        purpose: str = "Enter it to close the kiosk",
    ) -> None:
        super().__init__(services, "Operator’s PIN")
        self._purpose = purpose
        self._lock = lock
        self._on_open = on_open
        self._digits = ""
        self._closes_at = self.now + PATIENCE_SECONDS
        self._wait = lock.seconds_to_wait(self.now)

    def body_height(self) -> float:
        return _WELL_HEIGHT + _KEY_ROWS * (_KEY_HEIGHT + GAP)

    def build_body(self, body: FRect) -> None:
        self._well = FRect(body.topleft, (body.w, _WELL_HEIGHT))
        keys = FRect(body.x, self._well.bottom + GAP, body.w, body.h - _WELL_HEIGHT - GAP)
        cells = grid(keys, 3 * _KEY_ROWS, 3, GAP)
        for digit, cell in zip("123456789", cells, strict=False):
            self.add(_DigitKey(cell, digit, partial(self._type, digit)))
        erase = Shortcut("backspace", Pad.X)
        self.add(Button(cells[9], "", self._erase, icon="undo", shortcut=erase, name="Delete"))
        self.add(_DigitKey(cells[10], "0", partial(self._type, "0")))
        self._ok = self.add(Button(cells[11], "OK", self._try, primary=True))
        self.add(Button(cells[12].union(cells[14]), "Cancel", self.dismiss, shortcut=CANCEL))

    def default_focus(self) -> Widget:
        return self._ok

    def handle(self, event: Input) -> None:
        if not (isinstance(event, Press) and event.repeat):
            self._closes_at = self.now + PATIENCE_SECONDS
        super().handle(event)

    def update(self, now: float) -> None:
        super().update(now)
        if now >= self._closes_at:
            self.dismiss()
        elif (wait := self._lock.seconds_to_wait(now)) != self._wait:
            self._wait = wait
            self.invalidate()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        look, theme, (x, y) = self.look, self.look.theme, self._well.center
        canvas.put(field(look, *self._well.size, focused=True), x, y)
        style, room = NAME.sized(28), self._well.w - 2 * GAP
        if self._wait:
            canvas.text(
                f"Wrong PIN. Try again in {self._wait} s.", x, y, style, theme.loss, "center", room
            )
        elif not self._digits:
            canvas.text(self._purpose, x, y, style, theme.muted, "center", room)
        for place in range(len(self._digits)):
            across = (place - (len(self._digits) - 1) / 2) * _DOT_PITCH
            canvas.put(icon(look, "dot", 36, theme.metal_light), x + across, y)

    def _type(self, digit: str) -> None:
        if not self._lock.seconds_to_wait(self.now):
            self._digits = (self._digits + digit)[:LONGEST_PIN]

    def _erase(self) -> None:
        self._digits = self._digits[:-1]

    def _try(self) -> None:
        digits, self._digits = self._digits, ""
        if digits and self._lock.opens(digits, self.now):
            self._on_open()
        else:
            self.play(Cue.REFUSED)


class _DigitKey(Button):
    """It does not light up under a finger, where an onlooker could read it."""

    def __init__(self, rect: FRect, digit: str, on_click: Callback) -> None:
        super().__init__(rect, digit, on_click, shortcut=Shortcut(digit))

    def paint(self, canvas: Canvas, focused: bool) -> None:
        canvas.put(button_face(canvas.look, *self.rect.size), *self.rect.center)
        canvas.text(self.label, *self.rect.center, FIGURE, anchor="center")
