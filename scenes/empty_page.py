"""What a page shows until there is something to put on it."""

from pygame import FRect

from rules.cards import Card
from scenes.page import CONTENT
from sprites.canvas import Canvas
from sprites.cards import showpiece
from sprites.chrome import panel
from sprites.furniture import starburst
from sprites.text import BODY, MENU

_BOX = FRect(0, 0, 1040, 640).move_to(center=CONTENT.center)


def paint_empty(canvas: Canvas, headline: str, text: str) -> None:
    look, theme, x = canvas.look, canvas.look.theme, _BOX.centerx
    canvas.put(panel(look, *_BOX.size), *_BOX.center)
    canvas.put(starburst(look, 200), x, _BOX.y + 216, alpha=110)
    canvas.put(showpiece(look, Card("As"), 170, 9), x - 58, _BOX.y + 216)
    canvas.put(showpiece(look, Card("6h"), 170, -9), x + 58, _BOX.y + 216)
    canvas.text(headline, x, _BOX.y + 436, MENU.sized(38), theme.metal, "center", _BOX.w - 80)
    canvas.paragraph(text, x - 420, _BOX.y + 484, 840, BODY.sized(25), None, "center", 3)
