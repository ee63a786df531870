"""Easing curves, and a stretch of time to run one over. Time is always passed in."""

from collections.abc import Callable
from dataclasses import dataclass

Ease = Callable[[float], float]


def linear(t: float) -> float:
    return t


def ease_in(t: float) -> float:
    """Starts gently and arrives at speed."""
    return t**3


def ease_out(t: float) -> float:
    """Starts at speed and settles."""
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    """Starts and ends gently."""
    return 4 * t**3 if t < 0.5 else 1 - 4 * (1 - t) ** 3


def there_and_back(t: float) -> float:
    """Rises from 0 to 1 and falls again, like a thrown card."""
    return 4 * t * (1 - t)


def lerp(start: float, end: float, t: float) -> float:
    """The value that lies the share ``t`` of the way from ``start`` to ``end``."""
    return start + (end - start) * t


@dataclass(frozen=True, slots=True)
class Tween:
    """An eased stretch of time. With no duration it is done the moment that it starts."""

    start_time: float
    duration: float
    ease: Ease = ease_out

    def progress(self, now: float) -> float:
        """The eased share of the way: the curve's start until it begins, and its end after."""
        if self.is_done(now):
            return self.ease(1.0)
        if now <= self.start_time:
            return self.ease(0.0)
        return self.ease((now - self.start_time) / self.duration)

    def is_done(self, now: float) -> bool:
        return now >= self.start_time + self.duration
