"""How long a room waits after each step. Clocks for thinking are rules, and are not here."""

from collections.abc import Sequence
from enum import StrEnum
from math import ceil

from msgspec import Struct

from game.room.events import Event, GameStarted, Offered
from rules import events as table
from rules.chips import Chips
from rules.hands import DEALER_STANDS_ON, DOUBLE, Action, Hand
from rules.view import BETTING, DEALING, PLAYING, TableView

ONLINE_GRACE = 0.5
"""Seconds that a relay waits past a clock, for a command already on its way."""
HUGE_WIN = Chips.of(250)
"""The table stops to watch this much being paid."""
ROUND_SECONDS = 11.0
"""What a round's beats should add up to at most, at normal speed."""


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"

    @property
    def tempo(self) -> float:
        """What the length of every motion is multiplied by."""
        return _TEMPOS[self]


_TEMPOS = {"slow": 1.5, "normal": 1.0, "fast": 0.5, "instant": 0.0}
_SLOW, _NORMAL = Speed.SLOW, Speed.NORMAL


class _Beat(Struct, frozen=True, gc=False):
    """In seconds. Slow has figures of its own, since it gives each routine step time to be read."""

    normal: float
    slow: float
    least: float
    """What is left of `normal` in a round that runs long."""

    def seconds(self, speed: Speed, haste: float) -> float:
        if speed is _SLOW:
            return self.slow
        return (self.normal - haste * (self.normal - self.least)) * _TEMPOS[speed]


_NO_BEAT = _Beat(0, 0, 0)
_CARD = _Beat(0.3, 0.45, 0.28)
"""Always long enough for a card to land, so that one that busts flies like any other."""
_AFTER_MOVES = {
    Action.HIT: _NO_BEAT,
    Action.STAND: _Beat(0.06, 0.2, 0.02),
    Action.DOUBLE: _Beat(0.16, 0.2, 0.02),
    Action.SPLIT: _Beat(0.35, 0.45, 0.2),
    Action.INSURE: _Beat(0.45, 0.8, 0.3),
    Action.DECLINE: _Beat(0.2, 0.35, 0.1),
    Action.SURRENDER: _Beat(0.4, 0.75, 0.3),
}
_FIXED: dict[type, _Beat] = {
    table.CardDealt: _CARD,
    table.DealerDrew: _Beat(0.46, 0.65, 0.28),
    table.HoleTurned: _Beat(0.46, 0.65, 0.28),
    table.DealerPeeked: _Beat(0.45, 0.8, 0.45),
    table.HandSettled: _Beat(0.1, 0.5, 0.05),
    table.InsuranceSettled: _Beat(0.5, 0.9, 0.3),
    table.BetsPlaced: _Beat(0.25, 0.35, 0.25),
    table.Shuffled: _Beat(0.7, 1.4, 0.2),
    table.DiscardsShuffled: _Beat(1.4, 2.1, 1.0),
    GameStarted: _Beat(0.2, 0.2, 0.2),
    Offered: _Beat(0.05, 0.2, 0.05),
}
"""After the opening deal, these take the same time whatever is on the table."""
_OPENINGS = {table.BettingOpened, GameStarted}
_DEALER_REVEALS = {table.HoleTurned, table.DealerDrew}
_DRAWS = {table.CardDealt, table.DealerDrew, table.HoleDealt}
_LONG_SUSPENSE, _SHORT_SUSPENSE = _Beat(0.55, 0.55, 0.3), _Beat(0.3, 0.3, 0.15)
_MAY_BUST_FROM, _MAY_STAND_FROM = 12, 6
"""The dealer's totals from which one more card can do so."""

_FOR_A_HAND, _FOR_A_DEALER_CARD, _FOR_PAYING, _FOR_SHUFFLING = 0.85, 1.0, 1.5, 1.0
"""Seconds to allow for what is still to come."""
_DEALER_CARDS, _POINTS_IN_A_LOW_CARD = 3, 4
_FULL_HASTE_AT = 0.3
"""Seconds by which a round may be heading to overrun."""


class Pacer:
    """Gives each step its beat, and tightens the beats of a round that is running long.

    Haste is settled before a step is taken, so that it can say nothing about the step's card.
    """

    def __init__(self) -> None:
        self._spent = self._haste = 0.0

    def beat(self, events: Sequence[Event], view: TableView, speed: Speed) -> float:
        """Give it every step in order, each with the view that follows it."""
        if type(events[0]) in _OPENINGS:
            self._spent = self._haste = 0.0
        seconds = beat_after(events, view, speed, self._haste)
        is_normal = speed is _NORMAL
        self._spent += seconds if is_normal else beat_after(events, view, haste=self._haste)
        overrun = self._spent + _time_to_allow(view) - ROUND_SECONDS
        self._haste = min(1.0, max(0.0, overrun / _FULL_HASTE_AT))
        return seconds


def beat_after(
    events: Sequence[Event], view: TableView, speed: Speed = Speed.NORMAL, haste: float = 0.0
) -> float:
    """Seconds. It reads only what is public, so no delay gives a card away.

    `haste` runs from 0 to 1, at which each beat is as short as can still be followed.
    """
    suspense, beats = _suspense(events, view).seconds(speed, haste), 0.0
    for event in events:
        # The card waits for a share of the beat, which a bust must therefore not lengthen.
        if not (suspense and type(event) is table.HandSettled):
            beats += _beat(event, view).seconds(speed, haste)
    # A seat's split hands are paid together.
    return suspense + beats / (len(events) if type(events[0]) is table.HandSettled else 1)


def suspense_share(events: Sequence[Event], view: TableView) -> float:
    """How much of a step's beat passes before its card is turned. `view` follows the step.

    It depends on what the card could do, and never on the card.
    """
    suspense = _suspense(events, view).normal
    return suspense and suspense / beat_after(events, view)


def is_mid_deal(events: Sequence[Event], view: TableView) -> bool:
    """Whether a step is a card of the opening deal, which need not wait for the one before."""
    return view.phase is DEALING and type(events[0]) in _DRAWS


def _suspense(events: Sequence[Event], view: TableView) -> _Beat:
    first = events[0]
    if type(first) is table.Acted and first.action is DOUBLE:
        return _LONG_SUSPENSE
    if type(first) in _DEALER_REVEALS and _has_hand_at_stake(view):
        before = Hand.of(view.dealer.cards[:-1])
        if before.total >= _MAY_BUST_FROM and not before.is_soft:
            return _LONG_SUSPENSE
        return _SHORT_SUSPENSE if before.total >= _MAY_STAND_FROM else _NO_BEAT
    return _NO_BEAT


def _time_to_allow(view: TableView) -> float:
    """A generous guess at the rest of the round, with no haste."""
    if view.phase is BETTING or view.phase is DEALING:
        return 0.0
    seconds = _FOR_PAYING + (_FOR_SHUFFLING if _will_shuffle(view) else 0)
    if view.phase is PLAYING:
        hands = sum([not hand.is_finished for seat in view.seats for hand in seat.hands])
        return seconds + hands * _FOR_A_HAND + _DEALER_CARDS * _FOR_A_DEALER_CARD
    lacking = max(0, DEALER_STANDS_ON - view.dealer.total)
    return seconds + ceil(lacking / _POINTS_IN_A_LOW_CARD) * _FOR_A_DEALER_CARD


def _will_shuffle(view: TableView) -> bool:
    return view.rules.shuffles_every_round or view.needs_shuffle


def _has_hand_at_stake(view: TableView) -> bool:
    hands = (hand for seat in view.seats for hand in seat.hands)
    return any(hand.outcome is None and not hand.is_natural for hand in hands)


def _beat_in_deal(view: TableView) -> _Beat:
    """Cards follow each other through the air. The last one lands before anyone is asked."""
    left = 2 * len(view.playing) + 1 + view.rules.has_hole_card
    left -= len(view.dealt) + view.has_hole_card
    if not left:
        return _CARD
    return _Beat(0.2, 0.3, 0.2) if len(view.playing) <= 3 else _Beat(0.12, 0.25, 0.12)


def _beat(event: Event, view: TableView) -> _Beat:
    if is_mid_deal([event], view):
        return _beat_in_deal(view)
    if fixed := _FIXED.get(type(event)):
        return fixed
    match event:
        case table.Acted():
            return _AFTER_MOVES[event.action]
        case table.TurnStarted() | table.InsuranceOffered():
            return _Beat(0.22, 0.5, 0.08) if view.seats[event.turn.seat].is_ai else _NO_BEAT
        case table.RoundEnded() if _will_shuffle(view):
            # A shuffle sweeps the cards away, so leave time to read them first.
            return _Beat(1.1, 1.6, 0.9)
        case table.RoundEnded() if any(seat.net >= HUGE_WIN for seat in view.seats):
            return _Beat(0.9, 1.35, 0.3)
        case table.RoundEnded():
            return _Beat(0.4, 0.4, 0.2)
        case table.BettingOpened(number) if number == view.rules.round_limit:
            return _Beat(0.9, 1.35, 0.9)
        case table.BettingOpened():
            return _Beat(0.1, 0.2, 0.1)
        case _:
            return _NO_BEAT
