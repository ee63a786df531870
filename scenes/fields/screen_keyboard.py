"""A keyboard on screen, for players with only a gamepad or their fingers."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.shell.inputs import Input, Pad, Press, Typed
from game.shell.keyboard import PASTE
from scenes.dialogs import Dialog
from scenes.services import Services
from scenes.widgets import skin
from scenes.widgets.button import Button, Callback
from scenes.widgets.grid import grid
from scenes.widgets.line_editor import LineEditor
from scenes.widgets.widget import Shortcut, Widget
from sprites.canvas import Canvas
from sprites.text import NAME

# Between them, the two layers can spell any invitation link or email address.
PLAIN = "1234567890-qwertyuiop_asdfghjkl:/zxcvbnm,.?@"
SHIFTED = "!\"#$%&*()'+QWERTYUIOP=ASDFGHJKL;~ZXCVBNM[]<>"

_COLUMNS = 11
_FIELD_HEIGHT = 72
_KEY_HEIGHT = 80
_GAP = 10
_KEYS_HEIGHT = 4 * (_KEY_HEIGHT + _GAP) - _GAP
_ERASE = Press(code=pygame.K_BACKSPACE)


class ScreenKeyboard(Dialog):
    """Edits the entry's own line. `on_finish` is told whether the player chose Done."""

    width = 1400

    def __init__(
        self,
        services: Services,
        title: str,
        editor: LineEditor,
        on_finish: Callable[[bool], None],
    ) -> None:
        super().__init__(services, title)
        self._editor = editor
        self._on_finish = on_finish
        self._shifted = False

    def body_height(self) -> float:
        return _FIELD_HEIGHT + _KEYS_HEIGHT + _KEY_HEIGHT + 4 * _GAP

    def build_body(self, body: FRect) -> None:
        self._field = FRect(body.x, body.y, body.w, _FIELD_HEIGHT)
        keys = FRect(body.x, self._field.bottom + 2 * _GAP, body.w, _KEYS_HEIGHT)
        cells = grid(keys, len(PLAIN), _COLUMNS, _GAP)
        for cell, plain, shifted in zip(cells, PLAIN, SHIFTED, strict=True):
            character = shifted if self._shifted else plain
            self.add(_Key(cell, plain, character, partial(self._edit, Typed(character))))
        commands: tuple[tuple[str, Callback, Pad], ...] = (
            ("Close", self.back, Pad.B),
            ("Shift", self._shift, Pad.LB),
            ("Paste", partial(self._edit, PASTE), Pad.RB),
            ("Space", partial(self._edit, Typed(" ")), Pad.Y),
            ("Erase", partial(self._edit, _ERASE), Pad.X),
            ("Done", partial(self._finish, True), Pad.START),
        )
        row = FRect(body.x, body.bottom - _KEY_HEIGHT, body.w, _KEY_HEIGHT)
        cells = grid(row, len(commands), len(commands), _GAP)
        for cell, (label, action, pad) in zip(cells, commands, strict=True):
            primary = pad is Pad.START
            self.add(Button(cell, label, action, primary=primary, shortcut=Shortcut(pad=pad)))

    def default_focus(self) -> Widget:
        return self.form.widgets[PLAIN.index("g")]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self._editor.paint(canvas, self._field, focused=True)

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and event.code and event.intent is None:
            self._finish(False)  # a real key: they have a keyboard after all
        else:
            super().handle(event)

    def back(self) -> None:
        self._finish(False)

    def _edit(self, event: Press | Typed) -> None:
        self._editor.take(event)

    def _shift(self) -> None:
        self._shifted = not self._shifted
        self.rebuild()

    def _finish(self, submitted: bool) -> None:
        self.dismiss()
        self._on_finish(submitted)


class _Key(Widget):
    def __init__(self, rect: FRect, name: str, character: str, on_click: Callable[[], None]):
        super().__init__(rect, name)
        self._character = character
        self._on_click = on_click

    def activate(self) -> None:
        self._on_click()

    def paint(self, canvas: Canvas, focused: bool) -> None:
        face = skin.segment(canvas.look, *self.rect.size, False, self.hovered or self.held)
        canvas.put(face, *self.rect.center)
        canvas.text(self._character, *self.rect.center, NAME.sized(34), anchor="center")
