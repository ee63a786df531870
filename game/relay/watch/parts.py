"""The parts of a room's last picture. A step changes few, so most are used again."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import msgspec

from game.relay.watch.frame import HandPicture, LinePicture, Picture, SeatPicture, StandingPicture
from game.room.events import Event, Offered, Spoke, TimedOut
from game.room.view import RoomView
from rules import events as table
from rules.hands import HIT, STAND

T = TypeVar("T")

_DEALERS_CARDS = {table.DealerDrew, table.HoleDealt, table.HoleTurned}
_PAUSES = {table.DealerPeeked, table.RoundEnded, TimedOut}


class PictureParts:
    """A released name. Nobody tells it what has happened, so each picture is made afresh."""

    def __init__(self) -> None:
        self._parts: dict[object, tuple[bytes, Any]] = {}

    def part(self, name: object, facts: object, make: Callable[[], T]) -> T:
        """`facts` must hold all that `make` reads."""
        fingerprint = msgspec.msgpack.encode(facts)
        kept = self._parts.get(name)
        if kept is None or kept[0] != fingerprint:
            kept = self._parts[name] = fingerprint, make()
        return cast("T", kept[1])


class KeptParts:
    """It must be told of every event, and forgets whatever that could change."""

    def __init__(self) -> None:
        self.outline: Picture | None = None
        self.dealer: HandPicture | None = None
        self.standings: list[StandingPicture] | None = None
        self.chat: list[LinePicture] | None = None
        self.seats: dict[int, SeatPicture] = {}
        """In order, with none missing. Those in `stale_seats` are to be made again."""
        self.stale_seats: set[int] = set()
        self.plates: dict[int, SeatPicture] = {}
        """A seat but for its cards and its turn."""
        self.hands: dict[int, list[HandPicture]] = {}
        self.own_frames: dict[int, tuple[int, bytes]] = {}
        """By seat, each after the number of commands that it counts."""

    def note(self, event: Event, view: RoomView) -> None:
        """`view` has followed the event. One that is not named here may change all but the talk."""
        if type(event) is Offered:
            self._forget_bet(event, view)
        elif type(event) is table.CardDealt:
            self._forget_hands(event.seat)
        elif type(event) is table.TurnStarted:
            self._forget_hands(event.turn.seat)
            self._forget_status()
        elif type(event) is table.Acted:
            self._forget_hands(event.seat)
            self._forget_status()
            if event.action not in (HIT, STAND):
                self._forget_stakes(event.seat)
        elif type(event) is table.HandSettled:
            self._forget_hands(event.seat)
            self._forget_stakes(event.seat)
        elif type(event) in _DEALERS_CARDS:
            self.dealer = None
            self._forget_status()
        elif type(event) in _PAUSES:
            self._forget_status()
        elif type(event) is Spoke:
            self.chat = None
        elif type(event) is table.BettingOpened:
            self._forget_all_but_cards()
        else:
            self._forget_all_but_cards()
            self.dealer, self.hands = None, {}

    def _forget_all_but_cards(self) -> None:
        self.outline = self.standings = None
        self.seats, self.plates, self.own_frames = {}, {}, {}

    def _forget_bet(self, offer: Offered, view: RoomView) -> None:
        """A bet changes the standings only if it is to sit out, or was."""
        plate = self.plates.pop(offer.seat, None)
        if plate is None or plate.note or offer.chips < view.rules.min_bet:
            self.standings = None
        self.stale_seats.add(offer.seat)
        self.own_frames.pop(offer.seat, None)

    def _forget_hands(self, seat: int) -> None:
        self.hands.pop(seat, None)
        self.stale_seats.add(seat)
        self.own_frames.pop(seat, None)

    def _forget_stakes(self, seat: int) -> None:
        self.plates.pop(seat, None)
        self.standings = None

    def _forget_status(self) -> None:
        self.outline = None
        self.own_frames.clear()
