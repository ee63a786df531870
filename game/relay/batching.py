"""A busy relay works in batches, which costs less than waking for each message."""

import math
import time
from collections.abc import Callable

BATCH_SECONDS = 0.016
"""From the start of one batch to the next. It is the most that a command is kept waiting."""
BUSY_CHANGES = 200
"""Rooms changed in a second, from which a relay is busy."""


class Batching:
    """It holds up the whole loop, since only then do sockets and timers pile up unread."""

    def __init__(
        self,
        now: Callable[[], float] = time.monotonic,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self._now, self._sleep = now, sleep
        self._second = -math.inf
        self._changes = self._changes_before = 0
        self._began = -math.inf

    def count(self, changes: int) -> None:
        if (second := self._now() // 1) != self._second:
            self._changes_before = self._changes if second == self._second + 1 else 0
            self._second, self._changes = second, 0
        self._changes += changes

    def let_work_gather(self) -> None:
        """For when nothing is left to do."""
        if self._changes_before >= BUSY_CHANGES:
            self._sleep(max(self._began + BATCH_SECONDS - self._now(), 0))
            self._began = self._now()
