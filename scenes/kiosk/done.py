"""The button that ends a visit."""

from pygame import FRect

from scenes.table.stage import Part, Stage
from scenes.widgets.button import Button, Callback

DONE = "Done"

_SIZE = (132, 52)
_LEFT_OF_LINKS = 446


class DoneButton(Part):
    """By a table's header."""

    def __init__(self, stage: Stage, done: Callback) -> None:
        super().__init__(stage)
        self._done = done

    def build(self) -> None:
        layout = self.stage.layout
        place = FRect((layout.right - _LEFT_OF_LINKS, 6), _SIZE)
        if layout.has_side_panel:  # which leaves no room in the header
            place.topright = layout.right, 62
        self.stage.screen.add(Button(place, DONE, self._done))
