"""A still part of a screen that is mostly in motion."""

from collections.abc import Callable

from sprites.canvas import Canvas, Item


class Layer:
    """Remembers what a painter drew, so that frames in between cost only a list's copy."""

    def __init__(self, painter: Callable[[Canvas], None]) -> None:
        self._painter = painter
        self._key: object = None
        self._items: list[Item] = []

    def paint(self, canvas: Canvas, state: object) -> None:
        """`state` must change whenever the painter would draw something else."""
        if self._key != (key := (canvas.look, state)):
            fresh = Canvas(canvas.look)
            self._painter(fresh)
            self._key, self._items = key, fresh.items
        canvas.items += self._items
