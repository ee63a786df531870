"""Rate limits: so many in a period, all at once if need be. And what each address holds."""

from typing import Generic, TypeVar

T = TypeVar("T")

MINUTE = 60.0
HOUR = 60 * MINUTE
DAY = 24 * HOUR


class Allowance:
    """A bucket that starts full and refills steadily."""

    __slots__ = ("_counted_at", "_left", "_rate", "_size")

    def __init__(self, size: int, seconds: float, now: float) -> None:
        self._size = size
        self._rate = size / seconds
        self._left = float(size)
        self._counted_at = now

    def take(self, now: float, amount: int = 1) -> bool:
        """False, with nothing taken, if that much is not left."""
        left = self._left_at(now)
        if left < amount:
            return False
        self._left, self._counted_at = left - amount, now
        return True

    def is_full(self, now: float) -> bool:
        return self._left_at(now) == self._size

    def _left_at(self, now: float) -> float:
        return min(self._size, self._left + (now - self._counted_at) * self._rate)


class Allowances:
    """One allowance for each key. A full one is forgotten, so they do not pile up."""

    def __init__(self, size: int, seconds: float) -> None:
        self._size, self._seconds = size, seconds
        self._allowances: dict[str, Allowance] = {}
        self._tidy_at = 0.0

    def __len__(self) -> int:
        return len(self._allowances)

    def take(self, key: str, now: float) -> bool:
        if now >= self._tidy_at:
            self._tidy_at = now + MINUTE
            in_use = (pair for pair in self._allowances.items() if not pair[1].is_full(now))
            self._allowances = dict(in_use)
        if key not in self._allowances:
            self._allowances[key] = Allowance(self._size, self._seconds, now)
        return self._allowances[key].take(now)


class Holdings(Generic[T]):
    """What each address holds, oldest first, so that some of it can be made to give way."""

    def __init__(self) -> None:
        self._held: dict[str, dict[T, None]] = {}

    def add(self, address: str, thing: T) -> None:
        self._held.setdefault(address, {})[thing] = None

    def discard(self, address: str, thing: T) -> None:
        held = self._held.get(address, {})
        held.pop(thing, None)
        if not held:
            self._held.pop(address, None)

    def count(self, address: str) -> int:
        return len(self._held.get(address, ()))

    def take(self, address: str, newest: bool = False) -> T | None:
        """Remove the oldest thing, or the newest, and hand it back."""
        held = self._held.get(address, {})
        thing = next(reversed(held) if newest else iter(held), None)
        if thing is not None:
            self.discard(address, thing)
        return thing
