"""A visitor's results, which end the visit, and after the three-minute game rank the day."""

from game.channels.channel import Channel
from game.shell.inputs import Pad
from game.words import ordinal
from scenes.kiosk.boards import paint_best
from scenes.kiosk.cabinet import Cabinet
from scenes.kiosk.done import DONE
from scenes.kiosk.upright import UprightResults
from scenes.results.chart import BELOW_CHART, ChartPanel
from scenes.services import Services
from scenes.widgets.button import Callback
from scenes.widgets.layer import Layer
from scenes.widgets.widget import Shortcut
from sprites.canvas import Canvas


class VisitResults(UprightResults):
    """Done stands in for the lobby."""

    def __init__(self, services: Services, channel: Channel, done: Callback) -> None:
        super().__init__(services, channel)
        self._done = done

    def choices(self) -> list[tuple[str, Callback, Shortcut]]:
        return [super().choices()[0], (DONE, self.back, Shortcut("d", Pad.B))]

    def back(self) -> None:
        self._done()


class ArcadeResults(VisitResults):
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
        self._chart = ChartPanel(self.view, self.seat, is_short=True)
        self._board = Layer(self._paint_board)

    def choices(self) -> list[tuple[str, Callback, Shortcut]]:
        return [("Play again", self._again, Shortcut("r", Pad.Y)), *super().choices()[1:]]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.is_revealed:
            self._board.paint(canvas, self._cabinet.best)

    def _paint_board(self, canvas: Canvas) -> None:
        best, own = self._cabinet.best, self._name
        place = next((n for n, score in enumerate(best, 1) if score.name == own), None)
        note = (
            f"You are {ordinal(place)} today, as {own}" if place else "Not on the board this time"
        )
        paint_best(canvas, BELOW_CHART, best, 5, 2, [own], note)
