"""A value along a track."""

from collections.abc import Callable

from pygame.typing import RectLike

from game.shell.inputs import Intent, Press, Typed
from scenes.widgets import skin
from scenes.widgets.widget import Shown, Widget
from sounds.cues import Cue
from sprites.canvas import Canvas
from sprites.chrome import bar
from sprites.shapes import Point
from sprites.themes import mix

_END_ROOM = 26
_TRACK_HEIGHT = 8
_STEPS = {Intent.LEFT: -1, Intent.RIGHT: 1}


class Slider(Widget):
    """A whole number from 0 to `most`. Drag it, or step it with left and right."""

    value = Shown[int]()

    def __init__(
        self,
        rect: RectLike,
        name: str,
        value: int,
        on_change: Callable[[int], object],
        *,
        most: int = 100,
        step: int = 5,
    ) -> None:
        super().__init__(rect, name, sound=None)
        self.value = value
        self.on_change = on_change
        self._most = most
        self._step = step
        self._track = self.rect.inflate(-2 * _END_ROOM, 0)

    @property
    def role(self) -> str:
        return "slider"

    @property
    def spoken_value(self) -> str:
        return f"{self.value} of {self._most}"

    def drag(self, point: Point) -> None:
        share = (point[0] - self._track.x) / self._track.w
        self._move_to(round(share * self._most / self._step) * self._step)

    def take(self, event: Press | Typed) -> bool:
        if isinstance(event, Press) and event.intent in _STEPS:
            self._move_to(self.value + _STEPS[event.intent] * self._step)
            return True
        return False

    def paint(self, canvas: Canvas, focused: bool) -> None:
        look, track, theme = canvas.look, self._track, canvas.look.theme
        filled = track.w * self.value / max(self._most, 1)
        groove = mix(theme.panel_bottom, theme.muted, 0.4)
        for width, colour in ((track.w, groove), (filled, theme.metal)):
            canvas.put(bar(look, width, _TRACK_HEIGHT, colour, 4), *track.midleft, "midleft")
        canvas.put(skin.knob(look, self.hovered or self.held), track.x + filled, track.centery)

    def _move_to(self, value: int) -> None:
        value = min(max(value, 0), self._most)
        if value != self.value:
            self.value = value
            self.on_change(value)
            self.host.play(Cue.CLICK)  # after the change, so a volume is heard as it is set
