"""Text that reads from right to left, by Unicode's bidirectional algorithm.

Each character has a *level*: even reads rightwards, odd leftwards, and a higher one is nested in a
lower, as a number is in Hebrew. A paragraph takes the direction of its first letter.
"""

import re
from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import Self

_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)


class Directed(str):
    """Sanitised text with the levels that it had in its paragraph. Alone it might get others."""

    levels: bytes
    base_level: int

    def __new__(cls, text: str, levels: bytes, base_level: int) -> Self:
        self = super().__new__(cls, text)
        self.levels, self.base_level = levels, base_level
        return self


def directed(text: str) -> str:
    """A sanitised paragraph, as `Directed` text if any of it reads from right to left."""
    if isinstance(text, Directed) or text.isascii() or not _RIGHT_TO_LEFT.search(text):
        return text
    from bidi import get_display  # few players ever need it

    # Only this report has the levels: one for each byte of UTF-8, and then the paragraph's.
    report = str(get_display(text, debug=True)).rpartition(" levels: [")[2]
    *of_bytes, base_level = map(int, re.findall(r"Level\(\s*(\d+)", report))
    starts = accumulate((len(character.encode()) for character in text[:-1]), initial=0)
    return Directed(text, bytes(of_bytes[start] for start in starts), base_level)


def excerpt(text: str, start: int, end: int, ending: str = "") -> str:
    """A slice that keeps its levels, and then ``ending`` in the paragraph's own direction."""
    if not isinstance(text, Directed):
        return text[start:end] + ending
    levels = text.levels[start:end] + bytes([text.base_level] * len(ending))
    return Directed(text[start:end] + ending, levels, text.base_level)


def levels_of(text: str) -> bytes:
    """Empty unless the text is `Directed`."""
    return text.levels if isinstance(text, Directed) else b""


def reads_leftwards(text: str) -> bool:
    return isinstance(text, Directed) and text.base_level == 1


def left_to_right(levels: Sequence[int]) -> list[int]:
    """The indices of stretches with these levels, in the order in which they stand on a line."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        groups = groupby(order, key=[each >= level for each in levels].__getitem__)
        order = [index for turned, group in groups for index in list(group)[:: -1 if turned else 1]]
    return order
