"""The small drawings that only controls and menu pages use."""

from sprites.cache import cached
from sprites.look import Look
from sprites.shapes import chamfered, circle, diamond, fill, polished, rounded, shade, stroke
from sprites.sprite import Sprite, with_shadow
from sprites.svg import draw
from sprites.themes import BLACK, mix


@cached
def segment(look: Look, w: float, h: float, selected: bool, lit: bool) -> Sprite:
    """A flat well; or, when selected, a metal tile with a stud set in its lower edge."""
    theme = look.theme
    outline = chamfered(w, h, min(9, w / 6, h / 6), inset=1)
    if selected:
        shapes = polished(theme, outline) + stroke(outline, theme.metal_light, 1.4)
        return Sprite.of(draw(look, w, h, shapes + fill(diamond(w / 2, h - 2, 7), theme.ink)))
    shapes = fill(outline, mix(theme.panel_bottom, BLACK, 0.25))
    if lit:
        shapes += fill(outline, theme.metal, 0.2)
    shapes += stroke(outline, theme.metal_light if lit else theme.metal_dark, 1.4)
    return Sprite.of(draw(look, w, h, shapes))


@cached
def switch(look: Look, on: bool) -> Sprite:
    theme = look.theme
    w, h = 68, 34
    track = rounded(1, 1, w - 2, h - 2, h)
    if on:
        shapes = polished(theme, track) + fill(circle(w - h / 2, h / 2, 12), theme.ink)
    else:
        shapes = stroke(track, theme.muted, 1.6) + fill(circle(h / 2, h / 2, 10), theme.muted)
    return Sprite.of(draw(look, w, h, shapes))


@cached
def knob(look: Look, lit: bool) -> Sprite:
    theme = look.theme
    outline = diamond(22, 22, 20)
    shapes = fill(outline, theme.metal_light) if lit else polished(theme, outline)
    shapes += stroke(outline, theme.panel_bottom, 2) + fill(diamond(22, 22, 5), theme.ink)
    return with_shadow(look, draw(look, 44, 44, shapes), 4)


@cached
def circlet(look: Look, diameter: float) -> Sprite:
    """A bright ring that stands clear of a round picture."""
    side = diameter + 16
    ring = circle(side / 2, side / 2, diameter / 2 + 4)
    return Sprite.of(draw(look, side, side, stroke(ring, look.theme.metal_light, 4)))


@cached
def tick(look: Look) -> Sprite:
    """Marks the selected picture."""
    theme = look.theme
    disc = circle(18, 18, 16.5)
    shapes = polished(theme, disc) + stroke(disc, theme.panel_bottom, 2.5)
    return Sprite.of(draw(look, 36, 36, shapes + stroke("M10 18 L16 24 L26 12", theme.ink, 3.6)))


@cached
def felt_swatch(look: Look, w: float, h: float) -> Sprite:
    """A framed piece of the table, to show cards on."""
    theme = look.theme
    outline = chamfered(w, h, 12, inset=1)
    lit = mix(theme.felt_lit, theme.felt_mid, 0.25)
    shapes = shade(theme, outline, theme.felt_mid, lit, theme.felt_mid)
    shapes += stroke(chamfered(w, h, 9, inset=8), theme.metal, opacity=0.35)
    return Sprite.of(draw(look, w, h, shapes + stroke(outline, theme.metal_dark, 1.8)))
