"""The undealt cards, which only the table ever sees."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from msgspec import Struct

from rules.cards import DECK, DECKS_IN_SHOE, Card
from rules.chance import Chance


class EmptyShoeError(Exception):
    """Only a stacked shoe can run dry: a real one is replaced or refilled first."""


class Shoe(Struct):
    key: bytes
    shuffles: int = 0
    cards: list[Card] = []
    """The next card is the last."""
    decks: int = DECKS_IN_SHOE

    @classmethod
    def shuffled(cls, key: bytes, decks: int = DECKS_IN_SHOE) -> Shoe:
        shoe = cls(key, decks=decks)
        shoe.shuffle()
        return shoe

    def shuffle(self) -> None:
        """Replace whatever is left with all the decks in a new order."""
        self.shuffles += 1
        self.cards = Chance(self.key, f"shoe {self.shuffles}").shuffled(DECK * self.decks)

    def refill(self, discards: Sequence[Card]) -> None:
        """To finish a round. A stacked shoe already holds the rest of its round."""
        if not self.cards:
            self.cards = Chance(self.key, f"discards {self.shuffles}").shuffled(discards)

    def stack(self, cards: Sequence[Card]) -> None:
        """Hold just these cards, to be drawn first to last. For playing back a record."""
        self.cards = list(reversed(cards))

    def pass_over(self, places: Collection[int]) -> None:
        """Move the cards at these places, counted from the top, to the bottom."""
        passed = [self.cards.pop(-1 - place) for place in sorted(places, reverse=True)]
        self.cards[:0] = passed

    def draw(self) -> Card:
        if not self.cards:
            raise EmptyShoeError
        return self.cards.pop()
