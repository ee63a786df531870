"""The relay's only source of time, so that a test can pass in another."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> float:
        """Seconds, never going backwards."""
        return time.monotonic()

    def date(self) -> float:
        """Seconds since the epoch, for what is stored."""
        return time.time()

    def call_at(self, when: float, callback: Callable[[], None]) -> Timer:
        return asyncio.get_running_loop().call_later(when - self.now(), callback)
