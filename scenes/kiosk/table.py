"""A visitor's table, which teaches, shows the scores to beat and has a Done button."""

from collections.abc import Sequence

from pygame import FRect

from game.channels.channel import Channel
from game.store.kiosk_book import Score
from scenes.coach.first_game import CARD, FirstGame, paint_lesson
from scenes.coach.lessons import Lesson
from scenes.dialogs import MenuItem
from scenes.kiosk.boards import TITLE, paint_best
from scenes.kiosk.cabinet import ARCADE, ARCADE_NAME, Cabinet
from scenes.kiosk.done import DONE, DoneButton
from scenes.kiosk.upright import UprightTable, enlarged, from_poster, on_poster
from scenes.services import Services
from scenes.table.stage import Part
from scenes.table.table_talk import SideTalk
from scenes.widgets.button import Callback
from scenes.widgets.layer import Layer
from sprites.canvas import Canvas

SIDE = FRect(1544, 528, 360, 536)
"""Where any other tournament has its talk."""

_UPRIGHT_LESSON_SCALE = 1.35
_BETS = (
    "Add chips to your bet, up to {rules.max_bet}, then press Ready."
    " Whoever has the most chips after {rules.round_limit} rounds wins."
)


class SideBoard(Part):
    """A wide solo table has no room for it."""

    def __init__(self, table: UprightTable, scores: Sequence[Score], title: str) -> None:
        super().__init__(table.stage)
        self._table, self._scores, self._title = table, scores, title
        self._layer = Layer(self._paint)

    def paint(self, canvas: Canvas) -> None:
        self._layer.paint(canvas, None)

    def paint_upright(self, canvas: Canvas, box: FRect) -> None:
        paint_best(on_poster(canvas), box, self._scores, 10, title=self._title)

    def _paint(self, canvas: Canvas) -> None:
        if canvas.look.is_upright:
            self.paint_upright(canvas, self._table.free_panel)
        elif self.stage.layout.has_side_panel:
            paint_best(canvas, SIDE, self._scores, 8, title=self._title)


class VisitLessons(FirstGame):
    """The `board` has the panel while no lesson does."""

    def __init__(self, table: UprightTable, board: SideBoard) -> None:
        super().__init__(table.stage)
        self._table, self._board = table, board

    def build(self) -> None:
        look = self.stage.screen.look
        if look.is_upright:
            self.card = from_poster(look, self._table.right_panel)
        else:
            self.card = SIDE if self.stage.layout.has_side_panel else CARD
        super().build()

    def teaches(self, topic: str) -> bool:
        return topic != "chart" or super().teaches(topic)  # a tournament never lights it

    def lesson(self, topic: str) -> Lesson:
        lesson, rules = super().lesson(topic), self.stage.view.rules
        if topic == "bets" and rules.has_title:
            return Lesson(lesson.heading, _BETS.format(rules=rules))
        return lesson

    def paint(self, canvas: Canvas) -> None:
        if not self.topic:
            self._board.paint(canvas)
        elif canvas.look.is_upright:
            larger, card = enlarged(canvas, self._table.right_panel, _UPRIGHT_LESSON_SCALE)
            paint_lesson(larger, self.lesson(self.topic), card)
            if not self.stage.layout.has_side_panel:
                self._board.paint_upright(canvas, self._table.left_panel)
        else:
            super().paint(canvas)


class VisitTable(UprightTable):
    def __init__(
        self, services: Services, channel: Channel, cabinet: Cabinet, done: Callback
    ) -> None:
        self._cabinet, self._done, self.venue = cabinet, done, cabinet.venue
        super().__init__(services, channel)

    @property
    def title(self) -> str:
        return ARCADE_NAME if self._is_arcade else super().title

    @property
    def has_short_chart(self) -> bool:
        return self._is_arcade

    def make_parts(self) -> list[Part]:
        parts = [one for one in super().make_parts() if not isinstance(one, SideTalk | FirstGame)]
        title = TITLE if self._is_arcade else "Three-minute best"
        board = SideBoard(self, self._cabinet.best, title)
        return [*parts, VisitLessons(self, board), DoneButton(self.stage, self._done)]

    def menu_items(self) -> list[MenuItem]:
        return [*super().menu_items(), MenuItem(DONE, self._done)]

    @property
    def _is_arcade(self) -> bool:
        return self.stage.view.rules == ARCADE
