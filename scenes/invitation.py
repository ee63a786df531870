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

_CODE_SIDE = 264
_QUIET_MODULES = 4
_COPY = Shortcut(pad=Pad.Y)


class Invitation:
    def __init__(self, screen: RoomScreen, link: str, box: FRect) -> None:
        self._screen, self._link, self._box = screen, link, box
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
        x = self._box.x + SECTION_MARGIN + _CODE_SIDE / 2
        canvas.put(qr_code(canvas.look, self._link, _CODE_SIDE), x, column.centery)
        canvas.paragraph(self._link, column.x, column.y, column.w, BODY.sized(18), max_lines=6)

    def _heading(self) -> str:
        """It says how far the link reaches."""
        relay = self._screen.online.local_relay if self._screen.online else None
        if relay is None:
            return "Invite friends"
        return "Invite your network" if relay.is_shared else "No network: this computer only"

    def _copy(self) -> None:
        try:
            pygame.scrap.put_text(self._link)
        except pygame.error as error:
            self._screen.toast(f"The link could not be copied: {error}")
        else:
            self._screen.toast("Link copied. Whoever has it can watch, or take a free seat.")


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
