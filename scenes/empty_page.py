"""What a page shows until there is something to put on it."""

from pygame import FRect

from rules.cards import Card
from scenes.page import CONTENT
from sprites.canvas import Canvas
from sprites.cards import showpiece
from sprites.chrome import panel
from sprites.furniture import starburst
from sprites.text import BODY, MENU

_SIZE = 1040, 640


def paint_empty(canvas: Canvas, headline: str, text: str, content: FRect = CONTENT) -> None:
    box = _box_in(content)
    look, theme, x = canvas.look, canvas.look.theme, box.centerx
    canvas.put(panel(look, *box.size), *box.center)
    canvas.put(starburst(look, 200), x, box.y + 216, alpha=110)
    canvas.put(showpiece(look, Card("As"), 170, 9), x - 58, box.y + 216)
    canvas.put(showpiece(look, Card("6h"), 170, -9), x + 58, box.y + 216)
    canvas.text(headline, x, box.y + 436, MENU.sized(38), theme.metal, "center", box.w - 80)
    canvas.paragraph(text, x - 420, box.y + 484, 840, BODY.sized(25), None, "center", 3)


def busy_place(content: FRect) -> tuple[float, float]:
    """For a busy sign, under one line of text."""
    box = _box_in(content)
    return box.centerx, box.bottom - 68


def _box_in(content: FRect) -> FRect:
    return FRect((0, 0), _SIZE).move_to(center=content.center)
