"""What stands on a backdrop: shoe, tray, spots and lanes, and the winners' honours."""

import math

import pygame
from pygame import Surface

from rules.cards import SHOE_SIZE
from sprites.cache import cached
from sprites.cards import card_back
from sprites.look import Look
from sprites.shapes import ellipse, fill, group, polished, polygon, rounded, shade, stroke
from sprites.sprite import Sprite, blank, halo, stamp, with_shadow
from sprites.svg import draw, render_art
from sprites.themes import BLACK, Theme, mix

_SHOE_BOX = 208, 128
_SHOE_EDGES = 30  # how many card edges stand for a full shoe
_MOST_EDGES = 32  # for eight decks
_EDGE_PITCH = 2.6
_FIRST_EDGE_X = 91
_CARDS_AN_EDGE = 13
_CUT_CARD = "#F0303C"

TRAY_SIZE = 200, 128
_CARDS_A_LAYER = 16
_LAYER_ANGLES = (2, -3, 1, -1, 3, -2, 1, -2, 0)

_MEDALS = {1: "#F6E2A6", 2: "#D5DCE0", 3: "#DB9A68"}
_LAURELS_SIDE = 340


def shoe(look: Look, cards_left: int, size: float = 1.0) -> Sprite:
    """The shoe, whose block of cards shortens as it is dealt from."""
    share = min(max(cards_left / SHOE_SIZE, 0), 1)
    return _shoe(look, math.ceil(share * _SHOE_EDGES), size)


def house_shoe(look: Look, cards_left: int, behind_cut: int, size: float = 1.0) -> Sprite:
    """Eight decks fill it. The cut card stands in the block until the cards before it are dealt."""
    edges = math.ceil(max(cards_left, 0) / _CARDS_AN_EDGE)
    before = cards_left - behind_cut
    cut = min(math.ceil(before / _CARDS_AN_EDGE), edges) if before > 0 else None
    return _shoe(look, edges, size, cut)


@cached
def _shoe(look: Look, edges: int, size: float, cut: int | None = None) -> Sprite:
    w, h = (side * size for side in _SHOE_BOX)
    empty, gate = _shoe_parts(look, w, h)
    image, body = empty.image.copy(), empty.body

    block, weight = _shoe_contents(look, max(edges, _MOST_EDGES), size)
    length = look.px(edges * _EDGE_PITCH * size)
    image.blit(block, body, (0, 0, look.px(_FIRST_EDGE_X * size) + length, body.h))
    image.blit(weight, body.move(length, 0))

    if edges:
        next_card = Sprite.of(card_back(look, 70 * size))
        stamp(image, next_card, (body.x + look.px(45 * size), body.y + look.px(h / 2)))
    image.blit(gate, body)
    if cut is not None:
        tab = rounded(_FIRST_EDGE_X + cut * _EDGE_PITCH - 1, 7, 5, 114, 2)
        shapes = fill(tab, _CUT_CARD) + stroke(tab, BLACK, 0.8, 0.6)
        image.blit(draw(look, w, h, group(f"scale({size})", shapes)), body)
    return Sprite(image, body)


@cached
def _shoe_contents(look: Look, edges: int, size: float) -> tuple[Surface, Surface]:
    """A full block of cards, and the weight behind them, where it stands in an empty shoe."""
    theme, start = look.theme, _FIRST_EDGE_X
    block = fill(
        rounded(89, 16, 2 + edges * _EDGE_PITCH, 96), mix(theme.card_face, theme.wood, 0.55)
    )
    for edge in range(edges):
        colour = theme.card_face if edge % 5 else mix(theme.card_face, theme.wood, 0.18)
        block += fill(rounded(start + edge * _EDGE_PITCH, 16, 1.8, 96), colour)
    wedge = polygon([(start, 16), (start + 22, 28), (start + 22, 100), (start, 112)])
    weight = polished(theme, wedge) + stroke(wedge, theme.metal_dark)
    weight += fill(rounded(start + 7, 42, 8, 44, 4), theme.metal_dark)
    w, h = (side * size for side in _SHOE_BOX)
    scale = f"scale({size})"
    return draw(look, w, h, group(scale, block)), draw(look, w, h, group(scale, weight))


@cached
def _shoe_parts(look: Look, w: float, h: float) -> tuple[Sprite, Surface]:
    """The empty box on its shadow, and the gate that goes over the cards."""
    box = with_shadow(look, ornament(look, "shoe", w, h), 12, alpha=200)
    return box, ornament(look, "shoe_gate", w, h)


def discard_tray(look: Look, cards: int, size: float = 1.0) -> Sprite:
    """The tray of played cards: empty, or a pile that grows."""
    layers = min(math.ceil(max(cards, 0) / _CARDS_A_LAYER), len(_LAYER_ANGLES))
    return _tray(look, layers, size)


@cached
def _tray(look: Look, layers: int, size: float) -> Sprite:
    w, h = (side * size for side in TRAY_SIZE)
    image = ornament(look, "tray", w, h)
    for layer, angle in enumerate(_LAYER_ANGLES[:layers]):
        centre = look.px((98 + layer / 2) * size), look.px((67 - layer) * size)
        stamp(image, Sprite.of(_lying_card(look, 88 * size, angle)), centre)
    return with_shadow(look, image, 10)


@cached
def _lying_card(look: Look, width: float, angle: int) -> Surface:
    # Turned at double size, because turning softens the pattern.
    back = card_back(look, 2 * width)
    padded = blank(back.get_rect().inflate(8, 8).size)
    padded.blit(back, (4, 4))
    turned = pygame.transform.smoothscale_by(pygame.transform.rotozoom(padded, 90 + angle, 1), 0.5)
    return with_shadow(look, turned, 1.5, alpha=110).image


@cached
def bet_spot(look: Look, chip_width: float, lit: bool = False) -> Sprite:
    """The oval that a seat's bet stands in. It is lit while that seat may bet."""
    theme = look.theme
    w, h = chip_width * 1.84 + 4, chip_width * 1.24 + 4
    outer = ellipse(w / 2, h / 2, chip_width * 0.92, chip_width * 0.62)
    inner = ellipse(w / 2, h / 2, chip_width * 0.82, chip_width * 0.54)
    if not lit:
        shapes = fill(outer, BLACK, 0.13) + stroke(outer, theme.metal, 1.8, 0.8)
        return Sprite.of(draw(look, w, h, shapes + stroke(inner, theme.metal, 0.8, 0.5)))
    shapes = fill(outer, theme.metal_light, 0.12) + stroke(outer, theme.metal_light, 3)
    spot = draw(look, w, h, shapes + stroke(inner, theme.metal_light, 1, 0.8))
    light = halo(spot, look.px(7), theme.metal_light, 255)
    light.image.blit(spot, light.body)
    return light


@cached
def lane_fan(look: Look) -> Sprite:
    """The arch printed in a tournament lane, 200 by 330. Its ``midbottom`` is the lane's foot."""
    return Sprite.of(ornament(look, "lane_fan", 200, 330))


@cached
def sitting_out(look: Look) -> Sprite:
    """The outline of the card that a seat is not being dealt, 108 by 150."""
    return Sprite.of(ornament(look, "sitting_out", 108, 150))


@cached
def card_outline(look: Look, w: float, h: float) -> Sprite:
    """Where a card has yet to come."""
    outline = rounded(1, 1, w - 2, h - 2, 10)
    shapes = fill(outline, BLACK, 0.13) + stroke(outline, look.theme.metal, 1.6, 0.7, "7 6")
    return Sprite.of(draw(look, w, h, shapes))


def medal_colour(theme: Theme, place: int) -> str:
    """Gold, silver or bronze for places 1 to 3, and the muted text colour for the rest."""
    return _MEDALS.get(place, theme.muted)


@cached
def podium(look: Look, place: int, w: float, h: float) -> Sprite:
    """A fluted plinth, with no lettering, in the medal colour of ``place`` (1 is the winner)."""
    theme = look.theme
    medal = medal_colour(theme, place)
    dull = mix(medal, theme.panel_bottom, 0.42)
    column = rounded(12, 12, w - 24, h - 12)
    shapes = shade(theme, column, theme.panel_top, theme.panel_bottom) + stroke(column, dull, 1.5)
    for step, x in enumerate((22, 29, 36)):
        foot = h - 20 - step * 26
        shapes += stroke(f"M{x} 19 V{foot} M{w - x} 19 V{foot}", medal, 1.2, 0.45)
    shapes += fill(rounded(20, 0, w - 40, 11), dull) + fill(rounded(0, h - 8, w, 8), dull)
    shapes += shade(theme, rounded(0, 10, w, 9), medal, medal, mix(medal, dull, 0.5))
    return with_shadow(look, draw(look, w, h, shapes), 14)


@cached
def laurels(look: Look, size: float = 1.0) -> Sprite:
    """A wreath and crown, to centre on a portrait that is 208 times ``size`` wide."""
    side = _LAURELS_SIDE * size
    return with_shadow(look, ornament(look, "laurels", side, side), 6)


@cached
def starburst(look: Look, radius: float) -> Sprite:
    """Rays that fade outwards, to go behind a natural."""
    return Sprite.of(ornament(look, "starburst", 2 * radius, 2 * radius))


def ornament(look: Look, name: str, w: float, h: float) -> Surface:
    """A fresh rendering of a file in ``art/room``."""
    return render_art(f"room/{name}", (look.px(w), look.px(h)), look.theme, _shading(look.theme))


def _shading(theme: Theme) -> dict[str, str]:
    """This theme's colour for each highlight and shade that the drawings' gradients use."""
    depth = 0 if theme.flat else 1
    return {
        "#6B4023": mix(theme.wood, theme.metal, 0.24 * depth),
        "#24130A": mix(theme.wood, BLACK, 0.4 * depth),
        "#F5E0A2": mix(theme.metal, theme.metal_light, depth),
        "#E0BD70": mix(theme.metal, theme.metal_light, 0.3 * depth),
        "#B08538": mix(theme.metal, theme.metal_dark, 0.4 * depth),
    }
