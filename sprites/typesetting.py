"""The one path from a string to pixels. No text, however odd, makes it raise.

Lines are set several times too large and scaled down. SDL places glyphs on whole pixels, which
wrecks the spacing of small text; oversampling gives them fractions of a pixel.
"""

import math
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Rect
from pygame.font import Font

from sprites.characters import gaps
from sprites.characters import sanitise as sanitise
from sprites.direction import levels_of
from sprites.emoji import draw_emoji, emoji_width
from sprites.fonts import Face, font_file, open_font
from sprites.spans import Span, spans
from sprites.sprite import Sprite, blank

LINE_SPACING = 1.28  # ems

_CAP_HEIGHT = 0.71  # ems; Lato and Poppins agree to a hundredth
_OVERHANG = 0.16  # ems round the line, for italics, accents and descenders
_TALL_OVERHANG = 0.5  # for scripts that stack their letters
# The largest em that is set in each size. All text shares these few, since a font draws its glyphs
# afresh for every size, which takes five times as long as the rest of a label.
_SET_SIZES = ((29, 72), (48, 108), (72, 144))

# Poppins has no kerning of its own, which leaves holes in words such as PAYS and AVATAR.
_LOOSE_PAIRS = {"AT", "AV", "AW", "AY", "FA", "LT", "LV", "LY", "PA", "TA", "VA", "WA", "YA"}
_LOOSE_PAIR_KERNING = 0.06  # ems

_Line = tuple[list[tuple[Span, float]], float]


class LetterBox(NamedTuple):
    """Where the cluster from ``start`` to ``end`` stands. Reading enters it at ``lead``."""

    start: int
    end: int
    lead: float
    trail: float


@dataclass(frozen=True, slots=True)
class Type:
    """A face at a size, in pixels. Its methods take sanitised text."""

    face: Face
    em: float
    tracking: float = 0
    _lines: dict[tuple[str, bytes], _Line] = field(default_factory=dict, compare=False, repr=False)
    """A line is measured just before it is drawn."""

    @property
    def line_height(self) -> int:
        return math.ceil(self.em * LINE_SPACING)

    def width(self, text: str) -> int:
        return math.ceil(self._lay_out(text)[1] / self._oversampling)

    def render(self, text: str, colour: str) -> Sprite:
        """One line. The body is the line's box, with capitals centred in its height."""
        times = self._oversampling
        pieces, advance = self._lay_out(text)
        is_tall = any(span.script for span, _ in pieces)
        margin = math.ceil(self.em * (_TALL_OVERHANG if is_tall else _OVERHANG))
        body = Rect(margin, margin, math.ceil(advance / times), self.line_height)
        width, height = body.inflate(2 * margin, 2 * margin).size
        # A baseline on a whole pixel keeps the feet of the letters sharp.
        baseline = margin + round((body.height + self.em * _CAP_HEIGHT) / 2)
        large = blank((round(width * times), round(height * times)), colour)
        foot = round(baseline * large.height / height)
        for span, x in pieces:
            # SDL refuses to render text with no width.
            if not span.is_picture and (span.text.isascii() or self._measure(span, span.text) > 0):
                font = self._font(span)
                place = round(margin * times + x), foot - _ascent(font, span.text)
                glyphs = font.render(span.text, True, colour)
                large.blit(glyphs, place, special_flags=pygame.BLEND_RGBA_MAX)
        image = pygame.transform.smoothscale(large, (width, height))
        for span, x in pieces:
            if span.is_picture:
                draw_emoji(image, span.file, span.text, self.em, margin + x / times, baseline)
        return Sprite(image, body, (str(text),))

    def letter_boxes(self, text: str) -> list[LetterBox]:
        """One for each cluster, in reading order."""
        boxes = []
        for span, x in self._lay_out(text)[0]:
            places = gaps(span.text)
            edges = [self._measure(span, span.up_to(place)) for place in places]
            edges = [x + (edges[-1] - edge if span.reads_leftwards else edge) for edge in edges]
            for (start, end), (lead, trail) in zip(pairwise(places), pairwise(edges), strict=True):
                sides = lead / self._oversampling, trail / self._oversampling
                boxes.append(LetterBox(span.start + start, span.start + end, *sides))
        return sorted(boxes)

    @property
    def _oversampling(self) -> float:
        return self._size / self.em

    @property
    def _size(self) -> int:
        for largest_em, size in _SET_SIZES:
            if self.em <= largest_em:
                return size
        return round(self.em)

    def _font(self, span: Span) -> Font:
        return open_font(span.file, self._size, span.script, span.reads_leftwards)

    def _measure(self, span: Span, text: str) -> float:
        if span.is_picture:
            return emoji_width(span.file, text, self._size)
        return self._font(span).size(text)[0]

    def _lay_out(self, text: str) -> _Line:
        """Each piece to draw with its offset, and the whole width, all oversampled."""
        if (key := (text, levels_of(text))) not in self._lines:
            self._lines[key] = self._lay_out_afresh(text)
        return self._lines[key]

    def _lay_out_afresh(self, text: str) -> _Line:
        gap = self.tracking * self._oversampling
        pieces: list[tuple[Span, float]] = []
        x = 0.0
        for span in spans(text, self.face):
            # Other scripts may join their letters, so only the face's own are spread.
            if gap and span.file == font_file(self.face) and not (span.script or span.level):
                font = self._font(span)
                places = gaps(span.text)
                for start, end, next_end in zip(
                    places, places[1:], [*places[2:], None], strict=False
                ):
                    letter, pair = span.text[start:end], span.text[start:next_end]
                    pieces.append((Span(span.start + start, letter, span.file), x))
                    # Measuring by the pair keeps the kerning.
                    x += font.size(pair)[0] - font.size(pair[len(letter) :])[0] + gap
                    if self.face is Face.DISPLAY and pair in _LOOSE_PAIRS:
                        x -= self._size * _LOOSE_PAIR_KERNING
            else:
                pieces.append((span, x))
                x += self._measure(span, span.text) + gap
        return pieces, max(x - gap, 0) if pieces else 0


def _ascent(font: Font, text: str) -> int:
    """The baseline's depth in rendered text. SDL lowers it when a glyph tops the font's ascent."""
    if text.isascii():
        return font.get_ascent()
    tops = [metrics[3] for metrics in font.metrics(text) if metrics]
    return max([font.get_ascent(), *tops])
