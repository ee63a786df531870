"""The shape of a picture: all that the page shows. A field at its default is left out.

Amounts are text, ready to show. Adding a field keeps the version; any other change raises it.
"""

from enum import StrEnum

from msgspec import Struct

from game.room.members import LineKind
from rules.cards import Card

VERSION = 1


class _Part(Struct, frozen=True, omit_defaults=True, gc=False):
    pass


class Tone(StrEnum):
    """How to colour words, which always say the same thing by themselves."""

    PLAIN = "plain"
    ACTIVE = "active"
    NATURAL = "natural"
    BUST = "bust"
    STAKE = "stake"
    GAIN = "gain"
    LOSS = "loss"


class Badge(_Part, frozen=True):
    text: str
    tone: Tone = Tone.PLAIN


class HandPicture(_Part, frozen=True):
    cards: list[Card | None]
    """None is the hole card, face down."""
    total: Badge | None = None
    aside: Badge | None = None
    """The net chips once settled; before that, the stake of a split or doubled hand."""
    reason: str = ""


class SeatPicture(_Part, frozen=True):
    name: str
    portrait: str
    ai: bool = False
    away: bool = False
    active: bool = False
    ready: bool = False
    """Has finished placing a bet."""
    note: str = ""
    score: str = ""
    bet: str = ""
    bet_chips: list[int] = []
    """The values of the chips that make up the bet, bottom first."""
    hands: list[HandPicture] = []


class TablePicture(_Part, frozen=True):
    round: int
    rounds: int | None
    dealer: HandPicture
    shoe: int
    discards: int


class StandingPicture(_Part, frozen=True):
    seat: int
    rank: int | None
    note: str = ""
    change: Badge | None = None
    """In this round; in the results, over the whole game."""


class ResultsPicture(_Part, frozen=True):
    winners: list[int]
    stacks: list[list[int | float]]
    """For each seat, its stack at the start and after each round."""


class LinePicture(_Part, frozen=True):
    id: int
    kind: LineKind
    name: str
    portrait: str
    text: str
    label: str = ""


class Clock(_Part, frozen=True):
    left: float
    length: int


class Picture(_Part, frozen=True, tag=True):
    version: int
    beat: float
    """Seconds until the room's next step. Animation fits inside them."""
    status: str
    detail: str
    seating: str
    """Whether a seat can be taken."""
    free_seats: int
    watching: int
    seats: list[SeatPicture]
    chat: list[LinePicture]
    clock: Clock | None = None
    table: TablePicture | None = None
    """Absent in the waiting room."""
    standings: list[StandingPicture] = []
    results: ResultsPicture | None = None
