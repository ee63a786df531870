"""Looks through a record for the next mistake, a stretch at a time on the worker."""

from collections.abc import Collection
from concurrent.futures import Executor, Future
from dataclasses import dataclass

from game.channels.timeline import ROUNDS_PLAYED_AT_ONCE, Mark, mark_after, play_from
from game.room.title.plays import is_for_the_title
from rules.coaching.advice import Decision, Hint, advise
from rules.coaching.question import Question
from rules.records import Record
from rules.replay import next_move
from rules.strategy import basic_strategy

Moment = tuple[int, int]
"""A round, and how many moves have been made in it."""


@dataclass(frozen=True, slots=True)
class Found:
    moment: Moment
    seat: int
    hint: Hint
    decision: Decision


class Search:
    """For the first mistake by one of `seats` at or after `start`. Drop it to stop it."""

    def __init__(
        self, worker: Executor, record: Record, seats: Collection[int], mark: Mark, start: Moment
    ) -> None:
        self.round = start[0]
        """How far it has come."""
        self.found: Found | None = None
        self._worker = worker
        self._record, self._seats, self._start = record, seats, start
        self._stretch: Future[Found | Mark | None] = worker.submit(self._look, mark)

    def is_done(self) -> bool:
        """Never waits. Raises RecordError if the record breaks a rule."""
        if not self._stretch.done():
            return False
        outcome = self._stretch.result()
        if isinstance(outcome, Mark):
            self.round = max(self.round, outcome.round)
            self._stretch = self._worker.submit(self._look, outcome)
            return False
        self.found = outcome
        return True

    def _look(self, mark: Mark) -> Found | Mark | None:
        """A mistake, or where to go on from, or None at the end of the record."""
        view, steps = play_from(self._record, mark)
        for events in steps:
            reached = mark_after(events, view)
            if reached and reached.round >= mark.round + ROUNDS_PLAYED_AT_ONCE:
                return reached
            moment = view.round, len(view.moves)
            if view.turn is None or view.turn.seat not in self._seats or moment < self._start:
                continue
            move = next_move(view, self._record.rounds[view.round - 1])
            if move and move is not basic_strategy(view) and not is_for_the_title(view, move):
                hint = advise(Question.of(view))
                if (decision := hint.judge(move)).is_mistake:
                    return Found(moment, view.turn.seat, hint, decision)
        return None
