"""The house rules, printed in a curve across the felt."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Surface

from sprites.canvas import Canvas
from sprites.fonts import Face
from sprites.lighting import draw_area
from sprites.look import Look
from sprites.shapes import Point, chamfered, diamond, fill, polar, polygon, polyline, stroke
from sprites.sprite import Sprite, blank
from sprites.svg import draw
from sprites.text import TextStyle, wrap
from sprites.themes import BLACK, mix
from sprites.typesetting import Type

_OVERSAMPLING = 2  # turned letters are soft at their own size
_LEAST_RULE_SIZE = 18
_BAND_HALF_HEIGHT = 21
_BAND_TEXT_SIZE = 18
_BAND_TEXT_REACH = 486
_BAND_OVERHANG = 3  # degrees past the outer places
_PLAQUE_SIZE = (272, 128)


class Lettering(NamedTuple):
    payout: str = "BLACKJACK PAYS 3 TO 2"
    dealer: str = "DEALER STANDS ON ALL 17s"
    insurance: str | None = None
    """Towards both ends of the insurance line, whose middle is left for banners."""
    plaques: tuple[str, str] | None = None
    """In the left and the right corner."""


USUAL_LETTERING = Lettering()


def print_rules(
    look: Look,
    window: Surface,
    middle: Point,
    radius: float,
    size: float,
    lettering: Lettering = USUAL_LETTERING,
) -> None:
    """Print the payout in a ribbon whose lowest point is at ``middle``, and the rule under it."""
    theme = look.theme
    x, y = middle
    hub = x, y - radius
    gold = mix(theme.metal, theme.metal_light, 0.65)
    length = _print_curved(look, window, lettering.payout, hub, radius, size, gold)

    half_height = size * 0.8
    rule_size = max(size * 0.58, _LEAST_RULE_SIZE, look.smallest_text)
    pale = theme.text if theme.flat else mix(theme.text, theme.felt_lit, 0.1)
    rule_radius = radius + half_height + rule_size * 1.05
    _print_curved(look, window, lettering.dealer, hub, rule_radius, rule_size, pale)

    half_length = length / 2 + size * 1.1
    area = look.rect(x - half_length - 2 * size, y - 3 * size, 2 * half_length + 4 * size, 4 * size)
    ribbon = _ribbon(theme.metal, hub, radius, half_length, half_height)
    window.blit(draw_area(look, area, ribbon), area)


def print_insurance_line(
    look: Look, window: Surface, hub: Point, places: Sequence[Point], words: str
) -> None:
    """A band through the places where the seats' chips go, which lie on a circle round `hub`."""
    theme, (x, y) = look.theme, places[0]
    radius = math.dist(hub, (x, y))
    span = math.degrees(math.asin(abs(x - hub[0]) / radius)) + _BAND_OVERHANG
    angles = [90 + span * step / 40 for step in range(-40, 41)]
    upper = [polar(*hub, radius - _BAND_HALF_HEIGHT, angle) for angle in angles]
    lower = [polar(*hub, radius + _BAND_HALF_HEIGHT, angle) for angle in reversed(angles)]
    left, right = (polar(*hub, radius, 90 + side * (span + 0.8)) for side in (1, -1))
    band = polygon([*upper, left, *lower, right])
    shapes = fill(band, BLACK, 0.13) + stroke(band, theme.metal, 1.4, 0.6)
    for angle in (86, 90, 94):
        shapes += fill(diamond(*polar(*hub, radius, angle), 8 if angle == 90 else 5), theme.metal)
    top = upper[0][1] - 4
    area = look.rect(left[0] - 4, top, right[0] - left[0] + 8, hub[1] + radius + 26 - top)
    window.blit(draw_area(look, area, shapes), area)
    size, gold = max(_BAND_TEXT_SIZE, look.smallest_text), mix(theme.metal, theme.metal_light, 0.65)
    for side in (-1, 1):
        _print_curved(look, window, words, hub, radius, size, gold, along=side * _BAND_TEXT_REACH)


def print_plaque(look: Look, window: Surface, middle: Point, text: str) -> None:
    """A few words in a frame."""
    theme, (w, h) = look.theme, _PLAQUE_SIZE
    frame = fill(chamfered(w, h, 18, 1), BLACK, 0.13)
    frame += stroke(chamfered(w, h, 18, 1), theme.metal, 1.6, 0.7)
    frame += stroke(chamfered(w, h, 14, 8), theme.metal, 0.8, 0.45)
    canvas, room = Canvas(look), w - 40
    canvas.put(Sprite.of(draw(look, w, h, frame)), *middle)
    for size in (28, 22, 14):
        style = TextStyle(Face.DISPLAY, size / look.text_scale, tracking=size / 14, capitals=True)
        lines = wrap(look, text, style, room)
        pitch = 1.25 * look.text_size(style.size)
        if len(lines) * pitch <= h - 24:
            break
    gold = mix(theme.metal, theme.metal_light, 0.65)
    for row, line in enumerate(lines):
        y = middle[1] + (row - (len(lines) - 1) / 2) * pitch
        canvas.text(line, middle[0], y, style, gold, "center", room)
    canvas.paint(window)


def _ribbon(metal: str, hub: Point, radius: float, half_length: float, half_height: float) -> str:
    span = math.degrees(half_length / radius)
    point = math.degrees(half_height / radius)
    angles = [90 + span * step / 30 for step in range(-30, 31)]
    upper = [polar(*hub, radius - half_height, angle) for angle in angles]
    lower = [polar(*hub, radius + half_height, angle) for angle in reversed(angles)]
    left, right = (polar(*hub, radius, 90 + side * (span + point)) for side in (1, -1))
    shapes = stroke(polyline([*upper, left, *lower, right, upper[0]]), metal, 1.8, 0.7)
    for side in (1, -1):
        stud = polar(*hub, radius, 90 + side * (span - point * 0.35))
        shapes += fill(diamond(*stud, half_height / 5), metal, 0.9)
    return shapes


def _print_curved(
    look: Look,
    window: Surface,
    text: str,
    hub: Point,
    radius: float,
    size: float,
    colour: str,
    along: float = 0,
) -> float:
    """Print text on the bottom of a circle, centred so far `along` it, and return its length."""
    scale = look.scale * _OVERSAMPLING
    type_ = Type(Face.DISPLAY, size * scale, tracking=size * scale * 0.17)
    length = type_.width(text) / scale
    rise = radius * (1 - math.cos((length / 2 + abs(along)) / radius))
    x = hub[0] + radius * math.sin(along / radius) - length / 2 - size
    y = hub[1] + radius - rise - size
    area = look.rect(x, y, length + 2 * size, rise + 2 * size)
    left, top = look.to_grid(area.topleft)

    large = blank((area.w * _OVERSAMPLING, area.h * _OVERSAMPLING), colour)
    for index, letter in enumerate(text):
        offset = (type_.width(text[: index + 1]) - type_.width(letter) / 2) / scale - length / 2
        angle = math.degrees((along + offset) / radius)
        turned = pygame.transform.rotozoom(type_.render(letter, colour).image, angle, 1)
        letter_x, letter_y = polar(*hub, radius, 90 - angle)
        place = turned.get_rect(center=((letter_x - left) * scale, (letter_y - top) * scale))
        large.blit(turned, place, special_flags=pygame.BLEND_RGBA_MAX)
    window.blit(pygame.transform.smoothscale(large, area.size), area)
    return length
