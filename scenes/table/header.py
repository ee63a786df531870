"""The logo, the table's name, and the ways to the rules and the menu."""

from pygame import FRect

from game.shell.inputs import Pad
from scenes.table.stage import Part, Stage
from scenes.widgets.button import SpriteButton
from scenes.widgets.layer import Layer
from scenes.widgets.widget import Shortcut
from sprites.canvas import Canvas
from sprites.chrome import keycap
from sprites.logo import logo_line
from sprites.text import BODY

_Y = 32
_LINK_WIDTH = 150
_CLEAR_OF_DEALER = 60
_LINKS = (("Rules", Shortcut("f1", Pad.SELECT)), ("Menu", Shortcut("escape", Pad.START)))


class Header(Part):
    def __init__(self, stage: Stage, title: str) -> None:
        super().__init__(stage)
        self._title = title
        self._layer = Layer(self._paint)

    def build(self) -> None:
        screen = self.stage.screen
        for (name, _), place, action in zip(
            _LINKS, self._places(), (screen.help, screen.menu), strict=True
        ):
            screen.add(SpriteButton(place, name, None, action, lifts=False))

    def paint(self, canvas: Canvas) -> None:
        screen = self.stage.screen
        self._layer.paint(canvas, (screen.device, screen.services.store.warning))

    def _places(self) -> list[FRect]:
        right = self.stage.layout.right + 8
        return [FRect(right - n * _LINK_WIDTH, _Y - 24, _LINK_WIDTH - 6, 48) for n in (2, 1)]

    def _paint(self, canvas: Canvas) -> None:
        look = canvas.look
        logo = canvas.put(logo_line(look, 26), 32, _Y, "midleft")
        left = logo.right + 22
        room = self.stage.layout.dealer[0] - _CLEAR_OF_DEALER - left
        if not self.stage.screen.services.store.warning:  # which would cut it in two
            canvas.text(self._title, left, _Y, BODY.sized(19), look.theme.muted, max_width=room)
        for (name, shortcut), place in zip(_LINKS, self._places(), strict=True):
            words = canvas.text(name, place.right - 8, _Y, BODY, anchor="midright")
            if hint := shortcut.hint(self.stage.screen.device):
                canvas.put(keycap(look, hint, look.theme.metal), words.left - 10, _Y, "midright")
