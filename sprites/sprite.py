"""A finished picture, and the shadows and glows that go round one."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import pygame
from pygame import Color, Rect, Surface

from rules.cards import Card
from sprites.look import Look
from sprites.themes import BLACK

# A blur costs area times radius, so it is done on a copy shrunk to this radius.
_WORKING_BLUR_PX = 2
_FAINTEST_ALPHA = 3  # that can be seen
_SHADOW_DROP = 0.6  # as a share of the blur


@dataclass(frozen=True, slots=True, eq=False)
class Sprite:
    """An image, and where in it the thing itself lies, without its shadow or glow.

    Both are in pixels. Sprites are shared through the cache: never draw on ``image``.
    """

    image: Surface
    body: Rect
    words: tuple[str, ...] = ()
    """Each line of text in the image, as it is drawn."""
    card: Card | None = None
    """The card whose face it shows, for a listener."""

    @classmethod
    def of(cls, image: Surface) -> Sprite:
        """A sprite whose body is its whole image."""
        return cls(image, image.get_rect())


def blank(size: tuple[int, int], colour: str | None = None) -> Surface:
    """A transparent surface in the window's channel order.

    Name the ``colour`` that will be drawn on it if it is to be scaled or turned: filters blend
    transparent pixels in, and black ones would leave a dark fringe.
    """
    surface = Surface(size, pygame.SRCALPHA, 32)
    if colour is not None:
        surface.fill((*Color(colour)[:3], 0))
    return surface


def opaque(size: tuple[int, int]) -> Surface:
    """A black surface with no alpha, which a window copies rather than blends."""
    return Surface(size, 0, 32)


def stamp(target: Surface, sprite: Sprite, centre: tuple[float, float]) -> None:
    """Blit a sprite on a surface that is still being made, its body centred on a pixel."""
    x, y = sprite.body.center
    target.blit(sprite.image, (round(centre[0]) - x, round(centre[1]) - y))


def trimmed(sprite: Sprite) -> Sprite:
    """Without its clear margins. For what moves, since all that it covers is repainted."""
    ink = sprite.image.get_bounding_rect(_FAINTEST_ALPHA).union(sprite.body)
    ink = ink.clip(sprite.image.get_rect())
    image = sprite.image.subsurface(ink).copy()
    return replace(sprite, image=image, body=sprite.body.move(-ink.x, -ink.y))


def tinted(image: Surface, colour: str, alpha: int = 255) -> Surface:
    """The silhouette of an image in one colour, its opacity scaled by ``alpha``."""
    # Blend blits are vectorised on every platform, which blend fills are not.
    silhouette = blank(image.get_size(), "#FFFFFF")
    silhouette.blit(image, (0, 0), special_flags=pygame.BLEND_RGBA_MAX)
    paint = blank(image.get_size())
    paint.fill((*Color(colour)[:3], alpha))
    silhouette.blit(paint, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return silhouette


def halo(image: Surface, radius: int, colour: str, alpha: int) -> Sprite:
    """An image's silhouette, blurred by ``radius`` pixels. The body is where the image would be."""
    working = min(max(radius, 1), _WORKING_BLUR_PX)
    shrink = max(radius / working, 1)
    margin = 2 * radius + math.ceil(shrink)  # the blur reaches twice its radius
    width, height = image.get_size()
    padded = blank((width + 2 * margin, height + 2 * margin))
    padded.blit(image, (margin, margin))
    small_size = round(padded.width / shrink), round(padded.height / shrink)
    small = pygame.transform.smoothscale(padded, small_size)
    small = tinted(pygame.transform.gaussian_blur(small, working), colour, alpha)
    enlarged = pygame.transform.smoothscale(small, padded.get_size())
    return Sprite(enlarged, Rect(margin, margin, width, height))


def with_shadow(look: Look, sprite: Sprite | Surface, blur: float = 8, alpha: int = 150) -> Sprite:
    """The sprite over its own soft shadow, which falls straight down."""
    return _over_halo(sprite, look.px(blur), BLACK, alpha, (0, look.px(blur * _SHADOW_DROP)))


def with_glow(
    look: Look, sprite: Sprite | Surface, colour: str, blur: float = 16, alpha: int = 190
) -> Sprite:
    """The sprite with coloured light spilling evenly round it."""
    return _over_halo(sprite, look.px(blur), colour, alpha, (0, 0))


def _over_halo(
    sprite: Sprite | Surface, radius: int, colour: str, alpha: int, offset: tuple[int, int]
) -> Sprite:
    if isinstance(sprite, Surface):
        sprite = Sprite.of(sprite)
    reach = max(abs(offset[0]), abs(offset[1]))
    behind = halo(sprite.image, radius, colour, alpha)
    image, place = behind.image, behind.body.move(-offset[0], -offset[1])
    if not image.get_rect().contains(place):
        image = blank(image.get_rect().inflate(2 * reach, 2 * reach).size)
        image.blit(behind.image, (reach, reach))
        place.move_ip(reach, reach)
    image.blit(sprite.image, place)
    return Sprite(image, sprite.body.move(place.topleft), sprite.words)
