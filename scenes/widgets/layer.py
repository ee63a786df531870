"""A still part of a screen that is mostly in motion."""

from collections.abc import Callable
from functools import partial

from game.shell.budget import Chore
from sprites.cache import drawing_until
from sprites.canvas import Canvas, Item, TextItem
from sprites.look import Look

MOST_FRAMES_LATE = 10

PutOff = Callable[[Chore, int], bool]


class Layer:
    """Remembers what a painter drew, so that frames in between cost only a list's copy.

    Given a `put_off`, it keeps its old picture until there has been time to draw the new one, a
    sprite at a time. That is for what the eye is not following.
    """

    def __init__(
        self,
        painter: Callable[[Canvas], None],
        put_off: PutOff | None = None,
        may_start_late: bool = False,
    ) -> None:
        self._may_start_late = may_start_late
        self._painter = painter
        self._put_off = put_off
        self._frames_late = 0
        self._key: tuple[Look, object] | None = None
        self._items: list[Item] = []
        self._placing: object = None
        self._placed: list[Item] = []

    def paint(self, canvas: Canvas, state: object, drop: float = 0, opacity: float = 1) -> None:
        """`state` must change whenever the painter would draw something else.

        The picture can be lowered by `drop` grid units, or faded, without being drawn again.
        """
        if self._key != (key := (canvas.look, state)):
            self._bring_up_to_date(key)
        if not drop and opacity == 1:
            canvas.items += self._items
        elif opacity > 0:
            pixels = round(drop * canvas.look.scale)
            if self._placing != (pixels, opacity):
                self._placing = pixels, opacity
                self._placed = [_moved(item, pixels, opacity) for item in self._items]
            canvas.items += self._placed

    def _bring_up_to_date(self, key: tuple[Look, object]) -> None:
        put_off, late = self._put_off, self._frames_late
        may_wait = self._key[0] is key[0] if self._key else self._may_start_late
        self._frames_late += 1
        is_patient = may_wait and late < MOST_FRAMES_LATE
        if not (put_off and is_patient and put_off(partial(self._work_towards, key), late)):
            self._repaint(key)

    def _work_towards(self, key: tuple[Look, object], is_out_of_time: Callable[[], bool]) -> None:
        with drawing_until(is_out_of_time):
            self._repaint(key)

    def _repaint(self, key: tuple[Look, object]) -> None:
        fresh = Canvas(key[0])
        self._painter(fresh)
        self._key, self._items, self._placing, self._frames_late = key, fresh.items, None, 0


def _moved(item: Item, drop: int, opacity: float) -> Item:
    surface, x, y, alpha = item
    moved = surface, x, y + drop, int(alpha * opacity)
    if isinstance(item, TextItem):
        moved = TextItem(moved)
        vars(moved).update(vars(item))
    return moved
