"""The one path from a string to pixels. No text, however odd, makes it raise.

Lines are set several times too large and scaled down. SDL places glyphs on whole pixels, which
wrecks the spacing of small text; oversampling gives them fractions of a pixel.
"""

import math
import unicodedata
from dataclasses import dataclass

import pygame
from pygame import Rect
from pygame.font import Font

from sprites.fonts import Face, font_file, open_font, split_into_runs
from sprites.sprite import Sprite, blank

LINE_SPACING = 1.28  # ems

_MOST_STACKED_MARKS = 2
_INVISIBLE_CATEGORIES = frozenset({"Cc", "Cf", "Cs", "Co"})
_CAP_HEIGHT = 0.71  # ems; Lato and Poppins agree to a hundredth
_OVERHANG = 0.16  # ems round the line, for italics, accents and descenders
_OVERSAMPLED_EM_PX = 72
_MOST_OVERSAMPLING = 4

# Poppins has no kerning of its own, which leaves holes in words such as PAYS and AVATAR.
_LOOSE_PAIRS = {"AT", "AV", "AW", "AY", "FA", "LT", "LV", "LY", "PA", "TA", "VA", "WA", "YA"}
_LOOSE_PAIR_KERNING = 0.06  # ems


def sanitise(text: str) -> str:
    """Text as one drawable line.

    Every kind of white space becomes a plain space. Controls, direction overrides, zero-width
    characters and lone surrogates go, as do combining marks piled on one letter.
    """
    if text.isascii() and text.isprintable():
        return text
    kept = []
    marks = 0
    for character in unicodedata.normalize("NFC", text):
        category = unicodedata.category(character)
        if character.isspace():
            character = " "
        elif category in _INVISIBLE_CATEGORIES or _is_variation_selector(character):
            continue
        marks = marks + 1 if category.startswith("M") else 0
        if marks <= _MOST_STACKED_MARKS:
            kept.append(character)
    return "".join(kept)


def _is_variation_selector(character: str) -> bool:
    return "VARIATION SELECTOR" in unicodedata.name(character, "")


@dataclass(frozen=True, slots=True)
class Type:
    """A face at a size, in pixels. Its methods take sanitised text."""

    face: Face
    em: float
    tracking: float = 0

    @property
    def line_height(self) -> int:
        return math.ceil(self.em * LINE_SPACING)

    def width(self, text: str) -> int:
        return math.ceil(self._lay_out(text)[1] / self._oversampling)

    def render(self, text: str, colour: str) -> Sprite:
        """One line. The body is the line's box, with capitals centred in its height."""
        times = self._oversampling
        pieces, advance = self._lay_out(text)
        margin = math.ceil(self.em * _OVERHANG)
        body = Rect(margin, margin, math.ceil(advance / times), self.line_height)
        width, height = body.inflate(2 * margin, 2 * margin).size
        # A baseline on a whole pixel keeps the feet of the letters sharp.
        baseline = margin + round((body.height + self.em * _CAP_HEIGHT) / 2)
        large = blank((width * times, height * times), colour)
        for font, piece, x in pieces:
            if font.size(piece)[0] > 0:  # SDL refuses to render text with no width
                place = margin * times + x, baseline * times - _ascent(font, piece)
                glyphs = font.render(piece, True, colour)
                large.blit(glyphs, place, special_flags=pygame.BLEND_RGBA_MAX)
        return Sprite(pygame.transform.smoothscale(large, (width, height)), body, (text,))

    @property
    def _oversampling(self) -> int:
        return min(math.ceil(_OVERSAMPLED_EM_PX / self.em), _MOST_OVERSAMPLING)

    def _lay_out(self, text: str) -> tuple[list[tuple[Font, str, float]], float]:
        """Each piece to draw with its font and offset, and the whole width, all oversampled."""
        size = max(1, round(self.em * self._oversampling))
        gap = self.tracking * self._oversampling
        pieces: list[tuple[Font, str, float]] = []
        x = 0.0
        for file, run in split_into_runs(text, self.face):
            font = open_font(file, size)
            # Other scripts may join their letters, so only the face's own are spread.
            if gap and file == font_file(self.face):
                for index, letter in enumerate(run):
                    pieces.append((font, letter, x))
                    pair = run[index : index + 2]
                    x += font.size(pair)[0] - font.size(pair[1:])[0] + gap  # keeps the kerning
                    if self.face is Face.DISPLAY and pair in _LOOSE_PAIRS:
                        x -= size * _LOOSE_PAIR_KERNING
            else:
                pieces.append((font, run, x))
                x += font.size(run)[0] + gap
        return pieces, max(x - gap, 0) if pieces else 0


def _ascent(font: Font, text: str) -> int:
    """The baseline's depth in rendered text. SDL lowers it when a glyph tops the font's ascent."""
    if text.isascii():
        return font.get_ascent()
    tops = [metrics[3] for metrics in font.metrics(text) if metrics]
    return max([font.get_ascent(), *tops])
