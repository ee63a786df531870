"""A chart of stacks by round. Each line ends at a face and a name, so colour is never needed."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.words import with_minus_sign
from scenes.charts.plot import plot_sprite
from sprites.badges import tag
from sprites.canvas import Canvas
from sprites.portraits import portrait
from sprites.shapes import Point, circle, fill, polyline, stroke
from sprites.spoken import spoken_as
from sprites.text import CAPTION, NAME, name_to_fit

LINE_COLOURS = ("#F6D372", "#FF9474", "#6FDCA8", "#6FB7F0", "#C99BF2", "#F2A7CB")

_LEGEND_WIDTH = 196
_AXIS_WIDTH = 78
_AXIS_HEIGHT = 44
_LEGEND_PITCH = 54
_MOST_LEVELS = 5
_LEAST_MARGIN = 20
"""Chips of room above and below lines that are nearly level."""
_CROWDED_POINTS = 60
"""From this many points on, lines are drawn thinner."""


@dataclass(frozen=True, slots=True)
class Series:
    name: str
    portrait: str
    is_ai: bool
    colour: str
    is_bold: bool
    stacks: tuple[float, ...]
    is_hidden: bool = False
    """It keeps its room on the axis and in the legend, so nothing moves when it is shown."""


def paint_stacks_chart(
    canvas: Canvas,
    box: FRect,
    rounds: Sequence[int],
    series: Sequence[Series],
    in_words: Callable[[float], str] = with_minus_sign,
) -> None:
    """`rounds` rises from 0, the start, and each series has a stack for each of them."""
    said = [
        f"{one.name}: from {in_words(one.stacks[0])} to {in_words(one.stacks[-1])},"
        f" at most {in_words(max(one.stacks))}"
        for one in series
        if not one.is_hidden
    ]
    with spoken_as(canvas, *said):
        _paint_chart(canvas, box, rounds, series, in_words)


def _paint_chart(
    canvas: Canvas,
    box: FRect,
    rounds: Sequence[int],
    series: Sequence[Series],
    in_words: Callable[[float], str],
) -> None:
    look, theme = canvas.look, canvas.look.theme
    plot = FRect(
        box.x + _AXIS_WIDTH, box.y, box.w - _AXIS_WIDTH - _LEGEND_WIDTH, box.h - _AXIS_HEIGHT
    )
    stacks = [stack for one in series for stack in one.stacks]
    levels = _ticks(min(stacks), max(stacks), _MOST_LEVELS)
    last = max(rounds[-1], 1)

    def x_of(number: float) -> float:
        return plot.w * number / last

    def y_of(stack: float) -> float:
        return plot.h * (levels[-1] - stack) / (levels[-1] - levels[0])

    shapes = ""
    for level in levels:
        shapes += stroke(polyline([(0, y_of(level)), (plot.w, y_of(level))]), theme.text, 1.2, 0.14)
        y = plot.y + y_of(level)
        canvas.text(in_words(level), plot.x - 12, y, CAPTION, theme.muted, "midright", _AXIS_WIDTH)
    opening = y_of(series[0].stacks[0])
    shapes += stroke(polyline([(0, opening), (plot.w, opening)]), theme.text, 1.2, 0.5, "6 6")
    label_width = 64 if last < 1000 else 110
    for number in range(0, last + 1, _step(last, int(plot.w // label_width))):
        shapes += stroke(polyline([(x_of(number), 0), (x_of(number), plot.h)]), theme.text, 1, 0.06)
        words = f"{number:,}" if number else "Start"
        canvas.text(words, plot.x + x_of(number), plot.bottom + 26, CAPTION, theme.muted, "center")
    canvas.text("Round", plot.right + 44, plot.bottom + 26, CAPTION, theme.muted)

    highest_first = sorted(series, key=lambda one: -one.stacks[-1])
    legend = _spread([y_of(one.stacks[-1]) for one in highest_first], plot.h - 16)
    for one, y in reversed(list(zip(highest_first, legend, strict=True))):
        if one.is_hidden:
            continue
        points = [(x_of(n), y_of(stack)) for n, stack in zip(rounds, one.stacks, strict=True)]
        shapes += _line(one, points, (plot.w + 22, y), theme.panel_bottom)
        closing = in_words(one.stacks[-1])
        _paint_legend(canvas, one, series, closing, plot.right + 44, plot.y + y)
    canvas.put(plot_sprite(look, plot.w, plot.h, shapes), *plot.center)


def _line(one: Series, points: list[Point], legend: Point, outline: str) -> str:
    width = (4.5 if one.is_bold else 2.6) * (1 if len(points) < _CROWDED_POINTS else 0.65)
    return (
        stroke(polyline(points), outline, width + 3)
        + stroke(polyline(points), one.colour, width)
        + stroke(polyline([points[-1], legend]), one.colour, 1.2, 0.7)
        + fill(circle(*points[-1], 6), one.colour)
    )


def _paint_legend(
    canvas: Canvas, one: Series, series: Sequence[Series], closing: str, x: float, y: float
) -> None:
    look = canvas.look
    canvas.put(portrait(look, one.portrait, 38), x, y)
    room = _LEGEND_WIDTH - 68
    style = NAME.sized(18)
    name = name_to_fit(look, one.name, style, room, (other.name for other in series))
    canvas.text(name, x + 26, y - 12, style, one.colour, max_width=room)
    figure = canvas.text(closing, x + 26, y + 12, CAPTION, max_width=room)
    if one.is_ai:
        canvas.put(tag(look, "AI"), figure.right + 6, y + 12, "midleft")


def _step(span: float, most: int) -> int:
    """The smallest round step (1, 2, 5, 10, 20...) that covers the span in so many steps."""
    power = 10 ** max(0, math.floor(math.log10(max(span, 1) / most)))
    return next(int(n * power) for n in (1, 2, 5, 10, 20) if n * power * most >= span)


def _ticks(low: float, high: float, most: int) -> range:
    if high - low < 2 * _LEAST_MARGIN:
        # An axis dips under nought only if a line does.
        low = low - _LEAST_MARGIN if low < 0 else max(0, low - _LEAST_MARGIN)
        high += _LEAST_MARGIN
    step = _step(high - low, most)
    return range(math.floor(low / step) * step, math.ceil(high / step) * step + 1, step)


def _spread(heights: list[float], floor: float) -> list[float]:
    """The same heights, top first, moved apart as little as keeps the legends clear."""
    spread = list(heights)
    for n in range(1, len(spread)):
        spread[n] = max(spread[n], spread[n - 1] + _LEGEND_PITCH)
    for n in reversed(range(len(spread))):
        floor = spread[n] = min(spread[n], floor)
        floor -= _LEGEND_PITCH
    return spread
