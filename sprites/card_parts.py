"""The pieces that cards are printed from. Each is cached, and measured in pixels."""

import math

import pygame
from pygame import Surface

from rules.cards import Rank, Suit
from sprites.cache import cached
from sprites.fonts import Face, font_file, open_font
from sprites.sprite import blank
from sprites.svg import document, render_art, render_svg
from sprites.themes import BLACK, WHITE, Theme, mix

Size = tuple[int, int]

ART_WIDTH = 100
ART_HEIGHT = 140

# The colours in art/cards that stand for something else.
_DRAWN_GILT = "#B98F3C"
_DRAWN_PANEL = "#F3E7C6"
_DRAWN_RED = "#BE1E2D"
_DRAWN_BLACK = "#171B24"
_DRAWN_TRIM = "#1D3557"
_DRAWN_SKIN = "#F3D0B0"
_DRAWN_HAIR = "#8E3B1C"

_NAVY = "#1D3557"
_JADE = "#17806B"
_COURT_SKIN_AND_HAIR = {
    Suit.SPADES: ("#EBC29C", "#1A1820"),
    Suit.HEARTS: ("#F3D0B0", "#8E3B1C"),
    Suit.DIAMONDS: ("#CF9668", "#43261A"),
    Suit.CLUBS: ("#AD764E", "#1A1820"),
}

SHARED_COURT = 210, 294  # smaller figures are scaled from this, in a twentieth of the time
_COURT_SHARE = 0.52  # of the card's height
_CORNER_RADIUS = 7
_EDGE_WIDTH = 0.8
_RANK_EM = 144
_TALLEST_FROM_ONE_EM = 64  # pixels; a taller rank is set in a multiple of that em
# Corners, as shares of the bowl. Poppins' own tail hangs so low that it joins the suit beneath.
_QUEENS_TAIL = ((0.42, 0.6), (0.62, 0.6), (1.02, 1.07), (0.82, 1.07))


def suit_colour(theme: Theme, suit: Suit) -> str:
    return {
        Suit.SPADES: theme.spade,
        Suit.HEARTS: theme.heart,
        Suit.DIAMONDS: theme.diamond,
        Suit.CLUBS: theme.club,
    }[suit]


def gilt(theme: Theme) -> str:
    """The colour of fine lines on a face: the theme's metal, dark enough to show on paper."""
    return mix(WHITE, BLACK, 0.6) if theme.flat else mix(theme.metal, theme.metal_dark, 0.35)


@cached
def paper(theme: Theme, size: Size) -> Surface:
    """A blank card of any proportions, lit from above."""
    width, height = size
    unit = width / ART_WIDTH
    if theme.flat:
        top, bottom, edge = theme.card_face, theme.card_face, BLACK
    else:
        top = mix(theme.card_face, WHITE, 0.55)
        bottom = mix(theme.card_face, theme.metal, 0.14)
        edge = mix(theme.card_face, theme.metal_dark, 0.6)
    line = _EDGE_WIDTH * unit
    shapes = f"""
        <linearGradient id="light" x1="0%" y1="0%" x2="0%" y2="100%">
          <stop offset="0" stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/>
        </linearGradient>
        <rect x="{line / 2}" y="{line / 2}" width="{width - line}" height="{height - line}"
              rx="{_CORNER_RADIUS * unit}" fill="url(#light)"
              stroke="{edge}" stroke-width="{line}"/>"""
    return render_svg(document(shapes, width, height), size)


@cached
def ornament(theme: Theme, name: str, size: Size) -> Surface:
    """A drawing in ``art/cards`` that is the same for every suit."""
    panel = theme.card_face if theme.flat else mix(theme.card_face, theme.metal, 0.17)
    return render_art(f"cards/{name}", size, theme, {_DRAWN_GILT: gilt(theme), _DRAWN_PANEL: panel})


@cached
def pip(theme: Theme, suit: Suit, side: int, colour: str) -> Surface:
    swaps = {_DRAWN_RED: colour, _DRAWN_BLACK: colour}
    return render_art(f"cards/{suit.name.lower()}", (side, side), theme, swaps)


@cached
def court_figure(theme: Theme, rank: Rank, suit: Suit, size: Size) -> Surface:
    """The upper half of a jack, queen or king, on a clear surface, for a card of this size."""
    if size[0] < SHARED_COURT[0]:
        shared = court_figure(theme, rank, suit, SHARED_COURT)
        height = round(shared.height * size[1] / SHARED_COURT[1])
        return pygame.transform.smoothscale(shared, (size[0], height))
    is_red = suit in (Suit.HEARTS, Suit.DIAMONDS)
    skin, hair = _COURT_SKIN_AND_HAIR[suit]
    swaps = {
        _DRAWN_RED: suit_colour(theme, suit) if is_red or theme.flat else _NAVY,
        _DRAWN_TRIM: _NAVY if is_red else _JADE,
        _DRAWN_SKIN: skin,
        _DRAWN_HAIR: hair,
    }
    whole = render_art(f"cards/{rank.name.lower()}", size, theme, swaps)
    return whole.subsurface(0, 0, whole.width, round(whole.height * _COURT_SHARE)).copy()


@cached
def rank_mark(rank: Rank, height: int, widest: int, colour: str) -> Surface:
    """A rank exactly ``height`` tall, condensed if need be. Only a queen's tail hangs lower."""
    large, capital = _large_rank(rank, colour, _RANK_EM * math.ceil(height / _TALLEST_FROM_ONE_EM))
    shrink = height / capital
    width = min(max(round(large.get_width() * shrink), 1), widest)
    return pygame.transform.smoothscale(large, (width, round(large.get_height() * shrink)))


@cached
def _large_rank(rank: Rank, colour: str, em: int) -> tuple[Surface, int]:
    """With the height of its capital. Cards of every size share it, since a new font is slow."""
    font = open_font(font_file(Face.DISPLAY), em)
    letters = "O" if rank is Rank.QUEEN else rank.label
    large = _set_tightly([font.render(letter, True, colour) for letter in letters], colour)
    return _with_tail(large, colour) if rank is Rank.QUEEN else large, large.height


def _set_tightly(glyphs: list[Surface], colour: str) -> Surface:
    """Glyphs side by side with no margins, and just enough room between them to stay apart."""
    inks = [glyph.get_bounding_rect() for glyph in glyphs]
    height = max(ink.height for ink in inks)
    gap = height // 7
    line = blank((sum(ink.width + gap for ink in inks) - gap, height), colour)
    x = 0
    for glyph, ink in zip(glyphs, inks, strict=True):
        line.blit(glyph, (x, (height - ink.height) // 2), ink, pygame.BLEND_RGBA_MAX)
        x += ink.width + gap
    return line


def _with_tail(bowl: Surface, colour: str) -> Surface:
    width, height = bowl.get_size()
    corners = [(x * width, y * height) for x, y in _QUEENS_TAIL]
    right, bottom = max(corners)
    letter = blank((round(right), round(bottom)), colour)
    letter.blit(bowl, (0, 0), special_flags=pygame.BLEND_RGBA_MAX)
    pygame.draw.polygon(letter, colour, corners)
    return letter
