"""The button that ends a visit."""

from pygame import FRect

from scenes.kiosk.upright import FOOT, from_poster
from scenes.table.stage import Part, Stage
from scenes.widgets.button import Button, Callback

DONE = "Done"

_SIZE = (132, 52)
_LEFT_OF_LINKS = 446


class DoneButton(Part):
    """By a table's header, or at the foot of an upright screen."""

    def __init__(self, stage: Stage, done: Callback) -> None:
        super().__init__(stage)
        self._done = done

    def build(self) -> None:
        layout, look = self.stage.layout, self.stage.screen.look
        place = FRect((layout.right - _LEFT_OF_LINKS, 6), _SIZE)
        if look.is_upright:
            place = from_poster(look, FOOT.scale_by(0.3, 0.7))
        elif layout.has_side_panel:  # which leaves no room in the header
            place.topright = layout.right, 62
        self.stage.screen.add(Button(place, DONE, self._done))
