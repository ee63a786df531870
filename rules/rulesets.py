"""Every rule in which one table can differ from another, as one value."""

from msgspec import Struct

from rules.cards import DECK, DECKS_IN_SHOE
from rules.chips import Chips
from rules.hands import DEALER_STANDS_ON, Hand

STARTING_STACK = Chips.of(1000)
RESHUFFLE_BELOW = 180
"""Of six decks. A round can use at most 167 cards, so a shoe this full never runs dry."""


class Ruleset(Struct, frozen=True, kw_only=True):
    """It travels with its game, in the view. The defaults are this room's own rules."""

    name: str
    max_seats: int
    min_bet: Chips
    max_bet: Chips
    """Binds the opening bet only: doubles and splits may pass it."""
    bet_step: Chips
    max_hands: int
    """For one seat, after splitting."""
    may_sit_out: bool
    """Whether a seat that can afford a bet may go without one."""
    round_limit: int | None
    bet_seconds: int | None
    decision_seconds: int | None
    decks: int = DECKS_IN_SHOE
    hits_soft_17: bool = False
    natural_pays: tuple[int, int] = (3, 2)
    double_totals: tuple[int, ...] | None = None
    """None for any two cards."""
    doubles_after_split: bool = True
    splits_by_value: bool = False
    """Whether a king and a queen are a pair."""
    resplits_aces: bool = False
    has_surrender: bool = False
    has_insurance: bool = False
    has_hole_card: bool = True
    """If not, the dealer does not peek, and draws a second card after the seats have played."""
    penetration: int | None = None
    """The percentage dealt before a shuffle. Only a house table sets it."""
    shuffles_every_round: bool = False

    @property
    def is_house(self) -> bool:
        """Whether these are a casino's rules, as `rules.houses` makes them."""
        return self.penetration is not None

    @property
    def shoe_size(self) -> int:
        return self.decks * len(DECK)

    @property
    def natural_net(self) -> float:
        """For the odds. A real payout is worked out in whole halves."""
        return self.natural_pays[0] / self.natural_pays[1]

    @property
    def allows_hints(self) -> bool:
        """Help would be unfair where a title is at stake."""
        return not self.has_title

    @property
    def draws_seat_order(self) -> bool:
        """Playing last is an advantage only against the other seats."""
        return self.has_title

    def calls_for_shuffle(self, cards_dealt: int) -> bool:
        """Between rounds, given all the cards dealt since the last one."""
        if self.penetration is None:
            is_low = self.shoe_size - cards_dealt < RESHUFFLE_BELOW
            return is_low or (self.shuffles_every_round and cards_dealt > 0)
        return 100 * cards_dealt >= self.penetration * self.shoe_size

    def dealer_draws(self, total: int, is_soft: bool) -> bool:
        return total < DEALER_STANDS_ON or (
            self.hits_soft_17 and is_soft and total == DEALER_STANDS_ON
        )

    def is_pair(self, hand: Hand) -> bool:
        if self.splits_by_value:
            return len(hand.cards) == 2 and hand.cards[0].points == hand.cards[1].points
        return hand.is_pair

    def may_double_on(self, total: int) -> bool:
        return self.double_totals is None or total in self.double_totals

    @property
    def has_title(self) -> bool:
        """A game with a last round is played for a title, and goes on without its humans."""
        return self.round_limit is not None


SOLO = Ruleset(
    name="solo",
    max_seats=5,
    min_bet=Chips.of(5),
    max_bet=Chips.of(500),
    bet_step=Chips.of(5),
    max_hands=2,
    may_sit_out=False,
    round_limit=None,
    bet_seconds=None,
    decision_seconds=None,
)

TOURNAMENT = Ruleset(
    name="tournament",
    max_seats=6,
    min_bet=Chips.of(10),
    max_bet=Chips.of(500),
    bet_step=Chips.of(1),
    max_hands=4,
    may_sit_out=True,
    round_limit=20,
    bet_seconds=20,
    decision_seconds=15,
)

RULESETS = {rules.name: rules for rules in (SOLO, TOURNAMENT)}
