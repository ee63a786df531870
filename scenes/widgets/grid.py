"""Shares a rectangle out among controls or figures."""

from math import ceil

from pygame import FRect


def grid(rect: FRect, count: int, columns: int, gap: float) -> list[FRect]:
    """`count` equal cells that fill the rectangle, row by row."""
    across = (rect.w + gap) / columns
    down = (rect.h + gap) / ceil(count / columns)
    places = (divmod(index, columns) for index in range(count))
    return [
        FRect(rect.x + column * across, rect.y + row * down, across - gap, down - gap)
        for row, column in places
    ]
