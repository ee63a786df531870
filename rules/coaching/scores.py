"""What the trainer's exercises score, and how scores add up to a trend."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import StrEnum

from msgspec import Struct, structs

from rules.houses import house_words
from rules.rulesets import Ruleset

OWN_CHART = ""
"""Of this room's rules, and of an exercise that is the same at any table."""


class Exercise(StrEnum):
    """The values are stored."""

    DRILL = "drill"
    TEST = "test"
    COUNTDOWN = "countdown"
    COUNTDOWN_IN_PAIRS = "countdown in pairs"
    TRUE_COUNT = "true count"
    INDEX_PLAYS = "index plays"
    INDEX_NUMBERS = "index numbers"
    LAST_ROUND = "last round"

    @property
    def follows_chart(self) -> bool:
        return self not in (*COUNTDOWNS, Exercise.TRUE_COUNT, Exercise.LAST_ROUND)

    def chart_at(self, rules: Ruleset) -> str:
        """Whose scores these are, when it is practised for this table."""
        return chart_name(rules) if self.follows_chart else OWN_CHART


COUNTDOWNS = Exercise.COUNTDOWN, Exercise.COUNTDOWN_IN_PAIRS


def chart_name(rules: Ruleset) -> str:
    """A house's words, without the two rules that never change a play."""
    if not rules.is_house:
        return OWN_CHART
    return house_words(structs.replace(rules, natural_pays=(3, 2), penetration=75))


class Score(Struct, frozen=True):
    """A run against the clock, or some answers given with no clock."""

    asked: int = 0
    right: int = 0
    seconds: float | None = None
    when: float = 0.0
    """Of the last answer, in seconds since 1970. The store fills it in."""

    @property
    def accuracy(self) -> float | None:
        return self.right / self.asked if self.asked else None

    def __add__(self, later: Score) -> Score:
        return Score(self.asked + later.asked, self.right + later.right, None, later.when)


def best_run(scores: Iterable[Score]) -> Score | None:
    """The most right, and then the quickest. A run with nothing right is nobody's best."""
    runs = [score for score in scores if score.seconds is not None and score.right]
    return min(runs, key=lambda run: (-run.right, run.seconds), default=None)


def trend(scores: Sequence[Score], least_answers: int, most_points: int) -> list[Score]:
    """Oldest first, pooled so that no point swings on a few answers, and all of them fit."""
    least = max(least_answers, sum(score.asked for score in scores) / most_points)
    points: list[Score] = []
    for score in scores:
        if points and points[-1].asked < least:
            points[-1] += score
        else:
            points.append(score)
    if len(points) > 1 and points[-1].asked < least / 2:
        points[-2:] = [points[-2] + points[-1]]
    return points
