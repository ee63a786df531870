"""Keeps a kiosk's memory level for days."""

import sys
from importlib import import_module

from game.shell.memory import return_memory
from game.shell.memory import steady_the_heap as steady_the_heap
from sprites.cache import clear_caches, forget_unused

_FILLED_BY_PLAY = ("rules.", "game.room.bots.", "scenes.table.", "sprites.cards", "sprites.fonts")
"""Modules whose cached functions fill up as games are played, and cost little to fill again."""


def preload() -> None:
    """For the worker. What a review first needs would otherwise stay behind after that visit."""
    import_module("game.room.title.review")
    from game.room.title.last_round import make_tables

    make_tables()


def release_memory() -> None:
    """For each round of the attract loop, in which the store of sprites would slowly fill."""
    forget_unused()
    return_memory()


def empty_caches() -> None:
    """After a visit, which spreads the heap. Each entry left in its gaps would keep a page."""
    clear_caches()
    for name, module in list(sys.modules.items()):
        for value in list(vars(module).values()) if name.startswith(_FILLED_BY_PLAY) else ():
            if hasattr(value, "cache_clear"):
                value.cache_clear()
    return_memory()  # before the next screen settles among the visit's garbage
