"""When each of many things is next due. Those due at about the same time share one timer."""

import math
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from game.relay.clock import Clock

T = TypeVar("T")

WAKE_GRID = 0.02
"""Seconds. Rooms wake on a common grid, so that many share each commit."""


class Alarms(Generic[T]):
    """`ring` is given the things that have come due, each with the time that it asked for."""

    def __init__(
        self, clock: Clock, ring: Callable[[dict[T, float]], None], grid: float = WAKE_GRID
    ) -> None:
        self._clock, self._ring, self._grid = clock, ring, grid
        self._ticks: dict[T, int] = {}
        self._due_at_tick: dict[int, dict[T, float]] = {}

    def set(self, thing: T, due: float) -> None:
        """In place of any that it had. Infinity is never."""
        if (before := self._ticks.pop(thing, None)) is not None:
            del self._due_at_tick[before][thing]
        if due < math.inf:
            tick = self._ticks[thing] = math.ceil(due / self._grid)
            if tick not in self._due_at_tick:
                self._due_at_tick[tick] = {}
                self._clock.call_at(tick * self._grid, partial(self._go_off, tick))
            self._due_at_tick[tick][thing] = due

    def cancel(self, thing: T) -> None:
        self.set(thing, math.inf)

    def _go_off(self, tick: int) -> None:
        due = self._due_at_tick.pop(tick)
        for thing in due:
            del self._ticks[thing]
        self._ring(due)
