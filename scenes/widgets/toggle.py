"""A labelled switch."""

from collections.abc import Callable

from pygame.typing import RectLike

from scenes.widgets import skin
from scenes.widgets.widget import Shown, Widget
from sprites.canvas import Canvas
from sprites.text import LABEL, NAME

_STYLE = NAME.sized(23)
_PADDING = 18


class Toggle(Widget):
    """The whole row is the target. It says On or Off, as well as showing it."""

    value = Shown[bool]()

    def __init__(
        self, rect: RectLike, label: str, value: bool, on_change: Callable[[bool], object]
    ) -> None:
        super().__init__(rect, label)
        self.value = value
        self.on_change = on_change

    @property
    def role(self) -> str:
        return "switch"

    @property
    def spoken_value(self) -> str:
        return "on" if self.value else "off"

    def activate(self) -> None:
        self.value = not self.value
        self.on_change(self.value)

    def paint(self, canvas: Canvas, focused: bool) -> None:
        look, rect, theme = canvas.look, self.rect, canvas.look.theme
        canvas.put(skin.segment(look, *rect.size, False, self.hovered or self.held), *rect.center)
        face = skin.switch(look, self.value)
        alpha = 255 if self.enabled else 110
        switch = canvas.put(face, rect.right - _PADDING, rect.centery, "midright", alpha)
        word, colour = ("On", theme.metal) if self.value else ("Off", theme.muted)
        state = canvas.text(word, switch.left - 12, rect.centery, LABEL, colour, "midright")
        left = rect.x + _PADDING
        ink = theme.text if self.enabled else theme.muted
        canvas.text(self.name, left, rect.centery, _STYLE, ink, max_width=state.left - left - 8)
