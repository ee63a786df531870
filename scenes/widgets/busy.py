"""The sign that a screen is waiting for work on another thread."""

from sprites.canvas import Canvas
from sprites.icons import icon
from sprites.themes import mix

STEP_SECONDS = 0.3

_SUITS = ("spade", "heart", "club", "diamond")
_PITCH = 1.7  # of a suit's side


class BusySign:
    """The suits light in turn. Nothing travels, so it does for reduced motion too.

    It asks for frames only for as long as it is painted, which must be outside any `Layer`.
    """

    def __init__(self) -> None:
        self._step = 0
        self._is_shown = False

    def update(self, now: float) -> bool:
        """Say whether what is shown has changed."""
        step = int(now / STEP_SECONDS)
        has_changed = self._is_shown and step != self._step
        self._step = step
        if has_changed:
            self._is_shown = False
        return has_changed

    def paint(self, canvas: Canvas, x: float, y: float, side: float = 38) -> None:
        self._is_shown, theme = True, canvas.look.theme
        for number, suit in enumerate(_SUITS):
            is_lit = number == self._step % len(_SUITS)
            colour = theme.metal_light if is_lit else mix(theme.panel_top, theme.metal, 0.4)
            shape = icon(canvas.look, suit, side, colour)
            canvas.put(shape, x + (number - (len(_SUITS) - 1) / 2) * side * _PITCH, y)
