"""Room for the next screen, which is built while the last one's pictures are still held."""

from game.shell.memory import trim_heap
from sprites.cache import shrink_cache


def make_room(kept: float = 0) -> None:
    """`kept` is the share of the sprite cache that may stay, for what was drawn last."""
    shrink_cache(kept)
    trim_heap()
