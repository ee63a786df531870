"""Opens a stored game."""

from rules.records import Record, RecordError
from scenes.screen import Screen


def read_record(screen: Screen, game: int) -> Record | None:
    """None if it cannot be read, which the store then explains."""
    return screen.services.store.record(game)


def replay_game(screen: Screen, game: int, at_round: int = 1) -> None:
    entry = screen.services.store.entry(game)
    if entry and (record := read_record(screen, game)):
        try:
            screen.services.navigator.replay(record, entry.portraits, entry.own_seat, at_round)
        except RecordError as error:
            screen.toast(f"This game is damaged, and cannot be replayed: {error}.")
