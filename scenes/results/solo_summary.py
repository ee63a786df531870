"""The left half of the solo results: the player, the stack and the count of hands."""

from pygame import FRect

from game.captions import short_title
from game.room.view import RoomView
from game.words import counted
from scenes.results.podium import MIDDLE, WIDTH
from scenes.widgets.grid import grid
from sprites.canvas import Canvas
from sprites.chips import gain_colour
from sprites.chrome import bar, panel
from sprites.furniture import podium
from sprites.portraits import portrait
from sprites.text import BODY, FIGURE, HEADLINE, LABEL, NAME

_COUNTS = FRect(MIDDLE - WIDTH / 2, 778, WIDTH, 250)


def paint_summary(canvas: Canvas, view: RoomView, seat: int) -> None:
    assert view.table is not None
    look, theme = canvas.look, canvas.look.theme
    player, tally = view.table.seats[seat], view.ledger.tallies[seat]
    above = f"{short_title(view.rules)} · {counted(view.ledger.rounds_played, 'round')}"
    canvas.text(above, MIDDLE, 52, LABEL.sized(20), theme.metal, "center", WIDTH)
    headline = "Out of chips" if view.is_over else "Your game so far"
    canvas.text(headline, MIDDLE, 112, HEADLINE, None, "center", WIDTH)
    canvas.put(podium(look, 1, 400, 270), MIDDLE, 750, "midbottom")
    canvas.put(portrait(look, view.members[seat].portrait, 256), MIDDLE, 344)
    canvas.text("Your chips", MIDDLE, 548, LABEL.sized(20), theme.metal, "center")
    canvas.text(str(player.score), MIDDLE, 614, FIGURE.sized(72), theme.metal_light, "center", 320)
    gain = player.score - tally.opening
    words = f"{gain.signed()} since the start" if gain else "Level with the start"
    canvas.text(words, MIDDLE, 684, NAME.sized(24), gain_colour(theme, gain), "center", 320)

    canvas.put(panel(look, *_COUNTS.size), *_COUNTS.center)
    counts = (
        ("Hands", tally.hands, theme.text),
        ("Wins", tally.wins, theme.good),
        ("Pushes", tally.pushes, theme.muted),
        ("Losses", tally.losses, theme.loss),
    )
    inner = _COUNTS.inflate(-64, -48)
    for cell, (label, count, colour) in zip(grid(inner, 4, 4, 0), counts, strict=True):
        canvas.text(label, cell.centerx, cell.y + 22, LABEL.sized(19), theme.metal, "center")
        canvas.text(
            f"{count:,}", cell.centerx, cell.y + 78, FIGURE.sized(52), colour, "center", cell.w - 12
        )
        share = f"{count / tally.hands:.0%}" if tally.hands else ""
        detail = "played" if label == "Hands" else share
        canvas.text(detail, cell.centerx, cell.y + 128, BODY.sized(20), theme.muted, "center")
    x = inner.x
    for _, count, colour in counts[1:]:
        width = round(inner.w * count / max(tally.hands, 1))
        canvas.put(bar(look, max(width - 3, 0), 14, colour), x, inner.bottom - 22, "midleft")
        x += width
