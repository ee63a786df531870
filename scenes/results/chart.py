"""The right half of the results: how the chips moved, and the viewer's highlights."""

from pygame import FRect

from game.captions import highlights
from game.room.view import RoomView
from scenes.charts.stacks import LINE_COLOURS, Series, paint_stacks_chart
from scenes.page import SECTION_MARGIN, paint_section
from scenes.widgets.grid import grid
from sprites.canvas import Canvas
from sprites.chrome import rule
from sprites.text import BODY, CAPTION, FIGURE, LABEL

BELOW_CHART = FRect(900, 604, 956, 320)
"""What a short panel leaves, for the talk."""

_PANEL = FRect(900, 48, 956, 856)
_SHORT_PANEL = _PANEL.move_to(h=BELOW_CHART.y - _PANEL.y - 16)
_HIGHLIGHTS_HEIGHT = 152


class ChartPanel:
    def __init__(self, view: RoomView, seat: int | None, is_short: bool) -> None:
        self._view, self._seat = view, seat
        self._box = _SHORT_PANEL if is_short else _PANEL
        self._has_highlights = not is_short and seat is not None

    def paint(self, canvas: Canvas, withheld: set[int], shows_highlights: bool) -> None:
        """The lines of the `withheld` seats would give the podium away."""
        box, theme = self._box, canvas.look.theme
        paint_section(canvas, box, "How the chips moved")
        right = box.right - SECTION_MARGIN
        canvas.text("Stack after each round", right, box.y + 44, BODY, theme.muted, "midright")
        chart = FRect(box.x + 24, box.y + 122, box.w - 36, box.h - 136)
        chart.h -= _HIGHLIGHTS_HEIGHT if self._has_highlights else 0
        rounds = [point.round for point in self._view.ledger.points]
        paint_stacks_chart(canvas, chart, rounds, self._series(theme.text, withheld))
        if self._has_highlights and shows_highlights:
            self._paint_highlights(canvas)

    def _series(self, own_colour: str, withheld: set[int]) -> list[Series]:
        view = self._view
        winners = view.table.winners if view.table else []
        # Gold, the first colour, goes to a winner.
        seats = sorted(range(len(view.members)), key=lambda seat: seat not in winners)
        return [
            Series(
                view.members[seat].name,
                view.members[seat].portrait,
                view.members[seat].is_ai,
                own_colour if seat == self._seat else colour,
                seat == self._seat or seat in winners,
                tuple(point.stacks[seat] for point in view.ledger.points),
                seat in withheld,
            )
            for seat, colour in zip(seats, LINE_COLOURS, strict=False)
        ]

    def _paint_highlights(self, canvas: Canvas) -> None:
        theme, figures = canvas.look.theme, highlights(self._view, self._seat or 0)
        box = self._box.inflate(-2 * SECTION_MARGIN, 0)
        top = box.bottom - _HIGHLIGHTS_HEIGHT
        canvas.put(rule(canvas.look, box.w), box.centerx, top)
        for cell, (label, figure, detail) in zip(grid(box, 3, 3, 0), figures, strict=True):
            canvas.text(label, cell.centerx, top + 34, LABEL, theme.metal, "center", cell.w - 12)
            canvas.text(figure, cell.centerx, top + 74, FIGURE, None, "center", cell.w - 12)
            canvas.text(detail, cell.centerx, top + 114, CAPTION, theme.muted, "center")
