"""Amounts of play chips, exact to the half chip that a 3:2 payout can leave."""

from __future__ import annotations

from functools import lru_cache

from msgspec import Struct

DENOMINATIONS = (1, 5, 10, 25, 100, 500)
_AMOUNTS_KEPT = 1024


class Chips(Struct, frozen=True, order=True, gc=False):
    """An amount, counted in halves so that no float ever holds a stack."""

    halves: int

    @classmethod
    def of(cls, whole_chips: int) -> Chips:
        return cls(whole_chips * 2)

    @classmethod
    def from_number(cls, number: float) -> Chips:
        """The reverse of `number`, to the nearest half chip."""
        return cls(round(2 * number))

    @property
    def whole(self) -> int:
        """The chips that can be bet, which leaves out a last half."""
        return self.halves // 2

    @property
    def number(self) -> int | float:
        """For JSON and charts: ``20`` or ``7.5``."""
        return self.halves / 2 if self.halves % 2 else self.halves // 2

    def signed(self) -> str:
        """As a gain or a loss: ``+50``, ``−7.5`` or ``0``."""
        return f"+{self}" if self.halves > 0 else str(self)

    def __str__(self) -> str:
        return _written(self.halves)

    def __add__(self, other: Chips) -> Chips:
        return Chips(self.halves + other.halves)

    def __sub__(self, other: Chips) -> Chips:
        return Chips(self.halves - other.halves)

    def __neg__(self) -> Chips:
        return Chips(-self.halves)

    def __bool__(self) -> bool:
        return self.halves != 0


NO_CHIPS = Chips(0)


@lru_cache(maxsize=_AMOUNTS_KEPT)
def _written(halves: int) -> str:
    whole, half = divmod(abs(halves), 2)
    return f"{'−' if halves < 0 else ''}{whole:,}{'.5' if half else ''}"


def make_change(amount: Chips) -> tuple[int, ...]:
    """Values that add up to the whole chips of the amount, largest first."""
    return _change(max(amount.whole, 0))


@lru_cache(maxsize=_AMOUNTS_KEPT)
def _change(left: int) -> tuple[int, ...]:
    values: list[int] = []
    for value in sorted(DENOMINATIONS, reverse=True):
        count, left = divmod(left, value)
        values += [value] * count
    return tuple(values)
