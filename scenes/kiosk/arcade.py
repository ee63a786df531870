"""The three-minute game: its table, which teaches, and its results, which rank the day."""

from pygame import FRect

from game.channels.channel import Channel
from game.shell.inputs import Pad
from game.words import ordinal
from scenes.coach.first_game import FirstGame
from scenes.coach.lessons import Lesson
from scenes.dialogs import MenuItem
from scenes.kiosk.boards import paint_best
from scenes.kiosk.cabinet import ARCADE_NAME, Cabinet
from scenes.kiosk.done import DONE, DoneButton
from scenes.results.screen import Results
from scenes.services import Services
from scenes.table.scene import TableScene
from scenes.table.stage import Part, Stage
from scenes.table.table_talk import SideTalk
from scenes.widgets.button import Callback
from scenes.widgets.layer import Layer
from scenes.widgets.widget import Shortcut
from sprites.canvas import Canvas

SIDE = FRect(1544, 528, 360, 536)
"""Where any other tournament has its talk."""
BELOW_CHART = FRect(900, 604, 956, 320)

_BETS = (
    "Choose a bet of {rules.min_bet} to {rules.max_bet} with the chips below, then press Ready."
    " Whoever has the most chips after {rules.round_limit} rounds wins."
)


class SideBoard(Part):
    def __init__(self, stage: Stage, cabinet: Cabinet) -> None:
        super().__init__(stage)
        self._layer = Layer(lambda canvas: paint_best(canvas, SIDE, cabinet.best, 8))

    def paint(self, canvas: Canvas) -> None:
        self._layer.paint(canvas, None)


class ArcadeLessons(FirstGame):
    """The score to beat has the panel while no lesson does."""

    card = SIDE

    def __init__(self, stage: Stage, cabinet: Cabinet) -> None:
        super().__init__(stage)
        self._board = SideBoard(stage, cabinet)

    def teaches(self, topic: str) -> bool:
        return topic != "chart"  # a tournament never lights it

    def lesson(self, topic: str) -> Lesson:
        lesson = super().lesson(topic)
        words = _BETS.format(rules=self.stage.view.rules)
        return Lesson(lesson.heading, words) if topic == "bets" else lesson

    def paint(self, canvas: Canvas) -> None:
        if self.topic:
            super().paint(canvas)
        else:
            self._board.paint(canvas)


class ArcadeTable(TableScene):
    def __init__(
        self, services: Services, channel: Channel, cabinet: Cabinet, done: Callback
    ) -> None:
        self._cabinet, self._done = cabinet, done
        super().__init__(services, channel)

    @property
    def title(self) -> str:
        return ARCADE_NAME

    def make_parts(self) -> list[Part]:
        parts = [one for one in super().make_parts() if not isinstance(one, SideTalk | FirstGame)]
        stage = self.stage
        return [*parts, ArcadeLessons(stage, self._cabinet), DoneButton(stage, self._done)]

    def menu_items(self) -> list[MenuItem]:
        return [*super().menu_items(), MenuItem(DONE, self._done)]


class VisitResults(Results):
    """Done stands in for the lobby."""

    def __init__(self, services: Services, channel: Channel, done: Callback) -> None:
        super().__init__(services, channel)
        self._done = done

    def choices(self) -> list[tuple[str, Callback, Shortcut]]:
        return [super().choices()[0], (DONE, self.back, Shortcut("d", Pad.B))]

    def back(self) -> None:
        self._done()


class ArcadeResults(VisitResults):
    shows_highlights = False

    def __init__(
        self,
        services: Services,
        channel: Channel,
        cabinet: Cabinet,
        name: str,
        again: Callback,
        done: Callback,
    ) -> None:
        super().__init__(services, channel, done)
        self._cabinet, self._name, self._again = cabinet, name, again
        self._panel.h = BELOW_CHART.y - self._panel.y - 16
        self._board = Layer(self._paint_board)

    def choices(self) -> list[tuple[str, Callback, Shortcut]]:
        return [("Play again", self._again, Shortcut("r", Pad.Y)), *super().choices()[1:]]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self._board.paint(canvas, self._cabinet.best)

    def _paint_board(self, canvas: Canvas) -> None:
        best, own = self._cabinet.best, self._name
        place = next((n for n, score in enumerate(best, 1) if score.name == own), None)
        note = (
            f"You are {ordinal(place)} today, as {own}" if place else "Not on the board this time"
        )
        paint_best(canvas, BELOW_CHART, best, 5, 2, [own], note)
