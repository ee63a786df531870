"""The arithmetic of drawing without replacement, from many shoes at once.

Nothing in this package multiplies matrices, which would wake BLAS and its threads.
"""

import numpy as np
from numpy.typing import NDArray

from rules.odds.position import NATURAL_PARTNER, POINTS, Counts

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

NO_CARDS: Counts = (0,) * len(POINTS)


def ordered_picks(counts: Ints, most: int) -> Floats:
    """The ways to pick 0, 1 ... `most` cards in order from each count, along a new first axis."""
    picks = np.ones((most + 1, *counts.shape))
    picks[1:] = np.maximum(np.add.outer(-np.arange(most), counts), 0)
    return np.cumprod(picks, axis=0, out=picks)


def run_chances(shoe: Ints, runs: Ints) -> Floats:
    """For each row of counts, the chance that the shoe starts with them in one given order."""
    lengths = runs.sum(axis=1)
    most = int(lengths.max())
    ways = ordered_picks(shoe, most)[runs, np.arange(len(POINTS))].prod(axis=1)
    chances: Floats = ways / np.maximum(ordered_picks(np.array(shoe.sum()), most)[lengths], 1)
    return chances


def no_natural_chances(shoes: Ints, up: int) -> Floats:
    """For each shoe, the chance that a hole card taken from it makes no natural."""
    if up not in NATURAL_PARTNER:
        return np.ones(len(shoes))
    chances: Floats = 1 - shoes[:, NATURAL_PARTNER[up] - 1] / np.maximum(shoes.sum(axis=1), 1)
    return chances
