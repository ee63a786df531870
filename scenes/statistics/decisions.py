"""A heat map of mistakes on the strategy chart, and the habits that cost most."""

from heapq import nlargest

from pygame import FRect

from game.captions import decision_words
from game.words import cost_words, counted, percent
from rules.coaching.totals import InsuranceTally, Tally, Totals
from rules.strategy import CHART, Cell
from scenes.charts.strategy import UNMET, Chart, paint_heat_swatch, paint_strategy_chart, rows_of
from scenes.house.charts import CALCULATING
from scenes.page import SECTION_HEADER, SECTION_MARGIN, paint_section
from sprites.canvas import Canvas
from sprites.chrome import rule
from sprites.text import BODY, FIGURE, LABEL, NAME

HABITS = FRect(1444, 212, 412, 808)
MAP = FRect(64, 212, 1364, 808)

_KEY = ((UNMET, "Not met yet"), (0, "Always right"), (0.5, "Wrong this often"))
_MOST_HABITS = 4
_HABIT_PITCH = 104


def heat_of(totals: Totals, chart: Chart = CHART) -> dict[Cell, float]:
    """The share of decisions that were mistakes. Cells drawn as one are counted as one."""
    by_cell, rows, heat = totals.by_cell, rows_of(chart), {}
    for cell in by_cell:
        row = next(row for row in rows[cell.kind] if cell.total in row.totals)
        alike = (by_cell.get(Cell(cell.kind, total, cell.up)) for total in row.totals)
        tallies = [tally for tally in alike if tally]
        heat[cell] = sum(one.mistakes for one in tallies) / sum(one.attempts for one in tallies)
    return heat


def paint_decisions(canvas: Canvas, totals: Totals, chart: Chart | None = CHART) -> None:
    """`totals` are of the games that had this chart. It is None while it is being calculated."""
    muted, style = canvas.look.theme.muted, BODY.sized(20)
    paint_section(canvas, MAP, "Where you go wrong")
    left, width = MAP.x + SECTION_MARGIN, MAP.w - 2 * SECTION_MARGIN
    swatch = FRect(left, MAP.y + 94, 38, 38)
    for heat, meaning in _KEY:
        paint_heat_swatch(canvas, swatch, heat)
        swatch.x = canvas.text(meaning, swatch.right + 12, swatch.centery, style).right + 32
    caption, right = "Your hand at the left, the dealer’s card on top.", left + width
    canvas.text(caption, right, swatch.centery, style, muted, "midright", right - swatch.x)
    if chart is None:
        canvas.text(CALCULATING, *MAP.center, BODY.sized(25), muted, "center")
    else:
        box = FRect(left - 8, MAP.y + 152, width + 8, 624)
        paint_strategy_chart(canvas, box, heat=heat_of(totals, chart), chart=chart)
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
    named: list[tuple[str, Tally | InsuranceTally]] = [
        *((decision_words(tally.cell), tally) for tally in totals.tallies),
        ("Insurance", totals.insurance),
    ]
    habits = [(name, tally) for name, tally in named if tally.mistakes]
    if not habits:
        praise = "A move is right if it is the chart’s, or the best for the cards seen."
        canvas.paragraph(praise, inner.x, top + 150, inner.w, BODY.sized(21), None, "center")
        return
    canvas.text("Costliest habits", inner.x, top + 156, LABEL.sized(18), theme.metal, max_width=348)
    for row, (name, tally) in enumerate(nlargest(_MOST_HABITS, habits, key=lambda h: h[1].cost)):
        y = top + 200 + row * _HABIT_PITCH
        wrong = f"Wrong {tally.mistakes:,} of {counted(tally.attempts, 'time')}"
        cost = f"Cost {cost_words(tally.cost)} chips"
        canvas.text(name, inner.x, y, NAME.sized(22), max_width=inner.w)
        canvas.text(wrong, inner.x, y + 29, BODY, theme.muted, max_width=inner.w)
        canvas.text(cost, inner.x, y + 56, BODY, theme.loss, max_width=inner.w)
