"""The operator's name and logo."""

import io
from dataclasses import dataclass

import pygame
from pygame import FRect, Surface

from sprites.cache import cached
from sprites.canvas import Canvas
from sprites.chrome import bar
from sprites.look import Look
from sprites.sprite import Sprite, blank
from sprites.text import SPEECH, line_height, text_width, wrap

_KEPT_SIDE = 800
_DARK = 90
_PLATE = "#FAF4E4"
_PLATE_MARGIN = 10
_NAME_LINES = 3
_GAP = 22


@dataclass(frozen=True, slots=True)
class Venue:
    name: str = ""
    logo: Surface | None = None

    @classmethod
    def of(cls, name: str, logo_file: bytes | None) -> "Venue":
        """Raises ValueError if the logo cannot be decoded."""
        return cls(name, _decoded(logo_file) if logo_file else None)

    def __bool__(self) -> bool:
        return bool(self.name or self.logo)

    def paint(self, canvas: Canvas, box: FRect) -> None:
        """Side by side, in the middle of the box."""
        look = canvas.look
        logo = self.logo and _fitted(look, self.logo, box.w * (0.34 if self.name else 1), box.h)
        used = logo.body.w / look.scale + (_GAP if self.name else 0) if logo else 0
        style = SPEECH.sized(min(box.h * 0.62, 52))
        wanted = text_width(look, self.name, style)
        if wanted > box.w - used:
            style = style.sized(max(24, int(style.size * (box.w - used) / wanted) - 1))
        left = box.centerx - (used + min(text_width(look, self.name, style), box.w - used)) / 2
        if logo:
            canvas.put(logo, left, box.centery, "midleft")
        ink = look.theme.metal_light
        canvas.text(self.name, left + used, box.centery, style, ink, max_width=box.w - used)

    def paint_card(self, canvas: Canvas, box: FRect) -> None:
        """The logo above the name."""
        look, words = canvas.look, 92 if self.name else 0
        if self.logo:
            logo = _fitted(look, self.logo, box.w, box.h - words)
            canvas.put(logo, box.centerx, box.centery - words / 2)
        top, lines, style = box.bottom - words + 8, 2, SPEECH.sized(30)
        if not self.logo:
            large = SPEECH.sized(46)
            if all(text_width(look, word, large) <= box.w for word in self.name.split()):
                style = large if len(wrap(look, self.name, large, box.w)) <= _NAME_LINES else style
            lines = min(len(wrap(look, self.name, style, box.w)), _NAME_LINES)
            top = box.centery - lines * line_height(look, style) / 2
        canvas.paragraph(
            self.name, box.x, top, box.w, style, look.theme.metal_light, "center", lines
        )


def _decoded(data: bytes) -> Surface:
    try:
        loaded = pygame.image.load(io.BytesIO(data))
    except pygame.error:
        raise ValueError("is damaged; save it again as a PNG or JPEG picture") from None
    image = blank(loaded.get_size())
    image.blit(loaded, (0, 0))
    if not (inked := image.get_bounding_rect()):
        raise ValueError("is wholly transparent")
    return _scaled(image.subsurface(inked), min(1, _KEPT_SIDE / max(inked.size)))


def _scaled(image: Surface, factor: float) -> Surface:
    width, height = (max(1, round(side * factor)) for side in image.get_size())
    return pygame.transform.smoothscale(image, (width, height))


@cached
def _fitted(look: Look, logo: Surface, width: float, height: float) -> Sprite:
    """Dark lettering on a clear ground would vanish on a panel, so it gets a pale plate."""
    *colour, alpha = pygame.transform.average_color(logo, consider_alpha=True)
    is_clear = pygame.mask.from_surface(logo).count() < 0.9 * logo.width * logo.height
    margin = 2 * _PLATE_MARGIN if is_clear and alpha and max(colour) < _DARK else 0
    factor = min((width - margin) / logo.width, (height - margin) / logo.height)
    picture = Sprite.of(_scaled(logo, factor * look.scale))
    if not margin:
        return picture
    canvas = Canvas(look)
    plate = bar(look, logo.width * factor + margin, logo.height * factor + margin, _PLATE, 8)
    canvas.put(plate, 0, 0)
    canvas.put(picture, 0, 0)
    return canvas.flatten_sprite()
