"""Casino chips: face-on for the tray, and in stacks seen from the player's chair."""

import math

import pygame
from pygame import Rect

from rules.chips import NO_CHIPS, Chips
from sprites.cache import cached
from sprites.fonts import Face
from sprites.look import Look
from sprites.shapes import Point, ellipse, fill, polygon, polyline, stroke
from sprites.sprite import Sprite, blank, halo, stamp, trimmed, with_shadow
from sprites.svg import document, draw, render_svg
from sprites.themes import BLACK, WHITE, Theme, mix
from sprites.typesetting import Type

_IVORY = "#FAF4E4"
# The clay and the edge spots of each value. They are the same in every theme, as in every casino.
CHIP_COLOURS = {
    1: ("#E9E2CF", "#3A5A8C"),
    5: ("#C22A35", _IVORY),
    10: ("#2864B4", _IVORY),
    25: ("#E08A22", _IVORY),
    100: ("#22252C", "#E8C877"),
    500: ("#70399A", _IVORY),
}

# Chips are drawn 100 units wide, about the centre of their top face.
_RADIUS = 50
_TILT = 0.66  # a stacked chip's height on screen, over its width
_THICKNESS = 10.5
_SPOT_PITCH = 60  # degrees
_SPOT_WIDTH = 22
_FINE_ENOUGH_PX = 96

# Chips in a stack are turned and nudged in a fixed order, so a growing stack never jumps.
_TURNS = (8, 41, 23, 52)
_NUDGES = (0, 0.018, -0.014, 0.008, -0.022, 0.016, -0.004)
_TALLEST_STACK = 12  # more chips than this pack closer, so that they stay clear of the cards


@cached
def chip(look: Look, value: int, width: float) -> Sprite:
    """One chip, face-on."""
    side = look.px(width)
    shapes = _top_face(value, turn=-_SPOT_WIDTH / 2 - 90, tilt=1)
    image = render_svg(document(shapes, 100, 100, -_RADIUS, -_RADIUS), (side, side))
    stamp(image, _numeral(value, side), image.get_rect().center)
    return with_shadow(look, image, width / 12, alpha=170)


@cached
def chip_stack(look: Look, values: tuple[int, ...], width: float) -> Sprite:
    """A stack, bottom chip first. Place it by ``midbottom``, which stays put as it grows."""
    side = look.px(width)
    if not values:
        return Sprite(blank((1, 1)), Rect(0, 0, side, 0))
    pitch = _thickness_px(side) * min(_TALLEST_STACK / len(values), 1)
    # Of the chips that pack on to one row of pixels, only the last would show.
    by_rise = {round(index * pitch): index for index in range(len(values))}
    chip_height = _tilted_chip(values[0], side, _TURNS[0]).get_height()

    shadow = _stack_shadow(look, width)
    body = Rect(shadow.body.x, shadow.body.y, side, chip_height + max(by_rise))
    image = blank((shadow.image.get_width() + side // 10, body.bottom + shadow.body.y + side // 10))
    image.blit(shadow.image, (side // 14, body.bottom - shadow.body.bottom + side // 16))
    for rise, index in by_rise.items():
        single = _tilted_chip(values[index], side, _TURNS[index % len(_TURNS)])
        nudge = round(side * _NUDGES[index % len(_NUDGES)])
        image.blit(single, (body.x + nudge, body.bottom - chip_height - rise))
    return trimmed(Sprite(image, body))


@cached
def _stack_shadow(look: Look, width: float) -> Sprite:
    w, h = width * 1.04, width * _TILT
    footprint = draw(look, w, h, fill(ellipse(w / 2, h / 2, w / 2, h / 2), BLACK))
    return halo(footprint, look.px(width / 11), BLACK, 180)


def _thickness_px(side: int) -> int:
    return max(round(side * _THICKNESS / 100), 1)


@cached
def _tilted_chip(value: int, side: int, turn: int) -> pygame.Surface:
    face_height = round(side * _TILT)
    size = side, face_height + _thickness_px(side)
    height = 100 * _TILT * size[1] / face_height
    shapes = _rim(value, turn, height - 100 * _TILT) + _top_face(value, turn, _TILT)
    # A small one is drawn double size, so that the numeral can be foreshortened and still centred.
    times = 2 if side < _FINE_ENOUGH_PX else 1
    source = document(shapes, 100, height, -_RADIUS, -_RADIUS * _TILT)
    large = render_svg(source, (times * size[0], times * size[1]))
    numeral = _numeral(value, times * side).image
    numeral = pygame.transform.smoothscale_by(numeral, (1, 0.8))
    large.blit(numeral, numeral.get_rect(center=(times * side // 2, times * face_height // 2)))
    return pygame.transform.smoothscale(large, size)


def _numeral(value: int, side: int) -> Sprite:
    clay, _ = CHIP_COLOURS[value]
    em = side * (0.26 if value >= 100 else 0.35)
    ink = mix(clay, BLACK, 0.8 if value == 1 else 0.5)
    return Type(Face.DISPLAY, max(em, 1)).render(str(value), ink)


def _curve(radius: float, start: float, end: float, tilt: float, drop: float = 0) -> list[Point]:
    steps = math.ceil(abs(end - start) / 6)
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(radius * math.cos(angle), drop + radius * tilt * math.sin(angle)) for angle in angles]


def _top_face(value: int, turn: float, tilt: float) -> str:
    clay, spot = CHIP_COLOURS[value]

    def ring(radius: float) -> str:
        return ellipse(0, 0, radius, radius * tilt)

    shapes = fill(ring(_RADIUS), clay)
    for offset in range(0, 360, _SPOT_PITCH):
        start, end = turn + offset, turn + offset + _SPOT_WIDTH
        edges = _curve(_RADIUS, start, end, tilt) + _curve(_RADIUS * 0.76, end, start, tilt)
        shapes += fill(polygon(edges), spot)
    shapes += stroke(ring(_RADIUS - 0.8), WHITE, 1.4, 0.28)
    return shapes + stroke(ring(34), spot, 1.4, 0.8) + fill(ring(29.5), _IVORY)


def _rim(value: int, turn: float, depth: float) -> str:
    clay, spot = CHIP_COLOURS[value]

    def band(start: float, end: float) -> str:
        top = _curve(_RADIUS, start, end, _TILT, -1)
        return polygon(top + _curve(_RADIUS, end, start, _TILT, depth))

    shapes = fill(band(0, 180), mix(clay, BLACK, 0.2))
    for offset in range(-_SPOT_PITCH, 180, _SPOT_PITCH):
        start, end = max(turn + offset, 0), min(turn + offset + _SPOT_WIDTH, 180)
        if end > start:
            shapes += fill(band(start, end), mix(spot, BLACK, 0.14))
    for start, end in ((0, 55), (0, 32), (155, 180)):  # the light falls from the left
        shapes += fill(band(start, end), BLACK, 0.2)
    return shapes + stroke(polyline(_curve(_RADIUS, 0, 180, _TILT, depth - 0.8)), BLACK, 1.7, 0.55)


def gain_colour(theme: Theme, gain: Chips) -> str:
    """The colour in which to write an amount won or lost."""
    return theme.good if gain > NO_CHIPS else theme.loss if gain else theme.muted
