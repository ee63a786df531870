"""Hands memory back. Left alone, glibc's heap keeps the gaps that large pictures leave in it."""

import ctypes
import gc
import sys
from functools import cache

_M_TRIM_THRESHOLD = -1
_M_MMAP_THRESHOLD = -3
_M_ARENA_MAX = -8
_LARGE_BLOCK = 16 * 1024
LARGER_THAN_A_CARD = 2**20
"""Under this, the heap spares a card in flight the cost of fresh pages in each frame."""


def steady_the_heap(largest_block: int = _LARGE_BLOCK) -> None:
    """Keep large pictures out of the heap, and have all threads share it."""
    _ask_glibc("mallopt", _M_MMAP_THRESHOLD, largest_block)
    _ask_glibc("mallopt", _M_TRIM_THRESHOLD, 2 * largest_block)
    _ask_glibc("mallopt", _M_ARENA_MAX, 1)


def return_memory() -> None:
    """Slow enough to drop a frame or two, so it is for when nothing is moving."""
    # A closed screen and its widgets refer to each other, and hold whole-window pictures.
    gc.collect()
    trim_heap()


def trim_heap() -> None:
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(name: str, *arguments: int) -> None:
    """Does nothing with any other C library."""
    if sys.platform == "linux" and (function := getattr(_c_library(), name, None)):
        function(*arguments)


@cache
def _c_library() -> ctypes.CDLL:
    return ctypes.CDLL(None)
