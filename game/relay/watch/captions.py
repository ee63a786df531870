"""Released names. The words are in `game.captions`."""

from game.captions import Status, seating, status, total_words, waiting_note
from rules.hands import Hand

__all__ = ["Status", "seating", "status", "total", "waiting_note"]


def total(hand: Hand) -> str:
    return total_words(hand)
