"""The house's edge for the rules being chosen, and what each change did to it."""

from collections import deque
from concurrent.futures import Executor, Future
from typing import NamedTuple

from msgspec import structs

from rules.rulesets import Ruleset

CHANGES_SHOWN = 3


class Change(NamedTuple):
    words: str
    before: Ruleset
    after: Ruleset


class Edges:
    """One sum at a time, the current house's first, so that quick clicks leave no queue."""

    def __init__(self, worker: Executor, rules: Ruleset) -> None:
        self.rules = rules
        self.changes: deque[Change] = deque(maxlen=CHANGES_SHOWN)
        """The latest first."""
        self._worker = worker
        self._known: dict[Ruleset, float] = {}
        self._job: tuple[Ruleset, Future[float]] | None = None

    def move_to(self, rules: Ruleset, words: str) -> None:
        self.changes.appendleft(Change(words, self.rules, rules))
        self.rules = rules

    def of(self, rules: Ruleset) -> float | None:
        """What the house keeps of each chip bet, or None until that is known."""
        return self._known.get(_off_the_top(rules))

    def effect_of(self, change: Change) -> float | None:
        before, after = self.of(change.before), self.of(change.after)
        return None if before is None or after is None else after - before

    def update(self) -> bool:
        """Say whether another edge is known."""
        has_news = False
        if self._job and self._job[1].done():
            (rules, job), self._job = self._job, None
            self._known[rules], has_news = job.result(), True
        if self._job is None:
            wanted = (self.rules, *(change.before for change in self.changes))
            if rules_next := next((one for one in wanted if self.of(one) is None), None):
                self._job = _off_the_top(rules_next), self._worker.submit(_work_out, rules_next)
        return has_news


def _off_the_top(rules: Ruleset) -> Ruleset:
    """The edge is a fresh shoe's, so where the cut card goes does not matter."""
    return structs.replace(rules, penetration=0)


def _work_out(rules: Ruleset) -> float:
    from rules.odds.edge import house_edge  # NumPy takes longer than a frame to load

    return house_edge(rules)
