"""A frame as a list of what to blit where, so that the shell can repaint only what changed."""

from collections.abc import Iterable

from pygame import FRect, Rect, Surface

from rules.cards import Card
from sprites.direction import excerpt, reads_leftwards
from sprites.look import Look
from sprites.sprite import Sprite, blank, opaque
from sprites.text import ELLIPSIS, TextStyle, label, line_height, text_width, wrap

Item = tuple[Surface, int, int, int]  # the surface, its x and y in pixels, and its alpha

OPAQUE = 255

# How far across and down a body each anchor lies.
_ANCHORS = {
    "topleft": (0.0, 0.0),
    "midtop": (0.5, 0.0),
    "topright": (1.0, 0.0),
    "midleft": (0.0, 0.5),
    "center": (0.5, 0.5),
    "midright": (1.0, 0.5),
    "bottomleft": (0.0, 1.0),
    "midbottom": (0.5, 1.0),
    "bottomright": (1.0, 1.0),
}
_LINE_ANCHORS = {"left": "midleft", "center": "center", "right": "midright"}


class TextItem(Item):
    """An item that shows text or a card. To the compositor it is the same as any other."""

    words: tuple[str, ...]
    spoken: tuple[str | Card, ...] = ()
    """The same for a listener: as it was written, before it was wrapped or cut short."""
    body: FRect | None = None
    """Its place in grid units, if it may be read in one line with its neighbours."""


def words_in(items: Iterable[Item]) -> list[str]:
    """Each line of text in a display list, in the order in which it is drawn."""
    return [line for item in items if isinstance(item, TextItem) for line in item.words]


class Canvas:
    """Records what a frame shows, back to front. It draws nothing until it is flattened."""

    __slots__ = ("items", "look")

    def __init__(self, look: Look) -> None:
        self.look = look
        self.items: list[Item] = []

    def put(
        self, sprite: Sprite, x: float, y: float, anchor: str = "center", alpha: int = OPAQUE
    ) -> FRect:
        """Place the ``anchor`` of the sprite's body at a grid position, and return the body."""
        scale = self.look.scale
        origin_x, origin_y = self.look.origin
        across, down = _ANCHORS[anchor]
        body_x, body_y, width, height = sprite.body
        left = round(x * scale) - int(width * across)
        top = round(y * scale) - int(height * down)
        body = FRect(left / scale, top / scale, width / scale, height / scale)
        if alpha > 0:
            alpha = int(alpha) if alpha < OPAQUE else OPAQUE
            item = sprite.image, origin_x + left - body_x, origin_y + top - body_y, alpha
            if sprite.words or sprite.card:
                item = TextItem(item)
                item.words, item.body = sprite.words, body
                item.spoken = (sprite.card,) if sprite.card else sprite.words
            self.items.append(item)
        return body

    def fill_window(self, surface: Surface) -> None:
        """Cover the whole window, beyond the grid too, with a backdrop or bands of a veil."""
        self.items += [(surface, 0, y, OPAQUE) for y in range(0, self.look.size[1], surface.height)]

    def text(
        self,
        text: str,
        x: float,
        y: float,
        style: TextStyle,
        colour: str | None = None,
        anchor: str = "midleft",
        max_width: float | None = None,
        alpha: int = OPAQUE,
    ) -> FRect:
        """One line, in the theme's text colour unless told otherwise."""
        sprite = label(self.look, text, style, colour or self.look.theme.text, max_width)
        first = len(self.items)
        body = self.put(sprite, x, y, anchor, alpha)
        self._spell_out(first, text)
        return body

    def paragraph(
        self,
        text: str,
        x: float,
        y: float,
        width: float,
        style: TextStyle,
        colour: str | None = None,
        align: str = "left",
        max_lines: int | None = None,
    ) -> FRect:
        """Wrapped text from the top left ``x``, ``y``, aligned left, center or right.

        Text that runs past ``max_lines`` ends in an ellipsis. Where right-to-left text is aligned
        left, its block is, and its lines start level on the right.
        """
        lines = wrap(self.look, text, style, width)
        if max_lines is not None and len(lines) > max_lines:
            lines = lines[:max_lines]
            if lines:
                lines[-1] = excerpt(lines[-1], 0, len(lines[-1]), ELLIPSIS)
        anchor = _LINE_ANCHORS[align]
        line_x = x + width * _ANCHORS[anchor][0]
        pitch = line_height(self.look, style)
        # Stepping from a whole pixel keeps the lines evenly spaced.
        first_y = round((y + pitch / 2) * self.look.scale) / self.look.scale
        first = len(self.items)
        for row, line in enumerate(lines):
            line_y = first_y + row * pitch
            if align == "left" and reads_leftwards(line):
                widest = min(max(text_width(self.look, each, style) for each in lines), width)
                self.text(line, x + widest, line_y, style, colour, "midright", width)
            else:
                self.text(line, line_x, line_y, style, colour, anchor, width)
        self._spell_out(first, text)
        return FRect(x, y, width, pitch * len(lines))

    def paint(self, target: Surface, offset: tuple[int, int] = (0, 0)) -> None:
        """Blit everything on ``target``, moved by ``offset`` pixels."""
        for surface, x, y, alpha in self.items:
            if alpha < OPAQUE:
                surface = surface.copy()
                surface.set_alpha(alpha)
            target.blit(surface, (x + offset[0], y + offset[1]))

    def flatten(self) -> Surface:
        """The whole window as one opaque surface."""
        window = opaque(self.look.size)
        self.paint(window)
        return window

    def flatten_sprite(self, body: FRect | None = None) -> Sprite:
        """Everything as one sprite. Its body is the grid rectangle ``body``, or all of it."""
        areas = [Rect((x, y), surface.get_size()) for surface, x, y, _ in self.items]
        bounds = areas[0].unionall(areas) if areas else Rect()
        image = blank(bounds.size)
        self.paint(image, (-bounds.x, -bounds.y))
        within = bounds if body is None else self.look.rect(*body)
        return Sprite(image, within.move(-bounds.x, -bounds.y), tuple(words_in(self.items)))

    def _spell_out(self, first: int, text: str) -> None:
        """The items from `first` on are read as this one text."""
        spoken: tuple[str, ...] = (text,)
        for item in self.items[first:]:
            if isinstance(item, TextItem):
                item.spoken, spoken = spoken, ()
