"""Which of the coach's lessons an event on the table illustrates, for an onlooker."""

import math
from collections.abc import Iterator

from game.room.events import Event
from game.room.view import RoomView
from rules import events
from rules.hands import ACE, DEALER_STANDS_ON, Action, Hand, Outcome
from rules.view import Phase, TableView
from scenes.coach.lessons import Lesson as Lesson
from scenes.coach.lessons import topics

REST_SECONDS = 75.0
"""Before a lesson is taught again, so that the rarer ones get their turn."""


def lessons() -> dict[str, Lesson]:
    return {name: Lesson(one.heading, one.text) for name, one in topics().items() if one.text}


class Teacher:
    """Remembers what it has taught lately, from one game to the next."""

    def __init__(self) -> None:
        self._taught_at: dict[str, float] = {}

    def opening(self, view: RoomView, now: float) -> Lesson:
        return self._teach("tournament" if view.rules.has_title else "aim", view, {}, now)

    def lesson_for(self, event: Event, view: RoomView, now: float) -> Lesson | None:
        """`view` has just taken the event in. Of the lessons that fit, the longest rested wins."""
        fitting = list(topics_of(event, view))
        topic = min(fitting, key=self._last_taught, default=None)
        if topic is None or now - self._last_taught(topic) < REST_SECONDS:
            return None
        return self._teach(topic, view, _facts_of(event, view), now)

    def _last_taught(self, topic: str) -> float:
        return self._taught_at.get(topic, -math.inf)

    def _teach(self, topic: str, view: RoomView, facts: dict[str, object], now: float) -> Lesson:
        self._taught_at[topic] = now
        lesson = lessons()[topic]
        return Lesson(lesson.heading, lesson.text.format(rules=view.rules, **facts))


def topics_of(event: Event, view: RoomView) -> Iterator[str]:
    """The names of the lessons that this event is an example of."""
    table = view.table
    assert table is not None
    match event:
        case events.BettingOpened(number) if number == view.rules.round_limit:
            yield "last_round"
        case events.BettingOpened():
            yield from ("aim", "bets", "play_chips")
            if view.rules.has_title:
                yield from ("tournament", "standings")
        case events.CardDealt(seat, hand):
            yield from _card_topics(table.seats[seat].hands[hand], table)
        case events.HoleDealt():
            yield "hole_card"
        case events.DealerPeeked():
            yield "peek"
        case events.Acted(seat, hand, Action.SPLIT):
            is_aces = table.seats[seat].hands[hand].cards[0].points == ACE
            yield "split_aces" if is_aces else "split"
        case events.Acted(action=action):
            yield action.value
        case events.HoleTurned() | events.DealerDrew() if table.phase is Phase.DEALER:
            yield from _dealer_topics(table)
        case events.HandSettled(seat, hand, outcome):
            is_on_points = not (table.dealer.is_natural or table.dealer.is_bust)
            if is_on_points or outcome is Outcome.BLACKJACK:
                yield outcome.value
        case events.Shuffled():
            yield "shuffle"


def _card_topics(hand: Hand, table: TableView) -> Iterator[str]:
    card = hand.cards[-1]
    if hand.is_natural:
        yield "natural"
    elif hand.is_soft and len(hand.cards) > 1:
        yield "soft"
    elif table.phase is Phase.DEALING and card.rank in "JQK":
        yield "pictures"


def _dealer_topics(table: TableView) -> Iterator[str]:
    dealer = table.dealer
    hands = [hand for seat in table.seats for hand in seat.hands]
    if dealer.is_natural:
        yield "dealer_natural"
    elif dealer.is_bust:
        yield "dealer_bust"
    elif dealer.total >= DEALER_STANDS_ON:
        is_soft_17 = dealer.is_soft and dealer.total == DEALER_STANDS_ON
        yield "soft_seventeen" if is_soft_17 else "dealer_stands"
    elif any(not (hand.is_bust or hand.is_natural) for hand in hands):
        yield "dealer_draws"


def _facts_of(event: Event, view: RoomView) -> dict[str, object]:
    assert view.table is not None
    facts: dict[str, object] = {"dealer": view.table.dealer.total}
    if isinstance(event, events.CardDealt | events.Acted | events.HandSettled):
        hand = view.table.seats[event.seat].hands[event.hand]
        name = view.members[event.seat].name
        facts |= {"name": name, "total": hand.total, "stake": hand.stake, "net": hand.net}
    return facts
