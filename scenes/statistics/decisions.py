"""A heat map of mistakes on the strategy chart, and the habits that cost most."""

from heapq import nlargest

from pygame import FRect

from game.words import cost_words, counted, percent
from rules.coaching.totals import Totals
from rules.hands import ACE
from rules.strategy import Cell, HandKind
from scenes.charts.strategy import ROWS, paint_strategy_chart
from scenes.page import SECTION_HEADER, SECTION_MARGIN, paint_section
from sprites.canvas import Canvas
from sprites.chrome import rule
from sprites.text import BODY, FIGURE, LABEL, NAME

HABITS = FRect(1444, 212, 412, 808)

_MAP = FRect(64, 212, 1364, 808)
_MOST_HABITS = 4
_HABIT_PITCH = 104


def heat_of(totals: Totals) -> dict[Cell, float]:
    """The share of decisions that were mistakes. Cells drawn as one are counted as one."""
    by_cell, heat = totals.by_cell, {}
    for cell in by_cell:
        row = next(row for row in ROWS[cell.kind] if cell.total in row.totals)
        alike = (by_cell.get(Cell(cell.kind, total, cell.up)) for total in row.totals)
        tallies = [tally for tally in alike if tally]
        heat[cell] = sum(one.mistakes for one in tallies) / sum(one.attempts for one in tallies)
    return heat


def paint_decisions(canvas: Canvas, totals: Totals) -> None:
    theme = canvas.look.theme
    paint_section(canvas, _MAP, "Where you go wrong")
    caption = (
        "Your hand is on the left and the dealer’s card on top. "
        "The fuller the red, the more often you erred there."
    )
    left, width = _MAP.x + SECTION_MARGIN, _MAP.w - 2 * SECTION_MARGIN
    canvas.text(caption, left, _MAP.y + 108, BODY.sized(20), theme.muted, max_width=width)
    paint_strategy_chart(
        canvas, FRect(left - 8, _MAP.y + 152, width + 8, 624), heat=heat_of(totals)
    )
    _paint_habits(canvas, totals)


def _paint_habits(canvas: Canvas, totals: Totals) -> None:
    look, theme = canvas.look, canvas.look.theme
    paint_section(canvas, HABITS, "Accuracy")
    inner = HABITS.inflate(-2 * SECTION_MARGIN, 0)
    top, x = inner.y + SECTION_HEADER, inner.centerx
    canvas.text(percent(totals.accuracy), x, top + 34, FIGURE.sized(64), None, "center")
    count = f"{counted(totals.mistakes, 'mistake')} in {counted(totals.decisions, 'move')}"
    canvas.text(count, x, top + 90, BODY.sized(19), theme.muted, "center", inner.w + 24)
    canvas.put(rule(look, inner.w), x, top + 124)
    habits = [tally for tally in totals.tallies if tally.mistakes]
    if not habits:
        praise = "A move is right if it is the chart’s, or the best for the cards seen."
        canvas.paragraph(praise, inner.x, top + 150, inner.w, BODY.sized(21), None, "center")
        return
    canvas.text("Costliest habits", inner.x, top + 156, LABEL.sized(18), theme.metal, max_width=348)
    for row, tally in enumerate(nlargest(_MOST_HABITS, habits, key=lambda tally: tally.cost)):
        y = top + 200 + row * _HABIT_PITCH
        wrong = f"Wrong {tally.mistakes:,} of {counted(tally.attempts, 'time')}"
        cost = f"Cost {cost_words(tally.cost)} chips"
        canvas.text(_cell_words(tally.cell), inner.x, y, NAME.sized(22), max_width=inner.w)
        canvas.text(wrong, inner.x, y + 29, BODY, theme.muted, max_width=inner.w)
        canvas.text(cost, inner.x, y + 56, BODY, theme.loss, max_width=inner.w)


def _cell_words(cell: Cell) -> str:
    """Such as ``Hard 16 against 10``, or ``Pair of 8s against ace``."""
    if cell.kind is HandKind.PAIR:
        hand = f"Pair of {_card_words(cell.total)}s"
    else:
        hand = f"{cell.kind.title()} {cell.total}"
    return f"{hand} against {_card_words(cell.up)}"


def _card_words(points: int) -> str:
    return "ace" if points == ACE else str(points)
