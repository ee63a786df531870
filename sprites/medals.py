"""A trophy's medal: metal once it is won, and a dark blank until then."""

from sprites.cache import cached
from sprites.icons import icon
from sprites.look import Look
from sprites.shapes import circle, fill, polar, polished, polygon, stroke
from sprites.sprite import Sprite, stamp, with_shadow
from sprites.svg import draw
from sprites.text import Face, TextStyle, label
from sprites.themes import mix

_POINTS = 20


@cached
def medal(look: Look, emblem: str, size: float, is_won: bool = True) -> Sprite:
    """An `emblem` in lower-case letters names an icon. Any other is engraved as it is."""
    theme, middle = look.theme, size / 2
    radii = middle - 1, middle * 0.88
    edge = polygon(
        polar(middle, middle, radii[n % 2], n * 180 / _POINTS) for n in range(2 * _POINTS)
    )
    face = circle(middle, middle, middle * 0.72)
    if is_won:
        ink = theme.metal_light
        shapes = polished(theme, edge) + fill(face, theme.felt_mid) + stroke(face, theme.ink, 2)
    else:
        ink = mix(theme.panel_bottom, theme.muted, 0.6)
        shapes = fill(edge, theme.panel_bottom) + stroke(edge + face, ink, 1.2, 0.6)
    image = draw(look, size, size, shapes)
    if emblem.islower():
        mark = icon(look, emblem, size * 0.42, ink)
    else:
        mark = label(look, emblem, TextStyle(Face.DISPLAY, size * 0.34), ink, size * 0.56)
    stamp(image, mark, image.get_rect().center)
    return with_shadow(look, image)
