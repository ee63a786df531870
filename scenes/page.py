"""The frame that settings, help and the like share: the room, a title and a way back."""

from typing import ClassVar

from pygame import FRect

from scenes.dialogs import CANCEL
from scenes.screen import Screen
from scenes.widgets.button import Button
from sprites.backdrops import room_backdrop
from sprites.canvas import Canvas
from sprites.chrome import panel, rule
from sprites.logo import logo_line
from sprites.look import GRID_WIDTH, Look, upright
from sprites.text import HEADLINE, MENU

CONTENT = FRect(64, 124, 1792, 896)
"""What is left for a page's own use."""
TALL_CONTENT = FRect(396, 124, 1128, 1940)
"""The same in an upright window. Its middle is that of the wide grid, where notes appear."""
SECTION_MARGIN = 32
SECTION_HEADER = 92

_TALL_MARGIN = 36
_NOTICE_GAP = 34
_HEADER_Y = 62
_TITLE_STYLE = HEADLINE.sized(48)
_SECTION_STYLE = MENU.sized(26)


class Page(Screen):
    """Set `title`. Call `super().build()` last, so that Back ends the Tab order."""

    title = ""
    has_tall_layout: ClassVar[bool] = False
    """If so, it lays itself out in `TALL_CONTENT` while it `is_tall`."""

    @property
    def is_tall(self) -> bool:
        return self.has_tall_layout and self.look.is_upright

    @property
    def content(self) -> FRect:
        return TALL_CONTENT if self.is_tall else CONTENT

    def look_for(self, size: tuple[int, int]) -> Look:
        look = super().look_for(size)
        if not (self.has_tall_layout and look.is_upright):
            return look
        return upright(
            look, TALL_CONTENT.x - _TALL_MARGIN, 0, int(TALL_CONTENT.w) + 2 * _TALL_MARGIN
        )

    def build(self) -> None:
        place = self.content.x, _HEADER_Y - 34, 240, 68
        self.add(Button(place, "Back", self.back, icon="chevron_left", shortcut=CANCEL, key="back"))

    def paint(self, canvas: Canvas) -> None:
        paint_frame(canvas, self.title, self.content)
        self.paint_notice(canvas, y=self.content.bottom + _NOTICE_GAP)


def paint_frame(canvas: Canvas, title: str, content: FRect = CONTENT) -> None:
    look = canvas.look
    canvas.fill_window(room_backdrop(look))
    canvas.text(title, GRID_WIDTH / 2, _HEADER_Y, _TITLE_STYLE, anchor="center")
    canvas.put(logo_line(look, 28), content.right, _HEADER_Y, "midright")


def paint_section(canvas: Canvas, box: FRect, heading: str) -> None:
    """A panel with a heading, whose contents start `SECTION_HEADER` from its top."""
    look = canvas.look
    inner = box.w - 2 * SECTION_MARGIN
    canvas.put(panel(look, *box.size), *box.center)
    left = box.x + SECTION_MARGIN
    canvas.text(heading, left, box.y + 44, _SECTION_STYLE, look.theme.metal, max_width=inner)
    canvas.put(rule(look, inner), box.centerx, box.y + 74)
