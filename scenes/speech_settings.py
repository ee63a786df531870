"""The settings for speech."""

from collections.abc import Callable
from enum import StrEnum
from typing import TypeVar

from pygame import FRect

from scenes.dialogs import BUTTON_HEIGHT, CANCEL, GAP, Dialog
from scenes.services import Services
from scenes.widgets.button import Button
from scenes.widgets.choice import Choice
from scenes.widgets.grid import grid
from scenes.widgets.toggle import Toggle
from sprites.canvas import Canvas
from sprites.spoken import spoken_as
from sprites.text import NAME

ABOUT = (
    "The game speaks through your screen reader, or else the system’s voice. "
    "A screen reader keeps its own rate: choose the pace nearest to it, "
    "so that the table waits just long enough."
)

_ROWS = 4
_LABEL_WIDTH = 200

E = TypeVar("E", bound=StrEnum)


class SpeechSettings(Dialog):
    width = 900

    def __init__(self, services: Services) -> None:
        super().__init__(services, "Speech", ABOUT)

    def body_height(self) -> float:
        return _ROWS * (BUTTON_HEIGHT + GAP) - GAP

    def build_body(self, body: FRect) -> None:
        change, now = self.services.change, self.preferences
        switch, pace, seats, done = grid(body, _ROWS, 1, GAP)
        self._switch = self.add(
            Toggle(switch, "Speak aloud (F2)", bool(now.speech), lambda on: change(speech=on))
        )
        self._labels: list[tuple[str, FRect]] = []
        self._add_choice(pace, "Pace", now.speech_pace, lambda to: change(speech_pace=to))
        self._add_choice(seats, "Other seats", now.spoken_seats, lambda to: change(spoken_seats=to))
        self.add(Button(done.scale_by(0.4, 1), "Done", self.dismiss, shortcut=CANCEL))

    def update(self, now: float) -> None:
        super().update(now)
        self._switch.value = bool(self.preferences.speech)  # F2 changes it too

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        with spoken_as(canvas):  # each option is said with its label
            for label, row in self._labels:
                canvas.text(label, row.x, row.centery, NAME, max_width=_LABEL_WIDTH - GAP)

    def _add_choice(self, row: FRect, label: str, value: E, on_change: Callable[[E], None]) -> None:
        self._labels.append((label, row))
        place = row.move_to(w=row.w - _LABEL_WIDTH, right=row.right)
        options = {one: one.capitalize() for one in type(value)}
        self.add(Choice(place, label, options, value, on_change))
