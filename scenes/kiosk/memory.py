"""Gives back what closed screens used, so that a kiosk's memory stays level for days."""

import ctypes
import gc
import sys


def release_memory() -> None:
    """Slow enough to drop a frame or two, so it is for when nobody is playing."""
    # A closed screen and its widgets refer to each other, and hold whole-window pictures.
    gc.collect()
    # glibc keeps the gaps that freed pictures leave, until it is asked not to.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
