"""Quick draws from odds, by look-up."""

from collections.abc import Mapping
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

_SHARES = 4096
"""A draw's chances are rounded to one part in this many."""


def draw(
    random: np.random.Generator, odds: Mapping[Any, float], shape: int | tuple[int, ...]
) -> Array:
    return spread(odds, _SHARES).take(random.integers(_SHARES, size=shape, dtype=np.uint16))


def spread(odds: Mapping[Any, float], count: int) -> Array:
    """This many amounts in order, each in its share."""
    total = sum(odds.values())
    edges = [round(count * sofar / total) for sofar in accumulate(odds.values(), initial=0.0)]
    return np.array(list(odds)).repeat([end - start for start, end in pairwise(edges)])
