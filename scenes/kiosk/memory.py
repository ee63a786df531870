"""Keeps a kiosk's memory level for days."""

from game.shell.memory import return_memory
from game.shell.memory import steady_the_heap as steady_the_heap
from sprites.cache import forget_unused


def release_memory() -> None:
    """For each round of the attract loop, in which the store of sprites would slowly fill."""
    forget_unused()
    return_memory()
