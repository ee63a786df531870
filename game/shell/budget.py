"""How much of a frame has gone, so that work which can wait is spread over the next few."""

import sys
import time
from collections.abc import Callable

BUSY_AFTER = 0.0007
"""Seconds of updating and listing, after which a frame takes on only what cannot wait.

That is on a quick machine. On a slower one it grows, or everything would always be late.
"""
_SPARE_IN_A_STILL_FRAME = 0.015
_TIMES_THE_USUAL = 1.6
_LEARNING_STEP = 1.02
_THREAD_TURN = 0.0002


class FrameBudget:
    """It is off until `turn_on`, so that what a test sees never depends on the machine's speed."""

    def __init__(self) -> None:
        self._clock: Callable[[], float] | None = None
        self._began = 0.0
        self._busy_after = BUSY_AFTER
        self._has_let_one_by = False

    @property
    def is_on(self) -> bool:
        return self._clock is not None

    def turn_on(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock

    def begin_frame(self) -> None:
        if self._clock:
            self._began, self._has_let_one_by = self._clock(), False

    def end_listing(self) -> None:
        """Equal steps up and down settle at the median, whatever the worst frames take."""
        if self._clock:
            is_longer = (self._clock() - self._began) * _TIMES_THE_USUAL > self._busy_after
            step = _LEARNING_STEP if is_longer else 1 / _LEARNING_STEP
            self._busy_after = max(self._busy_after * step, BUSY_AFTER)

    @property
    def has_time_to_spare(self) -> bool:
        """For work that nobody needs yet, in a frame that had nothing to show."""
        return self._clock is not None and self._clock() - self._began < _SPARE_IN_A_STILL_FRAME

    def must_wait(self, has_waited: bool) -> bool:
        """For work that is due. A busy frame lets by one piece that has waited, up to a point."""
        if self._clock is None or (spent := self._clock() - self._began) < self._busy_after:
            return False
        is_let_by = has_waited and not self._has_let_one_by and spent < 2 * self._busy_after
        self._has_let_one_by |= is_let_by
        return not is_let_by


def shorten_thread_turns() -> None:
    """Each picture that a frame scales lets another thread in, which would then stay for 5 ms."""
    sys.setswitchinterval(_THREAD_TURN)
