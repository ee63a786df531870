"""Dialogs over a dimmed screen. Show one with `self.open(Confirm(self.services, ...))`.

Each closes itself before it calls back, so a callback is free to change the scene.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.shell.inputs import Pad
from scenes.screen import Screen
from scenes.services import Services
from scenes.widgets.button import Button, Callback
from scenes.widgets.grid import grid
from scenes.widgets.widget import Shortcut, Widget
from sprites.canvas import Canvas
from sprites.chrome import panel, rule, veil
from sprites.icons import icon
from sprites.look import GRID_HEIGHT, GRID_WIDTH, Look, upright
from sprites.text import BODY, MENU, line_height, wrap

BUTTON_HEIGHT = 72
GAP = 16
CANCEL = Shortcut("escape", Pad.B)

_TITLE_STYLE = MENU.sized(34)
_TEXT_STYLE = BODY.sized(25)
_MARGIN = 56
_HEADER = 132
_TEXT_GAP = 36
_TALLEST = GRID_HEIGHT - 40
_ENTRY_HEIGHT = 92
_VEIL_BAND = 128  # pixels; a whole window of it would take as much memory as a backdrop


class Dialog(Screen):
    """A title, some text, and a body of controls, on a panel that is as tall as they need."""

    overlay = True
    width: float = 820

    def __init__(self, services: Services, title: str, text: str = "") -> None:
        super().__init__(services)
        self.title = title
        self.text = text

    def look_for(self, size: tuple[int, int]) -> Look:
        """In an upright window, a dialog takes the whole width."""
        look = super().look_for(size)
        if not look.is_upright:
            return look
        across = round(max(self.width + _MARGIN, GRID_HEIGHT))
        down = across * GRID_WIDTH / GRID_HEIGHT
        return upright(look, (GRID_WIDTH - across) / 2, (GRID_HEIGHT - down) / 2, across)

    @property
    def is_busy(self) -> bool:
        """Whether it is waiting for work, and so shows a sign of life under its title."""
        return False

    def body_height(self) -> float:
        return BUTTON_HEIGHT

    def build_body(self, body: FRect) -> None:
        """Add the controls within this rectangle."""
        raise NotImplementedError

    def build(self) -> None:
        inner = self.width - 2 * _MARGIN
        pitch = line_height(self.look, _TEXT_STYLE)
        body_height = self.body_height()
        height = _HEADER + body_height + _MARGIN
        self._lines = 0
        if self.text:
            room = max(1, int((_TALLEST - height - _TEXT_GAP) / pitch))
            self._lines = min(len(wrap(self.look, self.text, _TEXT_STYLE, inner)), room)
            height += self._lines * pitch + _TEXT_GAP
        self.box = FRect(0, 0, self.width, height)
        self.box.center = GRID_WIDTH / 2, GRID_HEIGHT / 2
        top = self.box.bottom - _MARGIN - body_height
        self.build_body(FRect(self.box.x + _MARGIN, top, inner, body_height))

    def paint(self, canvas: Canvas) -> None:
        look, box = self.look, self.box
        inner = box.w - 2 * _MARGIN
        canvas.fill_window(veil(look, _VEIL_BAND))
        canvas.put(panel(look, *box.size), *box.center)
        canvas.text(
            self.title, box.centerx, box.y + 62, _TITLE_STYLE, look.theme.metal, "center", inner
        )
        if self.is_busy:
            self.busy_sign.paint(canvas, box.centerx, box.y + 106, 30)
        else:
            canvas.put(rule(look, inner), box.centerx, box.y + 104)
            canvas.put(icon(look, "diamond", 16, look.theme.metal), box.centerx, box.y + 104)
        left, top = box.x + _MARGIN, box.y + _HEADER
        canvas.paragraph(self.text, left, top, inner, _TEXT_STYLE, None, "center", self._lines)

    def finish(self, action: Callback | None) -> None:
        """Close, and then do this."""
        self.dismiss()
        if action:
            action()


class Message(Dialog):
    """Something to read. `on_close` runs however it is closed."""

    def __init__(
        self, services: Services, title: str, text: str, on_close: Callback | None = None
    ) -> None:
        super().__init__(services, title, text)
        self._on_close = on_close

    def build_body(self, body: FRect) -> None:
        self.add(Button(body.scale_by(0.4, 1), "OK", self.back, primary=True))

    def back(self) -> None:
        self.finish(self._on_close)


class Confirm(Dialog):
    """A question. If saying yes loses something, call it `risky`, and Enter will say no."""

    def __init__(
        self,
        services: Services,
        title: str,
        text: str,
        yes: str,
        on_yes: Callback,
        *,
        no: str = "Cancel",
        risky: bool = False,
    ) -> None:
        super().__init__(services, title, text)
        self._yes, self._on_yes = yes, on_yes
        self._no = no
        self._risky = risky

    def build_body(self, body: FRect) -> None:
        left, right = grid(body, 2, 2, GAP)
        self._no_button = self.add(Button(left, self._no, self.back, shortcut=CANCEL))
        say_yes = partial(self.finish, self._on_yes)
        self._yes_button = self.add(Button(right, self._yes, say_yes, primary=True))

    def default_focus(self) -> Widget:
        return self._no_button if self._risky else self._yes_button

    def back(self) -> None:
        self.dismiss()


@dataclass(frozen=True, slots=True)
class MenuItem:
    """With no action, the item just closes the menu."""

    label: str
    action: Callback | None = None
    detail: str | None = None
    icon: str | None = None
    disabled_reason: str | None = None


class Menu(Dialog):
    """A column of items, the first of them primary. Esc, B and Start close it."""

    width = 680

    def __init__(
        self, services: Services, title: str, items: Sequence[MenuItem], text: str = ""
    ) -> None:
        super().__init__(services, title, text)
        self._items = items

    def body_height(self) -> float:
        height = _ENTRY_HEIGHT if any(item.detail for item in self._items) else BUTTON_HEIGHT
        return min(len(self._items) * (height + GAP) - GAP, _TALLEST - _HEADER - _MARGIN)

    def build_body(self, body: FRect) -> None:
        for cell, item in zip(grid(body, len(self._items), 1, GAP), self._items, strict=True):
            button = Button(
                cell,
                item.label,
                partial(self.finish, item.action),
                detail=item.detail,
                icon=item.icon,
                primary=item is self._items[0],
                disabled_reason=item.disabled_reason,
            )
            self.add(button)

    def menu(self) -> None:
        self.back()
