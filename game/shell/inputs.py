"""What a scene is told about the player, whichever device they hold."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto


class Device(Enum):
    KEYBOARD = auto()
    MOUSE = auto()
    TOUCH = auto()
    PAD = auto()


class Intent(Enum):
    """What a key or a pad button means on any screen."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    CONFIRM = auto()
    BACK = auto()
    MENU = auto()
    HELP = auto()


DIRECTIONS = frozenset({Intent.UP, Intent.DOWN, Intent.LEFT, Intent.RIGHT})
MOVES = DIRECTIONS | {Intent.NEXT, Intent.PREVIOUS}


class Pad(StrEnum):
    """Gamepad buttons, by their place in SDL's standard layout. The value is the hint shown."""

    A = "A"
    B = "B"
    X = "X"
    Y = "Y"
    LB = "LB"
    RB = "RB"
    LT = "LT"
    RT = "RT"
    SELECT = "Select"
    START = "Start"


@dataclass(frozen=True, slots=True)
class Press:
    """A key or a pad button going down.

    `key` is a lower-case name for shortcuts to match: "h", "5", "enter", "backspace", "f1".
    It is None in a Ctrl, Alt or Command chord and on a repeat, so neither can fire a shortcut.
    `code` and `mods` are pygame's values, for text editing and chords. `code` is the key that is
    meant: the Latin letter on a Cyrillic layout, or the arrow on a keypad without Num Lock.
    """

    intent: Intent | None = None
    key: str | None = None
    pad: Pad | None = None
    repeat: bool = False
    code: int = 0
    mods: int = 0


class PointerPhase(Enum):
    DOWN = auto()
    MOVE = auto()
    UP = auto()
    GONE = auto()  # it left the window or lifted, or focus was lost: let go without a click
    RIGHT_CLICK = auto()


@dataclass(frozen=True, slots=True)
class Pointer:
    """The mouse or the first finger, in the pixels that the scene was laid out in."""

    phase: PointerPhase
    position: tuple[int, int] = (-1, -1)


@dataclass(frozen=True, slots=True)
class Scroll:
    """Notches of the wheel; positive goes further down the page."""

    steps: int


@dataclass(frozen=True, slots=True)
class Typed:
    text: str


@dataclass(frozen=True, slots=True)
class Composing(Typed):
    """The word that an input method has so far. It is empty once confirmed or cancelled."""

    caret: int = 0


@dataclass(frozen=True, slots=True)
class Dropped:
    """A file, dragged onto the window."""

    path: str


Input = Press | Pointer | Scroll | Typed | Dropped

Phase = PointerPhase
