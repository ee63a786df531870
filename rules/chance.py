"""The game's one source of chance: an HMAC-SHA256 stream under a key.

``random.shuffle`` may change between Python versions, and its output can be predicted from
cards already seen. This stream does neither.
"""

import hashlib
import hmac
import struct
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count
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
        self._words = chain.from_iterable(_blocks(key, label.encode()))

    def below(self, bound: int) -> int:
        """A whole number from 0 up to, but not including, ``bound``; all equally likely."""
        if not 0 < bound <= _WORD_RANGE:
            raise ValueError(f"bound must be from 1 to {_WORD_RANGE}, not {bound}")
        return self._draws([bound])[0]

    def happens(self, probability: float) -> bool:
        return self.below(_WORD_RANGE) < probability * _WORD_RANGE

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """A Fisher-Yates shuffle."""
        pile = list(items)
        last = len(pile)
        for other in self._draws(range(last, 1, -1)):
            last -= 1
            pile[last], pile[other] = pile[other], pile[last]
        return pile

    def _draws(self, bounds: Iterable[int]) -> list[int]:
        """One number below each bound. A shuffle takes its 311 in one call, for speed."""
        draws = []
        for bound, word in zip(bounds, self._words, strict=False):
            # Words past the last whole multiple of the bound would favour small results.
            while word >= _WORD_RANGE - _WORD_RANGE % bound:
                word = next(self._words)
            draws.append(word % bound)
        return draws


def _blocks(key: bytes, label: bytes) -> Iterator[tuple[int, ...]]:
    for block in count():
        digest = hmac.digest(key, label + block.to_bytes(8, "big"), "sha256")
        yield _WORDS_IN_BLOCK.unpack(digest)
