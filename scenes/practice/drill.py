"""One sitting at the drill: the question, the verdict and the score."""

import secrets
from concurrent.futures import Executor, Future

from game.store.store import Store
from rules.chance import KEY_BYTES, Chance
from rules.coaching.advice import Decision, Hint, advise
from rules.coaching.drill import next_drill
from rules.coaching.question import Question
from rules.coaching.totals import Tally, Totals, merged
from rules.hands import Action
from rules.strategy import Cell


class Drill:
    """It reads the mistakes of real play, and writes only tallies of its own."""

    move: Action | None
    verdict: tuple[Hint, Decision] | None
    _hint: Future[Hint]

    def __init__(self, store: Store, worker: Executor, key: bytes | None = None) -> None:
        self._store, self._worker = store, worker
        self._chance = Chance(key or secrets.token_bytes(KEY_BYTES), "drill")
        self._at_table = store.totals().tallies
        self._drilled = store.drill_tallies()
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
        self._store.keep_drill(decision, self.streak)
        return True

    def deal_next(self) -> None:
        self._deal(last=self.question.cell)

    def _deal(self, last: Cell | None) -> None:
        self.table = next_drill(self._at_table + self._drilled, self._chance, last)
        self.question = Question.of(self.table)
        self.move = None
        self.verdict = None
        self._hint = self._worker.submit(advise, self.question)
