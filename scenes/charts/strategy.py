"""The basic strategy chart as a drawing, for any screen to use."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby

from pygame import FRect

from game.captions import spoken_chart
from rules.hands import ACE, BEST_TOTAL, Action
from rules.strategy import CHART, LETTERS, UP_CARDS, Advice, Cell, HandKind
from scenes.widgets.grid import grid
from sprites.canvas import Canvas
from sprites.chrome import bar, focus_ring
from sprites.spoken import spoken_as
from sprites.text import BODY, LABEL, Face, TextStyle
from sprites.themes import Theme, mix

LEAST_SIZE = (1300, 520)
"""Below this, in grid units, the letters do not fit their cells in the smallest window."""

UNMET = -1.0
"""In place of a heat, for a cell that has never come up."""

_MARKS = {
    Advice.HIT: ("H", "Hit"),
    Advice.STAND: ("S", "Stand"),
    Advice.SPLIT_PAIR: ("P", "Split"),
    Advice.DOUBLE_OR_HIT: ("D", "Double, or else hit"),
    Advice.DOUBLE_OR_STAND: ("Ds", "Double, or else stand"),
}
_SMALL_LETTER = "Small letter: if the first is not allowed"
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


Chart = Mapping[Cell, Advice]
Rows = dict[HandKind, list[Row]]


def _card_label(points: int) -> str:
    return "A" if points == ACE else str(points)


def rows_of(chart: Chart) -> Rows:
    """The lowest hard totals, and the highest of both kinds, share a row as far as they agree."""

    def last_like(kind: HandKind, totals: range) -> int:
        plays = ([chart[Cell(kind, total, up)] for up in UP_CARDS] for total in totals)
        return totals[len(list(next(groupby(plays))[1])) - 1]

    def up_from(kind: HandKind, first: int) -> list[Row]:
        top = last_like(kind, range(BEST_TOTAL, first, -1))
        single = (Row(str(total), range(total, total + 1)) for total in range(first, top))
        return [*single, Row(f"{top}+", range(top, BEST_TOTAL + 1))]

    low = last_like(HandKind.HARD, range(4, 9))
    return {
        HandKind.HARD: [Row(f"4–{low}", range(4, low + 1)), *up_from(HandKind.HARD, low + 1)],
        HandKind.SOFT: up_from(HandKind.SOFT, 12),
        HandKind.PAIR: [Row(f"{_card_label(n)}s", range(n, n + 1)) for n in UP_CARDS],
    }


ROWS = rows_of(CHART)
_TITLES = {HandKind.HARD: "Hard totals", HandKind.SOFT: "Soft totals", HandKind.PAIR: "Pairs"}


def paint_strategy_chart(
    canvas: Canvas,
    box: FRect,
    lit: Cell | None = None,
    heat: Mapping[Cell, float] | None = None,
    chart: Chart = CHART,
) -> None:
    """Three blocks over a legend, with a ring round the `lit` cell. A tall box has two abreast.

    Given `heat`, from 0 to 1 for any cells, the chart loses its colours and each cell fills from
    the foot by its heat. Where cells share a row, the hottest shows. One with no heat is green,
    and one that is not given is left hollow.
    """
    rows = rows_of(chart)
    with spoken_as(canvas, *spoken_chart(chart, lit)):
        for kind in rows:
            _paint_block(canvas, box, kind, chart, rows, heat)
        _paint_legend(canvas, box, chart, is_plain=heat is not None)
    if lit:
        place = cell_rect(box, lit, chart)
        canvas.put(focus_ring(canvas.look, *place.size), *place.center)


def cell_rect(box: FRect, cell: Cell, chart: Chart = CHART) -> FRect:
    """Where a cell is drawn in a chart that fills `box`."""
    rows = ROWS if chart is CHART else rows_of(chart)
    row = next(n for n, row in enumerate(rows[cell.kind]) if cell.total in row.totals)
    return _place(_block(box, cell.kind), rows, row, UP_CARDS.index(cell.up))


def _block(box: FRect, kind: HandKind) -> FRect:
    above_legend = FRect(box.x, box.y, box.w, box.h - _LEGEND_HEIGHT)
    is_tall = box.h > box.w
    blocks = grid(above_legend, len(ROWS), 2 if is_tall else len(ROWS), _BLOCK_GAP)
    if is_tall:
        blocks[-1].centerx = box.centerx
    return blocks[list(ROWS).index(kind)]


def _place(block: FRect, rows: Rows, row: int, column: int) -> FRect:
    """Row -1 holds the dealer's cards."""
    across = (block.w - _LABEL_WIDTH) / len(UP_CARDS)
    down = (block.h - _TITLE_HEIGHT) / (max(map(len, rows.values())) + 1)
    x, y = block.x + _LABEL_WIDTH + column * across, block.y + _TITLE_HEIGHT + (row + 1) * down
    return FRect(x, y, across - _SEAM, down - _SEAM)


def _paint_block(
    canvas: Canvas,
    box: FRect,
    kind: HandKind,
    chart: Chart,
    rows: Rows,
    heat: Mapping[Cell, float] | None,
) -> None:
    theme, block = canvas.look.theme, _block(box, kind)
    middle = block.centerx + _LABEL_WIDTH / 2
    canvas.text(_TITLES[kind], middle, block.y + 16, LABEL.sized(20), theme.metal, "center")
    for column, up in enumerate(UP_CARDS):
        head = _place(block, rows, -1, column)
        canvas.text(_card_label(up), *head.center, _MARK_STYLE, theme.muted, "center", head.w)
    for index, row in enumerate(rows[kind]):
        left, y = _place(block, rows, index, 0).midleft
        canvas.text(row.label, left - 10, y, _MARK_STYLE, None, "midright", _LABEL_WIDTH)
        for column, up in enumerate(UP_CARDS):
            cells = [Cell(kind, total, up) for total in row.totals]
            warmth = None if heat is None else max(heat.get(cell, UNMET) for cell in cells)
            advice, place = chart[cells[0]], _place(block, rows, index, column)
            mark = _MARKS[advice][0] if chart is CHART else advice.letters
            _paint_cell(canvas, place, mark, advice.actions[0], warmth)


def paint_heat_swatch(canvas: Canvas, place: FRect, heat: float) -> None:
    _paint_cell(canvas, place, "H", Action.HIT, heat)


def _paint_cell(canvas: Canvas, place: FRect, mark: str, play: Action, heat: float | None) -> None:
    look, theme = canvas.look, canvas.look.theme
    face, ink = _colours(theme, play if heat is None else Action.HIT)
    if heat == 0:
        face = mix(theme.panel_top, theme.good, 0.42)
    if heat == UNMET:
        ink = mix(theme.panel_top, theme.muted, 0.7)
    else:
        canvas.put(bar(look, *place.size, face, 4), *place.center)
    if heat and heat > 0:
        share = max(round(min(heat, 1) * _HEAT_STEPS), 1) / _HEAT_STEPS
        fill = bar(look, place.w, place.h * share, mix(theme.bust, theme.loss, 0.25), 4)
        canvas.put(fill, *place.midbottom, "midbottom")
    canvas.text(mark, *place.center, _MARK_STYLE, ink, "center", place.w - 3)


def _colours(theme: Theme, play: Action) -> tuple[str, str]:
    return {
        Action.HIT: (mix(theme.panel_top, theme.muted, 0.16), theme.text),
        Action.STAND: (theme.metal, theme.ink),
        Action.SPLIT: (theme.ai, theme.ai_text),
        Action.DOUBLE: (theme.good, theme.ai_text),
        Action.SURRENDER: (theme.loss, theme.ai_text),
    }[play]


def _paint_legend(canvas: Canvas, box: FRect, chart: Chart, is_plain: bool) -> None:
    """A house's chart has too many pairs of letters to list, and is explained by the letter."""
    if chart is CHART:
        entries = [(mark, advice.actions[0], words) for advice, (mark, words) in _MARKS.items()]
    else:
        used = {advice.actions[0] for advice in chart.values()}
        entries = [(mark, play, play.title()) for play, mark in LETTERS.items() if play in used]
    place, style = FRect(box.x + _LABEL_WIDTH, box.bottom - 38, 38, 38), BODY.sized(20)
    for mark, play, meaning in entries:
        _paint_cell(canvas, place, mark, Action.HIT if is_plain else play, None)
        words = canvas.text(meaning, place.right + 12, place.centery, style)
        place.x = words.right + (44 if chart is CHART and box.w >= LEAST_SIZE[0] else 28)
    if chart is not CHART:
        muted, room = canvas.look.theme.muted, box.right - place.x
        canvas.text(_SMALL_LETTER, box.right, place.centery, style, muted, "midright", room)
