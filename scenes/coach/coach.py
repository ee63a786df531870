"""Asks for the odds of each of the player's decisions, and shows them when they are wanted."""

from concurrent.futures import Future

from game.room.events import Event
from game.store.preferences import Coaching
from rules.coaching.advice import Decision, Hint, advise
from rules.coaching.question import Question
from rules.events import Acted, BetsPlaced
from rules.hands import Action
from scenes.coach.panel import hint_height, paint_hint
from scenes.table.readouts import CORNER
from scenes.table.stage import Part, Stage
from scenes.widgets.layer import Layer
from sprites.canvas import Canvas

_TALLEST = 256
"""What fits under the nearest guest's plate."""


class Coach(Part):
    """The odds are worked out on another thread. A move never waits for them, nor does a frame."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._layer = Layer(self._paint)
        self._question: Question | None = None
        self._hint: Future[Hint] | None = None
        self._to_judge: tuple[Future[Hint], Action] | None = None
        self._mistake: tuple[Hint, Decision] | None = None
        self.shown: tuple[Hint, Decision | None] | None = None

    def refresh(self) -> None:
        stage, turn = self.stage, self.stage.own_turn
        if turn is None or self._setting is Coaching.OFF:
            self._question = self._hint = None
            return
        if self._question is None or self._question.prompt != turn.prompt:
            self._question, self._hint = Question.of(stage.table), None
        if self._setting is Coaching.ALWAYS:
            self._ask()

    def notice(self, event: Event) -> None:
        if isinstance(event, BetsPlaced):
            self._mistake = self._to_judge = None
        elif isinstance(event, Acted) and event.seat == self.stage.seat and self._question:
            # Following the chart is never a mistake, so it needs no sums.
            if event.action is not self._question.chart:
                self._to_judge = self._ask(), event.action
            self._question = self._hint = None

    def update(self) -> None:
        if self._to_judge and self._to_judge[0].done():
            hint, move = self._to_judge[0].result(), self._to_judge[1]
            self._to_judge = None
            if (decision := hint.judge(move)).is_mistake:
                self._mistake = hint, decision
        shown = self._wanted()
        if shown != self.shown:
            self.shown = shown
            self.stage.screen.invalidate()

    def paint(self, canvas: Canvas) -> None:
        self._layer.paint(canvas, self.shown)

    @property
    def _setting(self) -> Coaching:
        return self.stage.screen.preferences.coaching

    def _ask(self) -> Future[Hint]:
        assert self._question is not None
        self._hint = self._hint or self.stage.screen.services.worker.submit(advise, self._question)
        return self._hint

    def _wanted(self) -> tuple[Hint, Decision | None] | None:
        """A hint for the open decision; otherwise the round's last mistake, until the next deal."""
        if self._setting is Coaching.ALWAYS and self._hint and self._hint.done():
            return self._hint.result(), None
        return None if self._setting is Coaching.OFF else self._mistake

    def _paint(self, canvas: Canvas) -> None:
        if self.shown:
            box = CORNER.copy()
            box.h = max(box.h, hint_height(canvas.look, box.w, self.shown[0], _TALLEST))
            box.bottom = CORNER.bottom + max(0, box.h - _TALLEST) / 2
            paint_hint(canvas, box, *self.shown)
