"""When each room is next due. Rooms due at about the same time share one of the loop's timers."""

import math
from collections.abc import Callable
from functools import partial

from game.relay.clock import Clock

WAKE_GRID = 0.02
"""Seconds. Rooms wake on a common grid, so that many share each commit."""


class Alarms:
    """`ring` is given the slots that have come due, each with the time that it asked for."""

    def __init__(self, clock: Clock, ring: Callable[[dict[str, float]], None]) -> None:
        self._clock, self._ring = clock, ring
        self._ticks: dict[str, int] = {}
        self._due_at_tick: dict[int, dict[str, float]] = {}

    def set(self, slot: str, due: float) -> None:
        """In place of any that it had. Infinity is never."""
        if (before := self._ticks.pop(slot, None)) is not None:
            del self._due_at_tick[before][slot]
        if due < math.inf:
            tick = self._ticks[slot] = math.ceil(due / WAKE_GRID)
            if tick not in self._due_at_tick:
                self._due_at_tick[tick] = {}
                self._clock.call_at(tick * WAKE_GRID, partial(self._go_off, tick))
            self._due_at_tick[tick][slot] = due

    def cancel(self, slot: str) -> None:
        self.set(slot, math.inf)

    def _go_off(self, tick: int) -> None:
        due = self._due_at_tick.pop(tick)
        for slot in due:
            del self._ticks[slot]
        self._ring(due)
