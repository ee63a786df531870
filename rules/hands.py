"""A hand of cards, what can be done with it, and how it can end."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from enum import EnumType, StrEnum
from itertools import islice
from typing import TypeVar

from msgspec import Struct

from rules.cards import Card
from rules.chips import NO_CHIPS, Chips

T = TypeVar("T")

BEST_TOTAL = 21
DEALER_STANDS_ON = 17
ACE = 1
"""An ace's points before the hand decides to count it 11."""
TEN = 10
"""The points of a ten or a court card."""
SOFT_BONUS = 10


class _FourPlays(EnumType):
    def __iter__(cls: type[T]) -> Iterator[T]:
        return islice(EnumType.__iter__(cls), 4)

    def __len__(cls) -> int:
        return 4


class Action(StrEnum, metaclass=_FourPlays):
    """Going through it gives the four that every table has, which released programs rely on.

    `MOVES` also has those of a house table.
    """

    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"


MOVES = tuple(Action.__members__.values())
# Python 3.11 reads a member through its enum ten times slower than a plain name.
HIT, STAND, DOUBLE, SPLIT, SURRENDER, INSURE, DECLINE = MOVES


class Outcome(StrEnum):
    BLACKJACK = "blackjack"
    WIN = "win"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"


class Hand(Struct, gc=False):
    """Face-up cards and the stake on them. The dealer's hand has no stake."""

    stake: Chips = NO_CHIPS
    cards: list[Card] = []
    total: int = 0
    is_soft: bool = False
    is_split: bool = False
    is_doubled: bool = False
    has_stood: bool = False
    outcome: Outcome | None = None
    net: Chips = NO_CHIPS
    """What the hand gained or lost, once it has an outcome."""

    @classmethod
    def of(cls, cards: Iterable[Card], stake: Chips = NO_CHIPS, is_split: bool = False) -> Hand:
        hand = cls(stake, is_split=is_split)
        for card in cards:
            hand.add(card)
        return hand

    def add(self, card: Card) -> None:
        self.cards.append(card)
        points = card.points
        total = self.total + points
        if points == ACE and total + SOFT_BONUS <= BEST_TOTAL:
            total += SOFT_BONUS
            self.is_soft = True
        elif total > BEST_TOTAL and self.is_soft:
            total -= SOFT_BONUS
            self.is_soft = False
        self.total = total

    @property
    def is_bust(self) -> bool:
        return self.total > BEST_TOTAL

    @property
    def is_natural(self) -> bool:
        return self.total == BEST_TOTAL and len(self.cards) == 2 and not self.is_split

    @property
    def is_pair(self) -> bool:
        """Two cards of one rank: K-K, but not K-Q."""
        return len(self.cards) == 2 and self.cards[0].rank is self.cards[1].rank

    @property
    def is_split_ace(self) -> bool:
        return self.is_split and self.cards[0].points == ACE

    @property
    def is_finished(self) -> bool:
        """Whether it can take no more cards. A house may still let split aces be split again."""
        return (
            self.has_stood
            or self.total >= BEST_TOTAL
            or self.is_doubled
            or (self.is_split and self.cards[0].points == ACE)
        )
