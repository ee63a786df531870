"""One line of text with a caret, which scrolls sideways to keep the caret in view."""

from bisect import bisect_left, bisect_right

from pygame import FRect

from game.shell.inputs import Press, Typed
from scenes.widgets.elements import EntryElement
from sprites.canvas import Canvas
from sprites.chrome import bar, field
from sprites.look import Look
from sprites.text import BODY, line_height, text_width

_STYLE = BODY.sized(22)
_PADDING = 16
_CARET_WIDTH = 2.5
_SELECTION_ALPHA = 110


class LineEditor:
    def __init__(self, text: str, placeholder: str, max_length: int) -> None:
        self._element = EntryElement(max_length)
        self._placeholder = placeholder
        self._first = 0  # the first character in view
        self._element.insert(text)

    @property
    def text(self) -> str:
        return self._element.text

    def replace(self, text: str) -> None:
        self._element.text = ""
        self._element.place_caret(0)
        self._element.insert(text)

    def take(self, event: Press | Typed) -> None:
        if isinstance(event, Typed):
            self._element.insert(event.text)
        else:
            self._element.edit(event)

    def place_caret(self, look: Look, rect: FRect, x: float) -> None:
        """Put the caret in the gap between letters that is nearest to `x`."""
        gaps = self._in_view(look, rect)
        offset = x - rect.x - _PADDING
        nearest = min(gaps, key=lambda gap: abs(self._span(look, self._first, gap) - offset))
        self._element.place_caret(nearest)

    def paint(self, canvas: Canvas, rect: FRect, focused: bool) -> None:
        look, theme = canvas.look, canvas.look.theme
        left, y = rect.x + _PADDING, rect.centery
        canvas.put(field(look, *rect.size, focused), *rect.center)
        last = self._in_view(look, rect)[-1]
        height = line_height(look, _STYLE)

        def x_of(position: int) -> float:
            return left + self._span(look, self._first, min(max(position, self._first), last))

        if focused:
            start, end = sorted(map(x_of, self._element.select_range))
            selection = bar(look, end - start, height, theme.metal)
            canvas.put(selection, start, y, "midleft", _SELECTION_ALPHA)
            # It does not blink, so a screen that waits for typing draws nothing.
            caret = bar(look, _CARET_WIDTH, height, theme.metal_light, 0)
            canvas.put(caret, x_of(self._element.edit_position), y)
        if self.text:
            canvas.text(self.text[self._first : last], left, y, _STYLE)
        else:
            room = rect.w - 2 * _PADDING
            canvas.text(self._placeholder, left + 4, y, _STYLE, theme.muted, max_width=room)

    def _in_view(self, look: Look, rect: FRect) -> range:
        """Scroll to the caret, and return every position that then shows."""
        room = rect.w - 2 * _PADDING
        caret, length = self._element.edit_position, len(self.text)

        def earliest_start(end: int) -> int:
            return bisect_left(range(end), -room, key=lambda start: -self._span(look, start, end))

        self._first = min(max(self._first, earliest_start(caret)), caret, earliest_start(length))
        gaps = range(self._first, length + 1)
        return gaps[: bisect_right(gaps, room, key=lambda end: self._span(look, self._first, end))]

    def _span(self, look: Look, start: int, end: int) -> float:
        return text_width(look, self.text[start:end], _STYLE)
