"""Expressions. A file in ``art/moods`` holds the groups of a portrait that its mood redraws."""

import re
from enum import StrEnum

from sprites.svg import read_art

_FEATURE = re.compile(r'<g id="(eyes|brows|mouth)">.*?</g>', re.DOTALL)
_STROKE = re.compile(r'stroke="(#\w{6})"')
_OWN_COLOUR = "#00FF00"
"""In a mood's file, this stands for the colour of the feature that is replaced."""


class Mood(StrEnum):
    GLAD = "glad"
    THRILLED = "thrilled"
    SHOCKED = "shocked"
    GLUM = "glum"
    CROSS = "cross"


def in_mood(portrait: str, mood: Mood) -> str:
    """A portrait's SVG with another expression. One with no face stays as it is."""
    features = {found[1]: found[0] for found in _FEATURE.finditer(read_art(f"moods/{mood}"))}

    def redrawn(old: re.Match[str]) -> str:
        new, colour = features.get(old[1], old[0]), _STROKE.search(old[0])
        return new.replace(_OWN_COLOUR, colour[1]) if colour else new

    return _FEATURE.sub(redrawn, portrait)
