"""The lines and areas of a chart, as one sprite."""

from sprites.cache import cached
from sprites.look import Look
from sprites.shapes import group
from sprites.sprite import Sprite
from sprites.svg import draw

_BLEED = 24


@cached
def plot_sprite(look: Look, w: float, h: float, shapes: str) -> Sprite:
    """SVG shapes in a box of this size, which they may overstep a little."""
    moved = group(f"translate({_BLEED},{_BLEED})", shapes)
    return Sprite.of(draw(look, w + 2 * _BLEED, h + 2 * _BLEED, moved))
