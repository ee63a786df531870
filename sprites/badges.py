"""Tags, the pills that show a hand's total, and the countdown ring."""

import math
from enum import Enum, auto

from sprites.cache import cached
from sprites.icons import icon
from sprites.look import Look
from sprites.shapes import arc, circle, fill, polar, polished, rounded, stroke
from sprites.sprite import Sprite, stamp, with_shadow
from sprites.stretch import stretched
from sprites.svg import draw
from sprites.text import TAG, Face, TextStyle, label, least_width
from sprites.themes import BLACK, WHITE, Theme, mix

_WIDTH_STEP = 6  # pills of like width share a shape
_EVEN_MIDDLE = 18  # with straight sides this long, a pill and its shadow can be stretched
_STAKE_STYLE = TextStyle(Face.SEMIBOLD, 16)
_STAKE_CHIP_ROOM = 24
_STAKE_END_ROOM = 11

_RING_RADIUS = 48
_RING_STROKE = 8
_RING_SIDE = 112
_RING_STEPS = 90


class PillKind(Enum):
    PLAIN = auto()
    ACTIVE = auto()
    BUST = auto()
    NATURAL = auto()
    WIN = auto()
    PUSH = auto()
    LOSS = auto()
    TIME = auto()


@cached
def tag(look: Look, text: str, colour: str | None = None) -> Sprite:
    """A word or two on a light block, in the colour that marks AI unless told otherwise."""
    words = label(look, text, TAG, look.theme.ai_text)
    w, h = words.body.w / look.scale + 11, look.text_size(TAG.size) + 5
    image = draw(look, w, h, fill(rounded(0, 0, w, h, 4), colour or look.theme.ai))
    stamp(image, words, image.get_rect().center)
    return Sprite(image, image.get_rect(), words.words)


@cached
def title_count(look: Look, titles: int, size: float = 22) -> Sprite:
    """A crown and a number, on brass."""
    figure = label(look, str(titles), TextStyle(Face.BOLD, size), look.theme.ink)
    side, margin = size * 1.15, size * 0.45
    w = figure.body.w / look.scale + side + 2.6 * margin
    empty = _empty_pill(look, PillKind.ACTIVE, w, 0, max(size * 1.55, look.text_size(size) + 8))
    image, body = empty.image.copy(), empty.body
    crown = icon(look, "crown", side, look.theme.ink)
    stamp(image, crown, (body.x + look.px(margin + side / 2), body.centery))
    stamp(image, figure, (body.right - look.px(margin * 1.2) - figure.body.w / 2, body.centery))
    return Sprite(image, body, (f"Titles: {titles}",))


def pill_colours(theme: Theme, kind: PillKind) -> tuple[str, str, str]:
    """The face, text and edge of a kind of pill."""
    dark = theme.panel_bottom
    return {
        PillKind.PLAIN: (dark, theme.text, theme.metal_dark),
        PillKind.ACTIVE: (theme.metal, theme.ink, theme.metal_light),
        PillKind.BUST: (theme.bust, WHITE, theme.loss),
        PillKind.NATURAL: (theme.card_face, theme.ink, theme.metal),
        PillKind.WIN: (theme.good, theme.ai_text, mix(theme.good, WHITE, 0.6)),
        PillKind.PUSH: (mix(dark, theme.muted, 0.22), theme.text, theme.muted),
        PillKind.LOSS: (dark, theme.loss, theme.loss),
        PillKind.TIME: (dark, theme.good, theme.good),
    }[kind]


@cached
def pill(
    look: Look,
    text: str,
    kind: PillKind = PillKind.PLAIN,
    size: float = 21,
    stake: str | None = None,
    max_width: float | None = None,
) -> Sprite:
    """A rounded badge, with the hand's ``stake`` beside it if one is given.

    To keep within ``max_width`` the text shrinks; the stake goes before the text is cut short.
    """
    theme = look.theme
    _, ink, _ = pill_colours(theme, kind)
    style = TextStyle(Face.BOLD, size)
    h = max(size * 1.55, look.text_size(size) + 8)
    padding = size
    room = math.inf if max_width is None else max_width

    amount = label(look, stake, _STAKE_STYLE, theme.metal_light) if stake else None
    stake_w = amount.body.w / look.scale + _STAKE_CHIP_ROOM + _STAKE_END_ROOM if amount else 0
    if amount and max(least_width(look, text, style) + padding, h + 8) + stake_w > room:
        amount, stake_w = None, 0

    words = label(look, text, style, ink, None if max_width is None else room - stake_w - padding)
    w = min(max(words.body.w / look.scale + padding, h + 8), room - stake_w)
    w = min(_WIDTH_STEP * math.ceil(w / _WIDTH_STEP), room - stake_w)
    empty = _empty_pill(look, kind, w, stake_w, h)
    image, body = empty.image.copy(), empty.body
    stamp(image, words, (body.x + look.px(w) // 2, body.centery))
    if amount:
        left = body.x + look.px(w + _STAKE_CHIP_ROOM)
        stamp(image, amount, (left + amount.body.w // 2, body.centery))
    return Sprite(image, body, words.words + (amount.words if amount else ()))


@cached
def _empty_pill(look: Look, kind: PillKind, w: float, stake_w: float, h: float) -> Sprite:
    """A stake stands on a second pill, which shows from under the first."""
    whole, short = w + stake_w, h + _EVEN_MIDDLE
    empty = stretched(_pill_shadow(look, min(whole, short), h), (look.px(whole), 0))
    image, body = empty.image, empty.body
    if stake_w:
        image.blit(stretched(_pill_face(look, None, h + 8, h), (look.px(whole), 0)).image, body)
        stamp(image, _stake_chip(look), (body.x + look.px(w + 13), body.centery))
    image.blit(stretched(_pill_face(look, kind, min(w, h + 8), h), (look.px(w), 0)).image, body)
    return empty


@cached
def _pill_face(look: Look, kind: PillKind | None, w: float, h: float) -> Sprite:
    """With no kind, it is the one that holds a stake."""
    theme, outline = look.theme, rounded(1, 1, w - 2, h - 2, h)
    if kind is None:
        shapes = fill(outline, theme.panel_top) + stroke(outline, theme.metal_dark)
    else:
        face, _, edge = pill_colours(theme, kind)
        shapes = polished(theme, outline) if kind is PillKind.ACTIVE else fill(outline, face)
        shapes += stroke(outline, edge, 1.4)
    return Sprite.of(draw(look, w, h, shapes))


@cached
def _pill_shadow(look: Look, w: float, h: float) -> Sprite:
    return with_shadow(look, draw(look, w, h, fill(rounded(2, 2, w - 4, h - 4, h), BLACK)), 4)


@cached
def _stake_chip(look: Look) -> Sprite:
    theme, chip = look.theme, circle(8, 8, 5.5)
    shapes = fill(chip, theme.heart) + stroke(chip, theme.card_face, 2.4, dashes="2.6 3.16")
    return Sprite.of(draw(look, 16, 16, shapes))


def countdown_ring(look: Look, fraction: float, urgent: bool = False) -> Sprite:
    """A ring to go round a seat's portrait, lit for the ``fraction`` of the time that is left."""
    return _ring(look, math.ceil(min(max(fraction, 0), 1) * _RING_STEPS), urgent)


@cached
def _ring(look: Look, steps: int, urgent: bool) -> Sprite:
    theme = look.theme
    centre = _RING_SIDE / 2
    track = circle(centre, centre, _RING_RADIUS)
    shapes = stroke(track, mix(theme.panel_bottom, BLACK, 0.2), _RING_STROKE * 1.9)
    shapes += stroke(track, mix(theme.panel_bottom, theme.muted, 0.26), _RING_STROKE)
    if steps:
        colour = theme.loss if urgent else theme.good
        start, end = -90, -90 + 360 * steps / _RING_STEPS
        shapes += stroke(arc(centre, centre, _RING_RADIUS, start, end), colour, _RING_STROKE)
        for angle in (start, end):
            cap = circle(*polar(centre, centre, _RING_RADIUS, angle), _RING_STROKE / 2)
            shapes += fill(cap, colour)
    return Sprite.of(draw(look, _RING_SIDE, _RING_SIDE, shapes))
