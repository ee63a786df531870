"""How to play: a list of topics beside the page that is open."""

from functools import partial

from pygame import FRect

from game.shell.inputs import Pad
from rules.rulesets import SOLO, Ruleset
from rules.strategy import Cell
from scenes.charts.strategy import paint_strategy_chart
from scenes.help.pictures import paint_examples, paint_keys, paint_table
from scenes.help.topics import Topic, topics
from scenes.house.charts import CALCULATING, ChartOrder
from scenes.page import CONTENT, SECTION_HEADER, SECTION_MARGIN, Page, paint_section
from scenes.services import Services
from scenes.widgets.button import Button
from scenes.widgets.choice import Choice
from scenes.widgets.widget import Shortcut, Widget
from sprites.canvas import Canvas
from sprites.icons import icon
from sprites.text import BODY, line_height

_TOPICS = FRect(CONTENT.x, CONTENT.y, 320, CONTENT.h - 88)
_PREVIOUS = FRect(CONTENT.x, CONTENT.bottom - 72, 154, 72)
_NEXT = _PREVIOUS.move(_TOPICS.w - _PREVIOUS.w, 0)
_SHEET = FRect(412, CONTENT.y, 1444, CONTENT.h)
_POINT_STYLE = BODY.sized(26)
_POINT_INDENT = 36
_POINT_GAP = 16
_EXAMPLES_HEIGHT = 420


class Help(Page):
    """Given the `cell` of a decision under way, it opens at the chart with that cell lit."""

    title = "How to play"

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
        self._topics = self.add(
            Choice(_TOPICS, "Topic", names, self._page, self._turn_to, columns=1, gap=12)
        )
        self._add_turner(_PREVIOUS, "Previous", -1, Shortcut("pageup", Pad.LB))
        self._next = self._add_turner(_NEXT, "Next", 1, Shortcut("pagedown", Pad.RB))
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
        topic = self._pages[self._page]
        paint_section(canvas, _SHEET, topic.heading)
        box = _SHEET.inflate(-2 * SECTION_MARGIN, 0)
        top = self._paint_points(canvas, topic.points, box) + _POINT_GAP
        box = FRect(box.x, top, box.w, _SHEET.bottom - SECTION_MARGIN - top)
        if topic.examples:
            paint_examples(canvas, box.inflate(0, _EXAMPLES_HEIGHT - box.h), topic.examples)
        if topic.table:
            paint_table(canvas, box, topic.table)
        if topic.keys:
            paint_keys(canvas, box.inflate(0, -2 * _POINT_GAP), topic.keys)
        if topic.chart and (chart := self._order.chart):
            paint_strategy_chart(canvas, box, self._cell, chart=chart)
        elif topic.chart:
            canvas.text(CALCULATING, *box.center, _POINT_STYLE, self.look.theme.muted, "center")

    def _paint_points(self, canvas: Canvas, points: list[str], box: FRect) -> float:
        """Returns where the words end."""
        look = self.look
        bullet = icon(look, "diamond", 18, look.theme.metal)
        y = box.y + SECTION_HEADER + _POINT_GAP / 2
        for point in points:
            canvas.put(bullet, box.x, y + line_height(look, _POINT_STYLE) / 2, "midleft")
            left = box.x + _POINT_INDENT
            y = canvas.paragraph(point, left, y, box.right - left, _POINT_STYLE).bottom + _POINT_GAP
        return y

    def _turn(self, pages: int) -> None:
        self._turn_to((self._page + pages) % len(self._pages))

    def _turn_to(self, page: int) -> None:
        self._page = self._topics.value = page
        self.invalidate()
