"""The Hi-Lo count of the cards seen since the shuffle."""

from __future__ import annotations

from msgspec import Struct

from rules.cards import DECK, Card
from rules.view import TableView

_LOW_CARDS = range(2, 7)
_MIDDLE_CARDS = range(7, 10)


def hi_lo(card: Card) -> int:
    """+1 for a two to a six, 0 for a seven to a nine, and −1 for a ten-value card or an ace."""
    if card.points in _LOW_CARDS:
        return 1
    return 0 if card.points in _MIDDLE_CARDS else -1


class Count(Struct, frozen=True):
    running: int
    decks_unseen: float
    """The shoe, and the hole card while it is face down."""

    @classmethod
    def of(cls, view: TableView) -> Count:
        seen = view.cards_seen
        return cls(sum(map(hi_lo, seen)), (view.rules.shoe_size - len(seen)) / len(DECK))

    @property
    def true(self) -> float:
        """The running count for each deck unseen, not rounded. An empty shoe counts 0."""
        return self.running / self.decks_unseen if self.decks_unseen else 0.0
