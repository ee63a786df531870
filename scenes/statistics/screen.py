"""The statistics, on three tabs. They come from running totals, so they open at once."""

from contextlib import suppress
from enum import StrEnum

from pygame import FRect

from game.shell.inputs import Pad, Press
from game.words import counted
from rules.coaching.scores import OWN_CHART, chart_name
from rules.houses import HouseError, parse_house
from rules.rulesets import SOLO
from scenes.empty_page import paint_empty
from scenes.house.charts import ChartOrder
from scenes.navigator import Place
from scenes.page import CONTENT, SECTION_MARGIN, Page
from scenes.services import Services
from scenes.statistics.decisions import HABITS, MAP, paint_decisions
from scenes.statistics.fairness import paint_fairness
from scenes.statistics.overview import CHART, paint_overview
from scenes.widgets.button import Button
from scenes.widgets.choice import Choice
from scenes.widgets.layer import Layer
from scenes.widgets.widget import Shortcut, Widget
from sprites.canvas import Canvas
from sprites.text import BODY

REFRESH_SECONDS = 1.0
"""Between readings, while the totals are catching up with the history."""

_TABS = FRect(480, CONTENT.y + 4, 960, 64)
_TAB_KEYS = ((Shortcut("pageup", Pad.LB), -1), (Shortcut("pagedown", Pad.RB), 1))


class Tab(StrEnum):
    OVERVIEW = "Overview"
    DECISIONS = "Decisions"
    FAIRNESS = "Is it rigged?"


class Statistics(Page):
    title = "Statistics"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.tab = Tab.OVERVIEW
        self._still = Layer(self._paint_still)
        self._read_at = self._rests_until = self.now
        services.store.keep_up()
        self._charts = services.store.charts_played() or [OWN_CHART]
        """The first is the one that the heat map shows."""
        self._read()
        self._shows_net = self.career.games > 1

    def build(self) -> None:
        if self.career.games:
            self.add(Choice(_TABS, "Tab", {tab: tab.value for tab in Tab}, self.tab, self._turn_to))
        if self.career.games and self.tab is Tab.OVERVIEW:
            place = FRect(CHART.right - SECTION_MARGIN - 440, CHART.y + 16, 440, 48)
            lines = {False: "Stack", True: "Running total"}
            self.add(Choice(place, "Chart", lines, self._shows_net, self._show_net))
        if self.tab is Tab.DECISIONS and self._charts != [OWN_CHART]:
            self._add_chart_button()
        navigator = self.services.navigator
        if self.tab is Tab.DECISIONS and navigator.offers(Place.PRACTICE):
            place = FRect(HABITS.x, HABITS.bottom - 98, HABITS.w, 68).inflate(-64, 0)
            self.add(Button(place, "Practise", self._practise, shortcut=Shortcut("p", Pad.Y)))
        super().build()

    def update(self, now: float) -> None:
        super().update(now)
        if self.tab is Tab.DECISIONS and self._order.update():
            self.invalidate()
        if self.career.unreviewed and now >= self._rests_until:
            is_done = self.services.store.keep_up()
            if is_done or now >= self._read_at + REFRESH_SECONDS:
                self._read()
                self.invalidate()
            if is_done:  # if rounds are still left, the disk has failed
                self._rests_until = now + REFRESH_SECONDS

    def press(self, press: Press) -> None:
        for shortcut, step in _TAB_KEYS:
            if shortcut.matches(press) and self.career.games:
                tabs = list(Tab)
                self._turn_to(tabs[(tabs.index(self.tab) + step) % len(tabs)])
                self.focus(None)
        super().press(press)

    def default_focus(self) -> Widget | None:
        return next((widget for widget in self.form.shown if widget.is_tab_stop), None)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        heat_map = self.tab is Tab.DECISIONS and (self._charts[0], self._order.chart is None)
        self._still.paint(
            canvas, (self.tab, self._shows_net, self._read_at, self.career.unreviewed, heat_map)
        )
        if self.tab is Tab.DECISIONS and self._order.chart is None:
            self.busy_sign.paint(canvas, MAP.centerx, MAP.centery + 60)

    def _read(self) -> None:
        self.career = self.services.store.career()
        self._read_at = self._rests_until = self.now
        if self.tab is Tab.DECISIONS:
            self._decisions = self.services.store.decisions_by(self._charts[0])

    def _add_chart_button(self) -> None:
        place = FRect(MAP.right - SECTION_MARGIN - 760, MAP.y + 14, 760, 52)
        label = f"Chart: {self._charts[0] or 'solo and tournament'}"
        alone = None if len(self._charts) > 1 else "All your games have had this chart."
        self.add(
            Button(
                place,
                label,
                self._next_chart,
                icon="chevron_right",
                shortcut=Shortcut("c", Pad.X),
                disabled_reason=alone,
                name="Next chart",
            )
        )

    def _next_chart(self) -> None:
        self._charts.append(self._charts.pop(0))
        self._turn_to(Tab.DECISIONS)

    def _practise(self) -> None:
        """For the chart on show. A remembered table that has this chart keeps its other rules."""
        remembered = OWN_CHART
        with suppress(HouseError):
            if words := self.preferences.practice_house:
                remembered = chart_name(parse_house(words))
        if remembered != self._charts[0]:
            self.services.change(practice_house=self._charts[0])
        self.services.navigator.go(Place.PRACTICE)

    def _turn_to(self, tab: Tab) -> None:
        self.tab = tab
        if tab is Tab.DECISIONS:
            services, chart = self.services, self._charts[0]
            self._order = ChartOrder(services.worker, parse_house(chart) if chart else SOLO)
            self._decisions = services.store.decisions_by(chart)
        self.rebuild()

    def _show_net(self, shows_net: bool) -> None:
        self._shows_net = shows_net

    def _paint_still(self, canvas: Canvas) -> None:
        career = self.career
        if not career.games:
            promise = "Play a round to see your results, your skill and your luck."
            paint_empty(canvas, "Nothing to count yet", promise)
        elif self.tab is Tab.OVERVIEW:
            paint_overview(canvas, career, self.preferences.avatar, self._shows_net)
        elif self.tab is Tab.DECISIONS:
            paint_decisions(canvas, self._decisions, self._order.chart)
        else:
            paint_fairness(canvas, career.totals)
        if career.unreviewed:
            words = f"Counting {counted(career.unreviewed, 'more round')}…"
            muted = canvas.look.theme.muted
            canvas.text(words, CONTENT.right, _TABS.centery, BODY, muted, "midright", 400)
