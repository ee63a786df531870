"""Announces a trophy once the viewer has seen the round that won it to its end."""

from pygame import FRect

from scenes.table.stage import Part, Stage
from scenes.trophy_banner import SIZE, Announcer
from sprites.canvas import Canvas


class TrophyNews(Part):
    """It is on the right, as the dealer's speech and the lessons are on the left."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.box = FRect((0, 0), SIZE).move_to(topright=(stage.layout.right, 60))
        self._announcer = Announcer(stage.screen, self.box.topleft)

    def refresh(self) -> None:
        # Speech over a split hand reaches this high, so the news then waits for the next deal.
        if not any(seat.is_ai and len(seat.hands) > 1 for seat in self.stage.table.seats):
            self._announcer.collect(self.stage.view.ledger.rounds_played)

    def update(self) -> None:
        self._announcer.update()

    def paint(self, canvas: Canvas) -> None:
        self._announcer.paint(canvas)

    def close(self) -> None:
        self._announcer.close()
