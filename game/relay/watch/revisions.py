"""Counts the events that could change each part of the page, so that the rest can be kept."""

from collections import defaultdict

from game.room.events import Event, Offered, Spoke, TimedOut
from game.room.view import RoomView
from rules import events as table
from rules.hands import HIT, STAND


class Revisions:
    def __init__(self) -> None:
        self.of_stakes = 0
        self._of_all = self._of_status = 0
        self._of_hands: defaultdict[int, int] = defaultdict(int)
        self._of_seats: defaultdict[int, int] = defaultdict(int)

    def of_hands(self, seat: int) -> int:
        return self._of_all + self._of_hands[seat]

    def of_seat(self, seat: int) -> int:
        """Its hands, or its bet."""
        return self._of_all + self._of_seats[seat]

    def of_own_frame(self, seat: int) -> int:
        return self._of_status + self.of_seat(seat)

    def note(self, event: Event, view: RoomView) -> None:
        """`view` has followed the event. One that is not named here is taken to change all."""
        match event:
            case Offered():
                self._of_seats[event.seat] += 1
            case table.CardDealt():
                self._note_hands(event.seat)
            case table.TurnStarted():
                self._note_hands(event.turn.seat)
                self._of_status += 1
            case table.Acted():
                self._note_hands(event.seat)
                self._of_status += 1
                self.of_stakes += event.action not in (HIT, STAND)
            case table.HandSettled():
                self._note_hands(event.seat)
                self.of_stakes += 1
            case table.DealerDrew() | table.HoleTurned() if view.table:
                self._of_status += 1
                # A result is explained by the dealer's hand, which grows after an early bust.
                for number, seat in enumerate(view.table.seats):
                    if any(hand.outcome for hand in seat.hands):
                        self._note_hands(number)
            case table.DealerPeeked() | table.RoundEnded():
                self._of_status += 1
            case Spoke() | TimedOut() | table.HoleDealt():
                pass
            case _:
                self.note_anything()

    def note_anything(self) -> None:
        self._of_all += 1
        self.of_stakes += 1

    def _note_hands(self, seat: int) -> None:
        self._of_hands[seat] += 1
        self._of_seats[seat] += 1
