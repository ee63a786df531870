"""A room's link, to read, to copy or to scan."""

import pygame
from pygame import FRect, Surface

from game.shell.inputs import Pad
from scenes.page import SECTION_HEADER, SECTION_MARGIN, paint_section
from scenes.room_screen import RoomScreen
from scenes.widgets.button import Button
from scenes.widgets.widget import Shortcut
from sprites.cache import cached
from sprites.canvas import Canvas
from sprites.look import Look
from sprites.sprite import Sprite, opaque
from sprites.text import BODY

NO_NETWORK = "Friends cannot open this link. Connect this computer to a network, and host again."
LOOPBACK_RELAY = (
    "Friends cannot open this link. Use Host here for your own network, or put the relay"
    " online and set its --public-url."
)

_CODE_SIDE = 264
_QUIET_MODULES = 4
_COPY = Shortcut(pad=Pad.Y)


class Invitation:
    def __init__(self, screen: RoomScreen, link: str, box: FRect) -> None:
        self._screen, self._link, self._box = screen, link, box
        self._is_shared = screen.online is None or screen.online.is_shared
        left = box.x + SECTION_MARGIN + _CODE_SIDE + 12
        top = box.y + SECTION_HEADER
        self._column = FRect(left, top, box.right - SECTION_MARGIN - left, _CODE_SIDE)

    def build(self) -> None:
        column = self._column
        place = FRect(column.x, column.bottom - 68, column.w, 60)
        self._screen.add(Button(place, "Copy link", self._copy, icon="copy", shortcut=_COPY))

    def paint(self, canvas: Canvas) -> None:
        column = self._column
        paint_section(canvas, self._box, self._heading())
        left = self._box.x + SECTION_MARGIN
        if self._is_shared:
            code = qr_code(canvas.look, self._link, _CODE_SIDE)
            canvas.put(code, left + _CODE_SIDE / 2, column.centery)
        else:
            advice = NO_NETWORK if self._screen.is_hosted_here else LOOPBACK_RELAY
            ink = canvas.look.theme.metal_light
            canvas.paragraph(advice, left, column.y, _CODE_SIDE - 12, BODY.sized(20), ink)
        canvas.paragraph(self._link, column.x, column.y, column.w, BODY.sized(18), max_lines=6)

    def _heading(self) -> str:
        """It says how far the link reaches."""
        if not self._is_shared:
            return "This computer only"
        return "Invite your network" if self._screen.is_hosted_here else "Invite friends"

    def _copy(self) -> None:
        try:
            pygame.scrap.put_text(self._link)
        except pygame.error as error:
            self._screen.toast(f"The link could not be copied: {error}")
        else:
            reach = (
                "Whoever has it can watch, or take a free seat."
                if self._is_shared
                else "It works on this computer only."
            )
            self._screen.toast(f"Link copied. {reach}")


@cached
def qr_code(look: Look, text: str, side: float) -> Sprite:
    """Black on white in every theme, in whole pixels, since cameras are not forgiving."""
    import segno  # only an online room needs it

    rows = list(segno.make_qr(text, error="l").matrix_iter(border=_QUIET_MODULES))
    modules: Surface = opaque((len(rows), len(rows)))
    for y, row in enumerate(rows):
        for x, is_dark in enumerate(row):
            modules.set_at((x, y), "black" if is_dark else "white")
    return Sprite.of(pygame.transform.scale_by(modules, max(1, look.px(side) // len(rows))))
