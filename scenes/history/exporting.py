"""The dialog that waits for an export, and then says where it went."""

from collections.abc import Callable
from concurrent.futures import CancelledError
from pathlib import Path

from pygame import FRect

from game.store import exports
from game.store.files import cause_of
from rules.record_reader import MAX_RECORD_BYTES
from rules.records import Record, RecordError
from scenes.dialogs import CANCEL, Dialog
from scenes.services import Services
from scenes.widgets.button import Button

RECORD = ".json"
HANDS = ".csv"


class Exporting(Dialog):
    """It stays until the file is written, so that nobody misses a failure."""

    width = 1100

    def __init__(self, services: Services, record: Record, stem: str, suffix: str) -> None:
        super().__init__(services, "Exporting", "A long game takes a few seconds.")
        self._folder = exports.export_folder()
        self._rounds, self._rounds_done = len(record.rounds), 0
        self._is_done = self._is_cancelled = False
        self._job = services.worker.submit(
            _export, record, self._folder, stem, suffix, self._report
        )

    @property
    def is_busy(self) -> bool:
        return not self._is_done

    def build_body(self, body: FRect) -> None:
        place = body.scale_by(0.3, 1)
        if self._is_done:
            self.add(Button(place, "OK", self.back, primary=True))
        else:
            self.add(Button(place, "Cancel", self.back, shortcut=CANCEL, key="cancel"))

    def confirm(self) -> None:
        """A second Enter, meant for the menu, must not cancel."""
        if self._is_done or self.form.chosen:
            super().confirm()

    def back(self) -> None:
        """It closes once the worker has stopped. A file that was all but written is still told."""
        self._is_cancelled = True
        if self._is_done:
            self.dismiss()

    def close(self) -> None:
        self._is_cancelled = True
        super().close()

    def update(self, now: float) -> None:
        super().update(now)
        if self._is_done:
            return
        if not self._job.done():
            self._show_progress()
            return
        self._is_done = True
        try:
            self.title, self.text = "Exported", self._job.result()
        except CancelledError:
            self.dismiss()
        except OSError as error:
            self.title = "Not exported"
            self.text = f"Nothing could be written in {self._folder}: {cause_of(error)}."
        except RecordError as error:
            self.title, self.text = "Not exported", f"This game is damaged: {error}."
        self.rebuild()

    def _report(self, rounds_done: int) -> None:
        """On the worker's thread."""
        self._rounds_done = rounds_done
        if self._is_cancelled:
            raise CancelledError

    def _show_progress(self) -> None:
        text = (
            f"The coach is going over each move: {100 * self._rounds_done // max(self._rounds, 1)}%"
        )
        if self._rounds_done and text != self.text:
            self.text = text
            self.invalidate()


def _export(
    record: Record, folder: Path, stem: str, suffix: str, report: Callable[[int], None]
) -> str:
    data = exports.hands_csv(record, report) if suffix == HANDS else exports.record_json(record)
    path = exports.write_new(folder, stem, suffix, data)
    words = f"Saved as {path.name}\nin {path.parent}"
    if suffix == RECORD and len(data) > MAX_RECORD_BYTES:
        words += "\nIt is too large for soft17 replay. The history can still replay it."
    return words
