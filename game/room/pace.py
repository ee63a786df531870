"""How long a room waits after each step. Clocks for thinking are rules, and are not here."""

from collections.abc import Sequence
from enum import StrEnum

from game.room.events import Event, GameStarted, Offered
from rules import events as table
from rules.chips import Chips
from rules.hands import Action, Hand
from rules.view import Phase, TableView

ONLINE_GRACE = 0.5
"""Seconds that a relay waits past a clock, for a command already on its way."""
HUGE_WIN = Chips.of(250)
"""The table stops to watch this much being paid."""

_AFTER_MOVES = {
    Action.HIT: 0.0,
    Action.STAND: 0.06,
    Action.DOUBLE: 0.16,
    Action.SPLIT: 0.35,
    Action.INSURE: 0.45,
    Action.SURRENDER: 0.4,
}
_CARD = 0.3
"""Long enough for a card to land."""
_LONG_SUSPENSE, _SHORT_SUSPENSE = 0.55, 0.3
_MAY_BUST_FROM, _MAY_STAND_FROM = 12, 6
"""The dealer's totals from which one more card can do so."""


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"

    @property
    def tempo(self) -> float:
        """What every beat is multiplied by."""
        return {"slow": 1.85, "normal": 1.0, "fast": 0.5, "instant": 0.0}[self]


def beat_after(events: Sequence[Event], view: TableView) -> float:
    """Seconds at normal speed. It reads only what is public, so no delay gives a card away."""
    beats = sum(_beat(event, view) for event in events) / _shared_by(events)
    return suspense_in(events, view) + beats


def suspense_in(events: Sequence[Event], view: TableView) -> float:
    """The start of a step's beat, for which its card stays face down. `view` follows the step.

    It depends on what the card could do, and never on the card.
    """
    match events[0]:
        case table.Acted(action=Action.DOUBLE):
            return _LONG_SUSPENSE
        case table.HoleTurned() | table.DealerDrew() if _has_hand_at_stake(view):
            before = Hand.of(view.dealer.cards[:-1])
            if before.total >= _MAY_BUST_FROM and not before.is_soft:
                return _LONG_SUSPENSE
            return _SHORT_SUSPENSE if before.total >= _MAY_STAND_FROM else 0.0
    return 0.0


def is_mid_deal(events: Sequence[Event], view: TableView) -> bool:
    """Whether a step is a card of the opening deal, which need not wait for the one before."""
    is_card = isinstance(events[0], table.CardDealt | table.DealerDrew | table.HoleDealt)
    return is_card and view.phase is Phase.DEALING


def _has_hand_at_stake(view: TableView) -> bool:
    hands = (hand for seat in view.seats for hand in seat.hands)
    return any(hand.outcome is None and not hand.is_natural for hand in hands)


def _shared_by(events: Sequence[Event]) -> int:
    """A seat's split hands are paid together."""
    return len(events) if isinstance(events[0], table.HandSettled) else 1


def _beat_in_deal(view: TableView) -> float:
    """Cards follow each other through the air. The last one lands before anyone is asked."""
    left = 2 * len(view.playing) + 1 + view.rules.has_hole_card
    left -= len(view.dealt) + view.has_hole_card
    return _CARD if not left else 0.2 if len(view.playing) <= 3 else 0.12


def _beat(event: Event, view: TableView) -> float:
    match event:
        case _ if is_mid_deal([event], view):
            return _beat_in_deal(view)
        case table.CardDealt():
            return _CARD
        case table.DealerDrew() | table.HoleTurned():
            return 0.46
        case table.DealerPeeked():
            return 0.45
        case table.TurnStarted(turn) | table.InsuranceOffered(turn):
            return 0.22 if view.seats[turn.seat].is_ai else 0.0
        case table.Acted(action=action):
            return _AFTER_MOVES.get(action, 0.2)
        case table.HandSettled():
            return 0.1
        case table.InsuranceSettled():
            return 0.5
        case table.BetsPlaced():
            return 0.25
        case table.RoundEnded():
            # A shuffle sweeps the cards away, so leave time to read them first.
            if view.needs_shuffle or view.rules.shuffles_every_round:
                return 1.1
            return 0.9 if any(seat.net >= HUGE_WIN for seat in view.seats) else 0.4
        case table.Shuffled():
            return 0.7
        case table.DiscardsShuffled():
            return 1.4
        case table.BettingOpened(number):
            return 0.9 if number == view.rules.round_limit else 0.1
        case GameStarted():
            return 0.2
        case Offered():
            return 0.05
        case _:
            return 0.0
