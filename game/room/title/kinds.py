"""The kinds of seat that bet by habit."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.room.bots import styles
from game.room.bots.expert.forecast import Odds

_LEAST = styles.FIRST_RIDE
_ALL = 10**6
_RIDES: Odds = {10: 0.63, 20: 0.19, 25: 0.03, 30: 0.03, 40: 0.06, 50: 0.02, 60: 0.02, 80: 0.02}
_POUNCES = 0.07
"""These two are how often such bets come up in arena games."""


class Kind(NamedTuple):
    prior: float
    closing_rounds: int
    """How many rounds from the end it begins to mind the standings."""
    wishes: Odds | None = None
    """The bets that its style asks for. A stranger has none, and is taken to repeat its own."""
    most_percent: float = 100
    """Of its stack, for one bet."""
    rides: bool = False
    """Whether it lets winnings ride, so that the round before tells its next wish."""


def evenly(bets: Sequence[int]) -> Odds:
    return {bet: count / len(bets) for bet, count in Counter(bets).items()}


KINDS = (
    Kind(0.12, 1, {styles.STEADY_BET: 1.0}),
    Kind(0.12, 2, _RIDES, rides=True),
    Kind(0.12, 1, {_LEAST: 1 - styles.THRIFTY_TREAT, _LEAST + 5: styles.THRIFTY_TREAT}),
    Kind(0.12, 2, evenly(styles.WHIMS), 100 / 8),
    Kind(0.12, 3, evenly(styles.BOLD_BETS), 100 / 10),
    Kind(0.12, 2, {_ALL: 1.0}, styles.FIXED_PERCENT),
    Kind(0.12, 5, {_LEAST: 1 - _POUNCES, styles.POUNCE: _POUNCES}),
    Kind(0.10, 0),
    Kind(0.06, 2),
)
"""The seven characters at the normal level, and two strangers."""
MOST_CLOSING_ROUNDS = max(kind.closing_rounds for kind in KINDS)
