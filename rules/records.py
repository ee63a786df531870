"""The game record: one small JSON document that describes a game."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import UNSET, Struct, UnsetType

from rules.cards import format_cards
from rules.rulesets import STARTING_STACK
from rules.view import TableView

RECORD_FORMAT = 1


class RecordError(ValueError):
    """A record that cannot be read or breaks a rule. The message names the place and cause."""


class SeatRecord(Struct, frozen=True):
    name: str
    ai: bool = False
    stack: int | float = STARTING_STACK.whole
    banned: bool | UnsetType = UNSET
    """Only ever true: the seat lost its rank during an online game."""


class RoundRecord(Struct, frozen=True):
    bets: tuple[int, ...]
    """One for each seat; 0 sits out."""
    cards: str = ""
    """In the order they left the shoe."""
    moves: str = ""
    stacks: tuple[int | float, ...] | None = None
    """After the round. Checked when present."""

    @classmethod
    def of(cls, view: TableView) -> RoundRecord:
        """The finished round on the table. Once the hole card is turned, all of it is public."""
        return cls(
            bets=tuple(seat.bet.whole for seat in view.seats),
            cards=format_cards(view.dealt),
            moves=" ".join(view.moves),
            stacks=tuple(seat.stack.number for seat in view.seats),
        )


class Record(Struct, kw_only=True):
    format: int = RECORD_FORMAT
    rules: str
    seats: list[SeatRecord]
    """In playing order."""
    discards: str | UnsetType = UNSET
    """The cards already seen, if the record starts part of the way through a shoe."""
    rounds: Sequence[RoundRecord] = []
