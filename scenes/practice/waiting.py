"""Stands in for a screen while a table's chart or indices are worked out."""

from collections.abc import Callable
from typing import Generic, TypeVar

from pygame import FRect

from game.shell.compositor import DisplayList
from scenes.dialogs import CANCEL, Dialog
from scenes.services import Services
from scenes.widgets.button import Button

T = TypeVar("T")

_GRACE_SECONDS = 0.15
"""An answer that is already known comes sooner, and no dialog should flash up for it."""


class WorkingOut(Dialog, Generic[T]):
    def __init__(
        self, services: Services, text: str, work: Callable[[], T], then: Callable[[T], object]
    ) -> None:
        super().__init__(services, "Working it out", text)
        self._shows_at: float | None = self.now + _GRACE_SECONDS
        self._work, self._then = services.worker.submit(work), then

    @property
    def is_busy(self) -> bool:
        return True

    def build_body(self, body: FRect) -> None:
        self.add(Button(body.scale_by(0.4, 1), "Cancel", self.back, shortcut=CANCEL))

    def default_focus(self) -> None:
        """So that a second Enter, meant for the menu, does not cancel it."""

    def update(self, now: float) -> None:
        super().update(now)
        if self._work.done() and not self.covered:
            self.finish(lambda: self._then(self._work.result()))
        elif self._shows_at is not None and now >= self._shows_at:
            self._shows_at = None
            self.invalidate()

    def draw(self) -> DisplayList:
        items = super().draw()
        return items if self._shows_at is None else []

    def close(self) -> None:
        super().close()
        self._work.cancel()
