"""The shape of a picture: all that the page shows. A field at its default is left out.

Amounts are text, ready to show. Adding a field keeps the version; any other change raises it.
"""

from msgspec import Struct

from game.captions import Tone as Tone
from game.room.members import LineKind
from rules.cards import Card

VERSION = 1


class _Part(Struct, frozen=True, omit_defaults=True, gc=False):
    pass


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
    spoken: str = ""
    """The cards and their total, for a screen reader."""


class Payout(_Part, frozen=True):
    net: Badge
    chips: list[int]
    """The values of the chips that change hands."""
    poured: int = 0
    """How many more pour from the dealer, for a big win."""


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
    member: int = 0
    """Lasts as long as the seat, and is what `Own.member` and `LinePicture.member` name."""
    host: bool = False
    asked: bool = False
    """Has yet to answer the offer of a rematch."""
    titles: str = ""
    """Won in this room, such as ``2 titles``."""
    payout: Payout | None = None
    """Once all its hands are settled, unless they come to nothing."""


class TablePicture(_Part, frozen=True):
    round: int
    rounds: int | None
    dealer: HandPicture
    shoe: int
    discards: int
    phase: str = ""
    """betting, dealing, playing, dealer, settled or over."""
    full_shoe: int = 0
    past: str = ""
    """While the cards on the table are an earlier round's, the words that say so."""
    lettering: tuple[str, ...] = ()
    """The two lines printed on the felt."""


class StandingPicture(_Part, frozen=True):
    seat: int
    rank: int | None
    note: str = ""
    change: Badge | None = None
    """In this round; in the results, over the whole game."""
    gap: str = ""
    """To the leader."""
    place: str = ""
    """In the results, such as ``2nd``."""


class Highlight(_Part, frozen=True):
    label: str
    figure: str
    detail: str


class ResultsPicture(_Part, frozen=True):
    winners: list[int]
    stacks: list[list[int | float]]
    """For each seat, its stack at the start and after each round."""
    record: str = ""
    """Where the game's record is, under the room's address."""
    highlights: list[list[Highlight]] = []
    """For each seat, worded for whoever sits in it."""


class LinePicture(_Part, frozen=True):
    id: int
    kind: LineKind
    name: str
    portrait: str
    text: str
    label: str = ""
    member: int | None = None
    """None for the dealer."""


class ClockPicture(_Part, frozen=True):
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
    clock: ClockPicture | None = None
    table: TablePicture | None = None
    """Absent in the waiting room."""
    standings: list[StandingPicture] = []
    results: ResultsPicture | None = None
    game: int = 0
    """Goes up with each rematch."""
    terms: str = ""
    """The contest in a line: rounds, chips and clocks."""
    sounds: list[str] = []
    """The cues that everyone hears for what has happened since the last picture."""
    suspense: float = 0.0
    """Seconds of the beat for which the newest card stays face down."""


class Talk(_Part, frozen=True, tag=True):
    """All the talk that the room has kept. After it, a picture's `chat` holds only new lines."""

    lines: list[LinePicture]


class MissedPicture(_Part, frozen=True, tag=True):
    """The end of the game that a `Join` named, if the room has since gone on to a rematch."""

    picture: Picture
    member: int
    """The receiver's, in that game."""


Clock = ClockPicture
