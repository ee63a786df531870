"""Every exercise's scores, charted over time."""

import math
from collections.abc import Sequence
from datetime import datetime

from pygame import FRect

from game.words import NO_FIGURE, percent
from rules.coaching.scores import COUNTDOWNS, Exercise, Score, best_run, trend
from rules.rulesets import Ruleset
from scenes.charts.trend import Reading, paint_trend
from scenes.page import CONTENT, SECTION_HEADER, SECTION_MARGIN, Page, paint_section
from scenes.practice.score import Figure, paint_figures
from scenes.practice.words import clock_words, out_of, seconds_words, table_name
from scenes.services import Services
from scenes.widgets.choice import Choice
from scenes.widgets.layer import Layer
from scenes.widgets.widget import Widget
from sprites.canvas import Canvas
from sprites.chrome import rule
from sprites.text import BODY

_NAMES = {
    Exercise.DRILL: "The chart",
    Exercise.TEST: "Timed test",
    Exercise.COUNTDOWN: "A deck, one by one",
    Exercise.COUNTDOWN_IN_PAIRS: "A deck, in pairs",
    Exercise.TRUE_COUNT: "True count",
    Exercise.INDEX_PLAYS: "Playing by the count",
    Exercise.INDEX_NUMBERS: "Naming the index",
    Exercise.LAST_ROUND: "The last round",
}
_LEAST_ANSWERS = 10
_MOST_POINTS = 30
_LIST = FRect(CONTENT.x, CONTENT.y, 400, CONTENT.h)
_SECTION = FRect(_LIST.right + 24, CONTENT.y, CONTENT.right - _LIST.right - 24, CONTENT.h)


class Progress(Page):
    title = "All scores"

    def __init__(self, services: Services, rules: Ruleset) -> None:
        super().__init__(services)
        self._rules = rules
        self._still = Layer(self._paint_still)
        self._choose(Exercise.DRILL)

    def build(self) -> None:
        self._choice = self.add(
            Choice(_LIST, "Scores", _NAMES, self._exercise, self._choose, columns=1, gap=14)
        )
        super().build()

    def default_focus(self) -> Widget:
        return self._choice.selected

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self._still.paint(canvas, self._exercise)

    def _choose(self, exercise: Exercise) -> None:
        self._exercise = exercise
        self._scores = self.services.store.scores(exercise, exercise.chart_at(self._rules))

    def _paint_still(self, canvas: Canvas) -> None:
        exercise, scores = self._exercise, self._scores
        inner = _SECTION.inflate(-2 * SECTION_MARGIN, 0)
        is_timed = exercise in COUNTDOWNS
        paint_section(canvas, _SECTION, "Time for a right count" if is_timed else "Accuracy")
        whose = table_name(self._rules) if exercise.follows_chart else "At any table"
        muted = canvas.look.theme.muted
        canvas.text(whose, inner.right, inner.y + 44, BODY.sized(22), muted, "midright", 800)
        chart = FRect(inner.x, inner.y + SECTION_HEADER + 28, inner.w, 570)
        (_paint_times if is_timed else paint_accuracy)(canvas, chart, scores)
        canvas.put(rule(canvas.look, inner.w), inner.centerx, chart.bottom + 16)
        strip = FRect(inner.x, chart.bottom + 16, inner.w, inner.bottom - chart.bottom - 20)
        paint_figures(canvas, strip, _figures(exercise, scores))


def paint_accuracy(canvas: Canvas, box: FRect, scores: Sequence[Score]) -> None:
    points = trend(scores, _LEAST_ANSWERS, _MOST_POINTS)
    readings = [Reading(_day(point), 100 * (point.accuracy or 0)) for point in points]
    lowest = min((reading.value for reading in readings), default=0)
    step = 5 if lowest >= 80 else 10 if lowest >= 60 else 25
    _paint(canvas, box, readings, range(100 - 4 * step, 101, step), "%")


def _paint_times(canvas: Canvas, box: FRect, scores: Sequence[Score]) -> None:
    runs = [score for score in scores if score.right][-_MOST_POINTS:]
    readings = [Reading(_day(run), run.seconds or 0) for run in runs]
    slowest = max((reading.value for reading in readings), default=60)
    step = 5 * max(math.ceil(slowest / 20), 1)
    _paint(canvas, box, readings, range(0, 4 * step + 1, step), " s")


def _paint(canvas: Canvas, box: FRect, readings: list[Reading], levels: range, unit: str) -> None:
    paint_trend(canvas, box, readings, levels, unit)
    if not readings:
        x, y = box.centerx + 36, box.y + (box.h - 40) * 0.375
        canvas.text("Nothing to chart yet", x, y, BODY.sized(24), None, "center", box.w - 90)


def _day(score: Score) -> str:
    """The first release kept no dates."""
    if not score.when:
        return "Earlier"
    when = datetime.fromtimestamp(score.when)
    return f"{when.day} {when:%b}"


def _figures(exercise: Exercise, scores: Sequence[Score]) -> list[Figure]:
    ever = sum(scores, Score())
    all_time = Figure("All time", percent(ever.accuracy), f"{out_of(ever)} right")
    if exercise is Exercise.TEST or exercise in COUNTDOWNS:
        latest = scores[-1] if scores else None
        return [_run("Latest", latest), _run("Best", best_run(scores)), all_time]
    lately = sum(trend(scores, _LEAST_ANSWERS, _MOST_POINTS)[-1:], Score())
    return [Figure("Lately", percent(lately.accuracy), f"{out_of(lately)} right"), all_time]


def _run(label: str, run: Score | None) -> Figure:
    if run is None or run.seconds is None:
        return Figure(label, NO_FIGURE)
    if run.asked > 1:
        return Figure(label, out_of(run), f"in {clock_words(run.seconds)}, on {_day(run)}")
    return Figure(label, seconds_words(run.seconds), _day(run) if run.right else "a wrong count")
