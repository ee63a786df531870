"""The two tables: rail, felt, lettering and racks, as opaque surfaces that fill the window."""

import math
from dataclasses import dataclass

import pygame
from pygame import Surface

from sprites.backdrops import FELT_GRAIN, paint_room
from sprites.cache import cached
from sprites.chips import CHIP_COLOURS
from sprites.lighting import (
    add_grain,
    add_rays,
    blit_mirrored,
    cut_out,
    draw_area,
    pool,
    soft_area,
)
from sprites.look import Look
from sprites.shapes import Point, fill, group, polar, polygon, polyline, rounded, stroke
from sprites.sprite import Sprite, stamp, with_shadow
from sprites.svg import draw, render_art
from sprites.table_print import (
    USUAL_LETTERING,
    Lettering,
    print_insurance_line,
    print_plaque,
    print_rules,
)
from sprites.themes import BLACK, WHITE, Theme, mix

_TOP = 92  # the middle of the dealer's rail
_CORNER_RADIUS = 76
_RAIL_WIDTH = 52
_RAIL_LAYERS = 12
_RAIL_GRAIN = 3
_CURVE_STEPS = 64

_FAN_SIDE = 162
_FAN_INSET = 78

_RACK_OFFSET, _RACK_Y = 212, 98
_RACK_VALUES = {-1: (500, 100, 25), 1: (10, 5, 1)}
_RACK_SPOT_DROPS = (5, 9, 4, 7, 7, 4, 9, 5, 7, 4, 5)


@dataclass(frozen=True, slots=True)
class _Table:
    """A straight dealer's side, and a players' side that is half of a superellipse."""

    centre_x: float
    half_width: float
    shoulder_y: float  # where the sides start to curve
    depth: float  # from there to the near rail
    squareness: float  # 2 is an ellipse
    print_y: float
    print_radius: float
    print_size: float
    has_fans: bool

    def left_edge(self, inset: float = 0) -> list[Point]:
        """From the middle of the dealer's side round to the middle of the players'."""
        left, top = self.centre_x - self.half_width + inset, _TOP + inset
        radius = max(_CORNER_RADIUS - inset, 12)
        points: list[Point] = [(self.centre_x, top)]
        points += [polar(left + radius, top + radius, radius, a) for a in range(270, 179, -6)]
        power = 2 / self.squareness
        for step in range(_CURVE_STEPS + 1):
            # Eased, because a superellipse's points thin out towards its ends.
            angle = math.pi / 4 * (1 - math.cos(math.pi * step / _CURVE_STEPS))
            x = self.centre_x - abs(math.cos(angle)) ** power * (self.half_width - inset)
            points.append((x, self.shoulder_y + math.sin(angle) ** power * (self.depth - inset)))
        return points

    def outline(self, inset: float = 0) -> list[Point]:
        left = self.left_edge(inset)
        return left + [(2 * self.centre_x - x, y) for x, y in reversed(left)]


_SOLO = _Table(960, 900, 290, 590, 2.35, 412, 1250, 38, has_fans=True)
_TOURNAMENT = _Table(770, 734, 440, 486, 3.3, 329, 1500, 26, has_fans=False)


_HUB = _SOLO.centre_x, _SOLO.print_y - _SOLO.print_radius
_INSURANCE_RADIUS = 1344
INSURANCE_PLACES = tuple(
    polar(*_HUB, _INSURANCE_RADIUS, 90 + angle) for angle in (26.4, 14.4, 0, -14.4, -26.4)
)
"""At the solo table, left to right: above each seat's cards."""
_PLAQUE_REACH, _PLAQUE_Y = 660, 234


@cached
def solo_table(look: Look, lettering: Lettering = USUAL_LETTERING) -> Surface:
    window = _paint_table(look, _SOLO, lettering)
    if lettering.insurance:
        print_insurance_line(look, window, _HUB, INSURANCE_PLACES, lettering.insurance)
    for side, words in zip((-1, 1), lettering.plaques or (), strict=False):
        print_plaque(look, window, (_SOLO.centre_x + side * _PLAQUE_REACH, _PLAQUE_Y), words)
    return window


@cached
def tournament_table(look: Look) -> Surface:
    """The narrower table, which leaves room for the side panel."""
    return _paint_table(look, _TOURNAMENT)


def _paint_table(look: Look, table: _Table, lettering: Lettering = USUAL_LETTERING) -> Surface:
    shadow = group("translate(0,22)", fill(polygon(table.outline(-_RAIL_WIDTH * 0.7)), BLACK))
    window = paint_room(look, shadow)
    _lay_felt(look, window, table)
    if table.has_fans and not lettering.plaques:
        _print_fans(look, window, table)
    middle = table.centre_x, table.print_y
    print_rules(look, window, middle, table.print_radius, table.print_size, lettering)

    margin = _RAIL_WIDTH / 2 + 4
    left, top = table.centre_x - table.half_width - margin, _TOP - margin
    bottom = table.shoulder_y + table.depth + margin
    half = look.rect(left, top, table.centre_x - left, bottom - top)
    rail = draw_area(look, half, _rail(look.theme, table))
    if not look.theme.flat:
        add_grain(rail, _RAIL_GRAIN)
    blit_mirrored(window, rail, half)

    for side, values in _RACK_VALUES.items():
        stamp(
            window, _rack(look, values), look.point(table.centre_x + side * _RACK_OFFSET, _RACK_Y)
        )
    return window


def _lay_felt(look: Look, window: Surface, table: _Table) -> None:
    theme = look.theme
    height = table.shoulder_y + table.depth - _TOP
    area = look.rect(table.centre_x - table.half_width, _TOP, 2 * table.half_width, height)
    stops = (
        (0, theme.felt_lit, 1),
        (0.28, mix(theme.felt_lit, theme.felt_mid, 0.3), 1),
        (0.64, theme.felt_mid, 1),
        (1, theme.felt_edge, 1),
    )
    light = pool((table.centre_x, 470), (table.half_width * 1.16, 640), stops)
    if theme.flat:
        felt = soft_area(look, area, light)
    else:
        rail_shadow = group("translate(0,6)", stroke(polygon(table.outline()), BLACK, 92, 0.7))
        felt = soft_area(look, area, light + rail_shadow, blur=16)
        add_rays(look, felt, area, (table.centre_x, _TOP + 40), 54, (2, 3, 3))
        add_grain(felt, FELT_GRAIN)
    window.blit(cut_out(look, felt, area, table.outline()), area)


def _print_fans(look: Look, window: Surface, table: _Table) -> None:
    side = look.px(_FAN_SIDE)
    fan = render_art("room/corner_fan", (side, side), look.theme)
    reach, y = table.half_width - _FAN_INSET, _TOP + _FAN_INSET
    window.blit(fan, look.point(table.centre_x - reach, y))
    flipped = pygame.transform.flip(fan, True, False)
    window.blit(flipped, flipped.get_rect(topright=look.point(table.centre_x + reach, y)))


def _rail(theme: Theme, table: _Table) -> str:
    """The left half of the padded rail, with the wood and metal inside it."""

    def edge(inset: float) -> str:
        points = table.left_edge(inset)
        # Both ends run on past the middle, so that the halves meet with no seam.
        start, end = ((table.centre_x + 4, y) for _, y in (points[0], points[-1]))
        return polyline([start, *points, end])

    shapes = stroke(edge(56), theme.metal, 1.6, 0.5) + stroke(edge(63), theme.metal, 0.8, 0.32)
    shapes += stroke(edge(29), theme.wood, 16)
    middle = edge(0)
    if theme.flat:
        shapes += stroke(middle, theme.rail, _RAIL_WIDTH) + stroke(edge(-25), theme.muted, 2)
        return shapes + stroke(edge(38), theme.metal, 2.6)

    shapes += stroke(edge(32), mix(theme.wood, theme.metal_dark, 0.35), 4)
    shapes += stroke(edge(38), theme.metal, 2.6) + stroke(edge(26), theme.metal_dark, 2)
    # Ever narrower, lighter and higher strokes make the cushion look round.
    for layer in range(_RAIL_LAYERS):
        height = math.sin((layer + 0.4) / (_RAIL_LAYERS - 0.6) * math.pi / 2) ** 1.6
        colour = mix(mix(theme.rail, BLACK, 0.85), theme.rail, height)
        band = stroke(middle, colour, _RAIL_WIDTH * (1 - layer / _RAIL_LAYERS))
        shapes += group(f"translate(0,{-0.55 * layer})", band)
    shapes += group("translate(0,-8)", stroke(middle, mix(theme.rail, WHITE, 0.5), 2.5, 0.16))
    thread = mix(theme.metal, theme.rail, 0.3)
    return shapes + "".join(stroke(edge(inset), thread, 1.1, 0.42, "6 6") for inset in (-19, 18))


def _rack(look: Look, values: tuple[int, ...]) -> Sprite:
    """The dealer's chips, on edge in three tubes."""
    w, h, tube_pitch, chip_pitch = 188, 58, 59, 5.9
    frame = rounded(1, 1, w - 2, h - 2, 6)
    shapes = fill(frame, mix(look.theme.panel_bottom, BLACK, 0.4))
    shapes += stroke(frame, look.theme.metal, 1.6)
    for tube, value in enumerate(values):
        clay, spot = CHIP_COLOURS[value]
        for index in range(9):
            x = 9 + tube * tube_pitch + index * chip_pitch
            drop = _RACK_SPOT_DROPS[(index + value) % len(_RACK_SPOT_DROPS)]
            shapes += fill(rounded(x, 8, 5.1, 42, 1.2), clay)
            shapes += fill(rounded(x, 9 + drop, 5.1, 6) + rounded(x, 29 + drop, 5.1, 6), spot)
    if not look.theme.flat:
        curve = (0, BLACK, 0), (0.35, BLACK, 0.08), (1, BLACK, 0.75)
        shapes += pool((w / 2, 24), (20 * w, 27), curve, rounded(6, 6, w - 12, h - 12))
    return with_shadow(look, draw(look, w, h, shapes))
