"""The frame that settings, help and the like share: the room, a title and a way back."""

from pygame import FRect

from scenes.dialogs import CANCEL
from scenes.screen import Screen
from scenes.widgets.button import Button
from sprites.backdrops import room_backdrop
from sprites.canvas import Canvas
from sprites.chrome import panel, rule
from sprites.logo import logo_line
from sprites.look import GRID_WIDTH
from sprites.text import HEADLINE, MENU

CONTENT = FRect(64, 124, 1792, 896)
"""What is left for a page's own use."""
SECTION_MARGIN = 32
SECTION_HEADER = 92

_HEADER_Y = 62
_TITLE_STYLE = HEADLINE.sized(48)
_SECTION_STYLE = MENU.sized(26)


class Page(Screen):
    """Set `title`. Call `super().build()` last, so that Back ends the Tab order."""

    title = ""

    def build(self) -> None:
        place = CONTENT.x, _HEADER_Y - 34, 240, 68
        self.add(Button(place, "Back", self.back, icon="chevron_left", shortcut=CANCEL, key="back"))

    def paint(self, canvas: Canvas) -> None:
        paint_frame(canvas, self.title)
        self.paint_notice(canvas)


def paint_frame(canvas: Canvas, title: str) -> None:
    look = canvas.look
    canvas.fill_window(room_backdrop(look))
    canvas.text(title, GRID_WIDTH / 2, _HEADER_Y, _TITLE_STYLE, anchor="center")
    canvas.put(logo_line(look, 28), CONTENT.right, _HEADER_Y, "midright")


def paint_section(canvas: Canvas, box: FRect, heading: str) -> None:
    """A panel with a heading, whose contents start `SECTION_HEADER` from its top."""
    look = canvas.look
    inner = box.w - 2 * SECTION_MARGIN
    canvas.put(panel(look, *box.size), *box.center)
    left = box.x + SECTION_MARGIN
    canvas.text(heading, left, box.y + 44, _SECTION_STYLE, look.theme.metal, max_width=inner)
    canvas.put(rule(look, inner), box.centerx, box.y + 74)
