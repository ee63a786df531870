"""A decision, reduced to what its odds depend on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from operator import attrgetter

from msgspec import Struct

from rules.cards import DECKS_IN_SHOE, Card, Rank, Suit
from rules.hands import ACE, BEST_TOTAL, DEALER_STANDS_ON, SOFT_BONUS, TEN, Action
from rules.legality import legal_actions
from rules.view import TableView

POINTS = range(ACE, TEN + 1)
CARDS_OF_A_RANK = DECKS_IN_SHOE * len(Suit)
NATURAL_PARTNER = {ACE: TEN, TEN: ACE}
"""For each up card that the dealer peeks under, the hole card that the peek rules out."""
TIE = 1e-12
"""Values closer than this differ only by rounding."""

Counts = tuple[int, ...]
"""How many cards there are of each value, from aces at index 0 to ten-value cards at 9."""


class ImpossibleError(ValueError):
    """The cards cannot lie like this, or the round might not be finished from them."""


class Position(Struct, frozen=True, kw_only=True):
    """Cards are given by their points. The dealer is known to have no natural."""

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
    """Unseen cards of the first card's rank: the ones that allow another split."""

    def __post_init__(self) -> None:
        ruled_out = self.unseen[NATURAL_PARTNER[self.up] - 1] if self.up in NATURAL_PARTNER else 0
        held = sum(points * count for points, count in zip(POINTS, self.unseen, strict=True))
        if not held or held < self._points_needed():
            raise ImpossibleError("too few cards are left to be sure of finishing the round")
        if ruled_out == sum(self.unseen):
            raise ImpossibleError("every card left would give the dealer a natural")

    @classmethod
    def of(cls, view: TableView) -> Position:
        """The open decision. Raises ImpossibleError if six decks cannot have led to it."""
        turn = view.turn
        assert turn is not None
        seat, hand = view.seats[turn.seat], view.hand_of(turn)
        seen = view.cards_seen
        return cls(
            hand=tuple(card.points for card in hand.cards),
            up=view.up_card.points,
            unseen=unseen_after(seen),
            actions=(Action.STAND,) if hand.is_finished else tuple(legal_actions(view, turn.seat)),
            is_natural=hand.is_natural,
            spare_stakes=seat.stack.halves // hand.stake.halves,
            splits_left=view.rules.max_hands - len(seat.hands),
            twins=CARDS_OF_A_RANK - sum(card.rank is hand.cards[0].rank for card in seen),
        )

    @property
    def total(self) -> int:
        return best_total(sum(self.hand), ACE in self.hand)

    @property
    def is_soft(self) -> bool:
        return self.total != sum(self.hand)

    def _points_needed(self) -> int:
        """Enough for the dealer, after every hand has reached 20 and drawn the largest card."""
        largest = max(points for points in POINTS if self.unseen[points - 1])
        fullest_hand = BEST_TOTAL - 1 + largest
        drawn = fullest_hand - sum(self.hand) if Action.HIT in self.actions else 0
        if Action.SPLIT in self.actions and self.hand[0] == ACE:
            drawn = max(drawn, 2 * largest)
        elif Action.SPLIT in self.actions:
            drawn += fullest_hand * min(self.splits_left, self.spare_stakes, 1 + self.twins)
        return 0 if self.is_natural else drawn + DEALER_STANDS_ON - self.up


def best_total(hard_total: int, has_ace: bool) -> int:
    is_soft = has_ace and hard_total + SOFT_BONUS <= BEST_TOTAL
    return hard_total + SOFT_BONUS if is_soft else hard_total


def unseen_after(seen: Iterable[Card]) -> Counts:
    """What is left of six decks. Raises ImpossibleError if they do not hold these cards."""
    seen_of_rank = Counter(map(attrgetter("rank"), seen))
    unseen = [0] * len(POINTS)
    for rank in Rank:
        if (count := seen_of_rank[rank]) > CARDS_OF_A_RANK:
            raise ImpossibleError(
                f"six decks hold {CARDS_OF_A_RANK} cards of rank {rank.label}, not {count}"
            )
        unseen[rank.points - 1] += CARDS_OF_A_RANK - count
    return tuple(unseen)


def changed(counts: Counts, points: int, by: int) -> Counts:
    """The same counts with more, or fewer, cards of one value."""
    return (*counts[: points - 1], counts[points - 1] + by, *counts[points:])


def next_card_chances(unseen: Counts, up: int) -> dict[int, float]:
    """The chance of each value that can be drawn next, knowing what the hole card is not."""
    ruled_out = NATURAL_PARTNER.get(up)
    holes = {points: unseen[points - 1] for points in POINTS if points != ruled_out}
    chances = {
        points: (count - holes.get(points, 0) / sum(holes.values())) / (sum(unseen) - 1)
        for points, count in zip(POINTS, unseen, strict=True)
    }
    return {points: chance for points, chance in chances.items() if chance > 0}
