"""Announces a trophy once the viewer has seen the round that won it to its end."""

from scenes.club.announcer import Announcer
from scenes.table.stage import Part, Stage
from sprites.canvas import Canvas


class TrophyNews(Part):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._announcer = Announcer(stage.screen, (28, 68))

    def refresh(self) -> None:
        self._announcer.collect(self.stage.view.ledger.rounds_played)

    def update(self) -> None:
        self._announcer.update()

    def paint(self, canvas: Canvas) -> None:
        self._announcer.paint(canvas)

    def close(self) -> None:
        self._announcer.close()
