"""The operator's way in by touch, and what they find there."""

import math
from datetime import timedelta

from pygame import FRect

from game.shell.inputs import Pointer, PointerPhase
from scenes.dialogs import BUTTON_HEIGHT, CANCEL, GAP, Confirm, Dialog
from scenes.kiosk.cabinet import Cabinet
from scenes.services import Services
from scenes.widgets.button import Button, Callback
from scenes.widgets.grid import grid
from sprites.canvas import Canvas
from sprites.text import FIGURE, LABEL

HOLD_SECONDS = 3.0
OPEN_SECONDS = 30.0
"""A panel that is forgotten must not leave a visitor a way out."""

_CORNER_SHARE = 0.12
_FIGURES_HEIGHT = 150


class CornerHold:
    """A finger or the mouse, held down in the window's top left corner."""

    def __init__(self) -> None:
        self._due = math.inf

    def follow(self, pointer: Pointer, size: tuple[int, int], now: float) -> None:
        is_inside = max(pointer.position) < min(size) * _CORNER_SHARE
        if pointer.phase is PointerPhase.DOWN and is_inside:
            self._due = now + HOLD_SECONDS
        elif pointer.phase is not PointerPhase.MOVE or not is_inside:
            self._due = math.inf

    def take(self, now: float) -> bool:
        """True once for each hold."""
        if now < self._due:
            return False
        self._due = math.inf
        return True


class OperatorPanel(Dialog):
    width = 1040

    def __init__(self, services: Services, cabinet: Cabinet, close_kiosk: Callback) -> None:
        super().__init__(services, "Visits", "A visit counts once it starts a game.")
        self._cabinet, self._close_kiosk = cabinet, close_kiosk
        self._closes_at = self.now + OPEN_SECONDS

    def body_height(self) -> float:
        return _FIGURES_HEIGHT + 3 * (BUTTON_HEIGHT + GAP)

    def build_body(self, body: FRect) -> None:
        self._figures = body.move_to(h=_FIGURES_HEIGHT)
        rest = body.move_to(h=body.h - _FIGURES_HEIGHT - GAP, bottom=body.bottom)
        back, clear, close = grid(rest, 3, 1, GAP)
        self.add(Button(back, "Back to the game", self.back, primary=True, shortcut=CANCEL))
        self.add(Button(clear, "Clear today’s scores", self._ask_to_clear))
        self.add(Button(close, "Close the kiosk", self._close_kiosk))

    def update(self, now: float) -> None:
        super().update(now)
        if now >= self._closes_at:
            self.dismiss()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        book, today, theme = self._cabinet.book, self._cabinet.today(), self.look.theme
        yesterday = today - timedelta(1)
        counts = {
            "Today": book.visits(today, today),
            "Yesterday": book.visits(yesterday, yesterday),
            "Last 7 days": book.visits(today - timedelta(6), today),
            "In all": book.all_visits,
        }
        for cell, (name, count) in zip(grid(self._figures, 4, 4, 0), counts.items(), strict=True):
            x, ink = cell.centerx, theme.metal_light
            canvas.text(name, x, cell.y + 16, LABEL.sized(20), theme.muted, "center", cell.w)
            canvas.text(f"{count:,}", x, cell.y + 80, FIGURE.sized(60), ink, "center", cell.w)

    def _ask_to_clear(self) -> None:
        text, clear = "The count of visits stays.", self._cabinet.book.clear_scores
        self.open(Confirm(self.services, "Clear today’s scores?", text, "Clear", clear, risky=True))
