"""What screens ask of the store. Where the answer cannot be read, the store says why."""

import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TypeVar

from game.store import drills, history, reviews, scores
from game.store.career import Career, read_career
from game.store.history import Entry
from game.store.reviews import Mistake
from rules.coaching.scores import OWN_CHART, Exercise, Score
from rules.coaching.totals import Tally, Totals
from rules.records import Record

T = TypeVar("T")


class Questions(ABC):
    @abstractmethod
    def attempt(self, work: Callable[[sqlite3.Connection], T], fallback: T) -> T: ...

    def rounds_played(self) -> int:
        return self.attempt(history.rounds_played, 0)

    def count_games(self) -> int:
        return self.attempt(history.count_games, 0)

    def list_games(self, skip: int, most: int) -> list[Entry]:
        """The latest played first."""
        return self.attempt(lambda db: history.list_games(db, skip, most), [])

    def entry(self, game: int) -> Entry | None:
        return self._about(game, history.read_entry)

    def entries_of(self, room_game: str) -> list[tuple[int, int]]:
        return self.attempt(lambda db: history.entries_of(db, room_game), [])

    def record(self, game: int) -> Record | None:
        """Quick however long the game is. Its rounds can only be read."""
        return self._about(game, history.browse_game)

    def career(self) -> Career:
        return self.attempt(read_career, Career())

    def totals(self) -> Totals:
        return self.attempt(reviews.read_totals, Totals())

    def is_reviewed(self, room_game: str) -> bool:
        return self.attempt(lambda db: reviews.is_reviewed(db, room_game), True)

    def decisions_in(self, room_game: str) -> tuple[int, int, float]:
        """How many decisions a game held, how many were mistakes, and what those cost."""
        return self.attempt(lambda db: reviews.decisions_in(db, room_game), (0, 0, 0.0))

    def costliest_mistakes(self, room_game: str, most: int) -> list[Mistake]:
        return self.attempt(lambda db: reviews.costliest_mistakes(db, room_game, most), [])

    def table_tallies(self, chart: str) -> tuple[Tally, ...]:
        """Of real play at the tables that have this chart."""
        return self.decisions_by(chart).tallies

    def decisions_by(self, chart: str) -> Totals:
        return self.attempt(lambda db: reviews.read_decisions(db, chart), Totals())

    def charts_played(self) -> list[str]:
        """The latest first."""
        return self.attempt(lambda db: list(reviews.charts_played(db)), [])

    def drill_tallies(self, chart: str = OWN_CHART) -> tuple[Tally, ...]:
        return self.attempt(lambda db: drills.read_drills(db, chart), ())

    def scores(self, exercise: Exercise, chart: str) -> list[Score]:
        """Oldest first."""
        if exercise is Exercise.DRILL:
            return self.attempt(lambda db: drills.read_drill_scores(db, chart), [])
        return self.attempt(lambda db: scores.read_scores(db, exercise, chart), [])

    def drill_streaks(self) -> tuple[int, int]:
        """The streak under way, and the best."""
        return self.attempt(drills.read_streaks, (0, 0))

    def _about(self, game: int, read: Callable[[sqlite3.Connection, int], T]) -> T | None:
        """None for an id that is gone, as after a damaged game is split."""
        return self.attempt(lambda db: read(db, game) if history.has_game(db, game) else None, None)
