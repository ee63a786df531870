"""Work that can wait is done once a frame is out, in the time that the frame has left."""

import sys
import time
from collections.abc import Callable
from operator import itemgetter

Chore = Callable[[Callable[[], bool]], None]
"""It does a little in any case, and then goes on until told that the time is up."""

SHORT_FRAME = 0.001
"""Seconds. A frame that has taken this long starts no chore, unless one has waited for long.

That is on a quick machine. On a slower one it grows, or everything would always be late.
"""
LONG_WAIT = 3
"""In frames."""
_SPARE_IN_A_STILL_FRAME = 0.015
_TIMES_THE_USUAL = 1.8
_LEARNING_STEP = 1.02
_THREAD_TURN = 0.0002


class FrameBudget:
    """It is off until `turn_on`, so that what a test sees never depends on the machine's speed."""

    def __init__(self) -> None:
        self._clock: Callable[[], float] | None = None
        self._began = 0.0
        self._short_frame = SHORT_FRAME
        self._chores: list[tuple[int, Chore]] = []

    @property
    def is_on(self) -> bool:
        return self._clock is not None

    @property
    def has_time_to_spare(self) -> bool:
        """For work that nobody needs yet, in a frame that had nothing to show."""
        return self._clock is not None and self._clock() - self._began < _SPARE_IN_A_STILL_FRAME

    def turn_on(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock

    def is_spent(self) -> bool:
        return self._clock is not None and self._clock() - self._began >= self._short_frame

    def begin_frame(self) -> None:
        if self._clock:
            self._began = self._clock()
            self._chores.clear()

    def put_off(self, chore: Chore, frames_waited: int) -> bool:
        """False if it must be done now. One that is left unfinished must be put off again."""
        if self._clock:
            self._chores.append((frames_waited, chore))
        return self._clock is not None

    def end_frame(self, has_drawn: bool) -> None:
        if self._clock and has_drawn:
            # Equal steps up and down settle at the median, whatever the worst frames take.
            is_longer = (self._clock() - self._began) * _TIMES_THE_USUAL > self._short_frame
            step = _LEARNING_STEP if is_longer else 1 / _LEARNING_STEP
            self._short_frame = max(self._short_frame * step, SHORT_FRAME)
        self._chores.sort(key=itemgetter(0), reverse=True)
        for place, (frames_waited, chore) in enumerate(self._chores):
            if self.is_spent() and (place or frames_waited < LONG_WAIT):
                break
            chore(self.is_spent)
        self._chores.clear()


def shorten_thread_turns() -> None:
    """Each picture that a frame scales lets another thread in, which would then stay for 5 ms."""
    sys.setswitchinterval(_THREAD_TURN)
