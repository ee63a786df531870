"""Dialogs that end in a path: picked from the usual places, typed, or dropped on the window."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from math import ceil
from pathlib import Path

from pygame import FRect

from game.shell.inputs import Dropped, Input
from game.store.backups.places import find_backups, places_to_save, typed_path
from scenes.dialogs import BUTTON_HEIGHT, CANCEL, GAP, Dialog, MenuItem
from scenes.fields.text_entry import TextEntry
from scenes.services import Services
from scenes.widgets.button import Button
from scenes.widgets.grid import grid

Offer = tuple[str, str, Path]
"""A label, a line of detail, and the path."""

_ON_PAGE = 4
_ROW_HEIGHT = 92
_LONGEST_PATH = 1024
_LONGEST_SHOWN = 64


class PathChooser(Dialog):
    """`look_around` runs on the worker, since a drive can be slow to wake."""

    width = 1100
    verb = ""
    placeholder = ""

    def __init__(
        self, services: Services, title: str, text: str, on_choice: Callable[[Path], None]
    ) -> None:
        super().__init__(services, title, text)
        self._on_choice = on_choice
        self._search = services.worker.submit(self.look_around)
        self.offers: Sequence[Offer] | None = None
        self._page = 0

    def look_around(self) -> Sequence[Offer]:
        raise NotImplementedError

    def update(self, now: float) -> None:
        super().update(now)
        if self.offers is None and self._search.done():
            self.offers = self._search.result()
            self.rebuild()

    def handle(self, event: Input) -> None:
        if isinstance(event, Dropped):
            self._on_choice(Path(event.path))
        else:
            super().handle(event)

    def body_height(self) -> float:
        return len(self._items()) * (_ROW_HEIGHT + GAP) + 2 * BUTTON_HEIGHT + 2 * GAP

    def build_body(self, body: FRect) -> None:
        row = FRect(body.x, body.y, body.w, _ROW_HEIGHT)
        for item in self._items():
            action = item.action or self.back
            self.add(
                Button(
                    row,
                    item.label,
                    action,
                    detail=item.detail,
                    icon=item.icon,
                    disabled_reason=item.disabled_reason,
                )
            )
            row.y += _ROW_HEIGHT + GAP
        place = FRect(body.x, row.y, body.w - 260 - GAP, BUTTON_HEIGHT)
        entry = TextEntry(
            place, "Path", self._submit, placeholder=self.placeholder, max_length=_LONGEST_PATH
        )
        self.add(entry)
        place = FRect(place.right + GAP, row.y, 260, BUTTON_HEIGHT)
        self.add(Button(place, self.verb, lambda: self._submit(entry.text)))
        foot = FRect(body.x, body.bottom - BUTTON_HEIGHT, body.w, BUTTON_HEIGHT)
        left, middle, right = grid(foot, 3, 3, GAP)
        has_more = self._pages > 1
        self.add(Button(left if has_more else middle, "Cancel", self.back, shortcut=CANCEL))
        if has_more:
            label = f"More ({self._page + 1} of {self._pages})"
            self.add(Button(right, label, self._turn, name="More", key="more"))

    @property
    def _pages(self) -> int:
        return ceil(len(self.offers or ()) / _ON_PAGE)

    def _items(self) -> list[MenuItem]:
        if self.offers is None:
            return [MenuItem("Looking…", None, "In the usual places", "dot", "One moment.")]
        if not self.offers:
            where = "In Documents, Downloads, Desktop or Home, or on a drive"
            return [MenuItem("No backup found", None, where, "dot", "Drop one here, or type.")]
        shown = self.offers[self._page * _ON_PAGE :][:_ON_PAGE]
        return [
            MenuItem(label, partial(self._on_choice, path), detail, "spade")
            for label, detail, path in shown
        ]

    def _turn(self) -> None:
        self._page = (self._page + 1) % self._pages
        self.rebuild()

    def _submit(self, text: str) -> None:
        if text.strip():
            self._on_choice(typed_path(text))
        else:
            self.toast("Type a path first.")


class WhereToSave(PathChooser):
    verb = "Save"
    placeholder = "Or type a folder, or a file’s path"

    def look_around(self) -> list[Offer]:
        return [(place.name, _ending(place.folder), place.folder) for place in places_to_save()]


class WhichBackup(PathChooser):
    verb = "Open"
    placeholder = "Or type its path, or drop it on this window"

    def look_around(self) -> list[Offer]:
        return [
            (f"{day_and_time(one.changed_at)} · {one.place}", _ending(one.file), one.file)
            for one in find_backups()
        ]


def day_and_time(seconds: float) -> str:
    when = datetime.fromtimestamp(seconds)
    return f"{when.day} {when:%b %Y, %H:%M}"


def _ending(path: Path) -> str:
    """The end of a path says the most."""
    text = str(path)
    return text if len(text) <= _LONGEST_SHOWN else "…" + text[-_LONGEST_SHOWN:]
