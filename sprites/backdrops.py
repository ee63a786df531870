"""The papered room, and the lobby and results backdrops. Each fills the window and is opaque."""

from pygame import Color, Surface

from sprites.cache import cached
from sprites.lighting import (
    add_grain,
    add_rays,
    blit_mirrored,
    cover,
    cut_out,
    draw_area,
    light_with,
    pool,
    soft_area,
)
from sprites.look import GRID_HEIGHT, GRID_WIDTH, Look
from sprites.shapes import Point, arc, polar, polished, polygon, polyline, rays, stroke
from sprites.sprite import opaque
from sprites.svg import render_art
from sprites.themes import BLACK, WHITE, mix

FELT_GRAIN = 5

_WALLPAPER_TILE = 120
_SHADOW_BLUR = 24

ARCH_X, ARCH_Y = 1330, 540
_ARCH_RADIUS = 480
_ARCH_MOULDING = 28
_ARCH_RAY_STRENGTH = 0.05

_BURST_X = 450


def paint_room(look: Look, shadows: str = "") -> Surface:
    """A fresh surface to draw on: the wallpaper, under its vignette and any dark ``shadows``."""
    window, side = opaque(look.size), look.px(_WALLPAPER_TILE)
    if look.theme.flat:
        window.fill(look.theme.room)
        return window
    paper = render_art("room/wallpaper", (side, side), look.theme)
    cover(window, paper, 0, look.point(GRID_WIDTH / 2, 0))
    # The light is sized to the window, so every aspect ratio darkens at its own corners.
    radii = look.size[0] / look.scale * 0.65, look.size[1] / look.scale * 0.76
    stops = (0, WHITE, 1), (0.55, mix(WHITE, BLACK, 0.15), 1), (1, mix(WHITE, BLACK, 0.68), 1)
    light = pool((GRID_WIDTH / 2, GRID_HEIGHT * 0.45), radii, stops) + shadows
    light_with(look, window, light, _SHADOW_BLUR if shadows else 0)
    return window


@cached
def room_backdrop(look: Look) -> Surface:
    """The empty room."""
    return paint_room(look)


@cached
def lobby_backdrop(look: Look) -> Surface:
    """The room, with an arch of sunlit felt on the right that runs to the window's foot."""
    theme = look.theme
    window = paint_room(look)
    floor = look.to_grid(look.size)[1] + _ARCH_MOULDING
    reach = _ARCH_RADIUS + _ARCH_MOULDING
    top = ARCH_Y - reach
    area = look.rect(ARCH_X - reach, top, 2 * reach, floor - top)

    stops = (0, theme.felt_lit, 1), (0.55, theme.felt_mid, 1), (1, theme.felt_edge, 1)
    felt = soft_area(look, area, pool((ARCH_X, 560), (620, floor * 0.62), stops))
    if not theme.flat:
        red, green, blue, _ = Color(mix(BLACK, theme.metal_light, _ARCH_RAY_STRENGTH))
        add_rays(look, felt, area, (ARCH_X, 600), 48, (red, green * 4 // 5, blue * 4 // 5))
        add_grain(felt, FELT_GRAIN)
    left = _half_arch(_ARCH_RADIUS, floor)
    right = [(2 * ARCH_X - x, y) for x, y in reversed(left)]
    window.blit(cut_out(look, felt, area, left + right), area)

    half = look.rect(ARCH_X - reach, top, reach, floor - top)
    blit_mirrored(window, draw_area(look, half, _arch_metalwork(look, floor)), half)
    return window


def _half_arch(radius: float, floor: float) -> list[Point]:
    """Up the left side, and just past the crown so that the halves meet."""
    curve = [polar(ARCH_X, ARCH_Y, radius, angle) for angle in range(180, 272)]
    return [(ARCH_X - radius, floor), *curve]


def _arch_metalwork(look: Look, floor: float) -> str:
    metal = look.theme.metal
    frame = _half_arch(_ARCH_RADIUS + 3, floor) + _half_arch(_ARCH_RADIUS - 3, floor)[::-1]
    shapes = polished(look.theme, polygon(frame))
    for offset, width, opacity in ((14, 1.5, 0.7), (24, 1, 0.35), (-16, 1, 0.5)):
        shapes += stroke(polyline(_half_arch(_ARCH_RADIUS + offset, floor)), metal, width, opacity)
    for radius, width, opacity in ((352, 1.5, 0.6), (342, 0.8, 0.5)):
        shapes += stroke(arc(ARCH_X, ARCH_Y, radius, 89, 271), metal, width, opacity)
    for index, angle in enumerate(range(162, 214, 4)):
        ends = (polar(ARCH_X, ARCH_Y, r, angle) for r in (364, 404 if index % 2 else 436))
        shapes += stroke(polyline(ends), metal, 1.6, 0.6)
    return shapes


@cached
def results_backdrop(look: Look) -> Surface:
    """The room, with a burst of light behind the podium on the left."""
    theme, window = look.theme, paint_room(look)
    if theme.flat:
        return window
    area = look.rect(_BURST_X - 580, -70, 1160, 1000).clip(window.get_rect())
    stops = (0, theme.felt_lit, 1), (0.5, theme.felt_mid, 0.75), (1, theme.felt_edge, 0)
    light = soft_area(look, area, pool((_BURST_X, 430), (560, 480), stops))
    add_grain(light, FELT_GRAIN // 2)
    window.blit(light, area)
    del light

    fading = (0, theme.metal_light, 0.15), (1, theme.metal_light, 0)
    burst = pool((_BURST_X, 380), (520, 330), fading, rays(_BURST_X, 340, 700, 18, 90, 270))
    half = look.rect(_BURST_X - 520, 50, 520, 660)
    blit_mirrored(window, draw_area(look, half, burst), half)
    return window
