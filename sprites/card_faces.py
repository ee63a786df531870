"""Where everything is printed on a card. Positions are on the art's grid, 100 wide by 140 tall."""

from dataclasses import dataclass
from enum import Enum, auto

import pygame
from pygame import Rect, Surface

from rules.cards import Card, Rank
from sprites import card_parts as parts
from sprites.card_backs import back_art
from sprites.card_parts import ART_HEIGHT, ART_WIDTH, Size
from sprites.themes import Theme


class Layout(Enum):
    FULL = auto()
    COMPACT = auto()  # a larger index, beside one pip or a court figure's head
    BARE = auto()  # the larger index alone


@dataclass(frozen=True, slots=True)
class _Index:
    """The rank and suit in the corner."""

    x: float
    rank_top: float
    rank_height: float
    widest_rank: float
    suit_top: float
    suit_size: float


_INDEX = _Index(x=17, rank_top=7.5, rank_height=23, widest_rank=25, suit_top=35, suit_size=18)
_LARGE_INDEX = _Index(x=19, rank_top=7, rank_height=32, widest_rank=31, suit_top=44, suit_size=26)

COURTS = (Rank.JACK, Rank.QUEEN, Rank.KING)
_MIDDLE = ART_HEIGHT / 2
_PANEL_X = 62
_COLUMN_OFFSET = 15
# For each number: the size of its pips, the rows that hold a pair, and the rows that hold one.
_PIPS: dict[Rank, tuple[float, tuple[float, ...], tuple[float, ...]]] = {
    Rank.ACE: (34, (), (69.5,)),
    Rank.TWO: (31, (), (40, 100)),
    Rank.THREE: (31, (), (34, 70, 106)),
    Rank.FOUR: (24, (32, 108), ()),
    Rank.FIVE: (24, (30, 110), (70,)),
    Rank.SIX: (24, (30, 70, 110), ()),
    Rank.SEVEN: (22, (28, 70, 112), (49,)),
    Rank.EIGHT: (22, (28, 70, 112), (49, 91)),
    Rank.NINE: (20, (22, 49, 91, 118), (70,)),
    Rank.TEN: (20, (22, 57, 83, 118), (39.5, 100.5)),
}
_SASH_PIP_SIZE = 9.5

_COMPACT_PIP = (68, 62, 46)  # x, y and size
_CAMEO = (40, 7, 54, 77)  # the window that shows a compact card's court figure
_CAMEO_SOURCE = (41.4, 6.4)  # the point of the figure at that window's top left
_CAMEO_ZOOM = 1.25
_BACK_BORDER = 5


def print_back(theme: Theme, size: Size) -> Surface:
    """A card's back. On a squat card the pattern is cropped, not squashed."""
    sheet = parts.paper(theme, size).copy()
    unit = size[0] / ART_WIDTH
    pattern = parts.ornament(theme, back_art(theme), (size[0], round(ART_HEIGHT * unit)))
    sheet.set_clip(sheet.get_rect().inflate(0, -2 * int(_BACK_BORDER * unit)))
    sheet.blit(pattern, pattern.get_rect(center=sheet.get_rect().center))
    sheet.set_clip(None)
    return sheet


def print_face(theme: Theme, card: Card, size: Size, layout: Layout) -> Surface:
    """A card's face, ``size`` pixels, on a new surface."""
    face = _Face(theme, card, size)
    is_court = card.rank in COURTS
    if layout is Layout.FULL and is_court:
        face.print_court()
        # Only courts have a second index, so that a 6 is never taken for a 9.
        face.print_index(_INDEX, inverted=True)
    elif layout is Layout.FULL:
        face.print_pips()
    elif layout is Layout.COMPACT and is_court:
        face.print_cameo()
    elif layout is Layout.COMPACT:
        face.print_pip(*_COMPACT_PIP)
    face.print_index(_INDEX if layout is Layout.FULL else _LARGE_INDEX)
    return face.sheet


class _Face:
    def __init__(self, theme: Theme, card: Card, size: Size) -> None:
        self.theme = theme
        self.card = card
        self.size = size
        self.colour = parts.suit_colour(theme, card.suit)
        self.sheet = parts.paper(theme, size).copy()

    def px(self, length: float) -> int:
        return max(round(length * self.size[0] / ART_WIDTH), 1)

    def print_pip(self, x: float, y: float, side: float, inverted: bool = False) -> None:
        pip = parts.pip(self.theme, self.card.suit, self.px(side), self.colour)
        if inverted:
            pip = pygame.transform.flip(pip, False, True)
        self.sheet.blit(pip, (self._left(pip, x), self.px(y - side / 2)))

    def print_index(self, index: _Index, inverted: bool = False) -> None:
        height, widest = self.px(index.rank_height), self.px(index.widest_rank)
        rank = parts.rank_mark(self.card.rank, height, widest, self.colour)
        suit = parts.pip(self.theme, self.card.suit, self.px(index.suit_size), self.colour)
        for mark, top in (rank, index.rank_top), (suit, index.suit_top):
            self._print(mark, self._left(mark, index.x), self.px(top), inverted)

    def print_pips(self) -> None:
        backing = "ace" if self.card.rank is Rank.ACE else "panel"
        self.sheet.blit(parts.ornament(self.theme, backing, self.size))
        side, pairs, singles = _PIPS[self.card.rank]
        places = [(_PANEL_X + dx, y) for y in pairs for dx in (-_COLUMN_OFFSET, _COLUMN_OFFSET)]
        for x, y in places + [(_PANEL_X, y) for y in singles]:
            self.print_pip(x, y, side, inverted=y > _MIDDLE)

    def print_court(self) -> None:
        half = parts.court_figure(self.theme, self.card.rank, self.card.suit, self.size)
        self._print(half, 0, 0, inverted=False)
        self._print(half, 0, 0, inverted=True)
        self.sheet.blit(parts.ornament(self.theme, "court-frame", self.size))
        self.print_pip(ART_WIDTH / 2, _MIDDLE, _SASH_PIP_SIZE)

    def print_cameo(self) -> None:
        zoomed = self.px(ART_WIDTH * _CAMEO_ZOOM), self.px(ART_HEIGHT * _CAMEO_ZOOM)
        figure = parts.court_figure(self.theme, self.card.rank, self.card.suit, zoomed)
        window = Rect([self.px(length) for length in _CAMEO])
        source = [self.px(length * _CAMEO_ZOOM) for length in _CAMEO_SOURCE]
        self.sheet.blit(figure, window, Rect(source, window.size))
        pygame.draw.rect(self.sheet, parts.gilt(self.theme), window, self.px(1))

    def _print(self, image: Surface, left: int, top: int, inverted: bool) -> None:
        """Print at a pixel position, which is counted from the opposite corner when inverted."""
        if inverted:
            image = pygame.transform.flip(image, True, True)
            left = self.size[0] - left - image.get_width()
            top = self.size[1] - top - image.get_height()
        self.sheet.blit(image, (left, top))

    def _left(self, image: Surface, centre_x: float) -> int:
        return round(centre_x * self.size[0] / ART_WIDTH - image.get_width() / 2)
