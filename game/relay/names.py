"""Moved to ``game.room.names``."""

from game.room.names import MAX_NAME_LENGTH as MAX_NAME_LENGTH
from game.room.names import NAMES as NAMES
from game.room.names import name_among as name_among
from game.room.names import new_name as new_name
