"""Chips on their way between a stack, a spot and the dealer, and numbers that count."""

import math
from dataclasses import dataclass

from rules.chips import NO_CHIPS, Chips, make_change
from scenes.table.layout import Point
from sprites.canvas import OPAQUE, Canvas
from sprites.chips import chip_stack
from sprites.tween import Tween, ease_in_out, ease_out, lerp, linear, there_and_back

_HOP = 22
_FOOT_DROP = 0.42
"""How far below a spot's middle a stack's foot is, as a share of the chip's width."""


def paint_pile(canvas: Canvas, amount: Chips, at: Point, width: float, alpha: int = OPAQUE) -> None:
    if values := make_change(amount):
        foot = at[1] + width * _FOOT_DROP
        canvas.put(chip_stack(canvas.look, values, width), at[0], foot, "midbottom", alpha)


@dataclass(frozen=True, slots=True)
class _Flight:
    amount: Chips
    origin: Point
    target: Point
    tween: Tween
    shows_from: float
    joins_seat: int | None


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
    ) -> None:
        """The pile can wait in sight from `shows_from`, and can be part of a seat's bet."""
        if tween.duration:
            shown = tween.start_time if shows_from is None else shows_from
            self._flights.append(_Flight(amount, *route, tween, shown, joins_seat))
            self.busy_until = max(self.busy_until, tween.start_time + tween.duration)

    def on_the_way_to(self, seat: int) -> Chips:
        return sum((one.amount for one in self._flights if one.joins_seat == seat), NO_CHIPS)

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
                is_bet = flight.joins_seat is not None
                at, opacity = (flight.target, t) if is_bet else (flight.origin, 1 - t)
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
        return Chips.of(
            round(lerp(self._start.whole, self._target.whole, self._tween.progress(now)))
        )
