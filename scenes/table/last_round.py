"""The announcement of a tournament's last round."""

from game.captions import LAST_ROUND, lead_words
from game.room.events import Event
from rules.events import BettingOpened
from scenes.table.stage import Part, Stage
from scenes.table.standings import against_rival
from sounds.cues import Cue
from sprites.canvas import OPAQUE, Canvas
from sprites.effects import ribbon
from sprites.tween import Tween, ease_out

SHOWN_SECONDS = 2.6
_ENTRANCE = 0.35
_SLIDE = 160
_Y = 338


class LastRound(Part):
    """It keeps clear of the hands and the controls, so nobody has to wait for it."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._since: float | None = None
        self._detail = ""

    def restart(self) -> None:
        self._since = None

    def notice(self, event: Event) -> None:
        stage = self.stage
        if isinstance(event, BettingOpened) and event.round == stage.view.rules.round_limit:
            self._since = stage.time
            self._detail = against_rival(stage) or lead_words(stage.view, stage.seat)
            stage.screen.play(Cue.LAST_ROUND)

    def update(self) -> None:
        if self._since is not None:
            if self.stage.time - self._since >= SHOWN_SECONDS:
                self._since = None
            self.stage.screen.invalidate()

    def paint(self, canvas: Canvas) -> None:
        if self._since is None:
            return
        age = self.stage.time - self._since
        shown = Tween(0, _ENTRANCE, ease_out).progress(min(age, SHOWN_SECONDS - age))
        slide = 0 if self.stage.is_calm else _SLIDE * (1 - shown)
        x = self.stage.layout.dealer[0] + (-slide if age < _ENTRANCE else slide)
        canvas.put(ribbon(canvas.look, LAST_ROUND, self._detail), x, _Y, alpha=int(OPAQUE * shown))
