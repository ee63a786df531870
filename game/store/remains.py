"""What can still be read of a damaged games.sqlite3, table by table."""

from collections import defaultdict
from pathlib import Path
from types import NoneType

from game.store.btrees import Forest, Row, Tree
from game.store.pages import read_pages

SAVED_SLOTS = "sqlite_autoindex_saves_1"
_LAST_ROOT = 16
"""The trees are made first, so theirs are the pages from 2 to this."""
_ADDED_LATER = ("house_drills", "scores", "feats")
"""An older file lacks these, and an upgraded one may have them on any page."""

_NO_ID: type = NoneType
_REAL = (int, float)
"""SQLite stores a whole number as an integer, whatever the column."""
_SHAPES: dict[str, tuple[type | tuple[type, ...], ...]] = {
    "saves": (int, str, int, _REAL, int, bytes),
    "games": (
        *(int, NoneType, str, int, str, bytes, bytes, int, int, _REAL, _REAL),
        *(int, _REAL, _REAL, int, (int, NoneType), str, int, str),
    ),
    "rounds": (_NO_ID, int, int, bytes),
    "drills": (_NO_ID, str, int, int, int, int, _REAL),
    "drill_streak": (int, int, int),
    "house_drills": (_NO_ID, str, str, int, int, int, int, _REAL),
    "scores": (int, NoneType, str, str, int, int, (*_REAL, NoneType), _REAL),
    "feats": (_NO_ID, str, str, int, int, bytes),
    # These can be derived, but they hold a little of a game whose own row is lost.
    "totals": (int, NoneType, *[_REAL] * 16),
    SAVED_SLOTS: (_NO_ID, str, int),
    "games_by_room": (_NO_ID, str, int),
    "games_by_date": (_NO_ID, _REAL, int),
}


class Remains:
    def __init__(self, path: Path) -> None:
        """Raises OSError if the file cannot be opened. Nothing is written."""
        forest = Forest(read_pages(path))
        schema = forest.tree(1)
        roots = {row[2]: row[4] for row in schema.rows if len(row) == 6}
        needed = (name for name in _SHAPES if name in roots or name not in _ADDED_LATER)
        self._has_schema = schema.is_whole and all(isinstance(roots.get(n), int) for n in needed)
        if self._has_schema:
            trees = {name: Tree() for name in _ADDED_LATER}
            trees |= {name: forest.tree(root) for name, root in roots.items()}
        else:
            trees = _trees_by_shape(forest)
        self._trees = {name: _only_fitting(name, trees[name]) for name in _SHAPES}
        is_whole = all(tree.is_whole for tree in self._trees.values())
        self._strays = [] if is_whole and self._has_schema else forest.strays()

    def is_whole(self, table: str) -> bool:
        return self._trees[table].is_whole

    def rows(self, table: str) -> list[Row]:
        """Rows that have come adrift are first, so that a reader lets the others overrule them."""
        is_found = self.is_whole(table) and (self._has_schema or table not in _ADDED_LATER)
        adrift = [] if is_found else [row for row in self._strays if _fits(table, row)]
        return adrift + self._trees[table].rows


def _trees_by_shape(forest: Forest) -> dict[str, Tree]:
    """Where the schema is lost, a tree is known by its rows."""
    found = [forest.tree(root) for root in range(2, _LAST_ROOT + 1)]
    is_whole = all(tree.is_whole for tree in found)
    trees: dict[str, Tree] = defaultdict(lambda: Tree(is_whole=is_whole))
    for tree in found:
        for name in _SHAPES:
            if tree.rows and name not in trees and _fits(name, tree.rows[0]):
                trees[name] = tree
                break
    return trees


def _only_fitting(table: str, tree: Tree) -> Tree:
    rows = [row for row in tree.rows if _fits(table, row)]
    return Tree(rows, tree.is_whole and len(rows) == len(tree.rows))


def _fits(table: str, row: Row) -> bool:
    shape = _SHAPES[table]
    if len(row) != len(shape) or not all(map(isinstance, row, shape)):
        return False
    # These two have one shape, and only a room's game has a slash in its name.
    return table not in (SAVED_SLOTS, "games_by_room") or ("/" in row[1]) == (table != SAVED_SLOTS)
