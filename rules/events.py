"""What happens at a table. Every event is public, and knows how it changes the view."""

from msgspec import Struct

from rules.cards import Card
from rules.chips import NO_CHIPS, Chips
from rules.hands import DOUBLE, INSURE, SPLIT, STAND, SURRENDER, Action, Hand, Outcome
from rules.view import BETTING, DEALER, DEALING, OVER, PLAYING, SETTLED, TableView, Turn


class TableEvent(Struct, frozen=True, tag=True, gc=False):
    def apply(self, view: TableView) -> None:
        raise NotImplementedError


class Shuffled(TableEvent, frozen=True):
    def apply(self, view: TableView) -> None:
        view.sweep()
        view.discards = []
        view.shoe_left = view.rules.shoe_size
        view.has_run_dry, view.reshuffled = False, []


class DiscardsShuffled(TableEvent, frozen=True):
    """A house's shoe has run out in a round. The cards on the table stay."""

    def apply(self, view: TableView) -> None:
        view.shoe_left = len(view.discards)
        view.reshuffled, view.discards = view.discards, []
        view.has_run_dry = True


class BettingOpened(TableEvent, frozen=True):
    round: int

    def apply(self, view: TableView) -> None:
        view.round = self.round
        view.phase = BETTING


class BetsPlaced(TableEvent, frozen=True):
    bets: tuple[Chips, ...]
    """One for each seat. No chips means sitting out."""

    def apply(self, view: TableView) -> None:
        view.sweep()
        view.phase = DEALING
        for number, bet in enumerate(self.bets):
            seat = view.seats[number]
            seat.bet = bet
            if bet.halves:
                seat.stack -= bet
                seat.hands = [Hand(bet)]
                seat.has_played, seat.last_round_played = True, view.round
                view.playing.append(number)


class CardDealt(TableEvent, frozen=True):
    seat: int
    hand: int
    card: Card

    def apply(self, view: TableView) -> None:
        view.seats[self.seat].hands[self.hand].add(self.card)
        view.dealt.append(self.card)
        view.shoe_left -= 1


class DealerDrew(TableEvent, frozen=True):
    """The up card, or any card after it but the hole card."""

    card: Card

    def apply(self, view: TableView) -> None:
        if view.dealer.cards:
            view.phase = DEALER
        view.dealer.add(self.card)
        view.dealt.append(self.card)
        view.shoe_left -= 1


class HoleDealt(TableEvent, frozen=True):
    def apply(self, view: TableView) -> None:
        view.has_hole_card = True
        view.shoe_left -= 1


class InsuranceOffered(TableEvent, frozen=True):
    turn: Turn

    def apply(self, view: TableView) -> None:
        view.turn = self.turn
        view.prompts, view.last_asked = self.turn.prompt, self.turn.seat


class InsuranceSettled(TableEvent, frozen=True):
    seat: int
    net: Chips

    def apply(self, view: TableView) -> None:
        seat = view.seats[self.seat]
        seat.stack += seat.insurance + self.net
        seat.insurance, seat.insurance_net = NO_CHIPS, self.net


class DealerPeeked(TableEvent, frozen=True):
    """Says nothing of what was seen: the next event does."""

    def apply(self, view: TableView) -> None:
        view.phase = PLAYING


class TurnStarted(TableEvent, frozen=True):
    turn: Turn

    def apply(self, view: TableView) -> None:
        view.phase = PLAYING
        view.turn = self.turn
        view.prompts = self.turn.prompt


class Acted(TableEvent, frozen=True):
    """A decision. Any cards that it draws follow as events of their own."""

    seat: int
    hand: int
    action: Action

    def apply(self, view: TableView) -> None:
        view.turn = None
        view.moves.append(self.action)
        seat = view.seats[self.seat]
        hand = seat.hands[self.hand]
        if self.action is STAND or self.action is SURRENDER:
            hand.has_stood = True
        elif self.action is DOUBLE:
            seat.stack -= hand.stake
            hand.stake += hand.stake
            hand.is_doubled = True
        elif self.action is SPLIT:
            seat.stack -= hand.stake
            seat.hands[self.hand : self.hand + 1] = [
                Hand.of([card], hand.stake, is_split=True) for card in hand.cards
            ]
        elif self.action is INSURE:
            seat.insurance = seat.cost_of_insurance
            seat.stack -= seat.insurance


class HoleTurned(TableEvent, frozen=True):
    card: Card

    def apply(self, view: TableView) -> None:
        view.phase = DEALER
        view.has_hole_card = False
        view.dealer.add(self.card)
        # It left the shoe after two cards for each seat and the up card.
        view.dealt.insert(2 * len(view.playing) + 1, self.card)


class HandSettled(TableEvent, frozen=True):
    seat: int
    hand: int
    outcome: Outcome
    net: Chips

    def apply(self, view: TableView) -> None:
        seat = view.seats[self.seat]
        hand = seat.hands[self.hand]
        hand.outcome = self.outcome
        hand.net = self.net
        seat.stack += hand.stake + self.net


class RoundEnded(TableEvent, frozen=True):
    def apply(self, view: TableView) -> None:
        view.phase = SETTLED


class GameEnded(TableEvent, frozen=True):
    winners: tuple[int, ...]

    def apply(self, view: TableView) -> None:
        view.phase = OVER
        view.winners = list(self.winners)


HouseEvent = DiscardsShuffled | InsuranceOffered | InsuranceSettled
"""These happen only at a house table, which is never online."""
Event = (
    HouseEvent
    | Shuffled
    | BettingOpened
    | BetsPlaced
    | CardDealt
    | DealerDrew
    | HoleDealt
    | DealerPeeked
    | TurnStarted
    | Acted
    | HoleTurned
    | HandSettled
    | RoundEnded
    | GameEnded
)
