"""The game's one source of chance: an HMAC-SHA256 stream under a key.

``random.shuffle`` may change between Python versions, and its output can be predicted from
cards already seen. This stream does neither.
"""

import hashlib
import hmac
import struct
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import TypeVar

T = TypeVar("T")

KEY_BYTES = 32
_WORD_RANGE = 2**16
_WORDS_IN_BLOCK = struct.Struct(">16H")


def key_from_seed(seed: int, purpose: str) -> bytes:
    """A repeatable key. Keys for different purposes say nothing about each other."""
    return hashlib.sha256(f"soft-seventeen/{purpose}/{seed}".encode()).digest()


class Chance:
    """Draws that depend only on a key and a label, such as ``shoe 3``."""

    def __init__(self, key: bytes, label: str) -> None:
        self._words = _words(key, label.encode())

    def below(self, bound: int) -> int:
        """A whole number from 0 up to, but not including, ``bound``; all equally likely."""
        if not 0 < bound <= _WORD_RANGE:
            raise ValueError(f"bound must be from 1 to {_WORD_RANGE}, not {bound}")
        # Words past the last whole multiple of the bound would favour small results.
        fair_words = _WORD_RANGE - _WORD_RANGE % bound
        while (word := next(self._words)) >= fair_words:
            pass
        return word % bound

    def happens(self, probability: float) -> bool:
        return self.below(_WORD_RANGE) < probability * _WORD_RANGE

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """A Fisher-Yates shuffle."""
        pile = list(items)
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return pile


def _words(key: bytes, label: bytes) -> Iterator[int]:
    for block in count():
        digest = hmac.digest(key, label + block.to_bytes(8, "big"), "sha256")
        yield from _WORDS_IN_BLOCK.unpack(digest)
