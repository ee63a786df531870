"""The question before an idle visit ends. The kiosk itself takes the answer, and keeps the time."""

from math import ceil

from pygame import FRect

from scenes.dialogs import Dialog
from scenes.kiosk.signs import paint_plate
from scenes.services import Services
from sprites.badges import countdown_ring
from sprites.canvas import Canvas
from sprites.text import FIGURE

ASKING_SECONDS = 10

_RING_HEIGHT = 150
_PLATE_HEIGHT = 96


class StillThere(Dialog):
    width = 960

    def __init__(self, services: Services, ends_at: float) -> None:
        text = "If not, this game and any settings are cleared for the next visitor."
        super().__init__(services, "Still there?", text)
        self.ends_at = ends_at
        self._seconds_left = ASKING_SECONDS

    def body_height(self) -> float:
        return _RING_HEIGHT + _PLATE_HEIGHT

    def build_body(self, body: FRect) -> None:
        self._body = body

    def update(self, now: float) -> None:
        super().update(now)
        if (left := min(ceil(self.ends_at - now), ASKING_SECONDS)) != self._seconds_left:
            self._seconds_left = left
            self.invalidate()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        body, left = self._body, self._seconds_left
        x, y = body.centerx, body.y + 52
        canvas.put(countdown_ring(self.look, left / ASKING_SECONDS), x, y)
        canvas.text(str(left), x, y, FIGURE.sized(46), anchor="center")
        plate = FRect(body.x, body.y + _RING_HEIGHT, body.w, _PLATE_HEIGHT)
        paint_plate(canvas, plate, "Press anything to play on")
