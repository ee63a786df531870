"""The arithmetic of drawing without replacement, from many shoes at once.

Nothing in this package multiplies matrices, which would wake BLAS and its threads.
"""

import numpy as np
from numpy.typing import NDArray

from rules.odds.position import NATURAL_PARTNER, POINTS, Counts
from rules.rulesets import Ruleset

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

NO_CARDS: Counts = (0,) * len(POINTS)
_KEY_PLACES = 64 ** np.arange(len(POINTS), dtype=np.int64)


def keys_of(counts: Ints) -> Ints:
    """One number for each row of a few cards, to sort by. Adding rows adds their keys."""
    keys: Ints = (counts * _KEY_PLACES[: counts.shape[1]]).sum(axis=1)
    return keys


def ordered_picks(counts: Ints, most: int) -> Floats:
    """The ways to pick 0, 1 ... `most` cards in order from each count, along a new first axis."""
    if most < len(_PICKS) and 0 <= counts.min(initial=0) <= counts.max(initial=0) < _PICKS.shape[1]:
        return _PICKS[: most + 1].take(counts, axis=1)
    return _multiply_out(counts, most)


def _multiply_out(counts: Ints, most: int) -> Floats:
    picks = np.ones((most + 1, *counts.shape))
    picks[1:] = np.maximum(np.add.outer(-np.arange(most), counts), 0)
    return np.cumprod(picks, axis=0, out=picks)


_PICKS = _multiply_out(np.arange(512), 21)
"""Looking them up is quicker. This is enough for any hand from any table's shoe."""


def run_chances(shoe: Ints, runs: Ints) -> Floats:
    """For each row of counts, the chance that the shoe starts with them in one given order.

    Several shoes, a column each, give a column of chances each.
    """
    lengths = runs.sum(axis=1)
    most = int(lengths.max())
    ways = ordered_picks(shoe, most)[runs, np.arange(len(POINTS))].prod(axis=1)
    any_run = ordered_picks(np.array(shoe.sum(axis=0)), most)[lengths]
    chances: Floats = ways / np.maximum(any_run, 1)
    return chances


def no_natural_chances(shoes: Ints, up: int) -> Floats:
    """For each shoe, the chance that a hole card taken from it makes no natural."""
    if up not in NATURAL_PARTNER:
        return np.ones(len(shoes))
    chances: Floats = 1 - shoes[:, NATURAL_PARTNER[up] - 1] / np.maximum(shoes.sum(axis=1), 1)
    return chances


def played_chances(shoes: Ints, up: int, rules: Ruleset) -> Floats:
    """For each shoe, the chance that no peek ends the round before a stake is played for."""
    return no_natural_chances(shoes, up) if rules.has_hole_card else np.ones(len(shoes))
