"""How to play: a list of topics beside the page that is open."""

from dataclasses import dataclass
from functools import partial
from math import ceil

from pygame import FRect

from game.shell.inputs import Pad
from rules.rulesets import SOLO, Ruleset
from rules.strategy import Cell
from scenes.charts.strategy import paint_strategy_chart
from scenes.help.pictures import paint_examples, paint_keys, paint_table
from scenes.help.topics import Topic, topics
from scenes.house.charts import CALCULATING, ChartOrder
from scenes.page import CONTENT, SECTION_HEADER, SECTION_MARGIN, TALL_CONTENT, Page, paint_section
from scenes.services import Services
from scenes.widgets.button import Button
from scenes.widgets.choice import Choice
from scenes.widgets.grid import grid
from scenes.widgets.widget import Shortcut, Widget
from sprites.canvas import Canvas
from sprites.icons import icon
from sprites.text import BODY, TextStyle, line_height

_POINT_INDENT = 36
_POINT_GAP = 16


@dataclass(frozen=True, slots=True)
class _Layout:
    topics: FRect
    topic_rows: int | None
    arrows: FRect
    sheet: FRect
    point_style: TextStyle
    example_columns: int | None
    key_columns: int


_WIDE = _Layout(
    topics=FRect(CONTENT.x, CONTENT.y, 320, CONTENT.h - 88),
    topic_rows=None,
    arrows=FRect(CONTENT.x, CONTENT.bottom - 72, 320, 72),
    sheet=FRect(412, CONTENT.y, 1444, CONTENT.h),
    point_style=BODY.sized(26),
    example_columns=None,
    key_columns=3,
)
_TALL = _Layout(
    topics=TALL_CONTENT.move_to(h=172),
    topic_rows=2,
    arrows=TALL_CONTENT.move_to(h=88, bottom=TALL_CONTENT.bottom),
    sheet=TALL_CONTENT.move_to(y=316, h=1640),
    point_style=BODY.sized(32),
    example_columns=2,
    key_columns=2,
)


class Help(Page):
    """Given the `cell` of a decision under way, it opens at the chart with that cell lit."""

    title = "How to play"
    has_tall_layout = True

    def __init__(
        self,
        services: Services,
        cell: Cell | None = None,
        rules: Ruleset = SOLO,
        topic: str | None = None,
        pages: list[Topic] | None = None,
    ) -> None:
        """Or it opens at the `topic` whose name starts so."""
        super().__init__(services)
        self._cell = cell
        self._pages = pages or topics(rules)
        self._order = ChartOrder(services.worker, rules)
        wanted = (one.chart if cell else one.name.startswith(topic or "") for one in self._pages)
        self._page = next((page for page, is_wanted in enumerate(wanted) if is_wanted), 0)

    def build(self) -> None:
        names = dict(enumerate(topic.name for topic in self._pages))
        self._layout = layout = _TALL if self.is_tall else _WIDE
        columns = ceil(len(names) / (layout.topic_rows or len(names)))
        self._topics = self.add(
            Choice(
                layout.topics, "Topic", names, self._page, self._turn_to, columns=columns, gap=12
            )
        )
        left, right = grid(layout.arrows, 2, 2, 12)
        self._add_turner(left, "Previous", -1, Shortcut("pageup", Pad.LB))
        self._next = self._add_turner(right, "Next", 1, Shortcut("pagedown", Pad.RB))
        super().build()

    def _add_turner(self, place: FRect, name: str, pages: int, shortcut: Shortcut) -> Button:
        arrow, turn = "chevron_right" if pages > 0 else "chevron_left", partial(self._turn, pages)
        return self.add(Button(place, "", turn, icon=arrow, name=name, shortcut=shortcut))

    def default_focus(self) -> Widget:
        return self._next

    def spoken_intro(self) -> list[str]:
        return self.spoken_body()

    def update(self, now: float) -> None:
        super().update(now)
        if self._order.update():
            self.invalidate()

    def help(self) -> None:
        self.back()  # the key that opened it closes it

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        topic, layout = self._pages[self._page], self._layout
        paint_section(canvas, layout.sheet, topic.heading)
        box = layout.sheet.inflate(-2 * SECTION_MARGIN, 0)
        top = self._paint_points(canvas, topic.points, box) + _POINT_GAP
        box = FRect(box.x, top, box.w, layout.sheet.bottom - SECTION_MARGIN - top)
        if topic.examples:
            paint_examples(canvas, box, topic.examples, layout.example_columns)
        if topic.table:
            paint_table(canvas, box, topic.table)
        if topic.keys:
            paint_keys(canvas, box.inflate(0, -2 * _POINT_GAP), topic.keys, layout.key_columns)
        if topic.chart and (chart := self._order.chart):
            paint_strategy_chart(canvas, box, self._cell, chart=chart)
        elif topic.chart:
            canvas.text(
                CALCULATING, *box.center, layout.point_style, self.look.theme.muted, "center"
            )
            self.busy_sign.paint(canvas, box.centerx, box.centery + 60)

    def _paint_points(self, canvas: Canvas, points: list[str], box: FRect) -> float:
        """Returns where the words end."""
        look, style = self.look, self._layout.point_style
        bullet = icon(look, "diamond", 18, look.theme.metal)
        y = box.y + SECTION_HEADER + _POINT_GAP / 2
        for point in points:
            canvas.put(bullet, box.x, y + line_height(look, style) / 2, "midleft")
            left = box.x + _POINT_INDENT
            y = canvas.paragraph(point, left, y, box.right - left, style).bottom + _POINT_GAP
        return y

    def _turn(self, pages: int) -> None:
        self._turn_to((self._page + pages) % len(self._pages))

    def _turn_to(self, page: int) -> None:
        self._page = self._topics.value = page
        self.invalidate()
