"""Everything about a table that anyone may know.

The hole card and the undealt cards are not hidden in here: they are absent. A view changes
only when one of the table's events is applied to it.
"""

from __future__ import annotations

from enum import StrEnum

from msgspec import Struct, field

from rules.cards import Card
from rules.chips import NO_CHIPS, Chips
from rules.hands import Action, Hand
from rules.rulesets import RESHUFFLE_BELOW as RESHUFFLE_BELOW
from rules.rulesets import STARTING_STACK, Ruleset

_FULL = -1


class Phase(StrEnum):
    BETTING = "betting"
    DEALING = "dealing"
    PLAYING = "playing"
    DEALER = "dealer"
    """The hole card is turned: the dealer draws, then pays."""
    SETTLED = "settled"
    OVER = "over"


BETTING, DEALING, PLAYING, DEALER, SETTLED, OVER = Phase
"""Plain names, for speed, as with the actions."""


class Turn(Struct, frozen=True, gc=False):
    """One open decision."""

    seat: int
    hand: int
    prompt: int
    """Never repeats in a game, so that a late command cannot land on the next decision."""


class Seat(Struct):
    stack: Chips = STARTING_STACK
    """Chips in hand, without those staked."""
    is_ai: bool = False
    bet: Chips = NO_CHIPS
    """The opening bet of the latest round dealt."""
    hands: list[Hand] = []
    has_played: bool = False
    is_banned: bool = False
    """A banned seat keeps its chips, and has no rank."""
    insurance: Chips = NO_CHIPS
    """Staked on the dealer's natural, until that is known."""
    insurance_net: Chips = NO_CHIPS
    last_round_played: int = 0

    @property
    def in_play(self) -> Chips:
        halves = self.insurance.halves
        for hand in self.hands:
            if hand.outcome is None:
                halves += hand.stake.halves
        return Chips(halves)

    @property
    def score(self) -> Chips:
        """The stack plus stakes still in play: betting leaves it alone, a bust lowers it."""
        return self.stack + self.in_play

    @property
    def net(self) -> Chips:
        """What the hands on the table, and any insurance, have gained or lost so far."""
        halves = self.insurance_net.halves
        for hand in self.hands:
            halves += hand.net.halves
        return Chips(halves)

    @property
    def cost_of_insurance(self) -> Chips:
        return Chips(self.bet.halves // 2)


class TableView(Struct):
    """A finished round stays on the table until the next bets or a shuffle sweep it away."""

    rules: Ruleset
    seats: list[Seat]
    """In playing order."""
    phase: Phase = Phase.BETTING
    round: int = 1
    playing: list[int] = []
    """The seats that have a bet in the round on the table."""
    dealer: Hand = field(default_factory=Hand)
    """Only the dealer's face-up cards."""
    has_hole_card: bool = False
    turn: Turn | None = None
    prompts: int = 0
    shoe_left: int = _FULL
    dealt: list[Card] = []
    """The face-up cards on the table, in the order they left the shoe."""
    discards: list[Card] = []
    """The cards of earlier rounds since the shuffle."""
    moves: list[Action] = []
    winners: list[int] = []
    last_asked: int | None = None
    """The latest seat to be offered insurance in this round."""
    has_run_dry: bool = False
    """Whether the discards have been shuffled to finish this round."""
    reshuffled: list[Card] = []
    """Those discards, which a review of the round starts from."""

    def __post_init__(self) -> None:
        if self.shoe_left == _FULL:
            self.shoe_left = self.rules.shoe_size

    @property
    def up_card(self) -> Card:
        return self.dealer.cards[0]

    @property
    def cards_seen(self) -> list[Card]:
        """Every card shown since the shuffle."""
        return self.discards + self.dealt

    @property
    def offers_insurance(self) -> bool:
        """Whether the open decision is about insurance, which comes before any play."""
        return self.phase is DEALING and self.turn is not None

    @property
    def needs_shuffle(self) -> bool:
        rules = self.rules
        return self.has_run_dry or rules.calls_for_shuffle(rules.shoe_size - self.shoe_left)

    def hand_of(self, turn: Turn) -> Hand:
        return self.seats[turn.seat].hands[turn.hand]

    def can_afford_bet(self, seat: int) -> bool:
        return self.seats[seat].stack >= self.rules.min_bet

    def is_out_of_chips(self, seat: int) -> bool:
        """Whether it lacks the smallest bet, even counting its stakes in play."""
        player, least = self.seats[seat], self.rules.min_bet
        return player.stack < least and player.score < least

    def sweep(self) -> None:
        """Move a finished round's cards to the discards. Only events call this."""
        for seat in self.playing:
            self.seats[seat].hands = []
            self.seats[seat].insurance_net = NO_CHIPS
        self.last_asked = None
        self.discards += self.dealt
        self.playing = []
        self.dealer = Hand()
        self.dealt = []
        self.moves = []
