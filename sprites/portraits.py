"""The faces round the table, each in a metal ring."""

import pygame
from pygame import Surface

from sprites.cache import cached
from sprites.look import Look
from sprites.moods import Mood, in_mood
from sprites.sprite import Sprite, blank, trimmed, with_shadow
from sprites.svg import clip, document, read_art, recolour, render_art, render_svg
from sprites.themes import BLACK, WHITE, Theme

AVATARS: tuple[str, ...] = (
    *("newsboy", "cloche", "halo", "boater"),
    *("beret", "topper", "waves", "scarf"),
)
"""The faces that a player may choose from."""

CHARACTERS: tuple[str, ...] = ("marlowe", "odette", "basil", "zelda", "ines", "hugo", "vera")
DEALER = "dealer"
SILHOUETTE = "silhouette"

_KNOWN = frozenset((*AVATARS, *CHARACTERS, DEALER))
_DISC = document(f'<circle cx="100" cy="100" r="96" fill="{WHITE}"/>', 200, 200)
_DIMMED = (170, 170, 170)
_SHADOW_SHARE = 0.09  # of the diameter
# The renderer loses very thin lines, so smaller portraits are drawn at twice their size.
_FINE_ENOUGH_PX = 128


def portrait(
    look: Look, name: str, diameter: float, dimmed: bool = False, mood: Mood | None = None
) -> Sprite:
    """A portrait and its shadow, in grey when ``dimmed``.

    The name may come from anywhere: one that is not known gets a silhouette.
    """
    return _portrait(look, name if name in _KNOWN else SILHOUETTE, diameter, dimmed, mood)


@cached
def _portrait(look: Look, name: str, diameter: float, dimmed: bool, mood: Mood | None) -> Sprite:
    side = look.px(diameter)
    drawn_side = side if side >= _FINE_ENOUGH_PX else 2 * side
    image = pygame.transform.smoothscale(_framed(look.theme, name, drawn_side, mood), (side, side))
    if dimmed:
        image = _greyed(image)
    beneath = _shadow(look, diameter)
    whole = beneath.image.copy()
    whole.blit(image, beneath.body)
    return Sprite(whole, beneath.body)


@cached
def _shadow(look: Look, diameter: float) -> Sprite:
    disc = render_svg(_DISC.replace(WHITE, BLACK), (look.px(diameter),) * 2)
    return trimmed(with_shadow(look, disc, diameter * _SHADOW_SHARE))


@cached
def _frame(theme: Theme, side: int) -> tuple[Surface, Surface]:
    """The mask of the picture, and the ring."""
    return render_svg(_DISC, (side, side)), render_art("portraits/ring", (side, side), theme)


def _framed(theme: Theme, name: str, side: int, mood: Mood | None) -> Surface:
    source = read_art(f"portraits/{name}")
    source = recolour(in_mood(source, mood) if mood else source, theme)
    disc, ring = _frame(theme, side)
    image = clip(render_svg(source, (side, side)), disc)
    image.blit(ring)
    return image


def _greyed(image: Surface) -> Surface:
    shade = blank(image.get_size())
    shade.fill(_DIMMED)
    return clip(pygame.transform.grayscale(image), shade)
