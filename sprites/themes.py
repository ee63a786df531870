"""Colour themes, read from ``themes.toml``."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from pygame import Color

BLACK = "#000000"
WHITE = "#FFFFFF"


@dataclass(frozen=True, slots=True)
class Theme:
    """A colour, as ``#RRGGBB``, for each role in the room."""

    id: str
    name: str
    flat: bool  # no grain and no gradients, for high contrast
    felt_lit: str
    felt_mid: str
    felt_edge: str
    room: str
    rail: str
    wood: str
    panel_top: str
    panel_bottom: str
    metal_light: str
    metal: str
    metal_dark: str
    text: str
    muted: str
    ink: str  # dark text on metal
    card_face: str
    card_back: str
    spade: str
    heart: str
    diamond: str
    club: str
    good: str
    loss: str
    bust: str
    ai: str
    ai_text: str
    back: str = ""  # a card back of the player's choosing, in place of the theme's own

    def __hash__(self) -> int:
        return hash(self.id)


def mix(a: str, b: str, t: float) -> str:
    """The colour that lies the share ``t`` (held to 0..1) of the way from ``a`` to ``b``."""
    colour = Color(a).lerp(b, min(max(t, 0), 1))
    return f"#{colour.r:02X}{colour.g:02X}{colour.b:02X}"


def _read_themes() -> dict[str, Theme]:
    tables = tomllib.loads(Path(__file__).with_name("themes.toml").read_text(encoding="utf-8"))
    return {theme_id: Theme(id=theme_id, **table) for theme_id, table in tables.items()}


THEMES = _read_themes()
