"""How much of a frame has gone, so that work which can wait is spread over the next few."""

import sys
import time
from collections.abc import Callable

BUSY_AFTER = 0.0007
"""Seconds of updating and listing, after which a frame takes on only what cannot wait."""
_THREAD_TURN = 0.0002


class FrameBudget:
    """It is off until `turn_on`, so that what a test sees never depends on the machine's speed."""

    def __init__(self) -> None:
        self._clock: Callable[[], float] | None = None
        self._began = 0.0
        self._has_let_one_by = False

    def turn_on(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock

    def begin_frame(self) -> None:
        if self._clock:
            self._began, self._has_let_one_by = self._clock(), False

    @property
    def has_time_to_spare(self) -> bool:
        """For work that nobody needs yet."""
        return self._clock is not None and self._clock() - self._began < BUSY_AFTER

    def must_wait(self, has_waited: bool) -> bool:
        """For work that is due. However busy a frame is, it lets by one piece that has waited."""
        is_first_in_line = has_waited and not self._has_let_one_by
        self._has_let_one_by |= is_first_in_line
        return not (is_first_in_line or self._clock is None or self.has_time_to_spare)


def shorten_thread_turns() -> None:
    """Each picture that a frame scales lets another thread in, which would then stay for 5 ms."""
    sys.setswitchinterval(_THREAD_TURN)
