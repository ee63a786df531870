"""The button that ends a visit."""

from pygame import FRect

from scenes.table.stage import Part, Stage
from scenes.widgets.button import Button, Callback

DONE = "Done"

_SIZE = (132, 52)
_LEFT_OF_LINKS = 446


class DoneButton(Part):
    """In a table's header."""

    def __init__(self, stage: Stage, done: Callback) -> None:
        super().__init__(stage)
        self._done = done

    def build(self) -> None:
        place = FRect((self.stage.layout.right - _LEFT_OF_LINKS, 6), _SIZE)
        self.stage.screen.add(Button(place, DONE, self._done))
