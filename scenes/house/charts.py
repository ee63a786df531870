"""A house's chart takes a second or two to calculate, and no frame may wait for it."""

from collections.abc import Callable, Mapping
from concurrent.futures import Executor

from pygame import FRect

from game.captions import table_title
from rules.rulesets import Ruleset
from rules.strategy import Advice, Cell, chart_for, is_chart_ready
from scenes.dialogs import CANCEL, Dialog
from scenes.services import Services
from scenes.widgets.button import Button

CALCULATING = "Working out this house’s chart…"


class ChartOrder:
    """`chart` is None until `update` has said that it came."""

    def __init__(self, worker: Executor, rules: Ruleset) -> None:
        self._job = None if is_chart_ready(rules) else worker.submit(chart_for, rules)
        self.chart: Mapping[Cell, Advice] | None = None if self._job else chart_for(rules)

    def update(self) -> bool:
        if self._job is None or not self._job.done():
            return False
        self.chart, self._job = self._job.result(), None
        return True


class AwaitingChart(Dialog):
    """Stands before a house table, whose guests and coach read the chart within a frame."""

    def __init__(self, services: Services, rules: Ruleset, then: Callable[[], None]) -> None:
        super().__init__(services, "Setting the table", f"{table_title(rules)}\n{CALCULATING}")
        self._order, self._then = ChartOrder(services.worker, rules), then

    @property
    def is_busy(self) -> bool:
        return True

    def build_body(self, body: FRect) -> None:
        self.add(Button(body.scale_by(0.4, 1), "Cancel", self.back, shortcut=CANCEL))

    def confirm(self) -> None:
        """A second Enter, meant for sitting down, must not cancel."""
        if self.form.chosen:
            super().confirm()

    def update(self, now: float) -> None:
        super().update(now)
        self._order.update()
        if self._order.chart and not self.covered:
            self.finish(self._then)
