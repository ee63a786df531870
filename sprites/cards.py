"""Playing cards as sprites: at rest, in motion and on show.

Wherever a card is asked for, ``None`` means its back. A tilt is in degrees, anticlockwise. The
body of a tilted card is the upright card about the same centre, so tilting never moves it.
"""

from dataclasses import dataclass
from enum import Enum
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from rules.cards import Card
from sprites.cache import cached
from sprites.card_backs import with_back
from sprites.card_faces import Layout, print_back, print_face
from sprites.card_parts import ART_HEIGHT, ART_WIDTH, Size, paper
from sprites.look import Look
from sprites.sprite import Sprite, blank, halo, trimmed, with_shadow
from sprites.themes import BLACK, Theme


class CardSize(Enum):
    """In grid units. ``step`` is the least offset that leaves the index of a covered card clear."""

    L = (136, 190, 44)
    M = (104, 146, 33)
    S = (84, 118, 28)
    XS = (64, 90, 24)
    TIER = (64, 64, 24)  # for very long hands, which lie in tiers

    def __init__(self, width: int, height: int, step: int) -> None:
        self.width = width
        self.height = height
        self.step = step


@dataclass(frozen=True, slots=True)
class _Shadow:
    blur: float
    alpha: int
    offset: tuple[float, float]


# Shadows fall to the left, to part each card from the one that it covers.
_TABLE_SHADOW = _Shadow(blur=6, alpha=150, offset=(-2, 3))
_CROWDED_SHADOW = _Shadow(blur=3, alpha=140, offset=(-1, 2))
_SHOWPIECE_SHADOW = _Shadow(blur=24, alpha=200, offset=(-2, 12))

_DIMMED = (212, 212, 212)  # 83%
# Turning softens a picture. Below this scale it shows, so cards are turned larger than life.
_FINE_SCALE = 1.3
_TURNING_ZOOM = 1.5
_FINE_WIDTH_PX = 260  # nor does it show on a card this wide, such as the lobby's
_TURNING_MARGIN_PX = 2

_MOTION_STEPS = 50  # a zoom or a width moves in fiftieths
_MOTION_FRAMES_KEPT = 8
# Smooth turning costs several times more, so a wider card gets it only as it slows to settle.
_SMOOTH_WITHIN = ((72, 360), (104, 12), (177, 4))
"""Up to each width in pixels, the tilt within which a card is turned smoothly."""


def card_sprite(
    look: Look,
    card: Card | None,
    size: CardSize,
    tilt: int = 0,
    dimmed: bool = False,
    bare: bool = False,
) -> Sprite:
    """A card on the table. A bust is ``dimmed``; a ``bare`` XS card shows its index alone.

    Larger cards are never bare, and a TIER card always is.
    """
    layout = _layout(size, bare)
    shadow = _TABLE_SHADOW if layout is Layout.FULL else _CROWDED_SHADOW
    return _card(look, card, size.width, size.height, layout, shadow, tilt, dimmed)


def card_in_motion(
    look: Look,
    card: Card | None,
    size: CardSize,
    tilt: float,
    zoom: float,
    width_share: float = 1.0,
    resting_tilt: int = 0,
) -> Sprite:
    """One frame of a card in flight, or mid-flip when it shows only a share of its width.

    Frames are made from the sprite at its `resting_tilt`, and never enter the shared cache.
    """
    across = round(zoom * width_share * _MOTION_STEPS) / _MOTION_STEPS
    down = round(zoom * _MOTION_STEPS) / _MOTION_STEPS
    upright, tilt = card_sprite(look, card, size, resting_tilt), tilt - resting_tilt
    if (round(tilt), across, down) == (0, 1, 1):
        return upright
    smooth = any(upright.body.w <= width and abs(tilt) <= most for width, most in _SMOOTH_WITHIN)
    return _motion_frame(upright, round(tilt), across, down, smooth)


def showpiece(look: Look, card: Card | None, width: float, tilt: int = 0) -> Sprite:
    """A large card with a deep shadow."""
    return _card(look, card, width, _height(width), Layout.FULL, _SHOWPIECE_SHADOW, tilt, False)


@cached
def card_back(look: Look, width: float) -> Surface:
    """An upright back with no shadow, for the shoe and the discard tray."""
    return print_back(look.theme, (look.px(width), look.px(_height(width))))


@cached
def back_sample(look: Look, back: str, width: float) -> Sprite:
    """One of the backs on offer, whichever is in use."""
    size = look.px(width), look.px(_height(width))
    return with_shadow(look, print_back(with_back(look.theme, back), size))


def _layout(size: CardSize, bare: bool) -> Layout:
    if size is CardSize.XS:
        return Layout.BARE if bare else Layout.COMPACT
    return Layout.BARE if size is CardSize.TIER else Layout.FULL


def _oversampling(look: Look, size: Size, tilt: int) -> float:
    is_coarse = look.scale < _FINE_SCALE and size[0] < _FINE_WIDTH_PX
    return _TURNING_ZOOM if tilt and is_coarse else 1


def _height(width: float) -> float:
    return width * ART_HEIGHT / ART_WIDTH


@cached
def _card(
    look: Look,
    card: Card | None,
    width: float,
    height: float,
    layout: Layout,
    shadow: _Shadow,
    tilt: int,
    dimmed: bool,
) -> Sprite:
    size = look.px(width), look.px(height)
    oversampling = _oversampling(look, size, tilt)
    large = round(size[0] * oversampling), round(size[1] * oversampling)
    sheet = _print(look.theme, card, large, layout)
    if dimmed:
        _dim(sheet)
    if tilt:
        sheet = pygame.transform.smoothscale_by(_turn(sheet, tilt), 1 / oversampling)
    beneath = _shadow(look, size, shadow, tilt)
    image = beneath.image.copy()
    image.blit(sheet, sheet.get_rect(center=beneath.body.center))
    return Sprite(image, beneath.body, card=card)


def _print(theme: Theme, card: Card | None, size: Size, layout: Layout) -> Surface:
    return print_back(theme, size) if card is None else print_face(theme, card, size, layout)


def _dim(sheet: Surface) -> None:
    grey = blank(sheet.get_size())
    grey.fill(_DIMMED)
    sheet.blit(grey, special_flags=pygame.BLEND_RGBA_MULT)


def _turn(sheet: Surface, tilt: int) -> Surface:
    """Turn smoothly. Without a clear margin, the edges would come out jagged."""
    margin = _TURNING_MARGIN_PX
    padded = blank(sheet.get_rect().inflate(2 * margin, 2 * margin).size)
    padded.blit(sheet, (margin, margin))
    return pygame.transform.rotozoom(padded, tilt, 1)


@cached
def _shadow(look: Look, size: Size, shadow: _Shadow, tilt: int) -> Sprite:
    """The shadow alone, which all cards of a size and tilt share. Its body is where they lie."""
    outline = pygame.transform.rotate(paper(look.theme, size), tilt)
    blurred = halo(outline, look.px(shadow.blur), BLACK, shadow.alpha)
    body = Rect((0, 0), size)
    body.center = blurred.body.center
    body.move_ip(-look.px(shadow.offset[0]), -look.px(shadow.offset[1]))
    return trimmed(Sprite(blurred.image, body))


@lru_cache(maxsize=_MOTION_FRAMES_KEPT)
def _motion_frame(upright: Sprite, tilt: int, across: float, down: float, smooth: bool) -> Sprite:
    def stretch(size: Size) -> Size:
        return max(round(size[0] * across), 1), max(round(size[1] * down), 1)

    image = pygame.transform.smoothscale(upright.image, stretch(upright.image.get_size()))
    if tilt and smooth:
        image = pygame.transform.rotozoom(image, tilt, 1)
    elif tilt:
        image = pygame.transform.rotate(image, tilt)
    # The shadow puts the card off the image's centre, which is what the image turns about.
    off_centre = pygame.Vector2(upright.body.center) - upright.image.get_rect().center
    off_centre = pygame.Vector2(off_centre.x * across, off_centre.y * down).rotate(-tilt)
    body = Rect((0, 0), stretch(upright.body.size))
    body.center = image.get_rect().move(round(off_centre.x), round(off_centre.y)).center
    return Sprite(image, body)
