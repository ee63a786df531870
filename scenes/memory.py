"""Room for the next screen, which is built while the last one's pictures are still held."""

from game.shell.memory import trim_heap
from sprites.cache import forget_all_of, shrink_cache
from sprites.felt import solo_table, tournament_table


def make_room(kept: float = 0) -> None:
    """`kept` is the share of the sprite cache that may stay, for what was drawn last."""
    shrink_cache(kept)
    trim_heap()


def make_room_after_table() -> None:
    """All but the felt stays, since the table has drawn ahead for what follows."""
    forget_all_of(solo_table, tournament_table)
    trim_heap()
