"""Nine-slicing: one small drawing serves every size, at the cost of a copy."""

import pygame
from pygame import Rect

from sprites.sprite import Sprite, blank


def stretched(sprite: Sprite, size: tuple[int, int]) -> Sprite:
    """Grow a sprite's body to ``size`` pixels by repeating its middle row and middle column.

    A body that is already wider or taller than that keeps its own width or height.
    """
    source = sprite.image
    extra_x, extra_y = max(size[0] - sprite.body.w, 0), max(size[1] - sprite.body.h, 0)
    image = blank((source.get_width() + extra_x, source.get_height() + extra_y))
    for x, w, new_x, new_w in _slices(source.get_width(), sprite.body.centerx, extra_x):
        for y, h, new_y, new_h in _slices(source.get_height(), sprite.body.centery, extra_y):
            target = image.subsurface(new_x, new_y, new_w, new_h)
            pygame.transform.scale(source.subsurface(x, y, w, h), (new_w, new_h), target)
    body = Rect(sprite.body.topleft, (sprite.body.w + extra_x, sprite.body.h + extra_y))
    return Sprite(image, body)


def _slices(length: int, middle: int, extra: int) -> list[tuple[int, int, int, int]]:
    """The start and length of each slice along one side, before and after it is stretched."""
    if not extra:
        return [(0, length, 0, length)]
    rest = length - middle - 1
    slices = [
        (0, middle, 0, middle),
        (middle, 1, middle, 1 + extra),
        (middle + 1, rest, middle + 1 + extra, rest),
    ]
    return [piece for piece in slices if piece[1] > 0]
