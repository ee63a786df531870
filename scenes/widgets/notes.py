"""Short messages that float over a screen: a toast, and why a control is disabled."""

from collections import deque

from pygame import FRect

from sprites.badges import PillKind, pill
from sprites.canvas import Canvas
from sprites.chrome import panel, speech_bubble
from sprites.look import GRID_HEIGHT, GRID_WIDTH, Look
from sprites.text import NAME, TextStyle, line_height, text_width, wrap

LEAST_TOAST_SECONDS = 3.0
CHARACTERS_READ_A_SECOND = 15
MOST_WAITING_TOASTS = 4

_STAGE = FRect(0, 0, GRID_WIDTH, GRID_HEIGHT).inflate(-24, -24)
_STYLE = NAME.sized(22)
_PADDING = (56, 26)
_MOST_LINES = 5
_REASON_WIDTH = 520
_REASON_GAP = 14
_TOAST_WIDTH = 1100
_TOAST_TOP = 28


class Toasts:
    """Shows each message in turn, for long enough to read it."""

    def __init__(self) -> None:
        self._waiting: deque[str] = deque(maxlen=MOST_WAITING_TOASTS)
        self._showing: str | None = None
        self._until = 0.0

    def add(self, text: str) -> None:
        if text != self._showing and text not in self._waiting:
            self._waiting.append(text)

    def update(self, now: float) -> bool:
        """Say whether what is shown has changed."""
        if now < self._until or not (self._showing or self._waiting):
            return False
        self._showing = self._waiting.popleft() if self._waiting else None
        if self._showing:
            reading = len(self._showing) / CHARACTERS_READ_A_SECOND
            self._until = now + max(LEAST_TOAST_SECONDS, reading)
        return True

    def paint(self, canvas: Canvas) -> None:
        if self._showing:
            box = _box_for(canvas.look, self._showing, _STYLE, _TOAST_WIDTH)
            box.midtop = GRID_WIDTH / 2, _TOAST_TOP
            canvas.put(panel(canvas.look, *box.size, ornate=False, lit=True), *box.center)
            _paint_words(canvas, self._showing, box, canvas.look.theme.text)


def paint_warning(canvas: Canvas, warning: str, is_on_left: bool) -> None:
    """It stays, so it takes the place of the one thing that a screen can spare: its logo."""
    sprite = pill(canvas.look, warning, PillKind.BUST, 25)
    if is_on_left:
        canvas.put(sprite, 12, 32, "midleft")
    else:
        canvas.put(sprite, GRID_WIDTH - 48, 62, "midright")


def paint_reason(canvas: Canvas, reason: str, control: FRect) -> None:
    """A bubble above the control, or below it where there is no room."""
    box = _box_for(canvas.look, reason, _STYLE, _REASON_WIDTH)
    box.midbottom = control.centerx, control.top - _REASON_GAP
    if box.top < _STAGE.top:
        box.top = control.bottom + _REASON_GAP
    box.clamp_ip(_STAGE)
    canvas.put(speech_bubble(canvas.look, *box.size), *box.center)
    _paint_words(canvas, reason, box, canvas.look.theme.ink)


def _box_for(look: Look, text: str, style: TextStyle, widest: float) -> FRect:
    lines = wrap(look, text, style, widest)[:_MOST_LINES]
    # A little slack, so that rounding to pixels cannot wrap the words differently.
    width = max(text_width(look, line, style) for line in lines) + 4
    return FRect(0, 0, width, len(lines) * line_height(look, style)).inflate(_PADDING)


def _paint_words(canvas: Canvas, text: str, box: FRect, colour: str) -> None:
    inner = box.inflate(-_PADDING[0], -_PADDING[1])
    canvas.paragraph(text, inner.x, inner.y, inner.w, _STYLE, colour, "center", _MOST_LINES)
