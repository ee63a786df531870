"""The rows in an SQLite file's pages, read so that a damaged page costs only its own.

Only the cells that a page still lists are read, never its free space, so nothing deleted is found.
"""

import struct
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

Row = tuple[Any, ...]
"""A row's id, or None in an index or a table without ids; and then its columns."""

_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
_FILE_HEADER = 100
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
_FLOAT = 7
_FIRST_STRING = 12
_MALFORMED = (ValueError, LookupError, struct.error)


@dataclass
class Tree:
    """A table or an index."""

    rows: list[Row] = field(default_factory=list)
    is_whole: bool = True


class Forest:
    def __init__(self, pages: Mapping[int, bytes]) -> None:
        self._pages = pages
        self._seen: set[int] = set()

    def tree(self, root: int) -> Tree:
        tree, waiting = Tree(), [root]
        while waiting:
            waiting += self._read_page(waiting.pop(), tree)
        return tree

    def strays(self) -> list[Row]:
        """The rows on pages that are in no tree read so far, and are not free."""
        found = Tree()
        for number in sorted(self._pages.keys() - self._seen - set(self._free_pages())):
            self._read_page(number, found)
        return found.rows

    def _free_pages(self) -> Iterator[int]:
        """The pages that list them are known by their shape, since the first page may be lost."""
        last = max(self._pages, default=0)
        for number, page in self._pages.items():
            following, count = struct.unpack_from(">II", page)
            if number not in self._seen and following <= last and count <= len(page) // 4 - 2:
                listed = struct.unpack_from(f">{count}I", page, 8)
                if all(1 < free < 2**24 for free in listed):
                    yield from listed

    def _read_page(self, number: int, tree: Tree) -> list[int]:
        """Add a page's rows to a tree, and give the pages below it."""
        page, start = self._pages.get(number), _FILE_HEADER if number == 1 else 0
        kinds = (_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF)
        if page is None or number in self._seen or page[start] not in kinds:
            tree.is_whole = False
            return []
        self._seen.add(number)
        kind, _, cells = struct.unpack_from(">BHH", page, start)
        is_branch = kind in (_INDEX_BRANCH, _TABLE_BRANCH)
        pointers = start + (12 if is_branch else 8)
        if cells > (len(page) - pointers) // 6:
            tree.is_whole = False
            return []
        below = [int.from_bytes(page[start + 8 : pointers])] if is_branch else []
        for at in struct.unpack_from(f">{cells}H", page, pointers):
            if is_branch:
                below.append(int.from_bytes(page[at : at + 4]))
            try:
                if kind != _TABLE_BRANCH:
                    tree.rows.append(self._row(page, at + 4 * is_branch, kind == _TABLE_LEAF))
            except _MALFORMED:
                tree.is_whole = False
        return below

    def _row(self, page: bytes, at: int, has_id: bool) -> Row:
        size, at = _varint(page, at)
        row_id, at = _varint(page, at) if has_id else (None, at)
        room = len(page)
        most = room - 35 if has_id else (room - 12) * 64 // 255 - 23
        if size <= most:
            return row_id, *_columns(page[at : at + size])
        if size > room * len(self._pages):
            raise ValueError("a row is longer than the file")
        least = (room - 12) * 32 // 255 - 23
        here = least + (size - least) % (room - 4)
        here = here if here <= most else least
        payload, link = bytearray(page[at : at + here]), page[at + here : at + here + 4]
        while len(payload) < size:
            overflow = self._pages[int.from_bytes(link)]
            payload += overflow[4:]
            link = overflow[:4]
        return row_id, *_columns(bytes(payload[:size]))


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """A number, and where it ends."""
    number = 0
    for end in range(at, at + 8):
        number = number << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            return number, end + 1
    return number << 8 | data[at + 8], at + 9


def _columns(payload: bytes) -> list[object]:
    header_end, at = _varint(payload, 0)
    values: list[object] = []
    start = header_end
    while at < header_end:
        kind, at = _varint(payload, at)
        if kind >= _FIRST_STRING:
            size = (kind - _FIRST_STRING) // 2
            data = payload[start : start + size]
            values.append(data.decode() if kind % 2 else data)
        elif kind in _CONSTANTS:
            size = 0
            values.append(_CONSTANTS[kind])
        elif kind == _FLOAT:
            size = 8
            values += struct.unpack_from(">d", payload, start)
        else:
            size = _INTEGER_SIZES[kind]
            values.append(int.from_bytes(payload[start : start + size], signed=True))
        start += size
    if start != len(payload):
        raise ValueError("a row's columns do not fill it")
    return values
