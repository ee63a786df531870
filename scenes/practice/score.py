"""The two panels beside a hand on the felt: the score, and a note."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.words import counted, percent
from rules.coaching.scores import Score
from scenes.coach.corner import corner_box
from scenes.practice.drill import Drill
from scenes.practice.words import out_of
from scenes.widgets.grid import grid
from sprites.canvas import Canvas
from sprites.chrome import bar, panel, rule
from sprites.look import GRID_WIDTH
from sprites.text import BODY, CAPTION, FIGURE, LABEL, NAME, line_height

_MARGIN = 20


class Figure(NamedTuple):
    label: str
    figure: str
    caption: str = ""
    colour: str | None = None


def paint_figures(canvas: Canvas, box: FRect, figures: Sequence[Figure]) -> None:
    """Side by side, about the middle of the box."""
    theme, y = canvas.look.theme, box.centery
    for cell, one in zip(grid(box, len(figures), len(figures), 16), figures, strict=True):
        x, colour = cell.centerx, one.colour or theme.metal_light
        canvas.text(one.label, x, y - 44, LABEL, theme.muted, "center", cell.w)
        canvas.text(one.figure, x, y, FIGURE.sized(50), colour, "center", cell.w)
        canvas.text(one.caption, x, y + 46, BODY, theme.muted, "center", cell.w)
        if cell.x > box.x:
            canvas.put(bar(canvas.look, 1, 104, theme.metal_dark), cell.x - 8, y)


def paint_scoreboard(canvas: Canvas, title: str, figures: Sequence[Figure], foot: str) -> None:
    box = corner_box(canvas.look)
    box = box.move_to(x=GRID_WIDTH - box.right)
    inner = _paint_panel(canvas, box, title)
    paint_figures(canvas, FRect(inner.x, box.centery, inner.w, 0), figures)
    canvas.text(foot, inner.centerx, box.bottom - 34, CAPTION, None, "center", inner.w)


def paint_score(canvas: Canvas, drill: Drill, title: str = "Practice") -> None:
    sitting, ever = Score(drill.asked, drill.right), drill.all_time
    figures = (
        Figure("Streak", f"{drill.streak:,}", f"best {drill.best_streak:,}"),
        Figure("Accuracy", percent(sitting.accuracy), f"{out_of(sitting)} now"),
    )
    foot = (
        f"All time: {percent(ever.accuracy)} of {counted(ever.decisions, 'hand')}"
        if ever.decisions
        else "Hands that you miss come back."
    )
    paint_scoreboard(canvas, title, figures, foot)


def paint_note(canvas: Canvas, title: str, headline: str, text: str, is_news: bool = False) -> None:
    theme, style, box = canvas.look.theme, BODY.sized(20), corner_box(canvas.look)
    left, _, width, _ = _paint_panel(canvas, box, title)
    canvas.text(headline, left, box.y + 80, NAME.sized(30), theme.metal_light, max_width=width)
    lines = int((box.h - 114) / line_height(canvas.look, style))
    canvas.paragraph(
        text, left, box.y + 106, width, style, None if is_news else theme.muted, max_lines=lines
    )


def _paint_panel(canvas: Canvas, box: FRect, title: str) -> FRect:
    look, inner = canvas.look, box.inflate(-2 * _MARGIN, 0)
    canvas.put(panel(look, *box.size), *box.center)
    canvas.text(title, inner.x, box.y + 26, LABEL.sized(18), look.theme.metal, max_width=inner.w)
    canvas.put(rule(look, inner.w), inner.centerx, box.y + 46)
    return inner
