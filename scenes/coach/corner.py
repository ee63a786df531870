"""The coach's panel in a screen's corner, with the switch between its words and its figures."""

from pygame import FRect

from game.shell.inputs import Pad
from rules.coaching.advice import Decision, Hint
from scenes.coach.panel import HEADER, MARGIN, paint_hint
from scenes.screen import Screen
from scenes.widgets.button import SpriteButton
from scenes.widgets.widget import Shortcut
from sprites.canvas import Canvas
from sprites.chrome import keycap
from sprites.look import Look
from sprites.spoken import spoken_as
from sprites.text import BODY, CAPTION

_BOX = FRect(1488, 802, 400, 250)
_ROOMY_BOX = FRect(1480, 800, 428, 274)
"""All that there is between the nearest guest's plate, the buttons and the window's edge."""
_SWITCH_WIDTH = 128
_SWITCH = Shortcut("f", Pad.RT)


def corner_box(look: Look) -> FRect:
    return _ROOMY_BOX if look.text_size(CAPTION.size) > BODY.size else _BOX


class Corner:
    """Add `switch` to the screen, and show it for as long as the corner is painted."""

    def __init__(
        self, screen: Screen, shortcut: Shortcut = _SWITCH, box: FRect | None = None
    ) -> None:
        self._screen, self._shortcut = screen, shortcut
        self._box = box or corner_box(screen.look)
        place = FRect(0, self._box.y + 5, _SWITCH_WIDTH, HEADER - 7)
        place.right = self._box.right - MARGIN + 8
        self.switch = _Switch(place, "Figures", None, self._flip, shortcut=shortcut, lifts=False)

    @property
    def state(self) -> object:
        """What the picture depends on, beside the hint."""
        return self._screen.preferences.show_figures, self._screen.device

    def paint(
        self, canvas: Canvas, hint: Hint, verdict: Decision | None, mistake: Decision | None
    ) -> None:
        """`verdict` is on the hint's own decision. `mistake` is that or an earlier one, to cost."""
        in_words = not self._screen.preferences.show_figures
        over = Canvas(canvas.look)
        with spoken_as(over):
            spare = self._paint_switch(over, "Figures" if in_words else "Words")
        paint_hint(
            canvas, self._box, hint, verdict, earlier=mistake, in_words=in_words, spare=spare
        )
        canvas.items += over.items

    def _flip(self) -> None:
        self._screen.services.change(show_figures=not self._screen.preferences.show_figures)

    def _paint_switch(self, canvas: Canvas, word: str) -> float:
        """Gives the width that it took."""
        theme, right, y = canvas.look.theme, self._box.right - MARGIN, self._box.y + HEADER / 2 + 3
        left = canvas.text(word, right, y, CAPTION, theme.metal_light, "midright").left
        if key := self._shortcut.hint(self._screen.device):
            left = canvas.put(keycap(canvas.look, key, theme.metal), left - 8, y, "midright").left
        return right - left + 6


class _Switch(SpriteButton):
    @property
    def hint(self) -> None:
        """The key is drawn beside the word, since there is no room under it."""
        return None
