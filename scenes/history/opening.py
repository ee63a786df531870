"""Moved to ``scenes.stored_games``."""

from scenes.stored_games import read_record as read_record
from scenes.stored_games import replay_game as replay_game
