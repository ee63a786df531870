"""Text styles, labels and line wrapping. Any string is safe to pass."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass

from sprites.cache import cached
from sprites.characters import gaps, last_break, sanitise, shortened
from sprites.direction import Directed, directed, excerpt, levels_of
from sprites.fonts import Face
from sprites.look import Look
from sprites.sprite import Sprite
from sprites.typesetting import LetterBox, Type

__all__ = [
    "BODY",
    "BUTTON",
    "CAPTION",
    "ELLIPSIS",
    "FIGURE",
    "HEADLINE",
    "LABEL",
    "MENU",
    "NAME",
    "SPEECH",
    "TAG",
    "Face",
    "LetterBox",
    "TextStyle",
    "label",
    "least_width",
    "letter_boxes",
    "line_height",
    "name_to_fit",
    "sanitise",
    "text_width",
    "wrap",
]

ELLIPSIS = "…"

_SHRINK_STEP = 0.96
_LONGEST_LINE = 600  # characters; more than fit across the grid, so measuring can stop there


@dataclass(frozen=True, slots=True)
class TextStyle:
    """A face, with its size and the extra space between letters in grid units."""

    face: Face
    size: float
    tracking: float = 0
    capitals: bool = False

    def sized(self, size: float) -> TextStyle:
        """The same style at another size, its tracking in proportion."""
        return TextStyle(self.face, size, self.tracking * size / self.size, self.capitals)


HEADLINE = TextStyle(Face.DISPLAY, 64, tracking=5, capitals=True)
MENU = TextStyle(Face.DISPLAY, 28, tracking=3, capitals=True)
BUTTON = TextStyle(Face.DISPLAY, 23, tracking=2, capitals=True)
LABEL = TextStyle(Face.DISPLAY, 16, tracking=2, capitals=True)
FIGURE = TextStyle(Face.BOLD, 40)
NAME = TextStyle(Face.SEMIBOLD, 20)
BODY = TextStyle(Face.REGULAR, 18)
CAPTION = TextStyle(Face.REGULAR, 17)
TAG = TextStyle(Face.BOLD, 15, tracking=0.5, capitals=True)
SPEECH = TextStyle(Face.ITALIC, 27)


def label(
    look: Look, text: str, style: TextStyle, colour: str, max_width: float | None = None
) -> Sprite:
    """One line of text. Its body is a line high, with capitals centred in that height.

    Text wider than ``max_width`` (or the window) shrinks as far as the smallest readable size,
    and then ends in an ellipsis.
    """
    return _label(look, text, levels_of(text), style, colour, max_width)


@cached
def _label(
    look: Look, text: str, _levels: bytes, style: TextStyle, colour: str, max_width: float | None
) -> Sprite:
    """The levels are for the cache, to which the same letters in another order look alike."""
    line = _as_drawn(text, style)
    line = excerpt(line, 0, len(shortened(line, _LONGEST_LINE)))
    room = look.size[0] if max_width is None else max(int(max_width * look.scale), 1)
    size = look.text_size(style.size)
    type_ = _type(look, style, size)
    while (width := type_.width(line)) > room and size > look.smallest_text:
        size = max(size * min(room / width, _SHRINK_STEP), look.smallest_text)
        type_ = _type(look, style, size)
    if width > room:
        line = excerpt(
            line, 0, len(line[: _fitting(type_, line, room, ELLIPSIS)].rstrip()), ELLIPSIS
        )
    return type_.render(line, colour)


@cached
def text_width(look: Look, text: str, style: TextStyle) -> float:
    """How wide the text is on one line, in grid units."""
    type_ = _type(look, style, look.text_size(style.size))
    return type_.width(_as_drawn(text, style)) / look.scale


def letter_boxes(look: Look, text: str, style: TextStyle) -> list[LetterBox]:
    """Where `label` puts each cluster of sanitised text, in grid units from its left edge."""
    boxes = _type(look, style, look.text_size(style.size)).letter_boxes(directed(text))
    return [box._replace(lead=box.lead / look.scale, trail=box.trail / look.scale) for box in boxes]


def least_width(look: Look, text: str, style: TextStyle) -> float:
    """How wide the text is once it has shrunk as far as `label` lets it."""
    return text_width(look, text, style.sized(look.smallest_text / look.text_scale))


def name_to_fit(
    look: Look, name: str, style: TextStyle, room: float, among: Iterable[str] = ()
) -> str:
    """Where it would be cut short, "Grand Ibis" is "Ibis", or "Grand" beside another Ibis."""
    if least_width(look, name, style) <= room:
        return name
    first, _, last = name.strip().rpartition(" ")
    is_shared = any(other != name and other.endswith(f" {last}") for other in among)
    return first if first and is_shared else last


def line_height(look: Look, style: TextStyle) -> float:
    """The distance from one line to the next, in grid units."""
    return _type(look, style, look.text_size(style.size)).line_height / look.scale


def wrap(look: Look, text: str, style: TextStyle, width: float) -> list[str]:
    """Break text into lines no wider than ``width``. There is always at least one.

    Lines break at newlines and spaces, and inside a word that is too long for a line of its own.
    No cluster is parted, and a line keeps the direction of its paragraph.
    """
    return list(_wrapped(look, text, style, width))


@cached
def _wrapped(look: Look, text: str, style: TextStyle, width: float) -> tuple[str, ...]:
    type_ = _type(look, style, look.text_size(style.size))
    room = int(width * look.scale)
    lines = []
    for paragraph in text.split("\n"):
        rest = _stripped(_as_drawn(paragraph, style))
        while (end := _fitting(type_, rest, room) or _first_cluster(rest)) < len(rest):
            end = last_break(rest, end)
            lines.append(_stripped(excerpt(rest, 0, end)))
            rest = _stripped(excerpt(rest, end, len(rest)))
        lines.append(rest)
    return tuple(lines)


def _fitting(type_: Type, text: str, room: int, ending: str = "") -> int:
    """How many characters of whole clusters fit in ``room`` pixels, with ``ending`` after them."""
    ends = gaps(shortened(text, _LONGEST_LINE))

    def width_of(count: int) -> int:
        return type_.width(excerpt(text, 0, ends[count], ending))

    # Double a guess first, so that a long text costs no more than the line taken from it.
    longest = len(ends) - 1
    limit = min(32, longest)
    while width_of(limit) <= room:
        if limit == longest:
            return ends[limit]
        limit = min(limit * 2, longest)
    return ends[bisect_right(range(1, limit), room, key=width_of)]


def _first_cluster(text: str) -> int:
    return gaps(text[:_LONGEST_LINE])[1] if text else 0


def _stripped(text: str) -> str:
    return excerpt(text, len(text) - len(text.lstrip()), len(text.rstrip()))


def _as_drawn(text: str, style: TextStyle) -> str:
    if isinstance(text, Directed):
        return text
    return directed(sanitise(text.upper() if style.capitals else text))


def _type(look: Look, style: TextStyle, size: float) -> Type:
    tracking = style.tracking * min(size / style.size, 1)
    return Type(style.face, size * look.scale, tracking * look.scale)
