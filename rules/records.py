"""The game record: one small JSON document that describes a game."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import UNSET, Struct, UnsetType, structs

from rules.cards import format_cards
from rules.houses import HouseError, house_words, parse_house
from rules.rulesets import RULESETS, SOLO, STARTING_STACK, TOURNAMENT, Ruleset
from rules.view import TableView

RECORD_FORMAT = 1
"""For a game under the default rules."""
NEWEST_RECORD_FORMAT = 2
"""Only for a game that needs it: a format 1 reader ignores unknown keys, and would pay wrongly."""
MAX_ROUND_LIMIT = 1000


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
    house: str | UnsetType = UNSET
    """A house table's words."""
    round_limit: int | UnsetType = UNSET
    """Of a tournament that is not the usual length."""
    shuffles_every_round: bool | UnsetType = UNSET
    seats: list[SeatRecord]
    """In playing order."""
    discards: str | UnsetType = UNSET
    """The cards already seen, if the record starts part of the way through a shoe."""
    rounds: Sequence[RoundRecord] = []

    @classmethod
    def under(
        cls,
        rules: Ruleset,
        seats: list[SeatRecord],
        rounds: Sequence[RoundRecord] = (),
        discards: str = "",
    ) -> Record:
        """A record that replays under these rules, whatever they are called."""
        usual = TOURNAMENT if rules.has_title else SOLO
        record = cls(rules=usual.name, seats=seats, discards=discards or UNSET, rounds=rounds or [])
        if rules.is_house:
            record.format, record.house = NEWEST_RECORD_FORMAT, house_words(rules)
        if rules.round_limit and rules.round_limit != usual.round_limit:
            record.format, record.round_limit = NEWEST_RECORD_FORMAT, rules.round_limit
        if rules.shuffles_every_round:
            record.format, record.shuffles_every_round = NEWEST_RECORD_FORMAT, True
        return record

    @property
    def ruleset(self) -> Ruleset:
        """Raises RecordError if the record's keys make no table."""
        rules = RULESETS[self.rules]
        if self.house is not UNSET:
            if rules.has_title:
                raise RecordError('"house" goes with "rules": "solo"')
            try:
                rules = parse_house(self.house)
            except HouseError as error:
                raise RecordError(f'"house": {error}') from None
        if self.round_limit is not UNSET:
            if not (rules.has_title and 1 <= self.round_limit <= MAX_ROUND_LIMIT):
                raise RecordError(f'"round_limit" is 1 to {MAX_ROUND_LIMIT:,}, for a tournament')
            rules = structs.replace(rules, round_limit=self.round_limit)
        if self.shuffles_every_round:
            if not rules.has_title:
                raise RecordError('"shuffles_every_round" is for a tournament')
            rules = structs.replace(rules, shuffles_every_round=True)
        return rules
