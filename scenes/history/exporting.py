"""The dialog that waits for an export, and then says where it went."""

from collections.abc import Callable
from pathlib import Path

from pygame import FRect

from game.store import exports
from game.store.files import cause_of
from rules.record_reader import MAX_RECORD_BYTES
from rules.records import Record, RecordError
from scenes.dialogs import Dialog
from scenes.services import Services
from scenes.widgets.button import Button

RECORD = ".json"
HANDS = ".csv"
_WRITERS: dict[str, Callable[[Record], bytes]] = {
    RECORD: exports.record_json,
    HANDS: exports.hands_csv,
}


class Exporting(Dialog):
    """It stays until the file is written, so that nobody misses a failure."""

    width = 1100

    def __init__(self, services: Services, record: Record, stem: str, suffix: str) -> None:
        super().__init__(services, "Exporting", "A long game takes a few seconds.")
        self._folder = exports.export_folder()
        self._job = services.worker.submit(_export, record, self._folder, stem, suffix)
        self._is_done = False

    def build_body(self, body: FRect) -> None:
        wait = None if self._is_done else "The file is still being written."
        self.add(Button(body.scale_by(0.3, 1), "OK", self.back, primary=True, disabled_reason=wait))

    def back(self) -> None:
        if self._is_done:
            self.dismiss()

    def update(self, now: float) -> None:
        super().update(now)
        if self._is_done or not self._job.done():
            return
        self._is_done = True
        try:
            self.title, self.text = "Exported", self._job.result()
        except OSError as error:
            self.title = "Not exported"
            self.text = f"Nothing could be written in {self._folder}: {cause_of(error)}."
        except RecordError as error:
            self.title, self.text = "Not exported", f"This game is damaged: {error}."
        self.rebuild()


def _export(record: Record, folder: Path, stem: str, suffix: str) -> str:
    data = _WRITERS[suffix](record)
    path = exports.write_new(folder, stem, suffix, data)
    words = f"Saved as {path.name}\nin {path.parent}"
    if suffix == RECORD and len(data) > MAX_RECORD_BYTES:
        words += "\nIt is too large for soft17 replay. The history can still replay it."
    return words
