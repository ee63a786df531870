"""The game's name in metal letters, and its icon."""

import pygame
from pygame import Surface

from sprites.cache import cached
from sprites.look import Look
from sprites.sprite import Sprite, with_shadow
from sprites.svg import render_art
from sprites.themes import THEMES, Theme

STACKED_WIDTH = 620
STACKED_HEIGHT = 246

_LINE_ASPECT = 1064 / 108
_OVERSAMPLING = 2


@cached
def logo_line(look: Look, height: float) -> Sprite:
    """SOFT SEVENTEEN on one line, for a header."""
    size = look.px(height * _LINE_ASPECT), look.px(height)
    return with_shadow(look, _render(look.theme, "line", size), blur=height / 8)


@cached
def logo_stacked(look: Look) -> Sprite:
    """The engraved two-line logo with its wings."""
    size = look.px(STACKED_WIDTH), look.px(STACKED_HEIGHT)
    return with_shadow(look, _render(look.theme, "stacked", size), blur=10)


def app_icon(pixels: int) -> Surface:
    """The square icon for the window and the desktop, the same in every theme."""
    return _render(THEMES["emerald"], "icon", (pixels, pixels))


def _render(theme: Theme, name: str, size: tuple[int, int]) -> Surface:
    swaps = {THEMES["emerald"].metal_light: theme.metal} if theme.flat else None
    large_size = size[0] * _OVERSAMPLING, size[1] * _OVERSAMPLING
    return pygame.transform.smoothscale(render_art(f"logo/{name}", large_size, theme, swaps), size)
