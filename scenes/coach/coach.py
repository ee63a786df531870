"""Asks for the odds of each of the player's decisions, and shows them when they are wanted."""

from concurrent.futures import Future

from game.room.events import Event
from game.store.preferences import Coaching
from rules.coaching.advice import Decision, Hint, advise
from rules.coaching.question import Question
from rules.events import Acted, BetsPlaced
from rules.hands import Action
from rules.strategy import basic_strategy
from rules.view import TableView
from scenes.coach.corner import Corner
from scenes.table.stage import Part, Stage
from scenes.widgets.layer import Layer
from sprites.canvas import Canvas

_Verdict = tuple[Hint, Decision]


class Coach(Part):
    """The odds and a house's chart are worked out on another thread. No move or frame waits."""

    is_read_aloud = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._layer = Layer(self._paint)
        self._open: TableView | None = None
        """A copy of the table at the player's open decision."""
        self._hint: Future[Hint] | None = None
        self._verdicts: list[Future[_Verdict | None]] = []
        self._mistake: _Verdict | None = None
        self._costed: Decision | None = None
        self.shown: tuple[Hint, Decision | None] | None = None

    def build(self) -> None:
        self._corner = Corner(self.stage.screen)
        self.stage.screen.add(self._corner.switch).visible = self.shown is not None

    def refresh(self) -> None:
        stage, turn = self.stage, self.stage.own_turn
        if turn is None or self._setting is Coaching.OFF:
            self._open = self._hint = None
            return
        if self._open is None or self._open.turn != turn:
            self._open, self._hint = stage.view.copy().table, None
            assert self._open is not None
        if self._setting is Coaching.ALWAYS and self._hint is None:
            self._hint = stage.screen.services.worker.submit(_hint_at, self._open)

    def notice(self, event: Event) -> None:
        if isinstance(event, BetsPlaced):
            self._mistake, self._verdicts = None, []
        elif isinstance(event, Acted) and event.seat == self.stage.seat and self._open:
            worker = self.stage.screen.services.worker
            self._verdicts.append(worker.submit(_mistake_in, self._open, event.action))
            self._open = self._hint = None

    def update(self) -> None:
        while self._verdicts and self._verdicts[0].done():
            self._mistake = self._verdicts.pop(0).result() or self._mistake
        shown, costed = self._wanted(), self._mistake and self._mistake[1]
        if (shown, costed) != (self.shown, self._costed):
            self.shown, self._costed = shown, costed
            self._corner.switch.visible = shown is not None
            self.stage.screen.invalidate()

    def paint(self, canvas: Canvas) -> None:
        self._layer.paint(canvas, (self.shown, self._costed, self._corner.state))

    @property
    def _setting(self) -> Coaching:
        return self.stage.screen.preferences.coaching

    def _wanted(self) -> tuple[Hint, Decision | None] | None:
        """A hint for the open decision; otherwise the round's last mistake, until the next deal."""
        if self._setting is Coaching.ALWAYS and self._hint and self._hint.done():
            return self._hint.result(), None
        return None if self._setting is Coaching.OFF else self._mistake

    def _paint(self, canvas: Canvas) -> None:
        if self.shown:
            self._corner.paint(canvas, *self.shown, self._costed)


def _hint_at(view: TableView) -> Hint:
    return advise(Question.of(view))


def _mistake_in(view: TableView, move: Action) -> _Verdict | None:
    # Following the chart is never a mistake, so it needs no sums.
    if move is basic_strategy(view):
        return None
    hint = _hint_at(view)
    decision = hint.judge(move)
    return (hint, decision) if decision.is_mistake else None
