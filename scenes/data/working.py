"""A dialog that stays while the worker is busy with a file."""

from collections.abc import Callable
from typing import Generic, TypeVar

from pygame import FRect

from game.store.backups.parts import BackupError
from scenes.dialogs import Dialog, Message
from scenes.services import Services

T = TypeVar("T")


class Report(Message):
    """Wide enough for a path."""

    width = 1100


class Working(Dialog, Generic[T]):
    """It gives way to `then`, or to the reason for a failure under the title `failed`."""

    def __init__(
        self,
        services: Services,
        title: str,
        failed: str,
        work: Callable[[], T],
        then: Callable[[T], None],
    ) -> None:
        super().__init__(services, title, "A long history takes a few seconds.")
        self._failed, self._then = failed, then
        self._job = services.worker.submit(work)

    @property
    def is_busy(self) -> bool:
        return True

    def body_height(self) -> float:
        return 0

    def build_body(self, body: FRect) -> None:
        """There is nothing to press."""

    def back(self) -> None:
        """Nor any leaving, or a failure could pass unseen."""

    def update(self, now: float) -> None:
        super().update(now)
        if self.covered or not self._job.done():
            return
        self.dismiss()
        try:
            self._then(self._job.result())
        except BackupError as error:
            self.open(Report(self.services, self._failed, as_sentence(error)))


def as_sentence(error: BackupError) -> str:
    """A message that starts with a path keeps its letters as they are."""
    first, space, rest = str(error).partition(" ")
    return f"{first.capitalize() if first.isalpha() else first}{space}{rest}."
