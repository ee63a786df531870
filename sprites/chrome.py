"""Panels, buttons and the other blank faces that text and controls sit on."""

from pygame import Color, Rect, Surface

from sprites.cache import cached
from sprites.look import Look
from sprites.shapes import (
    chamfered,
    diamond,
    fill,
    group,
    polished,
    polygon,
    rounded,
    shade,
    stroke,
)
from sprites.sprite import Sprite, blank, halo, stamp, with_glow, with_shadow
from sprites.stretch import stretched
from sprites.svg import draw
from sprites.text import Face, TextStyle, label
from sprites.themes import BLACK, WHITE, Theme, mix

_PANEL_CUT = 14
_NARROW_PANEL = 96  # wide enough for the middle column to be clear of both corners
_STRAIGHT_MIDDLE = 12  # enough, in any window, to be stretched
_PLATE_CUT = 10
_BUTTON_CUT = 12
_BRACKET_ARM = 22
_FOCUS_GAP = 5
_KEYCAP_SIZE = 30
_TAIL_HEIGHT = 22
_TAIL_HALF_WIDTH = 14
_BUBBLE_RADIUS = 14
_GLOW_BLUR = 22
_VEIL_ALPHA = 185
_FLAT_VEIL_ALPHA = 225

_KEYCAP_STYLE = TextStyle(Face.BOLD, 16)


@cached
def panel(look: Look, w: float, h: float, ornate: bool = True, lit: bool = False) -> Sprite:
    """A dark plate. An ornate one has an inlay and corner brackets; a lit one glows."""
    narrow = _narrow_panel(look, min(w, _NARROW_PANEL), h, ornate, lit)
    return stretched(narrow, (look.px(w), look.px(h)))


def _narrow_panel(look: Look, w: float, h: float, ornate: bool, lit: bool) -> Sprite:
    theme = look.theme
    outline = chamfered(w, h, _PANEL_CUT if ornate else _PLATE_CUT, inset=1)
    shapes = shade(theme, outline, theme.panel_top, theme.panel_bottom)
    shapes += stroke(outline, theme.metal_light if lit else theme.metal_dark, 2 if lit else 1.6)
    if ornate:
        shapes += stroke(chamfered(w, h, _PANEL_CUT - 3, inset=7), theme.metal, opacity=0.2)
        shapes += _corner_brackets(theme, w, h)
    face = draw(look, w, h, shapes)
    if lit:
        return with_glow(look, face, mix(theme.metal, theme.metal_dark, 0.3))
    return with_shadow(look, face, 16 if ornate else 8)


def _corner_brackets(theme: Theme, w: float, h: float) -> str:
    cut = _PANEL_CUT + 1
    reach = min(cut + _BRACKET_ARM, w / 2, h / 2)
    bracket = stroke(f"M1.2 {reach} V{cut} L{cut} 1.2 H{reach}", theme.metal, 2.4)
    corners = (0, 0, 1, 1), (w, 0, -1, 1), (0, h, 1, -1), (w, h, -1, -1)
    return "".join(
        group(f"translate({x},{y}) scale({sx},{sy})", bracket) for x, y, sx, sy in corners
    )


@cached
def button_face(
    look: Look,
    w: float,
    h: float,
    primary: bool = False,
    hovered: bool = False,
    pressed: bool = False,
    enabled: bool = True,
) -> Sprite:
    """A button without its text, which is ``ink`` on a primary face and ``text`` on any other."""
    theme = look.theme
    if w > _NARROW_PANEL and (enabled or not theme.flat):  # dashes cannot be stretched
        narrow = button_face(look, _NARROW_PANEL, h, primary, hovered, pressed, enabled)
        return stretched(narrow, (look.px(w), 0))
    cut = min(_BUTTON_CUT, min(w, h) / 5)
    outline = chamfered(w, h, cut, inset=1)
    if not enabled:
        edge = mix(theme.panel_bottom, theme.muted, 0.5 if theme.flat else 0.25)
        shapes = fill(outline, mix(theme.panel_bottom, theme.panel_top, 0.2))
        shapes += stroke(outline, edge, 1.5, dashes="6 5" if theme.flat else None)
        return Sprite.of(draw(look, w, h, shapes))

    inlay = chamfered(w, h, cut * 0.75, inset=1 + cut * 0.42)
    if primary:
        shapes = polished(theme, outline) + stroke(inlay, theme.ink, opacity=0.4)
    else:
        top = theme.panel_top if theme.flat else mix(theme.panel_top, theme.felt_lit, 0.28)
        bottom = theme.panel_bottom if theme.flat else mix(theme.panel_bottom, theme.felt_mid, 0.25)
        shapes = shade(theme, outline, top, bottom)
        shapes += stroke(inlay, theme.metal, opacity=0.7 if hovered else 0.28)
    if pressed:
        shapes += fill(outline, BLACK, 0.22)
    elif hovered:
        shapes += fill(outline, WHITE if primary or theme.flat else theme.felt_lit, 0.28)
    shapes += stroke(outline, theme.metal_light if primary or hovered else theme.metal, 1.8)

    face = draw(look, w, h, shapes)
    if pressed:
        return with_shadow(look, face, 3)
    if primary and not theme.flat:
        return with_glow(look, face, theme.metal, alpha=170 if hovered else 115)
    return with_shadow(look, face)


@cached
def focus_ring(look: Look, w: float, h: float) -> Sprite:
    """A white frame, with a diamond at each side, that stands clear of a ``w`` by ``h`` body."""
    margin = look.px(14)
    body = Rect(margin, margin, look.px(w), look.px(h))
    outer_w, outer_h = (side / look.scale for side in body.inflate(2 * margin, 2 * margin).size)
    inset = margin / look.scale - _FOCUS_GAP
    frame = chamfered(outer_w, outer_h, min(_BUTTON_CUT, min(w, h) / 5) + 3, inset)
    studs = diamond(inset, outer_h / 2, 6.5) + diamond(outer_w - inset, outer_h / 2, 6.5)
    # The dark edge keeps the ring visible on metal and on cards.
    shapes = stroke(frame, BLACK, 7, 0.85) + stroke(studs, BLACK, 3, 0.85)
    shapes += stroke(frame, WHITE, 3.2) + fill(studs, WHITE)
    return Sprite(draw(look, outer_w, outer_h, shapes), body)


@cached
def keycap(look: Look, text: str, colour: str) -> Sprite:
    """The outline of a key, with its name inside."""
    name = label(look, text, _KEYCAP_STYLE, colour)
    h = max(_KEYCAP_SIZE, look.text_size(_KEYCAP_STYLE.size) + 10)
    w = max(h, name.body.w / look.scale + 14)
    image = draw(look, w, h, stroke(rounded(1, 1, w - 2, h - 2, 6), colour, 1.5, 0.8))
    stamp(image, name, image.get_rect().center)
    return Sprite(image, image.get_rect(), name.words)


@cached
def rule(look: Look, w: float) -> Sprite:
    """A hairline of metal."""
    image = blank((look.px(w), look.px(1)))
    image.fill((*Color(look.theme.metal)[:3], 255 if look.theme.flat else 102))
    return Sprite.of(image)


@cached
def bar(look: Look, w: float, h: float, colour: str, radius: float = 2) -> Sprite:
    """A block of plain colour. With no width or height it shows nothing."""
    if w <= 0 or h <= 0:
        return Sprite.of(blank((look.px(max(w, 0)), look.px(max(h, 0)))))
    short = min(w, 2 * radius + _STRAIGHT_MIDDLE)
    ends = Sprite.of(draw(look, short, h, fill(rounded(0, 0, short, h, radius), colour)))
    return stretched(ends, (look.px(w), 0))


@cached
def field(look: Look, w: float, h: float, focused: bool = False) -> Sprite:
    """The well that text is typed into."""
    theme = look.theme
    outline = rounded(1.2, 1.2, w - 2.4, h - 2.4, 7)
    resting = mix(theme.panel_bottom, theme.muted, 1 if theme.flat else 0.5)
    shapes = fill(outline, mix(theme.panel_bottom, BLACK, 0.4))
    shapes += stroke(outline, theme.metal, 2.4) if focused else stroke(outline, resting, 1.4)
    return Sprite.of(draw(look, w, h, shapes))


@cached
def speech_bubble(look: Look, w: float, h: float, tail_x: float | None = None) -> Sprite:
    """An ivory bubble. Its tail stands above the body, ``tail_x`` from the left edge."""
    theme = look.theme
    if tail_x is None and w > _NARROW_PANEL:
        return stretched(speech_bubble(look, _NARROW_PANEL, h), (look.px(w), 0))
    rise = look.px(_TAIL_HEIGHT)
    top = rise / look.scale
    light = mix(theme.card_face, WHITE, 0.5)
    dark = theme.card_face if theme.flat else mix(theme.card_face, theme.metal, 0.16)
    shapes = shade(theme, rounded(0, top, w, h, _BUBBLE_RADIUS), light, dark)
    if tail_x is not None:
        clearance = _BUBBLE_RADIUS + _TAIL_HALF_WIDTH
        root = min(max(tail_x, clearance), w - clearance)
        tip = min(max(tail_x, 0), w), 0
        feet = (root - _TAIL_HALF_WIDTH, top + 2), (root + _TAIL_HALF_WIDTH, top + 2)
        shapes += fill(polygon([tip, *feet]), light)
    image = draw(look, w, top + h, shapes)
    body = Rect(0, rise, image.get_width(), image.get_height() - rise)
    return with_shadow(look, Sprite(image, body), 12)


@cached
def glow(look: Look, w: float, h: float) -> Sprite:
    """The light behind the hand whose turn it is."""
    # Past this size the middle of the blur is even, and can be stretched.
    side = 3 * _GLOW_BLUR
    return stretched(_small_glow(look, min(w, side), min(h, side)), (look.px(w), look.px(h)))


@cached
def _small_glow(look: Look, w: float, h: float) -> Sprite:
    theme = look.theme
    spread = look.px(6)
    reach = 2 * spread / look.scale
    outer_w, outer_h = look.px(w) / look.scale + reach, look.px(h) / look.scale + reach
    block = draw(look, outer_w, outer_h, fill(rounded(0, 0, outer_w, outer_h, 12), theme.metal))
    lit = (
        Sprite.of(block) if theme.flat else halo(block, look.px(_GLOW_BLUR), theme.metal_light, 230)
    )
    return Sprite(lit.image, lit.body.inflate(-2 * spread, -2 * spread))


@cached
def backing_plate(look: Look, w: float, h: float) -> Sprite:
    """The dark inlay that holds a seat's split hands together."""
    side = 4 * _PLATE_CUT
    return stretched(_small_plate(look, min(w, side), min(h, side)), (look.px(w), look.px(h)))


@cached
def _small_plate(look: Look, w: float, h: float) -> Sprite:
    theme = look.theme
    outline = chamfered(w, h, _PLATE_CUT - 1, inset=1)
    shapes = fill(outline, mix(theme.felt_edge, BLACK, 0.4), 0.4)
    shapes += stroke(outline, theme.metal, 1.2, 1 if theme.flat else 0.4)
    return Sprite.of(draw(look, w, h, shapes))


@cached
def veil(look: Look, rows: int | None = None) -> Surface:
    """Dims the whole window under a dialog, or a band of so many pixels to be repeated down it."""
    surface = blank((look.size[0], rows or look.size[1]))
    surface.fill((0, 0, 0, _FLAT_VEIL_ALPHA if look.theme.flat else _VEIL_ALPHA))
    return surface
