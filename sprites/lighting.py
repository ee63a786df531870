"""The cheap ways to cover a window: soft light, grain, tiles and mirrored halves.

Rasterising SVG costs about the same for every pixel between a shape's left and right edges. So
soft layers are drawn small and enlarged, and symmetrical line work is drawn on one side only.
"""

import random
from collections.abc import Iterable, Sequence
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from sprites.look import Look
from sprites.shapes import Point, fill, polar, rounded
from sprites.sprite import blank, opaque
from sprites.svg import clip, document, render_svg

Stop = tuple[float, str, float]  # how far out, the colour there, and its opacity

_SOFT_PIXEL = 8  # grid units
_SOFT_STEP = 2  # light is too gradual for steps this wide to show, and smoothing is slow
_BAND_STEPS = 8
_GRAIN_TILE = 256
_GRAIN_SEED = 17
_BEYOND_ANY_WINDOW = 10_000


def pool(centre: Point, radii: Point, stops: Sequence[Stop], outline: str | None = None) -> str:
    """An element that fills ``outline``, or everywhere, with an oval pool of light."""
    name = f"pool{centre[0]}x{centre[1]}x{radii[0]}"
    colours = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for offset, colour, opacity in stops
    )
    placing = f"translate({centre[0]},{centre[1]}) scale({radii[0] / 100},{radii[1] / 100})"
    gradient = (
        f'<defs><radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="100"'
        f' gradientTransform="{placing}">{colours}</radialGradient></defs>'
    )
    far = _BEYOND_ANY_WINDOW
    return gradient + fill(outline or rounded(-far, -far, 2 * far, 2 * far), f"url(#{name})")


def draw_area(look: Look, area: Rect, shapes: str, size: tuple[int, int] | None = None) -> Surface:
    """The part of a drawing on the grid that falls in ``area`` of the window."""
    x, y = look.to_grid(area.topleft)
    source = document(shapes, area.w / look.scale, area.h / look.scale, x, y)
    return render_svg(source, size or area.size)


def soft_area(look: Look, area: Rect, shapes: str, blur: float = 0) -> Surface:
    """Like `draw_area`, for shapes with no sharp edges, or whose edges are to be blurred."""
    return pygame.transform.scale(_soft_steps(look, area, shapes, blur), area.size)


def light_with(look: Look, window: Surface, shapes: str, blur: float = 0) -> None:
    """Multiply a window by soft shapes. It goes in bands, to spare a second window's memory."""
    light = _soft_steps(look, window.get_rect(), shapes, blur)
    rows = [*range(0, light.height, _BAND_STEPS), light.height]
    for first, end in pairwise(rows):
        top, bottom = (row * window.height // light.height for row in (first, end))
        band = light.subsurface(0, first, light.width, end - first)
        band = pygame.transform.scale(band, (window.width, bottom - top))
        window.blit(band, (0, top), special_flags=pygame.BLEND_RGB_MULT)


def _soft_steps(look: Look, area: Rect, shapes: str, blur: float) -> Surface:
    pixel = _SOFT_PIXEL * look.scale
    size = max(round(area.w / pixel), 2), max(round(area.h / pixel), 2)
    small = draw_area(look, area, shapes, size)
    if blur:
        small = pygame.transform.gaussian_blur(small, round(blur / _SOFT_PIXEL))
    step = max(round(_SOFT_STEP * look.scale), 1)
    return pygame.transform.smoothscale(small, (-(-area.w // step), -(-area.h // step)))


def blit_mirrored(target: Surface, left_half: Surface, area: Rect) -> None:
    """Blit a picture at ``area``, and its reflection to the right of that."""
    target.blit(left_half, area)
    target.blit(pygame.transform.flip(left_half, True, False), area.topright)


def cover(target: Surface, tile: Surface, blend: int, origin: tuple[int, int] = (0, 0)) -> None:
    """Repeat a tile over the whole target, one corner falling on ``origin``."""
    w, h = tile.get_size()
    columns = range(origin[0] % w - w, target.get_width(), w)
    rows = range(origin[1] % h - h, target.get_height(), h)
    target.fblits([(tile, (x, y)) for x in columns for y in rows], blend)


def add_grain(target: Surface, depth: int) -> None:
    """Roughen a surface by up to ``depth`` levels either way. It also hides banding."""
    noise = random.Random(_GRAIN_SEED).randbytes(_GRAIN_TILE**2)
    speckle = pygame.image.frombytes(noise, (_GRAIN_TILE, _GRAIN_TILE), "P")
    for sign, blend in ((1, pygame.BLEND_RGB_ADD), (-1, pygame.BLEND_RGB_SUB)):
        levels = (max(sign * (index % (2 * depth + 1) - depth), 0) for index in range(256))
        speckle.set_palette([(level, level, level) for level in levels])
        tile = opaque(speckle.get_size())
        tile.blit(speckle, (0, 0))
        cover(target, tile, blend)


def add_rays(
    look: Look, target: Surface, area: Rect, centre: Point, count: int, lift: tuple[int, int, int]
) -> None:
    """Add a sunburst, too faint to need smoothing, to the surface that covers ``area``."""
    light = opaque(area.size)
    step = 360 / count
    reach = 2 * max(area.size) / look.scale
    for ray in range(count):
        edges = (polar(*centre, reach, 90 + step * (ray + side)) for side in (-0.25, 0.25))
        pygame.draw.polygon(light, lift, _within(look, area, [centre, *edges]))
    target.blit(light, (0, 0), special_flags=pygame.BLEND_RGB_ADD)


def cut_out(look: Look, image: Surface, area: Rect, outline: Iterable[Point]) -> Surface:
    """Cut the surface that covers ``area`` to an outline, whose rough edge needs covering."""
    mask = blank(area.size)
    pygame.draw.polygon(mask, "white", _within(look, area, outline))
    return clip(image, mask)


def _within(look: Look, area: Rect, points: Iterable[Point]) -> list[tuple[int, int]]:
    pixels = (look.point(*point) for point in points)
    return [(x - area.x, y - area.y) for x, y in pixels]
