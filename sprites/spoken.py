"""Says what a drawing means, where its own words would tell a listener nothing."""

from collections.abc import Iterator
from contextlib import contextmanager

from sprites.canvas import Canvas, TextItem


@contextmanager
def spoken_as(canvas: Canvas, *lines: str) -> Iterator[None]:
    """Whatever is drawn within is read out as these lines. With none, it is passed over."""
    first = len(canvas.items)
    yield
    for place, item in enumerate(canvas.items[first:], first):
        if place == first or isinstance(item, TextItem):
            canvas.items[place] = twin = TextItem(item)  # a layer may be keeping the original
            twin.words = item.words if isinstance(item, TextItem) else ()
            twin.spoken = lines if place == first else ()
            twin.body = None
