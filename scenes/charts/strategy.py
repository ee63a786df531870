"""The basic strategy chart as a drawing, for any screen to use."""

from collections.abc import Mapping
from dataclasses import dataclass

from pygame import FRect

from rules.hands import ACE
from rules.strategy import CHART, UP_CARDS, Advice, Cell, HandKind
from scenes.widgets.grid import grid
from sprites.canvas import Canvas
from sprites.chrome import bar, focus_ring
from sprites.text import BODY, LABEL, Face, TextStyle
from sprites.themes import Theme, mix

LEAST_SIZE = (1300, 520)
"""Below this, in grid units, the letters do not fit their cells in the smallest window."""

_MARKS = {
    Advice.HIT: ("H", "Hit"),
    Advice.STAND: ("S", "Stand"),
    Advice.SPLIT_PAIR: ("P", "Split"),
    Advice.DOUBLE_OR_HIT: ("D", "Double, or else hit"),
    Advice.DOUBLE_OR_STAND: ("Ds", "Double, or else stand"),
}
_MARK_STYLE = TextStyle(Face.BOLD, 18)
_BLOCK_GAP = 22
_TITLE_HEIGHT = 40
_LABEL_WIDTH = 62
_LEGEND_HEIGHT = 58
_SEAM = 3
_HEAT_STEPS = 8


@dataclass(frozen=True, slots=True)
class Row:
    """One line of the chart, which stands for several totals where they are all played alike."""

    label: str
    totals: range


def _card_label(points: int) -> str:
    return "A" if points == ACE else str(points)


def _each(first: int, last: int) -> list[Row]:
    return [Row(str(total), range(total, total + 1)) for total in range(first, last + 1)]


ROWS = {
    HandKind.HARD: [Row("4–8", range(4, 9)), *_each(9, 16), Row("17+", range(17, 22))],
    HandKind.SOFT: [*_each(12, 18), Row("19+", range(19, 22))],
    HandKind.PAIR: [Row(f"{_card_label(n)}s", range(n, n + 1)) for n in UP_CARDS],
}
_TITLES = {HandKind.HARD: "Hard totals", HandKind.SOFT: "Soft totals", HandKind.PAIR: "Pairs"}


def paint_strategy_chart(
    canvas: Canvas, box: FRect, lit: Cell | None = None, heat: Mapping[Cell, float] | None = None
) -> None:
    """Three blocks side by side over a legend, with a ring round the `lit` cell.

    Given `heat`, from 0 to 1 for any cells, the chart loses its colours and each cell fills from
    the foot by its heat. Where cells share a row, the hottest shows.
    """
    for kind, rows in ROWS.items():
        _paint_block(canvas, box, kind, rows, heat)
    _paint_legend(canvas, box, is_plain=heat is not None)
    if lit:
        place = cell_rect(box, lit)
        canvas.put(focus_ring(canvas.look, *place.size), *place.center)


def cell_rect(box: FRect, cell: Cell) -> FRect:
    """Where a cell is drawn in a chart that fills `box`."""
    row = next(n for n, row in enumerate(ROWS[cell.kind]) if cell.total in row.totals)
    return _place(_block(box, cell.kind), row, UP_CARDS.index(cell.up))


def _block(box: FRect, kind: HandKind) -> FRect:
    above_legend = FRect(box.x, box.y, box.w, box.h - _LEGEND_HEIGHT)
    return grid(above_legend, len(ROWS), len(ROWS), _BLOCK_GAP)[list(ROWS).index(kind)]


def _place(block: FRect, row: int, column: int) -> FRect:
    """Row -1 holds the dealer's cards."""
    across = (block.w - _LABEL_WIDTH) / len(UP_CARDS)
    down = (block.h - _TITLE_HEIGHT) / (max(map(len, ROWS.values())) + 1)
    x, y = block.x + _LABEL_WIDTH + column * across, block.y + _TITLE_HEIGHT + (row + 1) * down
    return FRect(x, y, across - _SEAM, down - _SEAM)


def _paint_block(
    canvas: Canvas, box: FRect, kind: HandKind, rows: list[Row], heat: Mapping[Cell, float] | None
) -> None:
    theme, block = canvas.look.theme, _block(box, kind)
    middle = block.centerx + _LABEL_WIDTH / 2
    canvas.text(_TITLES[kind], middle, block.y + 16, LABEL.sized(20), theme.metal, "center")
    for column, up in enumerate(UP_CARDS):
        head = _place(block, -1, column)
        canvas.text(_card_label(up), *head.center, _MARK_STYLE, theme.muted, "center", head.w)
    for index, row in enumerate(rows):
        left, y = _place(block, index, 0).midleft
        canvas.text(row.label, left - 10, y, _MARK_STYLE, None, "midright", _LABEL_WIDTH)
        for column, up in enumerate(UP_CARDS):
            cells = [Cell(kind, total, up) for total in row.totals]
            warmth = None if heat is None else max(heat.get(cell, 0) for cell in cells)
            _paint_cell(canvas, _place(block, index, column), CHART[cells[0]], warmth)


def _paint_cell(canvas: Canvas, place: FRect, advice: Advice, heat: float | None) -> None:
    look, theme = canvas.look, canvas.look.theme
    face, ink = _colours(theme, advice if heat is None else Advice.HIT)
    canvas.put(bar(look, *place.size, face, 4), *place.center)
    if heat:
        share = max(round(min(heat, 1) * _HEAT_STEPS), 1) / _HEAT_STEPS
        fill = bar(look, place.w, place.h * share, mix(theme.bust, theme.loss, 0.25), 4)
        canvas.put(fill, *place.midbottom, "midbottom")
    canvas.text(_MARKS[advice][0], *place.center, _MARK_STYLE, ink, "center", place.w)


def _colours(theme: Theme, advice: Advice) -> tuple[str, str]:
    return {
        Advice.HIT: (mix(theme.panel_top, theme.muted, 0.16), theme.text),
        Advice.STAND: (theme.metal, theme.ink),
        Advice.SPLIT_PAIR: (theme.ai, theme.ai_text),
        Advice.DOUBLE_OR_HIT: (theme.good, theme.ai_text),
        Advice.DOUBLE_OR_STAND: (theme.good, theme.ai_text),
    }[advice]


def _paint_legend(canvas: Canvas, box: FRect, is_plain: bool) -> None:
    place = FRect(box.x + _LABEL_WIDTH, box.bottom - 38, 38, 38)
    for advice, (_, meaning) in _MARKS.items():
        _paint_cell(canvas, place, advice, 0 if is_plain else None)
        words = canvas.text(meaning, place.right + 12, place.centery, BODY.sized(20))
        place.x = words.right + 44
