"""The invitation during a game, for someone who has closed the page or come late."""

from pygame import FRect

from scenes.dialogs import BUTTON_HEIGHT, GAP, Dialog
from scenes.invitation import qr_code
from scenes.services import Services
from scenes.widgets.button import Button
from sprites.canvas import Canvas

_CODE_SIDE = 552


class WayBack(Dialog):
    def __init__(self, services: Services, link: str) -> None:
        text = "A player gets their seat back in the same browser. Anyone else can watch."
        super().__init__(services, "Scan to come back", text)
        self._link = link

    def body_height(self) -> float:
        return _CODE_SIDE + 2 * GAP + BUTTON_HEIGHT

    def build_body(self, body: FRect) -> None:
        self._centre = body.centerx, body.y + _CODE_SIDE / 2
        row = FRect(body.x, body.bottom - BUTTON_HEIGHT, body.w, BUTTON_HEIGHT)
        self.add(Button(row.scale_by(0.4, 1), "Close", self.back, primary=True))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.put(qr_code(self.look, self._link, _CODE_SIDE), *self._centre)
