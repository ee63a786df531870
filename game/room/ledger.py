"""What the results screen needs to know of a game, in a size that does not grow with it."""

from __future__ import annotations

from msgspec import Struct

from rules.chips import NO_CHIPS, Chips
from rules.records import RoundRecord
from rules.view import Seat, TableView

RECENT_ROUNDS = 20
"""A whole tournament, so that one snapshot holds all of its record."""
MAX_POINTS = 160


class SeatSummary(Struct):
    """One seat's game so far. Wins, pushes and losses count hands."""

    opening: Chips
    peak: Chips
    peak_round: int = 0
    best_gain: Chips = NO_CHIPS
    best_round: int = 0
    rounds_gained: int = 0
    last_round_played: int = 0
    wins: int = 0
    pushes: int = 0
    losses: int = 0
    naturals: int = 0
    streak: int = 0
    """Rounds gained in a row."""

    @property
    def hands(self) -> int:
        return self.wins + self.pushes + self.losses

    def count(self, seat: Seat, round_number: int) -> None:
        net = seat.net
        self.last_round_played = round_number
        self.wins += sum(hand.net > NO_CHIPS for hand in seat.hands)
        self.pushes += sum(not hand.net for hand in seat.hands)
        self.losses += sum(hand.net < NO_CHIPS for hand in seat.hands)
        self.naturals += seat.hands[0].is_natural
        self.rounds_gained += net > NO_CHIPS
        self.streak = self.streak + 1 if net > NO_CHIPS else 0
        if net > self.best_gain:
            self.best_gain, self.best_round = net, round_number
        if seat.stack > self.peak:
            self.peak, self.peak_round = seat.stack, round_number


class StacksAfterRound(Struct, frozen=True, array_like=True):
    """Every seat's stack after a round. Round 0 is the start."""

    round: int
    stacks: tuple[int | float, ...]


class Ledger(Struct):
    tallies: list[SeatSummary] = []
    rounds_played: int = 0
    recent: list[RoundRecord] = []
    """The latest finished rounds, oldest first."""
    points: list[StacksAfterRound] = []
    """Every `stride`-th round, and the latest."""
    stride: int = 1

    @classmethod
    def open(cls, table: TableView) -> Ledger:
        tallies = [SeatSummary(seat.stack, seat.stack) for seat in table.seats]
        return cls(tallies, points=[_point(0, table)])

    @property
    def oldest_round(self) -> int:
        """The number of the first round in `recent`."""
        return self.rounds_played - len(self.recent) + 1

    def enter(self, table: TableView) -> None:
        """Add the round that has just ended."""
        self.rounds_played = table.round
        for seat in table.playing:
            self.tallies[seat].count(table.seats[seat], table.round)
        self.recent = [*self.recent[1 - RECENT_ROUNDS :], RoundRecord.of(table)]
        if len(self.points) >= MAX_POINTS:
            self.stride *= 2
        self.points = [point for point in self.points if point.round % self.stride == 0]
        self.points.append(_point(table.round, table))


def _point(round_number: int, table: TableView) -> StacksAfterRound:
    return StacksAfterRound(round_number, tuple(seat.stack.number for seat in table.seats))


Tally, Point = SeatSummary, StacksAfterRound
