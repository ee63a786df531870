"""How long a room waits after each step. Clocks for thinking are rules, and are not here."""

from collections.abc import Sequence
from enum import StrEnum

from game.room.events import Event, GameStarted, Offered
from rules import events as table
from rules.hands import Action
from rules.view import Phase, TableView

ONLINE_GRACE = 0.5
"""Seconds that a relay waits past a clock, for a command already on its way."""
_AFTER_MOVES = {Action.HIT: 0.0, Action.SPLIT: 0.45, Action.INSURE: 0.45, Action.SURRENDER: 0.4}


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"

    @property
    def tempo(self) -> float:
        """What every beat is multiplied by."""
        return {"slow": 1.5, "normal": 1.0, "fast": 0.5, "instant": 0.0}[self]


def beat_after(events: Sequence[Event], view: TableView) -> float:
    """Seconds at normal speed. It reads only what is public, so no delay gives a card away."""
    return sum(_beat(event, view) for event in events) / _shared_by(events)


def _shared_by(events: Sequence[Event]) -> int:
    """A seat's split hands are paid together."""
    return len(events) if isinstance(events[0], table.HandSettled) else 1


def _beat(event: Event, view: TableView) -> float:
    match event:
        case table.CardDealt() | table.DealerDrew() | table.HoleDealt() if (
            view.phase is Phase.DEALING
        ):
            return 0.3 if len(view.playing) <= 3 else 0.25
        case table.CardDealt():
            return 0.4
        case table.DealerDrew() | table.HoleTurned():
            return 0.65
        case table.DealerPeeked():
            return 0.8
        case table.TurnStarted(turn) | table.InsuranceOffered(turn):
            return 0.5 if view.seats[turn.seat].is_ai else 0.0
        case table.Acted(action=action):
            return _AFTER_MOVES.get(action, 0.2)
        case table.HandSettled() | table.InsuranceSettled():
            return 0.5
        case table.BetsPlaced():
            return 0.35
        case table.RoundEnded():
            # A shuffle sweeps the cards away, so leave time to read them first.
            return 1.6 if view.needs_shuffle else 0.35
        case table.Shuffled() | table.DiscardsShuffled():
            return 1.4
        case table.BettingOpened() | GameStarted() | Offered():
            return 0.2
        case _:
            return 0.0
