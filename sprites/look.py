"""The theme and window that sprites are drawn for, and the grid they are measured on."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from pygame import Rect

from sprites.themes import Theme

GRID_WIDTH = 1920
GRID_HEIGHT = 1080
SMALLEST_TEXT_PX = 12

# Larger text is for reading small print. Headlines are legible already, and have no room to grow.
_FULLY_ENLARGED_SIZE = 20
_NEVER_ENLARGED_SIZE = 44
# Layouts leave room for the small print of a window 1024 points wide. Below that it shrinks too.
_LARGEST_SMALL_PRINT = SMALLEST_TEXT_PX * GRID_WIDTH / 1024


@dataclass(frozen=True, slots=True)
class Look:
    """A theme and a window. The grid is scaled uniformly and centred in the window."""

    theme: Theme
    size: tuple[int, int]  # window pixels
    text_scale: float = 1.0
    density: float = 1.0  # 2 on a 2x display
    grid: tuple[int, int] = (GRID_WIDTH, GRID_HEIGHT)
    corner: tuple[float, float] = (0, 0)  # the grid position at which `grid` starts
    scale: float = field(init=False, compare=False, repr=False)  # pixels to a grid unit
    origin: tuple[int, int] = field(init=False, compare=False, repr=False)  # the pixel at 0, 0
    _hash: int = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        width, height = self.size
        if width < 1 or height < 1:
            raise ValueError(f"a window cannot be {width}x{height} pixels")
        across, down = self.grid
        scale = min(width / across, height / down)
        x, y = self.corner[0] + across / 2, self.corner[1] + down / 2
        origin = round(width / 2 - x * scale), round(height / 2 - y * scale)
        object.__setattr__(self, "scale", scale)
        object.__setattr__(self, "origin", origin)
        # Every sprite look-up hashes its Look, hundreds of times a frame.
        key = self.theme, self.size, self.text_scale, self.density, self.grid, self.corner
        object.__setattr__(self, "_hash", hash(key))

    def __hash__(self) -> int:
        return self._hash

    @property
    def is_upright(self) -> bool:
        return self.size[1] > self.size[0]

    def px(self, length: float) -> int:
        """A grid length in pixels. A length above zero never rounds down to nothing."""
        pixels = round(length * self.scale)
        return 1 if pixels == 0 and length > 0 else pixels

    def point(self, x: float, y: float) -> tuple[int, int]:
        """The window pixel at a grid position."""
        return self.origin[0] + round(x * self.scale), self.origin[1] + round(y * self.scale)

    def rect(self, x: float, y: float, w: float, h: float) -> Rect:
        """A grid rectangle in pixels. Rectangles that touch on the grid touch in the window."""
        left, top = self.point(x, y)
        right, bottom = self.point(x + w, y + h)
        return Rect(left, top, right - left, bottom - top)

    def to_grid(self, pixel_pos: tuple[float, float]) -> tuple[float, float]:
        """The grid position of a window pixel."""
        x, y = pixel_pos
        return (x - self.origin[0]) / self.scale, (y - self.origin[1]) / self.scale

    @property
    def smallest_text(self) -> float:
        """The grid size below which text is too small to read in this window."""
        return min(SMALLEST_TEXT_PX * self.density / self.scale, _LARGEST_SMALL_PRINT)

    def text_size(self, size: float) -> float:
        """The grid size that text of this nominal size really gets."""
        share = (_NEVER_ENLARGED_SIZE - size) / (_NEVER_ENLARGED_SIZE - _FULLY_ENLARGED_SIZE)
        enlarged = size * (1 + (self.text_scale - 1) * min(max(share, 0), 1))
        return max(enlarged, self.smallest_text)


@lru_cache(maxsize=16)  # a screen is built again whenever its look is another object
def upright(look: Look, left: float, top: float, width: int) -> Look:
    """A look whose window shows a 9:16 part of the grid's plane, `width` units across."""
    return replace(look, grid=(width, width * GRID_WIDTH // GRID_HEIGHT), corner=(left, top))
