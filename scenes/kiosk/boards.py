"""Today's best scores and the invitation to phones, wherever they are shown."""

from collections.abc import Collection, Sequence

from pygame import FRect

from game.store.kiosk_book import Score
from scenes.invitation import qr_code
from scenes.kiosk.cabinet import PhoneInvitation
from sprites.canvas import Canvas
from sprites.chrome import bar, panel, rule
from sprites.furniture import medal_colour
from sprites.portraits import portrait
from sprites.text import BODY, FIGURE, MENU, NAME

TITLE = "Today’s best"
NO_NETWORK = "This screen is on no network, so phones cannot join."

_MARGIN = 22
_HEADER = 72
_MEDALS = 3
_NARROW = 380


def paint_best(
    canvas: Canvas,
    box: FRect,
    scores: Sequence[Score],
    rows: int,
    columns: int = 1,
    lit: Collection[str] = (),
    note: str = "",
    title: str = TITLE,
) -> None:
    """`lit` holds the names to pick out."""
    look, theme = canvas.look, canvas.look.theme
    inner = box.inflate(-2 * _MARGIN, 0)
    canvas.put(panel(look, *box.size), *box.center)
    style, room = MENU.sized(26), inner.w - 16
    heading = canvas.text(title, inner.x + 8, box.y + 38, style, theme.metal, max_width=room)
    if note:
        room, style = inner.right - heading.right - 32, NAME.sized(26)
        canvas.text(note, inner.right - 8, box.y + 38, style, theme.metal_light, "midright", room)
    canvas.put(rule(look, inner.w), box.centerx, box.y + _HEADER - 8)
    width, height = inner.w / columns, (box.h - _HEADER - 14) / rows
    for place in range(rows * columns):
        column, row = divmod(place, rows)
        cell = FRect(inner.x + column * width, box.y + _HEADER + row * height, width, height)
        score = scores[place] if place < len(scores) else None
        _paint_row(canvas, cell.inflate(-8 * (columns - 1), 0), place + 1, score, lit)


def _paint_row(
    canvas: Canvas, cell: FRect, place: int, score: Score | None, lit: Collection[str]
) -> None:
    look, theme, y = canvas.look, canvas.look.theme, cell.centery
    size = min(cell.h * 0.52, 30)
    is_lit = score is not None and score.name in lit
    if is_lit:
        canvas.put(bar(look, cell.w, cell.h - 4, theme.metal, 8), *cell.center)
    ink = theme.ink if is_lit else None
    medal = medal_colour(theme, place) if score and place <= _MEDALS else theme.muted
    canvas.text(str(place), cell.x + 22, y, FIGURE.sized(size), ink or medal, "center")
    left = cell.x + 48
    if score is None:
        words = "Be the first" if place == 1 else "–"
        canvas.text(words, left + 6, y, BODY.sized(size), theme.muted)
        return
    if cell.w > _NARROW:
        face = portrait(look, score.portrait, min(cell.h - 8, 52))
        left = canvas.put(face, left, y, "midleft").right + 12
    chips = canvas.text(str(score.chips), cell.right - 12, y, FIGURE.sized(size), ink, "midright")
    canvas.text(score.name, left, y, NAME.sized(size), ink, max_width=chips.x - left - 8)


def paint_phone_card(canvas: Canvas, box: FRect, invitation: PhoneInvitation) -> None:
    """A heading, as large a code as fits, and the address."""
    look, theme, x = canvas.look, canvas.look.theme, box.centerx
    room, size = box.w - 28, min(box.w / 14, 34)
    canvas.put(panel(look, *box.size), *box.center)
    heading = "Scan to play" if invitation.is_shared else "This computer only"
    canvas.text(heading, x, box.y + size * 1.4, MENU.sized(size), theme.metal, "center", room)
    if invitation.is_shared:
        side = min(room, box.h - size * 4.8)
        canvas.put(qr_code(look, invitation.link, side), *box.center)
    else:
        style = BODY.sized(size)
        canvas.paragraph(NO_NETWORK, x - room / 2, box.y + box.h * 0.3, room, style, None, "center")
    words, style = invitation.address, NAME.sized(size)
    if invitation.is_shared and box.w > _NARROW:
        words, style = f"On our Wi-Fi: {words}", NAME.sized(size * 0.72)
    canvas.text(words, x, box.bottom - size * 1.4, style, None, "center", room)
