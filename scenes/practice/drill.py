"""One sitting at the drill: the question, the verdict and the score."""

from collections.abc import Collection
from concurrent.futures import Executor, Future

from game.store.store import Store
from rules.coaching.advice import Decision, Hint, advise
from rules.coaching.drill import Topic, cells_of, next_drill
from rules.coaching.question import Question
from rules.coaching.scores import Exercise, chart_name
from rules.coaching.totals import Tally, Totals, merged
from rules.hands import Action
from rules.rulesets import SOLO, Ruleset
from rules.strategy import Cell
from rules.view import TableView
from scenes.practice.scorecard import chance_for


class Drill:
    """It reads the mistakes of real play, and writes only tallies of its own.

    A house's chart must be ready, or the first deal waits for it.
    """

    move: Action | None
    verdict: tuple[Hint, Decision] | None
    _hint: Future[Hint]

    def __init__(
        self,
        store: Store,
        worker: Executor,
        key: bytes | None = None,
        rules: Ruleset = SOLO,
        among: Collection[Cell] | None = None,
    ) -> None:
        self._store, self._worker = store, worker
        self._rules, self._among, self._chart = rules, among, chart_name(rules)
        self._chance = chance_for(Exercise.DRILL, key)
        self._at_table = store.table_tallies(self._chart)
        self._drilled = store.drill_tallies(self._chart)
        self.streak, self.best_streak = store.drill_streaks()
        self.asked = self.right = 0
        """In this sitting."""
        self._deal(last=None)

    @property
    def all_time(self) -> Totals:
        return Totals(tallies=self._drilled)

    @property
    def is_weak_spot(self) -> bool:
        """Whether this cell has been got wrong before."""
        cell = self.question.cell
        return any(one.cell == cell and one.mistakes for one in self._at_table + self._drilled)

    def answer(self, move: Action) -> None:
        self.move = self.move or move

    def update(self) -> bool:
        """Give the verdict once the odds are in, and say if that was now. Never waits."""
        if self.verdict or self.move is None or not self._hint.done():
            return False
        hint = self._hint.result()
        decision = hint.judge(self.move)
        self.verdict = hint, decision
        self.asked += 1
        self.right += not decision.is_mistake
        self.streak = 0 if decision.is_mistake else self.streak + 1
        self.best_streak = max(self.best_streak, self.streak)
        self._drilled = merged((*self._drilled, Tally.of(decision)))
        self._store.keep_drill(decision, self.streak, self._chart)
        return True

    def deal_next(self) -> None:
        self._deal(last=self.question.cell)

    def _next_table(self, last: Cell | None) -> TableView:
        tallies = self._at_table + self._drilled
        return next_drill(tallies, self._chance, last, self._rules, self._among)

    def _deal(self, last: Cell | None) -> None:
        self.table = self._next_table(last)
        self.question = Question.of(self.table)
        self.move = None
        self.verdict = None
        self._hint = self._worker.submit(advise, self.question)


class Exam(Drill):
    """No cell comes twice, and none is favoured for past mistakes, so that scores compare."""

    def __init__(self, store: Store, worker: Executor, key: bytes | None, rules: Ruleset) -> None:
        self._unasked = cells_of(Topic.EVERYTHING, (), rules)
        super().__init__(store, worker, key, rules)

    def _next_table(self, last: Cell | None) -> TableView:
        self._unasked -= {last}
        return next_drill((), self._chance, last, self._rules, self._unasked)
