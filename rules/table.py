"""The authority on a game: commands go in, events come out."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct

from rules.cards import Card
from rules.chips import Chips
from rules.events import (
    Acted,
    BetsPlaced,
    BettingOpened,
    CardDealt,
    DealerDrew,
    DealerPeeked,
    Event,
    GameEnded,
    HandSettled,
    HoleDealt,
    HoleTurned,
    RoundEnded,
    Shuffled,
    TurnStarted,
)
from rules.hands import DEALER_STANDS_ON, Action, Hand
from rules.legality import RefusedError, why_not_act, why_not_bet
from rules.rulesets import Ruleset
from rules.settlement import settle
from rules.shoe import Shoe
from rules.standings import can_go_on, leaders
from rules.view import Phase, Seat, TableView, Turn

PEEKS_FROM = 10
"""The dealer peeks when the up card counts this much: under a ten-value card or an ace."""


class Table(Struct):
    """A private shoe, a private hole card, and a public view that only its events change.

    Take the bets with `bet`, a decision with `act`, and while `is_dealers_move` call `step`.
    """

    view: TableView
    shoe: Shoe
    hole: Card | None = None

    @classmethod
    def open(cls, rules: Ruleset, seats: Sequence[Seat], key: bytes) -> Table:
        """A table with a fresh shoe, ready for the first bets."""
        if not 1 <= len(seats) <= rules.max_seats:
            raise RefusedError(f"A {rules.name} table has 1 to {rules.max_seats} seats.")
        view = TableView(rules, list(seats))
        if not can_go_on(view):
            view.phase = Phase.OVER
        return cls(view, Shoe.shuffled(key))

    @property
    def is_dealers_move(self) -> bool:
        return self.view.turn is None and self.view.phase in _STEPS

    def bet(self, bets: Sequence[Chips]) -> list[Event]:
        """Close the betting with one opening bet for each seat."""
        view = self.view
        if len(bets) != len(view.seats):
            raise RefusedError(f"There are {len(view.seats)} seats, but {len(bets)} bets.")
        for seat, bet in enumerate(bets):
            if reason := why_not_bet(view, seat, bet):
                raise RefusedError(reason)
        return [self._tell(BetsPlaced(tuple(bets)))]

    def act(self, seat: int, action: Action) -> list[Event]:
        """Make the open decision. A bust forfeits its stake at once."""
        view = self.view
        if reason := why_not_act(view, seat, action):
            raise RefusedError(reason)
        assert view.turn is not None
        number = view.turn.hand
        events = [self._tell(Acted(seat, number, action))]
        if action is Action.HIT or action is Action.DOUBLE:
            events.append(self._tell(CardDealt(seat, number, self.shoe.draw())))
            hand = view.seats[seat].hands[number]
            if hand.is_bust:
                events.append(self._settle(seat, number, hand))
        return events

    def step(self) -> list[Event]:
        """Do the dealer's next thing: one card, one peek, one seat's payout."""
        if self.view.turn is not None or (step := _STEPS.get(self.view.phase)) is None:
            raise RefusedError("The dealer has nothing to do.")
        return step(self)

    def _deal(self) -> list[Event]:
        view = self.view
        playing = view.playing
        if not playing:
            return [self._tell(RoundEnded())]
        if view.has_hole_card:
            return [self._tell(DealerPeeked())] if view.dealer.total >= PEEKS_FROM else self._play()
        circuit, place = divmod(len(view.dealt), len(playing) + 1)
        card = self.shoe.draw()
        if place < len(playing):
            return [self._tell(CardDealt(playing[place], 0, card))]
        if circuit == 0:
            return [self._tell(DealerDrew(card))]
        self.hole = card
        return [self._tell(HoleDealt())]

    def _play(self) -> list[Event]:
        view, hole = self.view, self.hole
        assert hole is not None
        if not _makes_natural(view.up_card, hole) and (event := self._next_for_seats()):
            return [self._tell(event)]
        self.hole = None
        return [self._tell(HoleTurned(hole))]

    def _next_for_seats(self) -> Event | None:
        view = self.view
        for seat in view.playing:
            hands = view.seats[seat].hands
            for number, hand in enumerate(hands):
                # Both halves of a split draw before either is played.
                if len(hand.cards) == 1:
                    return CardDealt(seat, number, self.shoe.draw())
            for number, hand in enumerate(hands):
                if not hand.is_finished:
                    return TurnStarted(Turn(seat, number, view.prompts + 1))
        return None

    def _draw_or_pay(self) -> list[Event]:
        view = self.view
        if view.dealer.total < DEALER_STANDS_ON and self._has_hand_to_beat():
            return [self._tell(DealerDrew(self.shoe.draw()))]
        for seat in view.playing:
            events = []
            for number, hand in enumerate(view.seats[seat].hands):
                if hand.outcome is None:
                    events.append(self._settle(seat, number, hand))
            if events:
                return events
        return [self._tell(RoundEnded())]

    def _has_hand_to_beat(self) -> bool:
        for seat in self.view.seats:
            for hand in seat.hands:
                if hand.outcome is None and not hand.is_natural:
                    return True
        return False

    def _move_on(self) -> list[Event]:
        view = self.view
        if view.round == view.rules.round_limit or not can_go_on(view):
            return [self._tell(GameEnded(tuple(leaders(view)) if view.rules.has_title else ()))]
        if view.needs_shuffle:
            self.shoe.shuffle()
            return [self._tell(Shuffled())]
        return [self._tell(BettingOpened(view.round + 1))]

    def _settle(self, seat: int, number: int, hand: Hand) -> Event:
        return self._tell(HandSettled(seat, number, *settle(hand, self.view.dealer)))

    def _tell(self, event: Event) -> Event:
        event.apply(self.view)
        return event


def _makes_natural(up: Card, hole: Card) -> bool:
    return (up.points, hole.points) in ((1, 10), (10, 1))


_STEPS = {
    Phase.DEALING: Table._deal,
    Phase.PLAYING: Table._play,
    Phase.DEALER: Table._draw_or_pay,
    Phase.SETTLED: Table._move_on,
}
