"""One figure over time, such as a student's accuracy."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from scenes.charts.plot import plot_sprite
from sprites.canvas import Canvas
from sprites.shapes import circle, fill, polygon, polyline, stroke
from sprites.spoken import spoken_as
from sprites.text import CAPTION, text_width

_AXIS_WIDTH = 72
_AXIS_HEIGHT = 40
_INSET = 24


class Reading(NamedTuple):
    day: str
    value: float


def paint_trend(
    canvas: Canvas, box: FRect, readings: Sequence[Reading], levels: range, unit: str
) -> None:
    """Oldest first and evenly spaced. A day is named under its first reading, if there is room."""
    ends = dict.fromkeys([*readings[:1], *readings[-1:]])
    with spoken_as(canvas, *(f"{day}: {value:.0f}{unit}" for day, value in ends)):
        _paint_chart(canvas, box, readings, levels, unit)


def _paint_chart(
    canvas: Canvas, box: FRect, readings: Sequence[Reading], levels: range, unit: str
) -> None:
    look, theme = canvas.look, canvas.look.theme
    plot = FRect(box.x + _AXIS_WIDTH, box.y, box.w - _AXIS_WIDTH, box.h - _AXIS_HEIGHT)

    def x_of(number: int) -> float:
        share = number / (len(readings) - 1) if len(readings) > 1 else 0.5
        return _INSET + (plot.w - 2 * _INSET) * share

    def y_of(value: float) -> float:
        return plot.h * (levels[-1] - value) / (levels[-1] - levels[0])

    shapes = ""
    for level in levels:
        y = y_of(level)
        shapes += stroke(polyline([(0, y), (plot.w, y)]), theme.text, 1.2, 0.16)
        canvas.text(f"{level}{unit}", plot.x - 12, plot.y + y, CAPTION, theme.muted, "midright")

    points = [(x_of(number), y_of(reading.value)) for number, reading in enumerate(readings)]
    named, clear_from = None, box.x
    for (x, _), (day, _) in zip(points, readings, strict=True):
        half = text_width(look, day, CAPTION) / 2
        if day != named and plot.x + x - half >= clear_from:
            words = canvas.text(day, plot.x + x, plot.bottom + 26, CAPTION, theme.muted, "center")
            shapes += stroke(polyline([(x, 0), (x, plot.h + 6)]), theme.text, 1, 0.12)
            named, clear_from = day, words.right + 20
    if len(points) > 1:
        under = polygon([*points, (points[-1][0], plot.h), (points[0][0], plot.h)])
        shapes += fill(under, theme.metal, 0.12) + stroke(polyline(points), theme.metal, 3.5)
    for point in points:
        dot = circle(*point, 8 if point is points[-1] else 5.5)
        shapes += fill(dot, theme.metal_light) + stroke(dot, theme.panel_bottom, 2)
    canvas.put(plot_sprite(look, plot.w, plot.h, shapes), *plot.center)
