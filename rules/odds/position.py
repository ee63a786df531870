"""A decision, reduced to what its odds depend on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import zip_longest
from operator import attrgetter

from msgspec import Struct, structs

from rules.cards import DECKS_IN_SHOE, Card, Rank, Suit
from rules.hands import ACE, BEST_TOTAL, DEALER_STANDS_ON, SOFT_BONUS, TEN, Action
from rules.legality import legal_actions, may_split_again
from rules.rulesets import SOLO, TOURNAMENT, Ruleset
from rules.view import TableView

POINTS = range(ACE, TEN + 1)
CARDS_OF_A_RANK = DECKS_IN_SHOE * len(Suit)
NATURAL_PARTNER = {ACE: TEN, TEN: ACE}
"""For each up card that the dealer peeks under, the hole card that the peek rules out."""
TIE = 1e-12
"""Values closer than this differ only by rounding."""
_TOO_FEW = "too few cards are left to be sure of finishing the round"

Counts = tuple[int, ...]
"""How many cards there are of each value, from aces at index 0 to ten-value cards at 9."""


class ImpossibleError(ValueError):
    """The cards cannot lie like this, or the round might not be finished from them."""


class Position(Struct, frozen=True, kw_only=True):
    """Cards are given by their points. A dealer who has peeked is known to have no natural."""

    hand: tuple[int, ...]
    up: int
    unseen: Counts
    """The shoe and the hole card."""
    actions: tuple[Action, ...]
    """The legal ones."""
    is_natural: bool = False
    spare_stakes: int = 0
    """How many more times the seat can match this hand's stake."""
    splits_left: int = 0
    """How many more hands the table's limit allows this seat."""
    twins: int = 0
    """Unseen cards that pair with the first card: the ones that allow another split."""
    rules: Ruleset = SOLO
    discards: Counts = ()
    """What a house would shuffle to finish the round, if the shoe ran out."""

    def __post_init__(self) -> None:
        cards = joined(self.unseen, self.discards)
        has_hole_card = self.rules.has_hole_card
        if not any(self.unseen if has_hole_card else cards):
            raise ImpossibleError(_TOO_FEW)
        if self.offers_insurance:
            return
        if points_in(cards) < self._points_needed(cards):
            raise ImpossibleError(_TOO_FEW)
        partner = NATURAL_PARTNER.get(self.up)
        if has_hole_card and partner and self.unseen[partner - 1] == sum(self.unseen):
            raise ImpossibleError("every card left would give the dealer a natural")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> tuple[object, ...]:
        """The tournament's odds differ from the solo table's only through `splits_left`."""
        return tuple(SOLO if part == TOURNAMENT else part for part in structs.astuple(self))

    @classmethod
    def of(cls, view: TableView) -> Position:
        """The open decision. Raises ImpossibleError if the table's decks cannot have led to it."""
        turn, rules = view.turn, view.rules
        assert turn is not None
        seat, hand = view.seats[turn.seat], view.hand_of(turn)
        seen, first = view.cards_seen, hand.cards[0]
        unseen = unseen_after(seen, rules.decks)
        if rules.splits_by_value:
            twins = unseen[first.points - 1]
        else:
            twins = rules.decks * len(Suit) - sum(card.rank is first.rank for card in seen)
        is_asked = view.offers_insurance or may_split_again(view, turn.seat, hand)
        has_choice = is_asked or not hand.is_finished
        return cls(
            hand=tuple(card.points for card in hand.cards),
            up=view.up_card.points,
            unseen=unseen,
            actions=tuple(legal_actions(view, turn.seat)) if has_choice else (Action.STAND,),
            is_natural=hand.is_natural,
            spare_stakes=seat.stack.halves // hand.stake.halves,
            splits_left=rules.max_hands - len(seat.hands),
            twins=twins,
            rules=rules,
            discards=_counts_of(view.discards) if rules.is_house else (),
        )

    @property
    def total(self) -> int:
        return best_total(sum(self.hand), ACE in self.hand)

    @property
    def is_soft(self) -> bool:
        return self.total != sum(self.hand)

    @property
    def offers_insurance(self) -> bool:
        """If so, the dealer has not yet peeked."""
        return Action.INSURE in self.actions

    @property
    def is_split_estimated(self) -> bool:
        """Whether a split might use up the shoe. Every other value is exact even then."""
        is_short = points_in(self.unseen) < self._points_needed(self.unseen)
        return Action.SPLIT in self.actions and is_short

    @property
    def second_card_from(self) -> Counts:
        """The cards that the dealer's second is one of."""
        return self.unseen if any(self.unseen) else self.discards

    @property
    def resplits(self) -> int:
        """How many more splits the rules would allow after this one."""
        if self.hand[0] == ACE and not self.rules.resplits_aces:
            return 0
        return self.splits_left - 1

    def _points_needed(self, cards: Counts) -> int:
        """Enough for the dealer, after every hand has reached 20 and drawn the largest card."""
        largest = largest_in(cards)
        fullest_hand = BEST_TOTAL - 1 + largest
        drawn = fullest_hand - sum(self.hand) if Action.HIT in self.actions else 0
        if Action.SPLIT in self.actions:
            splits = min(1 + self.resplits, self.spare_stakes, 1 + self.twins)
            if self.hand[0] == ACE:
                drawn = max(drawn, 2 * largest + (splits - 1) * (ACE + largest))
            else:
                drawn += fullest_hand * splits
        return 0 if self.is_natural else drawn + DEALER_STANDS_ON - self.up


def best_total(hard_total: int, has_ace: bool) -> int:
    is_soft = has_ace and hard_total + SOFT_BONUS <= BEST_TOTAL
    return hard_total + SOFT_BONUS if is_soft else hard_total


def unseen_after(seen: Iterable[Card], decks: int = DECKS_IN_SHOE) -> Counts:
    """What is left of the decks. Raises ImpossibleError if they do not hold these cards."""
    seen_of_rank, most = Counter(map(attrgetter("rank"), seen)), decks * len(Suit)
    unseen = [0] * len(POINTS)
    for rank in Rank:
        if (count := seen_of_rank[rank]) > most:
            raise ImpossibleError(
                f"{decks_hold(decks)} {most} cards of rank {rank.label}, not {count}"
            )
        unseen[rank.points - 1] += most - count
    return tuple(unseen)


def decks_hold(decks: int) -> str:
    """How a refusal begins: ``six decks hold``."""
    number = ("one", "two", "three", "four", "five", "six", "seven", "eight")[decks - 1]
    return f"{number} deck holds" if decks == 1 else f"{number} decks hold"


def _counts_of(cards: Iterable[Card]) -> Counts:
    counts = Counter(map(attrgetter("points"), cards))
    return tuple(counts[points] for points in POINTS)


def joined(counts: Counts, more: Counts) -> Counts:
    return tuple(map(sum, zip_longest(counts, more, fillvalue=0)))


def points_in(counts: Counts) -> int:
    return sum(points * count for points, count in zip(POINTS, counts, strict=True))


def largest_in(counts: Counts) -> int:
    return max((points for points in POINTS if counts[points - 1]), default=TEN)


def can_run_out(unseen: Counts, up: int, hard_total: int | None = None) -> bool:
    """Whether the dealer, after a hand that draws from this total, might need more cards."""
    drawn = 0 if hard_total is None else BEST_TOTAL - 1 + largest_in(unseen) - hard_total
    return points_in(unseen) < drawn + DEALER_STANDS_ON - up


def seen_before(unseen: Counts, up: int, rules: Ruleset) -> Counts:
    """Every card that has gone but the up card. It stands in for discards that are not given."""
    shoe = changed(unseen_after((), rules.decks), up, -1)
    return tuple(max(count - left, 0) for count, left in zip(shoe, unseen, strict=True))


def changed(counts: Counts, points: int, by: int) -> Counts:
    """The same counts with more, or fewer, cards of one value."""
    return (*counts[: points - 1], counts[points - 1] + by, *counts[points:])


def next_card_chances(
    unseen: Counts, up: int, rules: Ruleset = SOLO, discards: Counts = ()
) -> dict[int, float]:
    """The chance of each value that can be drawn next, knowing what a hole card is not."""
    if rules.is_house and sum(unseen) <= rules.has_hole_card:
        return _shares(discards or seen_before(unseen, up, rules))
    if not rules.has_hole_card:
        return _shares(unseen)
    ruled_out = NATURAL_PARTNER.get(up)
    holes = {points: unseen[points - 1] for points in POINTS if points != ruled_out}
    chances = {
        points: (count - holes.get(points, 0) / sum(holes.values())) / (sum(unseen) - 1)
        for points, count in zip(POINTS, unseen, strict=True)
    }
    return {points: chance for points, chance in chances.items() if chance > 0}


def natural_chance(unseen: Counts, up: int) -> float:
    """That the dealer's second card makes a natural, before any peek."""
    return unseen[NATURAL_PARTNER[up] - 1] / sum(unseen) if up in NATURAL_PARTNER else 0.0


def _shares(counts: Counts) -> dict[int, float]:
    return {points: count / sum(counts) for points, count in enumerate(counts, ACE) if count}
