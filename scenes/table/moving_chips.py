"""Chips on their way between a stack, a spot and the dealer, and numbers that count."""

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from rules.chips import NO_CHIPS, Chips, make_change
from scenes.table.layout import Point
from sprites.canvas import OPAQUE, Canvas
from sprites.chips import chip_stack
from sprites.tween import Tween, ease_in_out, ease_out, lerp, linear, there_and_back

_HOP = 22
_FOOT_DROP = 0.42
"""How far below a spot's middle a stack's foot is, as a share of the chip's width."""
_PAIR_PITCH = 0.86
_CLUSTER_PITCH = 0.56
_STAGGER = 0.22
_COUNTING_STEP = 1 / 15
"""Seconds. Each figure on the way has to be typeset, and more would only blur."""


def paint_pile(canvas: Canvas, amount: Chips, at: Point, width: float, alpha: int = OPAQUE) -> None:
    """A stack for each value, since only a stack's top chip can be read."""
    for down, across, values in _stacks(amount):
        x, foot = at[0] + width * across, at[1] + width * (_FOOT_DROP + down)
        canvas.put(chip_stack(canvas.look, values, width), x, foot, "midbottom", alpha)


def pile_reach(amount: Chips, width: float) -> float:
    """From a pile's middle to its side."""
    return width * (0.5 + max((across for _, across, _ in _stacks(amount)), default=0))


@lru_cache(maxsize=64)
def _stacks(amount: Chips) -> tuple[tuple[float, float, tuple[int, ...]], ...]:
    """Back to front: how far down and across each stands, in chip widths, and its chips."""
    stacks = [tuple(alike) for _, alike in groupby(make_change(amount))]
    pitch, stagger = (_PAIR_PITCH, 0.0) if len(stacks) < 3 else (_CLUSTER_PITCH, _STAGGER)
    middle = (len(stacks) - 1) / 2
    placed = (
        (stagger if n % 2 else -stagger, (n - middle) * pitch, values)
        for n, values in enumerate(stacks)
    )
    return tuple(sorted(placed))


@dataclass(frozen=True, slots=True)
class _Flight:
    amount: Chips
    origin: Point
    target: Point
    tween: Tween
    shows_from: float
    joins_seat: int | None
    is_stake: bool


class MovingChips:
    """With `fades`, for reduced motion, a pile fades where it is instead of travelling."""

    def __init__(self, chip_width: float) -> None:
        self.fades = False
        self.busy_until = -math.inf
        self._width = chip_width
        self._flights: list[_Flight] = []

    def send(
        self,
        amount: Chips,
        route: tuple[Point, Point],
        tween: Tween,
        shows_from: float | None = None,
        joins_seat: int | None = None,
        is_stake: bool = False,
    ) -> None:
        """The pile can wait in sight from `shows_from`, and can be part of a seat's bet.

        That, or any other that `is_stake`, stays where it arrives.
        """
        if tween.duration:
            is_stake |= joins_seat is not None
            shown = tween.start_time if shows_from is None else shows_from
            self._flights.append(_Flight(amount, *route, tween, shown, joins_seat, is_stake))
            self.busy_until = max(self.busy_until, tween.start_time + tween.duration)

    def on_the_way_to(self, seat: int) -> Chips:
        return sum([one.amount for one in self._flights if one.joins_seat == seat], NO_CHIPS)

    def is_on_the_way(self, target: Point) -> bool:
        return any(one.target == target for one in self._flights)

    def forget_arrived(self, now: float) -> None:
        if self._flights:
            self._flights = [one for one in self._flights if not one.tween.is_done(now)]

    def clear(self) -> None:
        self._flights = []

    def paint(self, canvas: Canvas, now: float) -> None:
        for flight in self._flights:
            if now < flight.shows_from:
                continue
            t = flight.tween.progress(now)
            (x0, y0), (x1, y1) = flight.origin, flight.target
            if self.fades:
                at, opacity = (flight.target, t) if flight.is_stake else (flight.origin, 1 - t)
                paint_pile(canvas, flight.amount, at, self._width, int(OPAQUE * opacity))
            else:
                share = ease_in_out(t)
                at = lerp(x0, x1, share), lerp(y0, y1, share) - _HOP * there_and_back(share)
                paint_pile(canvas, flight.amount, at, self._width)


class Counter:
    """An amount that runs up or down to each new value."""

    def __init__(self, value: Chips) -> None:
        self._start = self._target = value
        self._tween = Tween(-math.inf, 0, linear)

    def aim(self, target: Chips, now: float, seconds: float) -> None:
        if target != self._target:
            self._start, self._target = self.value(now), target
            self._tween = Tween(now, seconds, ease_out)

    def value(self, now: float) -> Chips:
        if self._tween.is_done(now):
            return self._target
        share = self._tween.progress(now - (now - self._tween.start_time) % _COUNTING_STEP)
        return Chips.of(round(lerp(self._start.whole, self._target.whole, share)))
