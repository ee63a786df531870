"""Where a student picks a table, and something to practise for it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from msgspec import structs
from pygame import FRect

from game.shell.inputs import Pad
from game.words import counted, percent
from rules.coaching.drill import Topic, cells_of
from rules.coaching.index_drill import count_plays
from rules.coaching.scores import COUNTDOWNS, Exercise, Score, best_run, chart_name
from rules.houses import HouseError, house_words, parse_house
from rules.rulesets import SOLO, Ruleset
from rules.strategy import chart_for, is_chart_ready
from scenes.dialogs import Menu, MenuItem
from scenes.house.picker import HousePicker
from scenes.page import CONTENT, SECTION_HEADER, SECTION_MARGIN, Page, paint_section
from scenes.practice.countdown import CountDown
from scenes.practice.hi_lo import HiLo
from scenes.practice.indices import IndexList
from scenes.practice.last_round import LastRound
from scenes.practice.progress import Progress, paint_accuracy
from scenes.practice.screen import Practice
from scenes.practice.timed import TEST_HANDS, TEST_SECONDS, TimedTest
from scenes.practice.true_count import TrueCount
from scenes.practice.waiting import WorkingOut
from scenes.practice.words import clock_words, out_of, seconds_words, table_name
from scenes.screen import Screen
from scenes.services import Services
from scenes.widgets.button import Button, Callback
from scenes.widgets.grid import grid
from scenes.widgets.layer import Layer
from scenes.widgets.widget import Shortcut
from sprites.canvas import Canvas
from sprites.chrome import panel
from sprites.text import BODY, LABEL, NAME

_TABLE = FRect(CONTENT.topleft, (CONTENT.w, 124))
_CHART, _COUNTING, _PROGRESS = grid(
    FRect(CONTENT.x, _TABLE.bottom + 20, CONTENT.w, CONTENT.h - _TABLE.h - 20), 3, 3, 20
)
_TABLE_BUTTONS = FRect(_TABLE.right - SECTION_MARGIN - 720, _TABLE.y + 24, 720, 76)
_GAP = 14
_TOURNAMENTS = FRect(0, 0, _COUNTING.w, 228).move_to(bottomleft=_COUNTING.bottomleft)
_COUNTING.h -= _TOURNAMENTS.h + 20
_DRILLS = {topic.removesuffix(" totals") for topic in Topic if topic is not Topic.MISTAKES}
_NO_PROMISE = "The chart makes you lose more slowly.\nIt does not make you win."


class Entry(NamedTuple):
    """A row of a column may hold several, if they have no detail."""

    label: str
    action: Callback
    detail: str | None = None
    icon: str | None = None
    disabled_reason: str | None = None


class PracticeMenu(Page):
    title = "Practice"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._still = Layer(self._paint_still)
        self.rules = SOLO
        with suppress(HouseError):
            if words := self.preferences.practice_house:
                self.rules = parse_house(words)
        self._read()

    def enter(self) -> None:
        super().enter()
        if self._is_stale:
            self._read()
            self.rebuild()

    def leave(self) -> None:
        super().leave()
        self._is_stale = True

    def build(self) -> None:
        puzzles = partial(self._open, lambda: LastRound(self.services))
        aim = _with_accuracy("Puzzles: play for the title", self._scores[Exercise.LAST_ROUND])
        last_round = Entry("The last round", puzzles, aim, "crown")
        for box, rows in (
            (_CHART, self._chart_rows()),
            (_COUNTING, self._counting_rows()),
            (_TOURNAMENTS, [[last_round]]),
        ):
            for row, entries in zip(grid(_body(box), len(rows), 1, _GAP), rows, strict=True):
                for cell, entry in zip(
                    grid(row, len(entries), len(entries), _GAP), entries, strict=True
                ):
                    self._add_entry(cell, entry)
        foot = _body(_PROGRESS)
        progress = partial(self._open, lambda: Progress(self.services, self.rules))
        self.add(Button((foot.x, foot.bottom - 84, foot.w, 84), "All scores", progress))
        own, house = grid(_TABLE_BUTTONS, 2, 2, _GAP)
        if self.rules.is_house:
            self.add(Button(own, "This room’s rules", partial(self._choose, SOLO), key="own"))
        shortcut = Shortcut("t", Pad.X)
        self.add(Button(house, "Choose a house", self._pick, shortcut=shortcut, key="house"))
        super().build()

    def help(self) -> None:
        self.services.navigator.help(rules=self.rules)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self._still.paint(canvas, (self.rules, self._scores[Exercise.DRILL]))

    def _chart_rows(self) -> list[Sequence[Entry]]:
        def drill(topic: Topic, detail: str | None = None, icon: str | None = None) -> Entry:
            return Entry(topic.removesuffix(" totals"), partial(self._drill, topic), detail, icon)

        missed = len(cells_of(Topic.MISTAKES, self._tallies))
        mistakes = drill(Topic.MISTAKES, f"{counted(missed, 'hand')} from drills and play", "undo")
        if not missed:
            reason = "You have made no mistakes at this table yet."
            mistakes = mistakes._replace(detail="None at this table yet", disabled_reason=reason)
        test = f"{TEST_HANDS} hands in {clock_words(TEST_SECONDS)}"
        if best := best_run(self._scores[Exercise.TEST]):
            test += f" · best {out_of(best)}"
        start_test = partial(self._with_chart, lambda: TimedTest(self.services, self.rules))
        return [
            [drill(Topic.EVERYTHING, "Any hand on the chart", "spade")],
            [drill(Topic.HARD), drill(Topic.SOFT)],
            [drill(Topic.PAIRS), drill(Topic.SURRENDER)],
            [mistakes],
            [Entry("Timed test", start_test, test, "flag")],
        ]

    def _counting_rows(self) -> list[Sequence[Entry]]:
        services, scores = self.services, self._scores
        count_down = partial(self._open, lambda: CountDown(services))
        lesson = partial(self._open, lambda: HiLo(services, count_down))
        true_count = partial(self._open, lambda: TrueCount(services, self.rules))
        best = best_run(score for one in COUNTDOWNS for score in scores[one])
        clock = "Against the clock" + (
            f" · best {seconds_words(best.seconds or 0)}" if best else ""
        )
        tray = _with_accuracy("Judge the tray, and divide", scores[Exercise.TRUE_COUNT])
        plays = _with_accuracy("When to leave the chart", scores[Exercise.INDEX_PLAYS])
        return [
            [Entry("How Hi-Lo works", lesson, "New to counting? Start here", "eye")],
            [Entry("Count down a deck", count_down, clock, "club")],
            [Entry("True count", true_count, tray, "diamond")],
            [Entry("Count plays", self._see_indices, plays, "heart")],
        ]

    def _add_entry(self, cell: FRect, entry: Entry) -> None:
        button = Button(
            cell,
            entry.label,
            entry.action,
            detail=entry.detail,
            icon=entry.icon,
            primary=entry.label == Topic.EVERYTHING,
            disabled_reason=entry.disabled_reason,
        )
        if entry.label in _DRILLS:
            button.about = "drill"
        self.add(button)

    def _read(self) -> None:
        store, chart = self.services.store, chart_name(self.rules)
        self._is_stale = False
        self._tallies = store.table_tallies(chart) + store.drill_tallies(chart)
        self._scores = {one: store.scores(one, one.chart_at(self.rules)) for one in Exercise}
        if not is_chart_ready(self.rules):
            self.services.worker.submit(chart_for, self.rules)

    def _pick(self) -> None:
        self.open(HousePicker(self.services, self._choose, self.rules))

    def _choose(self, rules: Ruleset) -> None:
        self.rules = rules
        self.services.change(practice_house=house_words(rules) if rules.is_house else "")
        self._read()
        self.focus(None)
        self.rebuild()

    def _open(self, make: Callable[[], Screen]) -> None:
        self.open(make())

    def _with_chart(self, make: Callable[[], Screen]) -> None:
        if is_chart_ready(self.rules):
            self.open(make())
        else:
            text, work = (
                "The exact chart for this table takes a moment.",
                partial(chart_for, self.rules),
            )
            self.open(WorkingOut(self.services, text, work, lambda _: self.open(make())))

    def _drill(self, topic: Topic) -> None:
        if topic is Topic.SURRENDER and not self.rules.has_surrender:
            self._offer_surrender()
            return

        def make() -> Practice:
            among = cells_of(topic, self._tallies, self.rules)
            return Practice(self.services, rules=self.rules, among=among, title=topic)

        self._with_chart(make)

    def _offer_surrender(self) -> None:
        base = self.rules if self.rules.is_house else parse_house("")
        nearest = structs.replace(base, has_surrender=True, has_hole_card=True)

        def switch() -> None:
            self._choose(nearest)
            self._drill(Topic.SURRENDER)

        items = [
            MenuItem("Add surrender", switch, f"Practise for {house_words(nearest)}"),
            MenuItem("Choose a house", self._pick, "A preset, or your own casino’s rules"),
            MenuItem("Cancel", None, "Keep this table"),
        ]
        text = "To surrender is to give up a poor hand for half its bet. Not every table allows it."
        self.open(Menu(self.services, "No surrender here", items, text))

    def _see_indices(self) -> None:
        services, rules = self.services, self.rules
        text = "Finding the true count at which each play changes.\nIt takes a few seconds."
        work = partial(count_plays, rules)
        self.open(
            WorkingOut(
                services, text, work, lambda found: self.open(IndexList(services, rules, found))
            )
        )

    def _paint_still(self, canvas: Canvas) -> None:
        look, theme = canvas.look, canvas.look.theme
        canvas.put(panel(look, *_TABLE.size), *_TABLE.center)
        left, room = _TABLE.x + SECTION_MARGIN, _TABLE_BUTTONS.x - _TABLE.x - 2 * SECTION_MARGIN
        canvas.text("Practising for", left, _TABLE.y + 38, LABEL.sized(18), theme.metal)
        canvas.text(table_name(self.rules), left, _TABLE.y + 80, NAME.sized(34), max_width=room)
        for box, heading in (
            (_CHART, "The chart"),
            (_COUNTING, "Counting"),
            (_TOURNAMENTS, "Tournaments"),
            (_PROGRESS, "Accuracy"),
        ):
            paint_section(canvas, box, heading)
        body, drilled = _body(_PROGRESS), self._scores[Exercise.DRILL]
        ever = sum(drilled, Score())
        words = f"{percent(ever.accuracy)} of {counted(ever.asked, 'hand')} by the chart"
        words = words if ever.asked else "Each drill adds to the line"
        canvas.text(words, body.centerx, body.y + 20, BODY.sized(24), None, "center", body.w)
        paint_accuracy(canvas, FRect(body.x, body.y + 72, body.w, body.h - 72 - 184), drilled)
        canvas.paragraph(
            _NO_PROMISE, body.x, body.bottom - 172, body.w, NAME, theme.metal_light, "center"
        )


def _body(section: FRect) -> FRect:
    inner = section.inflate(-2 * SECTION_MARGIN, 0)
    return FRect(
        inner.x, inner.y + SECTION_HEADER, inner.w, inner.h - SECTION_HEADER - SECTION_MARGIN
    )


def _with_accuracy(words: str, scores: Sequence[Score]) -> str:
    return f"{words} · {percent(sum(scores, Score()).accuracy)}" if scores else words
