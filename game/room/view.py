"""Everything about a room that anyone in it may know: a fold over its events."""

from __future__ import annotations

import msgspec
from msgspec import Struct, field

from game.room.bots.policy import Level
from game.room.ledger import Ledger
from game.room.members import Line, Member
from rules.chips import NO_CHIPS, Chips
from rules.events import BettingOpened, RoundEnded, TableEvent
from rules.records import Record
from rules.rulesets import Ruleset
from rules.view import BETTING, OVER, TableView


class RoomView(Struct):
    id: str
    """Names the room's games in a history. It is not the invitation."""
    rules: Ruleset
    game: int = 1
    """Goes up with each rematch."""
    members: list[Member] = []
    """In order of arrival until the start, and in playing order after it."""
    host: int | None = None
    level: Level = Level.NORMAL
    spectators: int = 0
    table: TableView | None = None
    """None in the waiting room."""
    offers: list[Chips] = []
    """Each seat's bet so far, while betting is open."""
    ready: list[bool] = []
    ledger: Ledger = field(default_factory=Ledger)
    lines: list[Line] = []
    """The latest talk, oldest first."""
    has_screen: bool = False
    """Whether a shared screen is showing the room. It has the host's controls, and no seat."""

    @property
    def is_over(self) -> bool:
        return self.table is not None and self.table.phase is OVER

    @property
    def players(self) -> list[Member]:
        return [member for member in self.members if not member.is_ai]

    @property
    def why_not_start(self) -> str | None:
        """For a host. Only a shared screen can be the host of a room with no player."""
        is_attended = any(player.is_present for player in self.players)
        return None if is_attended else "A player has to take a seat first."

    def member(self, member_id: int | None) -> Member | None:
        seat = self.seat_of(member_id)
        return None if seat is None else self.members[seat]

    def seat_of(self, member_id: int | None) -> int | None:
        """A member's place in the list, which after the start is their seat at the table."""
        for seat, member in enumerate(self.members):
            if member.id == member_id:
                return seat
        return None

    def seats_to_bet(self, is_ai: bool) -> list[int]:
        """The bots, or the players, for whom the betting window is still waiting."""
        table = self.table
        if table is None or table.phase is not BETTING:
            return []
        return [
            number
            for number, seat in enumerate(table.seats)
            if seat.is_ai == is_ai and not self.ready[number] and table.can_afford_bet(number)
        ]

    def last_bet(self, seat: int) -> Chips:
        """The opening bet of the latest round that a seat played; no chips if there is none."""
        bets = (played.bets[seat] for played in reversed(self.ledger.recent))
        return Chips.of(next((bet for bet in bets if bet), 0))

    def can_skip(self, member_id: int | None) -> bool:
        """Whether this member is the only player and is out of chips, with rounds to come."""
        seat = self.seat_of(member_id)
        if self.table is None or seat is None or self.is_over or not self.rules.has_title:
            return False
        is_alone = self.players == [self.members[seat]]
        return is_alone and self.table.is_out_of_chips(seat)

    def follow(self, event: TableEvent) -> None:
        """Keep the room's own books in step with an event that the table has just applied."""
        assert self.table is not None
        if isinstance(event, RoundEnded):
            self.ledger.enter(self.table)
        elif isinstance(event, BettingOpened):
            self.clear_offers()

    def recall_last_rounds(self) -> None:
        """A save or a snapshot of the first release says only in its ledger who lasted how long."""
        if (table := self.table) is None:
            return
        in_round = () if table.phase is BETTING else table.playing
        for number, (seat, tally) in enumerate(zip(table.seats, self.ledger.tallies, strict=True)):
            if not seat.last_round_played:
                is_in = number in in_round
                seat.last_round_played = table.round if is_in else tally.last_round_played

    def clear_offers(self) -> None:
        self.offers = [NO_CHIPS] * len(self.members)
        self.ready = [False] * len(self.members)

    def record(self) -> Record:
        """The game so far, for a game short enough that the ledger holds all its rounds."""
        if len(self.ledger.recent) < self.ledger.rounds_played:
            raise ValueError("The earlier rounds of this game are only in the history.")
        seats = [
            member.as_recorded(tally.opening.number)
            for member, tally in zip(self.members, self.ledger.tallies, strict=True)
        ]
        return Record.under(self.rules, seats, list(self.ledger.recent))

    def copy(self) -> RoomView:
        """A view that shares nothing with this one."""
        return msgspec.msgpack.decode(msgspec.msgpack.encode(self), type=RoomView)
