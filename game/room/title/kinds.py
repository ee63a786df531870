"""The kinds of seat that bet by habit, and how likely each is to make a given bet."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.room.bots import styles

UNLIKELY = 0.002
"""No bet rules a kind out for good."""
_ANY_BET = 0.05
_LEAST = 10


class Kind(NamedTuple):
    prior: float
    closing_rounds: int
    """How many rounds from the end it begins to mind the standings."""
    chance_of: Callable[[int, int], float]
    """Of a bet, from a stack."""


def _among(bet: int, wishes: Sequence[int], most: float = float("inf")) -> float:
    return sum(bet == max(min(wish, most), _LEAST) for wish in wishes) / len(wishes)


def _riding(bet: int, stack: int) -> float:
    return 0.6 if bet == styles.FIRST_RIDE else 0.1 * (bet <= styles.LAST_RIDE)


KINDS = (
    Kind(0.12, 1, lambda bet, stack: bet == styles.STEADY_BET),
    Kind(0.12, 2, _riding),
    Kind(0.12, 1, lambda bet, stack: _among(bet, (_LEAST, _LEAST, _LEAST, _LEAST + 5))),
    Kind(0.12, 2, lambda bet, stack: _among(bet, styles.WHIMS, stack // 8)),
    Kind(0.12, 3, lambda bet, stack: _among(bet, styles.BOLD_BETS, stack // 10)),
    Kind(0.12, 2, lambda bet, stack: _among(bet, [stack * styles.FIXED_PERCENT // 100])),
    Kind(0.12, 5, lambda bet, stack: _among(bet, (*[_LEAST] * 7, styles.POUNCE))),
    Kind(0.10, 0, lambda bet, stack: _ANY_BET),
    Kind(0.06, 2, lambda bet, stack: _ANY_BET),
)
"""The seven characters at the normal level, and two strangers."""
MOST_CLOSING_ROUNDS = max(kind.closing_rounds for kind in KINDS)
