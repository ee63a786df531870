"""Finds the lines that have died. Only the silent are pinged, which the library cannot do."""

import asyncio
from typing import Protocol

from game.relay.alarms import Alarms
from game.relay.clock import Clock
from game.relay.framing import PING

PING_SECONDS = 10.0
"""Of silence before a ping, and of patience after it."""
CHECK_GRID = 0.2
"""Seconds. Pings that go together are answered together, and need no timer each."""


class Line(Protocol):
    transport: asyncio.Transport
    is_pinged: bool
    """Whatever arrives clears this, and sets `heard_at`."""
    heard_at: float

    def write(self, frames: bytes) -> None: ...


class KeepAlive:
    def __init__(self, clock: Clock) -> None:
        self.now = clock.now
        self._checks = Alarms[Line](clock, self._check, CHECK_GRID)

    def add(self, line: Line) -> None:
        line.heard_at, line.is_pinged = self.now(), False
        self._checks.set(line, line.heard_at + PING_SECONDS)

    def remove(self, line: Line) -> None:
        self._checks.cancel(line)

    def _check(self, due: dict[Line, float]) -> None:
        now = self.now()
        for line, asked_for in due.items():
            if line.is_pinged:
                line.transport.abort()
            elif (ping_at := line.heard_at + PING_SECONDS) > max(now, asked_for):
                self._checks.set(line, ping_at)
            else:
                line.is_pinged = True
                line.write(PING)
                self._checks.set(line, now + PING_SECONDS)
