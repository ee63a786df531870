"""Card backs other than a theme's own, one for each file in ``art/cards/backs``."""

from dataclasses import dataclass, replace
from functools import lru_cache

from sprites.themes import Theme


@dataclass(frozen=True, slots=True)
class CardBack:
    name: str
    ground: str
    """Its main colour, for where a back is too small to show its pattern."""


CARD_BACKS = {
    "fans": CardBack("Fans", "#0F5257"),
    "stars": CardBack("Night sky", "#18235A"),
    "chevrons": CardBack("Chevrons", "#4B1F63"),
    "waves": CardBack("Ocean liner", "#14609A"),
    "skyline": CardBack("Skyline", "#B4501E"),
    "crown": CardBack("Crown", "#15151A"),
}


@lru_cache(maxsize=16)
def with_back(theme: Theme, back: str) -> Theme:
    """A name that is not known, such as an empty one, gives the theme's own back."""
    return replace(theme, back=back if back in CARD_BACKS else "")


def back_art(theme: Theme) -> str:
    return f"backs/{theme.back}" if theme.back else "back"


def back_colour(theme: Theme) -> str:
    return CARD_BACKS[theme.back].ground if theme.back else theme.card_back
