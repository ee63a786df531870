"""The kiosk's table and results on an upright screen, where what stood beside goes below.

Each piece keeps its place on the wide grid, and is painted through a look that moves and
enlarges it. Places in the window are given on the poster, a grid of 1080 by 1920.
"""

from typing import ClassVar

from pygame import FRect

from scenes.kiosk.venue import Venue
from scenes.results.screen import Results
from scenes.table.standings import PANEL as STANDINGS
from scenes.table.standings import Standings
from scenes.table_scene import TableScene
from sprites.canvas import Canvas
from sprites.logo import logo_line
from sprites.look import GRID_HEIGHT, GRID_WIDTH, Look, upright

POSTER = FRect(0, 0, GRID_HEIGHT, GRID_WIDTH)
FOOT = FRect(30, 1770, 1020, 110)
"""For the one thing to press."""
GAP = 20

_BESIDE_TABLE = 28
_PODIUM = FRect(0, 0, 900, 1040), FRect(135, 0, 810, 936)
_CHART = FRect(900, 48, 956, 980), FRect(90, 946, 900, 922)
"""This and the podium: where it is on the wide grid, and where it goes on the poster."""


def on_poster(canvas: Canvas) -> Canvas:
    return _through(upright(canvas.look, 0, 0, round(POSTER.w)), canvas)


def enlarged(canvas: Canvas, box: FRect, times: float) -> tuple[Canvas, FRect]:
    """A canvas that paints larger, and where the poster's `box` is on it."""
    small = FRect(0, 0, box.w / times, box.h / times)
    return _through(_moved(canvas.look, small, box), canvas), small


def from_poster(look: Look, box: FRect) -> FRect:
    """The same part of the window, on the grid of another look."""
    pixels = upright(look, 0, 0, round(POSTER.w)).rect(*box)
    return FRect(look.to_grid(pixels.topleft), (pixels.w / look.scale, pixels.h / look.scale))


class UprightTable(TableScene):
    """From the top: the venue and the logo, the table, and then panels."""

    venue = Venue()
    panels: ClassVar[FRect] = FRect(30, 1050, 1020, 700)
    table_ends_at: ClassVar[float] = panels.y - GAP

    @property
    def free_panel(self) -> FRect:
        """What the standings leave of `panels`."""
        return self.right_panel if self.stage.layout.has_side_panel else self.panels

    @property
    def left_panel(self) -> FRect:
        """A tournament's standings."""
        return self.panels.move_to(w=self.panels.h * STANDINGS.w / STANDINGS.h)

    @property
    def right_panel(self) -> FRect:
        box = self.panels
        return box.move_to(w=box.w - self.left_panel.w - GAP, right=box.right)

    def look_for(self, size: tuple[int, int]) -> Look:
        look = super().look_for(size)
        return _moved(look, *self._table_places()) if look.is_upright else look

    def paint(self, canvas: Canvas) -> None:
        if not canvas.look.is_upright:
            super().paint(canvas)
            return
        below = _through(_moved(canvas.look, STANDINGS, self.left_panel), canvas)
        for part in self.parts:
            part.paint(below if isinstance(part, Standings) else canvas)
        self._paint_heading(on_poster(canvas), self._table_places()[1].top / 2)

    def _table_places(self) -> tuple[FRect, FRect]:
        layout = self.stage.layout
        width = layout.right + _BESIDE_TABLE if layout.has_side_panel else GRID_WIDTH
        height = GRID_HEIGHT * POSTER.w / width
        return FRect(0, 0, width, GRID_HEIGHT), POSTER.move_to(h=height, bottom=self.table_ends_at)

    def _paint_heading(self, canvas: Canvas, y: float) -> None:
        self.venue.paint(canvas, FRect(50, y - 104, 980, 100))
        canvas.put(logo_line(canvas.look, 76), POSTER.centerx, y + (58 if self.venue else 0))


class UprightResults(Results):
    """The podium stands over the chart."""

    def look_for(self, size: tuple[int, int]) -> Look:
        look = super().look_for(size)
        return _moved(look, *_CHART) if look.is_upright else look

    def paint_stage(self, canvas: Canvas) -> None:
        super().paint_stage(_for_podium(canvas))

    def paint_outcome(self, canvas: Canvas) -> None:
        super().paint_outcome(_for_podium(canvas))

    def paint_notice(self, canvas: Canvas, x: float = GRID_WIDTH / 2, y: float = 1054) -> None:
        super().paint_notice(canvas, _CHART[0].centerx if canvas.look.is_upright else x, y)


def _for_podium(canvas: Canvas) -> Canvas:
    return _through(_moved(canvas.look, *_PODIUM), canvas) if canvas.look.is_upright else canvas


def _moved(look: Look, source: FRect, target: FRect) -> Look:
    """A look that shows the grid's `source` at the poster's `target`."""
    units = source.w / target.w
    left, top = source.x - target.x * units, source.y - target.y * units
    return upright(look, left, top, round(POSTER.w * units))


def _through(look: Look, canvas: Canvas) -> Canvas:
    """Another way to paint on the same display list."""
    other = Canvas(look)
    other.items = canvas.items
    return other
