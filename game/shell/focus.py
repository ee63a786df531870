"""Where the focus goes next: in Tab order, or towards an arrow."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from pygame import Rect

from game.shell.inputs import Intent

# Straying sideways costs more than going further, so a row or a column is followed to its end.
SIDEWAYS_COST = 3
OUT_OF_LINE_COST = 0.05


class Target(Protocol):
    @property
    def area(self) -> Rect: ...


T = TypeVar("T", bound=Target)


def next_focus(targets: Sequence[T], current: T | None, move: Intent) -> T | None:
    """The target that a move leads to. `targets` are in Tab order.

    Tab wraps round, and so do arrows within their own row or column. With nowhere to go,
    the focus stays.
    """
    if not targets:
        return None
    if current is None or current not in targets:
        return targets[-1] if move is Intent.PREVIOUS else targets[0]
    if move in (Intent.NEXT, Intent.PREVIOUS):
        step = 1 if move is Intent.NEXT else -1
        return targets[(targets.index(current) + step) % len(targets)]
    here = _facing_right(current.area, move)
    others = [(other, _facing_right(other.area, move)) for other in targets if other is not current]
    ahead = [pair for pair in others if _is_ahead(here, pair[1])]
    in_line = [pair for pair in others if _sideways_gap(here, pair[1]) == 0]
    candidates = ahead or in_line
    return min(candidates, key=lambda pair: _cost(here, pair[1]))[0] if candidates else current


def nearest(targets: Sequence[T], point: tuple[int, int], least_size: int) -> T | None:
    """The target under a point, once each has grown to at least `least_size` each way.

    A face beats a neighbour's grown margin, but not that of a control set into it. Where
    margins overlap, the nearest centre wins.
    """
    in_reach = [target for target in targets if grown(target.area, least_size).collidepoint(point)]
    face = next((t for t in reversed(in_reach) if t.area.collidepoint(point)), None)
    if face:
        in_reach = [t for t in in_reach if face.area.contains(t.area) and t.area != face.area]
    return min(
        in_reach,
        key=lambda t: (t.area.centerx - point[0]) ** 2 + (t.area.centery - point[1]) ** 2,
        default=face,
    )


def grown(area: Rect, least_size: int) -> Rect:
    return area.inflate(max(0, least_size - area.width), max(0, least_size - area.height))


def _facing_right(area: Rect, move: Intent) -> Rect:
    """The area as it lies once the screen is turned so that the move points right."""
    x, y, width, height = area
    if move in (Intent.UP, Intent.DOWN):
        x, y, width, height = y, x, height, width
    if move in (Intent.UP, Intent.LEFT):
        x = -x - width
    return Rect(x, y, width, height)


def _is_ahead(here: Rect, there: Rect) -> bool:
    if here.contains(there) or there.contains(here):  # a control set into one end of a button
        return there.centerx - here.centerx > min(here.height, there.height) / 2
    return there.centerx > here.right and there.left > here.centerx


def _sideways_gap(here: Rect, there: Rect) -> int:
    return max(0, there.top - here.bottom + 1, here.top - there.bottom + 1)


def _cost(here: Rect, there: Rect) -> float:
    if there.contains(here):
        return here.width  # dearer than the next control in the same button, but not by much
    sideways = SIDEWAYS_COST * _sideways_gap(here, there)
    return there.left - here.right + sideways + OUT_OF_LINE_COST * abs(there.top - here.top)
