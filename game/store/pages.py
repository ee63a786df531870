"""The pages of an SQLite file and its write-ahead log, read without SQLite.

SQLite refuses a file whose first page is damaged, and silently drops all that follows a damaged
frame of the log. The layout is at https://www.sqlite.org/fileformat2.html.
"""

import struct
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

SQLITE_MAGIC = b"SQLite format 3\0"
USUAL_PAGE_SIZE = 4096
_PAGE_SIZES = {2**power for power in range(9, 17)}
_LOG_MAGICS = {b"\x37\x7f\x06\x82": "<", b"\x37\x7f\x06\x83": ">"}
"""Each gives the byte order of the log's checksums."""
_LOG_HEADER = 32
_FRAME_HEADER = struct.Struct(">II8sII")
_WORD = 0xFFFFFFFF

_Checksum = tuple[int, int]


class _Frame(NamedTuple):
    page: int
    commits: bool
    content: bytes | None
    """None if the frame is damaged, or left from an earlier log."""


def read_pages(path: Path) -> dict[int, bytes]:
    """The latest sound copy of each page, by number. One that the disk cannot read is absent."""
    size = _page_size(path)
    pages = dict(enumerate(_blocks(path, 0, size), 1))
    uncommitted = {}
    for frame in _frames(path, size):
        if frame.content:
            uncommitted[frame.page] = frame.content
            if frame.commits:
                pages |= uncommitted
                uncommitted = {}
    return {number: page for number, page in pages.items() if page}


def has_broken_log(path: Path) -> bool:
    """Whether committed work lies beyond damage in the log, where SQLite would not look."""
    # A log that is being written can look broken, but not twice running.
    return _log_of(path).exists() and _looks_broken(path) and _looks_broken(path)


def _looks_broken(path: Path) -> bool:
    is_broken = _log_start(_log_of(path)) is None
    for frame in _frames(path, _page_size(path)):
        is_broken |= frame.content is None
        if is_broken and frame.content and frame.commits:
            return True
    return False


def _log_of(path: Path) -> Path:
    return path.with_name(path.name + "-wal")


def _page_size(path: Path) -> int:
    header = next(_blocks(path, 0, 100), b"")
    size = int.from_bytes(header[16:18])
    size = 65536 if size == 1 else size
    return size if header.startswith(SQLITE_MAGIC) and size in _PAGE_SIZES else USUAL_PAGE_SIZE


def _blocks(path: Path, start: int, size: int) -> Iterator[bytes]:
    """A bad sector costs one block, which is given as empty."""
    if not path.exists():
        return
    with path.open("rb", buffering=0) as file:
        for offset in range(start, path.stat().st_size - size + 1, size):
            try:
                file.seek(offset)
                yield file.read(size)
            except OSError:
                yield b""


def _log_start(log: Path) -> tuple[str, bytes, _Checksum] | None:
    """The byte order, the salt and the first checksum. None if the header is damaged."""
    header = next(_blocks(log, 0, _LOG_HEADER), b"")
    order = _LOG_MAGICS.get(header[:4])
    if order is None:
        return None
    checksum = _checksum(header[:24], (0, 0), order)
    return (
        (order, header[16:24], checksum) if struct.pack(">II", *checksum) == header[24:] else None
    )


def _frames(path: Path, page_size: int) -> Iterator[_Frame]:
    """Each frame's checksum runs on from the last, so each can be checked by its neighbour."""
    log = _log_of(path)
    order, salt, before = _log_start(log) or ("=", None, None)
    for block in _blocks(log, _LOG_HEADER, _FRAME_HEADER.size + page_size):
        head, content = block[: _FRAME_HEADER.size], block[_FRAME_HEADER.size :]
        page, commit, own_salt, first, second = _FRAME_HEADER.unpack(head.ljust(24, b"\0"))
        is_ours = page > 0 and salt in (None, own_salt)
        if before is None:
            # The neighbour's header is lost. The salt still shows that this one was written.
            is_sound = is_ours and salt is not None
        else:
            is_sound = is_ours and _checksum(head[:8] + content, before, order) == (first, second)
        if is_sound:
            salt = own_salt
        before = (first, second) if is_ours else None
        yield _Frame(page, commit > 0, content if is_sound else None)


def _checksum(data: bytes, start: _Checksum, order: str) -> _Checksum:
    first, second = start
    for even, odd in struct.iter_unpack(f"{order}II", data):
        first = (first + even + second) & _WORD
        second = (second + odd + first) & _WORD
    return first, second
