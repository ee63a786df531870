"""Who sits in a room, and what is said there."""

from enum import StrEnum

from msgspec import UNSET, Struct

from rules.records import SeatRecord

DEALER = "dealer"
"""The dealer's name in the script, and portrait."""
AVATARS = ("newsboy", "cloche", "halo", "boater", "beret", "topper", "waves", "scarf")


class Member(Struct):
    """A player or a bot, as everyone sees them."""

    id: int
    """Public, and never reused in a room. Not the seat: seats are drawn at the start."""
    name: str
    portrait: str
    """A player's avatar, or a bot's character."""
    is_ai: bool = False
    is_present: bool = True
    titles: int = 0
    """Won or shared in this room."""
    is_asked: bool = False
    """Has yet to answer the offer of a rematch."""
    is_banned: bool = False
    """By the relay's operator, during this game."""

    def as_recorded(self, stack: int | float) -> SeatRecord:
        return SeatRecord(self.name, self.is_ai, stack, self.is_banned or UNSET)


class LineKind(StrEnum):
    CHAT = "chat"
    BANTER = "banter"
    COMMENTARY = "commentary"


class Line(Struct, frozen=True):
    """Something said at the table. The speaker is copied in, since they may leave."""

    id: int
    kind: LineKind
    member: int | None
    """None for the dealer."""
    name: str
    portrait: str
    text: str
