"""Is it rigged? What the shoe gave, drawn against what a fair one gives."""

import math

from pygame import FRect

from game.words import counted
from rules.coaching.totals import Frequency, Totals
from scenes.charts.plot import plot_sprite
from scenes.page import SECTION_MARGIN, paint_section
from scenes.widgets.grid import grid
from sprites.badges import PillKind, pill
from sprites.canvas import Canvas
from sprites.chrome import panel
from sprites.shapes import circle, fill, polygon, polyline, stroke
from sprites.text import BODY, FIGURE, LABEL, MENU, NAME

FEW_ROUNDS = 100

_VERDICT = FRect(64, 212, 1792, 180)
_PANELS = FRect(64, 408, 1792, 612)
_DEVIATIONS_DRAWN = 3.6
_CURVE_STEPS = 60
_CURVE_HEIGHT = 230


def verdict(totals: Totals) -> tuple[str, str]:
    """A headline, and what it rests on."""
    unlikely = sum(not one.is_likely for one in (totals.naturals, totals.dealer_busts))
    if totals.rounds < FEW_ROUNDS:
        return "Too early to tell", (
            f"Almost anything can happen in {counted(totals.rounds, 'round')}. "
            f"From about {FEW_ROUNDS} rounds on, the ranges below start to mean something."
        )
    if unlikely:
        return "An unusual run", (
            f"{'Both counts are' if unlikely > 1 else 'One count is'} outside the likely range. "
            "A fair shoe does that to each about one time in twenty.\n"
            "A rigged one would drift further out the longer you played."
        )
    return "Just what a fair shoe gives", (
        f"Over {totals.rounds:,} rounds, both counts lie in the range that a fair shoe gives "
        "19 times in 20.\nEach round’s chance is worked out from the cards then left in the shoe."
    )


def paint_fairness(canvas: Canvas, totals: Totals) -> None:
    look, theme = canvas.look, canvas.look.theme
    headline, grounds = verdict(totals)
    canvas.put(panel(look, *_VERDICT.size), *_VERDICT.center)
    canvas.text(headline, _VERDICT.centerx, _VERDICT.y + 48, MENU.sized(36), theme.metal, "center")
    words = _VERDICT.inflate(-360, 0)
    canvas.paragraph(grounds, words.x, words.y + 84, words.w, BODY.sized(22), None, "center", 2)
    left, right = grid(_PANELS, 2, 2, 16)
    _paint_count(canvas, left, totals.naturals, "Your blackjacks", "dealt to you")
    _paint_count(canvas, right, totals.dealer_busts, "Dealer busts", "that the dealer played out")


def _paint_count(canvas: Canvas, box: FRect, seen: Frequency, heading: str, which: str) -> None:
    theme = canvas.look.theme
    paint_section(canvas, box, heading)
    inner = box.inflate(-2 * SECTION_MARGIN, 0)
    lowest, highest = seen.likely_range
    figures = (
        ("Seen", f"{seen.count:,}"),
        ("Expected", f"{seen.expected:,.1f}"),
        ("Likely range", f"{lowest:,} to {highest:,}"),
    )
    for cell, (label, figure) in zip(grid(inner, 3, 3, 0), figures, strict=True):
        canvas.text(label, cell.centerx, box.y + 112, LABEL.sized(18), theme.metal, "center")
        canvas.text(figure, cell.centerx, box.y + 156, FIGURE.sized(38), None, "center", cell.w)
    if seen.trials:
        _paint_curve(canvas, FRect(inner.x + 24, box.y + 272, inner.w - 48, _CURVE_HEIGHT), seen)
    caption = f"In {counted(seen.trials, 'round')} {which}. Likely counts are shaded."
    canvas.text(
        caption, box.centerx, box.bottom - 38, BODY.sized(19), theme.muted, "center", inner.w
    )


def _paint_curve(canvas: Canvas, box: FRect, seen: Frequency) -> None:
    look, theme = canvas.look, canvas.look.theme
    spread = math.sqrt(seen.variance)
    reach = max(_DEVIATIONS_DRAWN * spread, abs(seen.count - seen.expected) * 1.15, 2)
    first, last = max(seen.expected - reach, -0.5), seen.expected + reach
    lowest, highest = seen.likely_range

    def x_of(count: float) -> float:
        return box.w * (count - first) / (last - first)

    def curve(start: float, end: float) -> list[tuple[float, float]]:
        counts = (start + (end - start) * step / _CURVE_STEPS for step in range(_CURVE_STEPS + 1))
        width = 2 * max(seen.variance, 0.25)
        points = [
            (x_of(n), box.h * (1 - math.exp(-((n - seen.expected) ** 2) / width))) for n in counts
        ]
        return [(x_of(start), box.h), *points, (x_of(end), box.h)]

    whole, likely = curve(first, last), curve(lowest - 0.5, highest + 0.5)
    x, colour = x_of(seen.count), theme.text if seen.is_likely else theme.loss
    middle = x_of(seen.expected)
    shapes = (
        fill(polygon(whole), theme.muted, 0.14)
        + fill(polygon(likely), theme.good, 0.34)
        + stroke(polyline(whole[1:-1]), theme.metal, 3)
        + stroke(polyline([(0, box.h), (box.w, box.h)]), theme.muted, 1.5)
        + stroke(polyline([(middle, 0), (middle, box.h)]), theme.text, 1.2, 0.5, "6 6")
        + stroke(polyline([(x, -20), (x, box.h)]), colour, 4)
        + fill(circle(x, box.h, 9), colour)
    )
    canvas.put(plot_sprite(look, box.w, box.h, shapes), *box.center)
    for count in {lowest, highest}:
        place = box.x + x_of(count), box.bottom + 28
        canvas.text(f"{count:,}", *place, NAME, theme.good, "center")
    words, kind = (
        ("Within the range", PillKind.WIN)
        if seen.is_likely
        else ("Outside the range", PillKind.LOSS)
    )
    badge = pill(look, f"{seen.count:,} · {words}", kind, 21)
    half = badge.body.w / look.scale / 2
    canvas.put(badge, box.x + min(max(x, half), box.w - half), box.y - 38)
