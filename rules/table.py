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
    DiscardsShuffled,
    Event,
    GameEnded,
    HandSettled,
    HoleDealt,
    HoleTurned,
    InsuranceOffered,
    InsuranceSettled,
    RoundEnded,
    Shuffled,
    TurnStarted,
)
from rules.hands import ACE, DOUBLE, HIT, SURRENDER, Action, Hand, Outcome
from rules.legality import RefusedError, may_split_again, why_not_act, why_not_bet
from rules.rulesets import Ruleset
from rules.settlement import insurance_net, settle, surrender_net
from rules.shoe import Shoe
from rules.standings import can_go_on, leaders
from rules.view import (
    BETTING,
    DEALER,
    DEALING,
    OVER,
    PLAYING,
    SETTLED,
    Seat,
    TableView,
    Turn,
)

PEEKS_FROM = 10
"""The dealer peeks when the up card counts this much: under a ten-value card or an ace."""
_NATURALS = ((10, 1), (11, 10))
"""What the dealer shows, and the hole card's points."""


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
            table = "This house's table" if rules.is_house else f"A {rules.name} table"
            raise RefusedError(f"{table} has 1 to {rules.max_seats} seats.")
        view = TableView(rules, list(seats))
        if not can_go_on(view):
            view.phase = OVER
        return cls(view, Shoe.shuffled(key, rules.decks))

    @property
    def is_dealers_move(self) -> bool:
        view = self.view
        return view.turn is None and view.phase is not BETTING and view.phase is not OVER

    def bet(self, bets: Sequence[Chips]) -> list[Event]:
        """Close the betting with one opening bet for each seat."""
        view = self.view
        if len(bets) != len(view.seats):
            raise RefusedError(f"There are {len(view.seats)} seats, but {len(bets)} bets.")
        for seat, bet in enumerate(bets):
            if reason := why_not_bet(view, seat, bet):
                raise RefusedError(reason)
        # An empty seat must not shift the others' cards. A record's shoe has them left out.
        if view.rules.shuffles_every_round and len(self.shoe.cards) == view.rules.shoe_size:
            idle = [seat for seat, bet in enumerate(bets) if not bet]
            self.shoe.pass_over([*idle, *(len(bets) + 1 + seat for seat in idle)])
        return [self._tell(BetsPlaced(tuple(bets)))]

    def act(self, seat: int, action: Action) -> list[Event]:
        """Make the open decision. A bust or a surrender is settled at once."""
        view = self.view
        if reason := why_not_act(view, seat, action):
            raise RefusedError(reason)
        assert view.turn is not None
        number = view.turn.hand
        events = [self._tell(Acted(seat, number, action))]
        if action is HIT or action is DOUBLE:
            events.append(self._tell(CardDealt(seat, number, self.shoe.draw())))
            hand = view.seats[seat].hands[number]
            if hand.is_bust:
                events.append(self._settle(seat, number, hand))
        elif action is SURRENDER:
            net = surrender_net(view.seats[seat].hands[number])
            events.append(self._tell(HandSettled(seat, number, Outcome.SURRENDER, net)))
        return events

    def step(self) -> list[Event]:
        """Do the dealer's next thing: one card, one peek, one seat's payout."""
        view = self.view
        phase = view.phase
        if view.turn is not None:
            raise RefusedError("The dealer has nothing to do.")
        if not view.shoe_left and view.discards and phase in (DEALING, PLAYING, DEALER):
            self.shoe.refill(view.discards)
            event: Event = DiscardsShuffled()
        elif phase is DEALING:
            event = self._deal(view)
        elif phase is PLAYING:
            event = self._play(view)
        elif phase is DEALER:
            return self._draw_or_pay(view)
        elif phase is SETTLED:
            event = self._move_on(view)
        else:
            raise RefusedError("The dealer has nothing to do.")
        event.apply(view)
        return [event]

    def _deal(self, view: TableView) -> Event:
        playing = view.playing
        if not playing:
            return RoundEnded()
        circuit, place = divmod(len(view.dealt), len(playing) + 1)
        if place < len(playing):
            return CardDealt(playing[place], 0, self.shoe.draw())
        if circuit == 0:
            return DealerDrew(self.shoe.draw())
        if view.rules.has_hole_card and not view.has_hole_card:
            self.hole = self.shoe.draw()
            return HoleDealt()
        if view.rules.has_insurance and (offer := _next_offer(view)):
            return offer
        if view.has_hole_card and view.dealer.total >= PEEKS_FROM:
            return DealerPeeked()
        return self._play(view)

    def _play(self, view: TableView) -> Event:
        hole = self.hole
        if hole is None or (view.dealer.total, hole.points) not in _NATURALS:
            if view.last_asked is not None and hole and (lost := _next_insurance(view)):
                return lost
            for seat in view.playing:
                if event := self._next_for_seat(view, seat):
                    return event
        self.hole = None
        return HoleTurned(hole) if hole else DealerDrew(self.shoe.draw())

    def _next_for_seat(self, view: TableView, seat: int) -> Event | None:
        unfinished = None
        for number, hand in enumerate(view.seats[seat].hands):
            # Both halves of a split draw before either is played.
            if len(hand.cards) == 1:
                return CardDealt(seat, number, self.shoe.draw())
            if unfinished is None and (
                not hand.is_finished or (hand.is_split and may_split_again(view, seat, hand))
            ):
                unfinished = number
        return None if unfinished is None else TurnStarted(Turn(seat, unfinished, view.prompts + 1))

    def _draw_or_pay(self, view: TableView) -> list[Event]:
        if view.last_asked is not None and (settled := _next_insurance(view)):
            return [self._tell(settled)]
        dealer = view.dealer
        if view.rules.dealer_draws(dealer.total, dealer.is_soft) and _has_hand_to_beat(view):
            return [self._tell(DealerDrew(self.shoe.draw()))]
        for seat in view.playing:
            events = []
            for number, hand in enumerate(view.seats[seat].hands):
                if hand.outcome is None:
                    events.append(self._settle(seat, number, hand))
            if events:
                return events
        return [self._tell(RoundEnded())]

    def _move_on(self, view: TableView) -> Event:
        if view.round == view.rules.round_limit or not can_go_on(view):
            return GameEnded(tuple(leaders(view)) if view.rules.has_title else ())
        # Round n has shoe n, even after a round that everyone sat out.
        is_spent = view.rules.shuffles_every_round and self.shoe.shuffles <= view.round
        if is_spent:
            self.shoe.shuffles = view.round
        if is_spent or view.needs_shuffle:
            self.shoe.shuffle()
            return Shuffled()
        return BettingOpened(view.round + 1)

    def _settle(self, seat: int, number: int, hand: Hand) -> Event:
        return self._tell(
            HandSettled(seat, number, *settle(hand, self.view.dealer, self.view.rules))
        )

    def _tell(self, event: Event) -> Event:
        event.apply(self.view)
        return event


def _next_offer(view: TableView) -> InsuranceOffered | None:
    if view.up_card.points != ACE:
        return None
    for number in view.playing:
        seat, is_new = view.seats[number], view.last_asked is None or number > view.last_asked
        if is_new and seat.stack >= seat.cost_of_insurance:
            return InsuranceOffered(Turn(number, 0, view.prompts + 1))
    return None


def _next_insurance(view: TableView) -> InsuranceSettled | None:
    """Only once the dealer's natural has been shown, or ruled out."""
    for number in view.playing:
        if stake := view.seats[number].insurance:
            return InsuranceSettled(number, insurance_net(stake, view.dealer))
    return None


def _has_hand_to_beat(view: TableView) -> bool:
    for seat in view.seats:
        for hand in seat.hands:
            if hand.outcome is None and not hand.is_natural:
                return True
    return False
