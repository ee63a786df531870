"""Saves a house's chart as a page to print, and opens it."""

import webbrowser
from pathlib import Path
from threading import Thread

from pygame import FRect

from game.store import exports
from game.store.files import cause_of
from rules.houses import house_words
from rules.rulesets import Ruleset
from scenes.dialogs import Dialog
from scenes.services import Services
from scenes.widgets.button import Button


class Printing(Dialog):
    """It stays until the file is written, so that nobody misses a failure."""

    width = 1100

    def __init__(self, services: Services, rules: Ruleset) -> None:
        super().__init__(services, "Print the chart", "Working it out…")
        self._folder = exports.export_folder()
        self._job = services.worker.submit(_save, rules, self._folder)
        self._is_done = False

    @property
    def is_busy(self) -> bool:
        return not self._is_done

    def build_body(self, body: FRect) -> None:
        wait = None if self._is_done else "The chart is still being written."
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
            path = self._job.result()
        except OSError as error:
            self.text = f"Nothing could be written in {self._folder}: {cause_of(error)}."
        else:
            self.text = f"Saved as {path.name}\nin {path.parent}\nPrint it from your browser."
            # Starting a browser can take seconds, and some do not return until they are closed.
            Thread(target=webbrowser.open, args=(path.as_uri(),), daemon=True).start()
        self.rebuild()


def _save(rules: Ruleset, folder: Path) -> Path:
    from game.chart_sheet import chart_sheet

    # Windows allows no colon in a name, and a link would take a per cent sign for an escape.
    words = house_words(rules).replace(":", "to").replace("%", "").replace(" ", "-")
    return exports.write_new(folder, f"chart-{words}", ".html", chart_sheet(rules).encode())
