"""Holds back whatever a relay sends that no real room could have, before a screen meets it."""

from collections.abc import Sized

import msgspec

from game.net.protocol import Cause, RejectedError
from game.room.events import fold
from game.room.messages import Snapshot, Update
from game.room.view import RoomView
from rules.cards import SHOE_SIZE
from rules.formats import ONLINE_RULESETS
from rules.hands import Hand
from rules.rulesets import TOURNAMENT
from rules.view import Phase, TableView

MAX_NUMBER = 2**31
MAX_TEXT = 1000
MAX_SECONDS = 60.0
MAX_CARDS_IN_HAND = 22


class SoundnessCheck:
    """A private copy of the room, on which each message is tried first."""

    def __init__(self) -> None:
        self._view: RoomView | None = None

    @property
    def unfinished_game(self) -> int | None:
        return self._view.game if self._view and not self._view.is_over else None

    def admit(self, message: Snapshot | Update) -> None:
        """Raises RejectedError if the message is unsound."""
        try:
            is_sound = _is_modest(msgspec.to_builtins(message)) and self._follow(message)
        except Exception:  # Events trust their view, so a false one can raise anything.
            is_sound = False
        if not is_sound:
            raise RejectedError(Cause.MALFORMED)

    def _follow(self, message: Snapshot | Update) -> bool:
        if not 0 <= (message.clock or 0) <= MAX_SECONDS:
            return False
        if isinstance(message, Snapshot):
            view = self._view = message.view.copy()
            return _is_sound(view) and (message.you is None or bool(view.member(message.you)))
        if self._view is None or not 0 <= message.beat <= MAX_SECONDS:
            return False
        for event in message.events:
            if not 0 <= getattr(event, "seat", 0) < max(1, len(self._view.members)):
                return False
            fold(self._view, event)
            if getattr(event, "hand", 0) < 0 or not _is_sound(self._view):
                return False
        return bool(message.events)


def _is_modest(value: object) -> bool:
    match value:
        case dict():
            return all(map(_is_modest, value.values()))
        case list() | tuple():
            return len(value) <= SHOE_SIZE and all(map(_is_modest, value))
        case str():
            return len(value) <= MAX_TEXT
        case int() | float():
            return abs(value) < MAX_NUMBER
        case _:
            return True


def _is_sound(view: RoomView) -> bool:
    seats, ledger = len(view.members), view.ledger
    if view.rules not in ONLINE_RULESETS or seats > TOURNAMENT.max_seats:
        return False
    if len({member.id for member in view.members}) != seats:
        return False
    if view.table is None:
        return True
    for_each_seat: list[Sized] = [
        view.table.seats,
        view.offers,
        view.ready,
        ledger.tallies,
        *(point.stacks for point in ledger.points),
        *(played.bets for played in ledger.recent),
        *(played.stacks or () for played in ledger.recent),
    ]
    return (
        seats > 0
        and all(len(values) == seats for values in for_each_seat)
        and bool(ledger.points)
        and ledger.stride > 0
        and ledger.rounds_played == len(ledger.recent)
        and view.table.rules == view.rules
        and _is_sound_table(view.table)
    )


def _is_sound_table(table: TableView) -> bool:
    seats, turn = range(len(table.seats)), table.turn
    hands: list[Hand] = [table.dealer, *(hand for seat in table.seats for hand in seat.hands)]
    is_turn_sound = turn is None or (
        turn.seat in seats
        and turn.hand in range(len(table.seats[turn.seat].hands))
        and len(table.hand_of(turn).cards) >= 2
        and table.phase is Phase.PLAYING
        and bool(table.dealer.cards)
    )
    return (
        is_turn_sound
        and 0 <= table.shoe_left <= SHOE_SIZE
        and all(seat in seats for seat in table.playing + table.winners)
        and all(table.seats[seat].hands for seat in table.playing)
        and all(len(seat.hands) <= TOURNAMENT.max_hands for seat in table.seats)
        and all(len(hand.cards) <= MAX_CARDS_IN_HAND for hand in hands)
    )


Shadow = SoundnessCheck
