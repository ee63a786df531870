"""Which characters a font file has, read from its `cmap` table.

SDL cannot say, and opening each of a system's fonts with it to find out would take seconds.
"""

import struct
import sys
from array import array
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import BinaryIO

_COLOUR_TABLES = {b"CBDT", b"sbix", b"COLR"}
_OUTLINE_TABLES = {b"glyf", b"CFF ", b"CFF2"}
_UNICODE_MAPS = ((3, 10), (0, 4), (3, 1), (0, 3), (0, 1))  # platform and encoding, fullest first
_LARGEST_MAP = 2**21  # bytes


@dataclass(frozen=True, slots=True)
class Coverage:
    has_code: Callable[[int], bool] = lambda code: False
    is_colour: bool = False

    def has(self, characters: str) -> bool:
        return all(map(self.has_code, map(ord, characters)))


@cache
def coverage(file: Path) -> Coverage:
    """That of the file's first font. One that is damaged, or cannot be scaled, has nothing."""
    try:
        with file.open("rb") as font:
            tables = _tables(font)
            if not tables.keys() & (_COLOUR_TABLES | _OUTLINE_TABLES):
                return Coverage()
            offset, length = tables[b"cmap"]
            font.seek(offset)
            has_code = _unicode_map(font.read(min(length, _LARGEST_MAP)))
    except (OSError, LookupError, ValueError, struct.error):
        return Coverage()
    return Coverage(has_code, bool(tables.keys() & _COLOUR_TABLES))


def _tables(font: BinaryIO) -> dict[bytes, tuple[int, int]]:
    """The offset and length of each."""
    kind, first_of_collection = struct.unpack(">4s8xI", font.read(16))
    font.seek(first_of_collection if kind == b"ttcf" else 0)
    (count,) = struct.unpack(">4xH6x", font.read(12))
    entries = struct.iter_unpack(">4s4xII", font.read(16 * count))
    return {tag: (offset, length) for tag, offset, length in entries}


def _unicode_map(cmap: bytes) -> Callable[[int], bool]:
    (count,) = struct.unpack_from(">2xH", cmap)
    entries = struct.iter_unpack(">HHI", cmap[4 : 4 + 8 * count])
    offsets = {(platform, encoding): offset for platform, encoding, offset in entries}
    table = cmap[offsets[min(offsets.keys() & _UNICODE_MAPS, key=_UNICODE_MAPS.index)] :]
    (form,) = struct.unpack_from(">H", table)
    return {4: _segments, 12: _groups}[form](table)


def _segments(table: bytes) -> Callable[[int], bool]:
    """Format 4: arrays of ends, starts, deltas and offsets, then glyphs, of which 0 is none."""
    length, doubled_count = map(int, struct.unpack_from(">2xH2xH", table))
    count = doubled_count // 2
    words = _numbers("H", table[14:length])
    if len(words) <= 4 * count:
        raise ValueError("the table is cut short")

    def has_code(code: int) -> bool:
        segment = bisect_left(words, code, hi=count)
        if segment == count or code < (start := words[count + 1 + segment]):
            return False
        delta, place = words[2 * count + 1 + segment], 3 * count + 1 + segment
        if not words[place]:
            return (code + delta) & 0xFFFF != 0
        place += words[place] // 2 + code - start
        return place < len(words) and words[place] != 0

    return has_code


def _groups(table: bytes) -> Callable[[int], bool]:
    """Format 12: a start, an end and a glyph for each range."""
    (count,) = struct.unpack_from(">12xI", table)
    numbers = _numbers("I", table[16 : 16 + 12 * count])
    starts, ends = numbers[::3], numbers[1::3]
    return lambda code: (group := bisect_left(ends, code)) < len(ends) and starts[group] <= code


def _numbers(kind: str, big_endian: bytes) -> Sequence[int]:
    numbers = array(kind, big_endian)
    if sys.byteorder == "little":
        numbers.byteswap()
    return numbers
