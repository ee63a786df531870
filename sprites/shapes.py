"""SVG elements as strings, for drawings whose size or contents vary.

Angles are degrees, clockwise from three o'clock.
"""

import math
from collections.abc import Iterable

from sprites.themes import Theme, mix

Point = tuple[float, float]


def polar(x: float, y: float, radius: float, angle: float) -> Point:
    turn = math.radians(angle)
    return x + radius * math.cos(turn), y + radius * math.sin(turn)


def polyline(points: Iterable[Point]) -> str:
    """Path data for an open line through the points."""
    return "M" + " L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    """Path data for a closed outline through the points."""
    return polyline(points) + "Z"


def arc(x: float, y: float, radius: float, start: float, end: float) -> str:
    """Path data for a clockwise arc of up to a full turn."""
    points = [polar(x, y, radius, angle) for angle in (start, (start + end) / 2, end)]
    return "M" + f" A{radius} {radius} 0 0 1 ".join(f"{px:.2f} {py:.2f}" for px, py in points)


def chamfered(w: float, h: float, cut: float, inset: float = 0) -> str:
    """Path data for a box with its corners cut off, ``inset`` from the edges of ``w`` by ``h``."""
    left, top, right, bottom = inset, inset, w - inset, h - inset
    cut = min(cut, (right - left) / 2, (bottom - top) / 2)
    return polygon(
        [
            *((left + cut, top), (right - cut, top), (right, top + cut), (right, bottom - cut)),
            *((right - cut, bottom), (left + cut, bottom), (left, bottom - cut), (left, top + cut)),
        ]
    )


def rounded(x: float, y: float, w: float, h: float, radius: float = 0) -> str:
    """Path data for a box with round corners."""
    r = max(min(radius, w / 2, h / 2), 0)
    turn = f"A{r} {r} 0 0 1"
    return (
        f"M{x + r} {y} H{x + w - r} {turn} {x + w} {y + r} V{y + h - r} {turn} {x + w - r} {y + h}"
        f" H{x + r} {turn} {x} {y + h - r} V{y + r} {turn} {x + r} {y}Z"
    )


def ellipse(x: float, y: float, rx: float, ry: float) -> str:
    """Path data for an ellipse about a centre."""
    turn = f"A{rx} {ry} 0 0 1"
    return f"M{x - rx} {y} {turn} {x + rx} {y} {turn} {x - rx} {y}Z"


def circle(x: float, y: float, radius: float) -> str:
    return ellipse(x, y, radius, radius)


def diamond(x: float, y: float, radius: float) -> str:
    return polygon([(x - radius, y), (x, y - radius), (x + radius, y), (x, y + radius)])


def rays(x: float, y: float, radius: float, count: int, start: float = 0, end: float = 360) -> str:
    """Path data for a sunburst, whose wedges are as wide as the gaps between them."""
    step = (end - start) / count
    edges = ((start + step * (ray + 0.25), start + step * (ray + 0.75)) for ray in range(count))
    return " ".join(
        polygon([(x, y), polar(x, y, radius, a), polar(x, y, radius, b)]) for a, b in edges
    )


def fill(outline: str, paint: str, opacity: float = 1) -> str:
    """An element that fills path data."""
    return f'<path d="{outline}" fill="{paint}" opacity="{opacity}"/>'


def stroke(
    outline: str, paint: str, width: float = 1, opacity: float = 1, dashes: str | None = None
) -> str:
    """An element that traces path data."""
    dashing = f' stroke-dasharray="{dashes}"' if dashes else ""
    return (
        f'<path d="{outline}" fill="none" stroke="{paint}" stroke-width="{width}"'
        f' opacity="{opacity}"{dashing}/>'
    )


def group(transform: str, shapes: str) -> str:
    return f'<g transform="{transform}">{shapes}</g>'


def shade(theme: Theme, outline: str, *colours: str) -> str:
    """Fill path data with colours from top to bottom, or with the middle one in a flat theme."""
    last = len(colours) - 1
    if theme.flat:
        return fill(outline, mix(colours[last // 2], colours[(last + 1) // 2], 0.5))
    name = "shade" + "".join(colours).replace("#", "")
    stops = "".join(
        f'<stop offset="{index / last}" stop-color="{colour}"/>'
        for index, colour in enumerate(colours)
    )
    gradient = f'<linearGradient id="{name}" x1="0%" y1="0%" x2="0%" y2="100%">{stops}'
    return f"<defs>{gradient}</linearGradient></defs>" + fill(outline, f"url(#{name})")


def polished(theme: Theme, outline: str) -> str:
    """Fill path data with the theme's metal, lit from above."""
    middle = theme.metal if theme.flat else mix(theme.metal, theme.metal_light, 0.3)
    return shade(theme, outline, theme.metal_light, middle, mix(theme.metal, theme.metal_dark, 0.4))
