"""Turns SVG into surfaces.

Files under ``art/`` are ordinary SVG with a ``viewBox``, drawn in Emerald's colours. Wherever a
file uses one of those colours exactly, it gets the same role's colour in the current theme; any
other colour stays as drawn. Where Emerald gives two roles one colour, art means ``card_face``,
``spade`` and ``heart``.

SDL's renderer silently drops text, ``use``, clips, masks, patterns and filters. Keep to shapes,
``opacity``, and gradients whose coordinates are percentages or ``userSpaceOnUse``.
"""

import io
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import pygame
from pygame import Surface

from sprites.look import Look
from sprites.sprite import blank
from sprites.themes import THEMES, Theme

ART = Path(__file__).with_name("art")

_ART_ROLES = (
    *("felt_lit", "felt_mid", "felt_edge", "room", "rail", "wood", "panel_top", "panel_bottom"),
    *("metal_light", "metal", "metal_dark", "muted", "ink"),
    *("card_face", "card_back", "spade", "heart", "good", "loss", "bust", "ai", "ai_text"),
)
_COLOUR = re.compile(r"#[0-9A-Fa-f]{6}\b")
_ROOT_TAG = re.compile(r"<svg\b[^>]*>")
_SIZING = re.compile(r"""\s(?:width|height|preserveAspectRatio)=["'][^"']*["']""")
_WINDOW_FORMAT = blank((1, 1))


def read_art(name: str) -> str:
    """The source of a file under ``art/``, named like ``icons/check``."""
    return _art_file(name).read_text(encoding="utf-8")


@cache
def _art_file(name: str) -> Path:
    """Each new path interns its parts, and the churn ends by doubling Python's table of those."""
    return ART / f"{name.removesuffix('.svg')}.svg"


def recolour(source: str, theme: Theme, swaps: Mapping[str, str] | None = None) -> str:
    """Change Emerald's colours to the theme's. ``swaps`` maps further colours, and wins."""
    emerald = THEMES["emerald"]
    colours = {getattr(emerald, role): getattr(theme, role) for role in _ART_ROLES}
    colours |= {drawn.upper(): wanted for drawn, wanted in (swaps or {}).items()}
    return _COLOUR.sub(lambda found: colours.get(found[0].upper(), found[0]), source)


def render_svg(source: str, size: tuple[int, int]) -> Surface:
    """Render a whole SVG document, its ``viewBox`` stretched to exactly ``size`` pixels."""
    width, height = max(size[0], 1), max(size[1], 1)
    sizing = f'<svg width="{width}" height="{height}" preserveAspectRatio="none"'
    sized = _ROOT_TAG.sub(lambda tag: _SIZING.sub("", tag[0]).replace("<svg", sizing), source)
    image = pygame.image.load(io.BytesIO(sized.encode("utf-8")), "drawing.svg")
    # SDL renders SVG with red and blue the other way round, which would miss the fast blitters.
    return image.convert(_WINDOW_FORMAT)


def render_art(
    name: str, size: tuple[int, int], theme: Theme, swaps: Mapping[str, str] | None = None
) -> Surface:
    """Render a file under ``art/`` at ``size`` pixels, in the theme's colours."""
    return render_svg(recolour(read_art(name), theme, swaps), size)


def document(shapes: str, w: float, h: float, x: float = 0, y: float = 0) -> str:
    """Wrap SVG elements in a document that shows ``w`` by ``h`` units from ``x``, ``y``."""
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {w} {h}">{shapes}</svg>'


def draw(look: Look, w: float, h: float, shapes: str) -> Surface:
    """Render SVG elements, measured in grid units, on a surface ``w`` by ``h`` units."""
    return render_svg(document(shapes, w, h), (look.px(w), look.px(h)))


def clip(image: Surface, mask: Surface) -> Surface:
    """Cut ``image``, in place, to a white ``mask`` of the same size, and return it."""
    image.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return image
