"""Moved to ``scenes.table_scene``."""

from scenes.table_scene import LAST_LOOK_SECONDS as LAST_LOOK_SECONDS
from scenes.table_scene import TableScene as TableScene
