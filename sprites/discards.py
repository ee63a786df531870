"""A house's discard tray, seen from the side so that its height can be read in decks."""

from rules.cards import DECK
from sprites.cache import cached
from sprites.card_backs import back_colour
from sprites.furniture import TRAY_SIZE, ornament
from sprites.look import Look
from sprites.shapes import fill, group, polygon, rounded, stroke
from sprites.sprite import Sprite, with_shadow
from sprites.svg import draw
from sprites.themes import mix

_LEFT, _WIDTH = 30, 118
_FLOOR, _FULL_HEIGHT = 112, 88
_SCALE_X = 160
_TOP_DEPTH = 6
_EDGE_PITCH = 2.75
_MOST_DECKS_WITH_HALVES = 4


def discard_holder(look: Look, cards: int, decks: int, size: float = 1.0) -> Sprite:
    """Full when it holds the whole shoe. Its scale has a long mark for each deck."""
    share = min(max(cards / (decks * len(DECK)), 0), 1)
    return _holder(look, max(round(share * _FULL_HEIGHT), cards > 0), decks, size)


@cached
def _holder(look: Look, height: int, decks: int, size: float) -> Sprite:
    w, h = (side * size for side in TRAY_SIZE)
    empty = _empty(look, w, h)
    shapes = (_pile(look, height, size) if height else "") + _scale(look, decks)
    image = empty.image.copy()
    image.blit(draw(look, w, h, group(f"scale({size})", shapes)), empty.body)
    return Sprite(image, empty.body)


@cached
def _empty(look: Look, w: float, h: float) -> Sprite:
    return with_shadow(look, ornament(look, "holder", w, h), 10)


def _pile(look: Look, height: int, size: float) -> str:
    """Drawn large, its cards stay thin."""
    fine = min(1.6 / size, 1)
    theme, top, right = look.theme, _FLOOR - height, _LEFT + _WIDTH
    shapes = fill(rounded(_LEFT, top, _WIDTH, height), theme.card_face)
    for edge in range(1, int(height / _EDGE_PITCH / fine) + 1):
        line = f"M{_LEFT} {_FLOOR - edge * _EDGE_PITCH * fine} H{right}"
        shapes += stroke(line, mix(theme.card_face, theme.wood, 0.45), 0.7 * fine)
    far = top - _TOP_DEPTH * fine
    back = polygon([(_LEFT, top), (_LEFT + 8, far), (right - 8, far), (right, top)])
    return shapes + fill(back, back_colour(theme)) + stroke(back, theme.card_face, 0.8 * fine)


def _scale(look: Look, decks: int) -> str:
    marks = 2 if decks <= _MOST_DECKS_WITH_HALVES else 1
    shapes = stroke(f"M{_SCALE_X} {_FLOOR} v{-_FULL_HEIGHT}", look.theme.metal, 1.6)
    for mark in range(decks * marks + 1):
        y, length = _FLOOR - _FULL_HEIGHT * mark / (decks * marks), 9 if mark % marks else 18
        shapes += stroke(f"M{_SCALE_X - 5} {y} h{length + 5}", look.theme.metal_light, 1.8)
    return shapes
