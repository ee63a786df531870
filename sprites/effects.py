"""Lettering for the big moments, and the tail that points a bubble at its speaker."""

from pygame import FRect

from sprites.cache import cached
from sprites.canvas import Canvas
from sprites.chrome import panel
from sprites.look import Look
from sprites.shapes import fill, polygon
from sprites.sprite import Sprite, trimmed, with_glow
from sprites.svg import draw
from sprites.text import BODY, HEADLINE, Face, TextStyle, label
from sprites.themes import BLACK, mix

_RIBBON = FRect(0, 0, 540, 116)


@cached
def headline_figure(look: Look, text: str, size: float) -> Sprite:
    """In bright metal, on a shade that lets it be read over cards."""
    return trimmed(with_glow(look, _edged_figure(look, text, size), BLACK, 9, 255))


@cached
def _edged_figure(look: Look, text: str, size: float) -> Sprite:
    figure = label(look, text, TextStyle(Face.DISPLAY, size), look.theme.metal_light, None)
    return trimmed(with_glow(look, trimmed(figure), BLACK, 3, 255))


@cached
def speech_tail(look: Look, way: str) -> Sprite:
    """It points "down" or "right"."""
    theme, is_down = look.theme, way == "down"
    corners = [(0, 0), (26, 0), (13, 26)] if is_down else [(0, 0), (0, 26), (26, 13)]
    shade = 0.16 if is_down and not theme.flat else 0
    shape = fill(polygon(corners), mix(theme.card_face, theme.metal, shade))
    return Sprite.of(draw(look, 26, 26, shape))


@cached
def ribbon(look: Look, headline: str, detail: str) -> Sprite:
    canvas, room = Canvas(look), _RIBBON.w - 60
    body = canvas.put(panel(look, *_RIBBON.size, lit=True), 0, 0)
    canvas.text(headline, 0, -16, HEADLINE.sized(50), look.theme.metal_light, "center", room)
    canvas.text(detail, 0, 31, BODY.sized(22), None, "center", room)
    return canvas.flatten_sprite(body)
