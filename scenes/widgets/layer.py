"""A still part of a screen that is mostly in motion."""

from collections.abc import Callable

from sprites.canvas import Canvas, Item, TextItem


class Layer:
    """Remembers what a painter drew, so that frames in between cost only a list's copy."""

    def __init__(self, painter: Callable[[Canvas], None]) -> None:
        self._painter = painter
        self._key: object = None
        self._items: list[Item] = []
        self._placing: object = None
        self._placed: list[Item] = []

    def paint(self, canvas: Canvas, state: object, drop: float = 0, opacity: float = 1) -> None:
        """`state` must change whenever the painter would draw something else.

        The picture can be lowered by `drop` grid units, or faded, without being drawn again.
        """
        if self._key != (key := (canvas.look, state)):
            fresh = Canvas(canvas.look)
            self._painter(fresh)
            self._key, self._items, self._placing = key, fresh.items, None
        if not drop and opacity == 1:
            canvas.items += self._items
        elif opacity > 0:
            pixels = round(drop * canvas.look.scale)
            if self._placing != (pixels, opacity):
                self._placing = pixels, opacity
                self._placed = [_moved(item, pixels, opacity) for item in self._items]
            canvas.items += self._placed


def _moved(item: Item, drop: int, opacity: float) -> Item:
    surface, x, y, alpha = item
    moved = surface, x, y + drop, int(alpha * opacity)
    if isinstance(item, TextItem):
        moved = TextItem(moved)
        vars(moved).update(vars(item))
    return moved
