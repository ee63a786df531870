"""Asks Linux to keep a relay's heap in huge pages, as some distributions do unasked.

Each room's memory has gone cold by its next step, and huge pages are quicker to find again.
"""

import asyncio
import ctypes
import mmap
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

ASK_SECONDS = 10.0
"""The heap grows in new regions, so the question is put again."""
LEAST_BYTES = 9 * 2**20
"""More than a thread's stack, which is mostly unused and would be filled in."""


def prefer_huge_pages() -> None:
    """For as long as the running loop lasts. It does nothing on any other system."""
    advice = getattr(mmap, "MADV_HUGEPAGE", None)
    if advice is None:
        return
    with suppress(OSError):
        madvise = ctypes.CDLL(None).madvise
        for start, end in heap_regions(Path("/proc/self/maps").read_bytes()):
            madvise(ctypes.c_void_p(start), ctypes.c_size_t(end - start), advice)
    asyncio.get_running_loop().call_later(ASK_SECONDS, prefer_huge_pages)


def heap_regions(maps: bytes) -> Iterator[tuple[int, int]]:
    """The large, private and writable ones that are no file's, each as its start and end."""
    for line in maps.splitlines():
        span, access, _offset, _device, _inode, *name = line.split()
        start, end = (int(address, 16) for address in span.split(b"-"))
        if access == b"rw-p" and name in ([], [b"[heap]"]) and end - start >= LEAST_BYTES:
            yield start, end
