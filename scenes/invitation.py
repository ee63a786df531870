"""A room's link, to read, to copy or to scan."""

import pygame
from pygame import FRect, Surface

from scenes.page import SECTION_HEADER, SECTION_MARGIN, paint_section
from scenes.screen import Screen
from scenes.widgets.button import Button
from sprites.cache import cached
from sprites.canvas import Canvas
from sprites.look import Look
from sprites.sprite import Sprite, opaque
from sprites.text import BODY

_CODE_SIDE = 252
_QUIET_MODULES = 4


class Invitation:
    def __init__(self, screen: Screen, link: str, box: FRect) -> None:
        self._screen, self._link, self._box = screen, link, box
        left = box.x + SECTION_MARGIN + _CODE_SIDE + 16
        top = box.y + SECTION_HEADER
        self._column = FRect(left, top, box.right - SECTION_MARGIN - left, _CODE_SIDE)

    def build(self) -> None:
        column = self._column
        place = FRect(column.x, column.bottom - 64, column.w, 64)
        self._screen.add(Button(place, "Copy link", self._copy, icon="copy"))

    def paint(self, canvas: Canvas) -> None:
        column = self._column
        paint_section(canvas, self._box, "Invite friends")
        x = self._box.x + SECTION_MARGIN + _CODE_SIDE / 2
        canvas.put(qr_code(canvas.look, self._link, _CODE_SIDE), x, column.centery)
        canvas.paragraph(self._link, column.x, column.y, column.w, BODY.sized(20), max_lines=6)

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
