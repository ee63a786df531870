"""The house rules, printed in a curve across the felt."""

import math

import pygame
from pygame import Surface

from sprites.fonts import Face
from sprites.lighting import draw_area
from sprites.look import Look
from sprites.shapes import Point, diamond, fill, polar, polyline, stroke
from sprites.sprite import blank
from sprites.themes import mix
from sprites.typesetting import Type

_PAYOUT = "BLACKJACK PAYS 3 TO 2"
_DEALER_RULE = "DEALER STANDS ON ALL 17s"

_OVERSAMPLING = 2  # turned letters are soft at their own size
_LEAST_RULE_SIZE = 18


def print_rules(look: Look, window: Surface, middle: Point, radius: float, size: float) -> None:
    """Print the payout in a ribbon whose lowest point is at ``middle``, and the rule under it."""
    theme = look.theme
    x, y = middle
    hub = x, y - radius
    gold = mix(theme.metal, theme.metal_light, 0.65)
    length = _print_curved(look, window, _PAYOUT, hub, radius, size, gold)

    half_height = size * 0.8
    rule_size = max(size * 0.58, _LEAST_RULE_SIZE, look.smallest_text)
    pale = theme.text if theme.flat else mix(theme.text, theme.felt_lit, 0.1)
    rule_radius = radius + half_height + rule_size * 1.05
    _print_curved(look, window, _DEALER_RULE, hub, rule_radius, rule_size, pale)

    half_length = length / 2 + size * 1.1
    area = look.rect(x - half_length - 2 * size, y - 3 * size, 2 * half_length + 4 * size, 4 * size)
    ribbon = _ribbon(theme.metal, hub, radius, half_length, half_height)
    window.blit(draw_area(look, area, ribbon), area)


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
    look: Look, window: Surface, text: str, hub: Point, radius: float, size: float, colour: str
) -> float:
    """Print text along the bottom of a circle, and return its length."""
    scale = look.scale * _OVERSAMPLING
    type_ = Type(Face.DISPLAY, size * scale, tracking=size * scale * 0.17)
    length = type_.width(text) / scale
    rise = radius * (1 - math.cos(length / 2 / radius))
    x, y = hub[0] - length / 2 - size, hub[1] + radius - rise - size
    area = look.rect(x, y, length + 2 * size, rise + 2 * size)
    left, top = look.to_grid(area.topleft)

    large = blank((area.w * _OVERSAMPLING, area.h * _OVERSAMPLING), colour)
    for index, letter in enumerate(text):
        along = (type_.width(text[: index + 1]) - type_.width(letter) / 2) / scale - length / 2
        angle = math.degrees(along / radius)
        turned = pygame.transform.rotozoom(type_.render(letter, colour).image, angle, 1)
        letter_x, letter_y = polar(*hub, radius, 90 - angle)
        place = turned.get_rect(center=((letter_x - left) * scale, (letter_y - top) * scale))
        large.blit(turned, place, special_flags=pygame.BLEND_RGBA_MAX)
    window.blit(pygame.transform.smoothscale(large, area.size), area)
    return length
