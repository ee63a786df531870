"""Gives back what a visit used, so that a kiosk's memory stays level for days."""

import ctypes
import gc
import sys

from sprites.cache import clear_caches


def release_memory() -> None:
    """Slow enough to drop frames, so call it only when nobody is playing."""
    clear_caches()
    # A closed screen and its widgets refer to each other, and hold whole-window pictures.
    gc.collect()
    # glibc keeps the gaps that freed pictures leave, until it is asked not to.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
