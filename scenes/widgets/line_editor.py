"""One line of text with a caret, which scrolls sideways to keep the caret in view."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass

import pygame
from pygame import FRect

from game.shell.inputs import Composing, Press, Typed
from scenes.widgets.elements import EntryElement
from sprites.canvas import Canvas
from sprites.characters import gaps, sanitise
from sprites.chrome import bar, field
from sprites.direction import directed, excerpt, reads_leftwards
from sprites.look import Look
from sprites.text import BODY, LetterBox, letter_boxes, line_height, text_width

_STYLE = BODY.sized(22)
_PADDING = 16
_CARET_WIDTH = 2.5
_UNDERLINE = 2
_SELECTION_ALPHA = 110


@dataclass(frozen=True, slots=True)
class _InView:
    """The part of a line that shows. Positions count from the start of the whole line."""

    text: str
    first: int
    left: float
    boxes: list[LetterBox]

    @property
    def carets(self) -> dict[int, float]:
        """The x of each gap. Where two directions meet, it is beside the letter before it."""
        start = self.boxes[0].lead if self.boxes else 0
        offsets = {0: start} | {box.end: box.trail for box in self.boxes}
        return {self.first + gap: self.left + offset for gap, offset in offsets.items()}

    def caret_x(self, position: int) -> float:
        carets = self.carets
        return carets[min(carets, key=lambda gap: abs(gap - position))]

    def stretches(self, start: int, end: int) -> list[tuple[float, float]]:
        """The left and right of what lies between two positions. Mixed directions part it."""
        inside = (box for box in self.boxes if start <= self.first + box.start < end)
        joined: list[tuple[float, float]] = []
        for left, right in sorted(sorted((box.lead, box.trail)) for box in inside):
            if joined and left - joined[-1][1] < 1:
                left = joined.pop()[0]
            joined.append((left, right))
        return [(self.left + left, self.left + right) for left, right in joined]


class LineEditor:
    """An input method's unfinished word shows at the caret, but is no part of `text`."""

    def __init__(self, text: str, placeholder: str, max_length: int) -> None:
        self._element = EntryElement(max_length)
        self._placeholder = placeholder
        self._first = 0  # the first character in view
        self._composing = Composing("")
        self._element.insert(text)

    @property
    def text(self) -> str:
        return self._element.text

    @property
    def caret(self) -> int:
        return self._element.edit_position

    @property
    def is_composing(self) -> bool:
        return bool(self._composing.text)

    def replace(self, text: str) -> None:
        self._element.text = ""
        self._element.place_caret(0)
        self._element.insert(text)

    def take(self, event: Press | Typed) -> None:
        if isinstance(event, Composing):
            word = sanitise(event.text)
            self._composing = Composing(word, min(event.caret, len(word)))
        elif isinstance(event, Typed):
            self._composing = Composing("")
            self._element.insert(event.text)
        else:
            self._element.edit(event)

    def place_caret(self, look: Look, rect: FRect, x: float) -> None:
        """Put the caret in the gap between letters that is nearest to `x`."""
        if not self.is_composing:
            carets = self._in_view(look, rect).carets
            self._element.place_caret(min(carets, key=lambda gap: abs(carets[gap] - x)))

    def paint(self, canvas: Canvas, rect: FRect, focused: bool) -> None:
        look, theme, y = canvas.look, canvas.look.theme, rect.centery
        canvas.put(field(look, *rect.size, focused), *rect.center)
        if not focused:
            self._composing = Composing("")  # the input method forgets it too, but may not say so
        shown = self._in_view(look, rect)
        if focused:
            self._paint_marks(canvas, shown, y)
            _place_candidates(look, FRect(shown.caret_x(self.caret), rect.y, 1, rect.h))
        if shown.text:
            canvas.text(shown.text, shown.left, y, _STYLE)
        else:
            room = rect.w - 2 * _PADDING
            canvas.text(self._placeholder, shown.left + 4, y, _STYLE, theme.muted, max_width=room)

    def _paint_marks(self, canvas: Canvas, shown: _InView, y: float) -> None:
        """The selection, or the line under an unfinished word, and the caret."""
        look, theme = canvas.look, canvas.look.theme
        height = line_height(look, _STYLE)
        if self.is_composing:
            for left, right in shown.stretches(self.caret, self.caret + len(self._composing.text)):
                underline = bar(look, right - left, _UNDERLINE, theme.metal_light, 0)
                canvas.put(underline, left, y + height / 2, "midleft")
        else:
            for left, right in shown.stretches(*sorted(self._element.select_range)):
                selection = bar(look, right - left, height, theme.metal)
                canvas.put(selection, left, y, "midleft", _SELECTION_ALPHA)
        # It does not blink, so a screen that waits for typing draws nothing.
        caret = bar(look, _CARET_WIDTH, height, theme.metal_light, 0)
        canvas.put(caret, shown.caret_x(self.caret + self._composing.caret), y)

    def _in_view(self, look: Look, rect: FRect) -> _InView:
        """Scroll to the caret, and return what then shows."""
        room = rect.w - 2 * _PADDING
        line = directed(self.text[: self.caret] + self._composing.text + self.text[self.caret :])
        places = gaps(line)
        caret = bisect_left(places, self.caret + self._composing.caret)

        def width(start: int, end: int) -> float:
            return text_width(look, excerpt(line, start, end), _STYLE)

        def earliest_start(end: int) -> int:
            return places[bisect_left(places, -room, key=lambda start: -width(start, end))]

        first = places[bisect_right(places, self._first) - 1]
        first = max(first, earliest_start(places[caret]))
        self._first = first = min(first, places[caret], earliest_start(len(line)))
        last = places[bisect_right(places, room, key=lambda end: width(first, end)) - 1]
        left = rect.x + _PADDING + (room - width(first, last) if reads_leftwards(line) else 0)
        text = excerpt(line, first, last)
        return _InView(text, first, left, letter_boxes(look, text, _STYLE))


def _place_candidates(look: Look, beside: FRect) -> None:
    """Tell an input method where to open its list of words. It counts in points, not pixels."""
    pygame.key.set_text_input_rect([round(each / look.density) for each in look.rect(*beside)])
