"""One exercise's scores: those that are kept, and this sitting's."""

import secrets

from game.store.store import Store
from rules.chance import KEY_BYTES, Chance
from rules.coaching.scores import Exercise, Score, best_run
from rules.rulesets import Ruleset


def chance_for(exercise: Exercise, key: bytes | None) -> Chance:
    """A `key` makes the questions repeatable."""
    return Chance(key or secrets.token_bytes(KEY_BYTES), exercise)


class Scorecard:
    def __init__(self, store: Store, exercise: Exercise, rules: Ruleset) -> None:
        self._store, self._exercise, self._chart = store, exercise, exercise.chart_at(rules)
        kept = store.scores(exercise, self._chart)
        self.best = best_run(kept)
        self.ever = sum(kept, Score())
        self.sitting = Score()

    def mark(self, is_right: bool) -> None:
        self.add(Score(1, is_right))

    def add(self, score: Score) -> bool:
        """Keep a score, and say whether it beats an earlier best."""
        before, self.best = self.best, best_run([self.best or Score(), score])
        self.ever += score
        self.sitting += score
        self._store.keep_score(self._exercise, self._chart, score)
        return before is not None and self.best is not before
