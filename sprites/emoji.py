"""Emoji in colour, from the system's font.

Such a font may hold bitmaps of one size only, so each emoji is drawn large and scaled to fit.
"""

from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Rect, Surface

from sprites import system_fonts
from sprites.characters import is_emoji
from sprites.font_coverage import coverage
from sprites.fonts import Face, font_for, open_font
from sprites.themes import WHITE

_DRAWN_SIZE = 96
_SAMPLE = "\N{GRINNING FACE}"
_SAMPLE_WIDTH = 1.08  # ems
_SAMPLE_RISE = 0.35  # ems from the baseline to its middle


@lru_cache(maxsize=1024)
def emoji_font(cluster: str, face: Face) -> Path | None:
    """The font that shows it as a picture, if it is meant as one or no other font has it."""
    if not is_emoji(cluster) and (cluster.isascii() or font_for(cluster, face)):
        return None
    # SDL leaves the newest kind of colour font, COLRv1, blank.
    usable = (file for file in system_fonts.for_emoji() if _sample(file))
    return next((file for file in usable if coverage(file).has(cluster[0])), None)


def emoji_width(file: Path, cluster: str, em: float) -> float:
    return open_font(file, _DRAWN_SIZE).size(cluster)[0] * _scale(file, em)


def draw_emoji(target: Surface, file: Path, cluster: str, em: float, x: float, y: int) -> None:
    """Draw it from ``x``, on the baseline ``y``."""
    scale = _scale(file, em)
    try:
        large = open_font(file, _DRAWN_SIZE).render(cluster, True, WHITE)
    except pygame.error:
        return
    top = y - em * _SAMPLE_RISE - _sample(file).centery * scale
    size = round(large.width * scale), round(large.height * scale)
    target.blit(pygame.transform.smoothscale(large, size), (round(x), round(top)))


def _scale(file: Path, em: float) -> float:
    return em * _SAMPLE_WIDTH / _sample(file).w


@lru_cache(maxsize=8)
def _sample(file: Path) -> Rect:
    """Where the font puts a round face. Fonts agree on nothing else, so it sets size and place."""
    try:
        return open_font(file, _DRAWN_SIZE).render(_SAMPLE, True, WHITE).get_bounding_rect()
    except (OSError, pygame.error):
        return Rect()
