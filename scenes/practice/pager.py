"""Turns the pages of a list that may be too long for its panel."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Generic, TypeVar

from pygame import FRect

from game.shell.inputs import Pad
from scenes.page import SECTION_MARGIN
from scenes.widgets.button import Button
from scenes.widgets.widget import Shortcut

T = TypeVar("T")


class Pager(Generic[T]):
    def __init__(self, items: Sequence[T], per_page: int, on_turn: Callable[[], None]) -> None:
        self._items, self._per_page, self._on_turn = items, per_page, on_turn
        self._pages = ceil(len(items) / per_page)
        self._page = 0

    @property
    def first(self) -> int:
        return self._page * self._per_page

    @property
    def shown(self) -> Sequence[T]:
        return self._items[self.first : self.first + self._per_page]

    def buttons(self, section: FRect) -> list[Button]:
        """One in the section's heading, which goes round. None if there is only one page."""
        if self._pages < 2:
            return []
        place = FRect(section.right - SECTION_MARGIN - 340, section.y + 14, 340, 52)
        label, shortcut = f"Page {self._page + 1} of {self._pages}", Shortcut("pagedown", Pad.RB)
        return [Button(place, label, self._turn, shortcut=shortcut, key="page")]

    def _turn(self) -> None:
        self._page = (self._page + 1) % self._pages
        self._on_turn()
