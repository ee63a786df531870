"""A big win: chips pour from the dealer's rack, the more the bigger it is, under its figure."""

import math
from functools import partial
from typing import NamedTuple

from game.room.events import Event
from game.room.winnings import BIG_WIN, chips_poured
from rules.chips import Chips
from rules.events import HandSettled
from scenes.table.stage import Part, Stage
from scenes.widgets.layer import Layer
from sounds.cues import Cue
from sprites.canvas import Canvas
from sprites.chips import chip_stack
from sprites.effects import headline_figure
from sprites.sprite import Sprite
from sprites.tween import Tween, ease_out, linear, there_and_back

_GAP, _FLIGHT, _LINGER = 0.024, 0.6, 0.7
_RISING, _FADING = Tween(0, _LINGER, ease_out), Tween(0, 0.25, linear)
_VALUES = (25, 100, 5, 25, 10, 500)
_SPREAD, _ARC = 90, 40
_CLINK_EVERY = 4
_FIGURE_SIZES = ((500, 68), (250, 54), (0, 40))
"""By the least win for each."""
_FIGURE_RISE = 30


class _Pour(NamedTuple):
    seat: int
    start: float
    pace: float
    figure: Layer
    chips: int

    @property
    def seconds(self) -> float:
        """At normal speed."""
        return self.chips * _GAP + _FLIGHT + _LINGER

    def age(self, now: float) -> float:
        return (now - self.start) / self.pace

    def landed(self, now: float) -> int:
        return max(0, min(self.chips, math.ceil((self.age(now) - _FLIGHT) / _GAP)))


def pouring_seconds(net: Chips) -> float:
    """Until the last chip of a win has landed, at normal speed."""
    return chips_poured(net) * _GAP + _FLIGHT if net >= BIG_WIN else 0


class Winnings(Part):
    """With reduced motion the figure fades in and out where it is, and nothing pours."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.restart()

    def restart(self) -> None:
        self._pours: list[_Pour] = []
        self._clinks = 0

    def notice(self, event: Event) -> None:
        stage = self.stage
        if isinstance(event, HandSettled) and (tempo := stage.director.tempo):
            seat = stage.table.seats[event.seat]
            if not seat.in_play and seat.net >= BIG_WIN:
                painter = partial(self._paint_figure, event.seat, seat.net)
                figure = Layer(painter, stage.put_off, may_start_late=True)
                chips = chips_poured(seat.net)
                self._pours.append(_Pour(event.seat, stage.time, min(tempo, 1), figure, chips))

    def update(self) -> None:
        if not self._pours:
            return
        now = self.stage.time
        self._pours = [pour for pour in self._pours if pour.age(now) < pour.seconds]
        clinks = max((pour.landed(now) for pour in self._pours), default=0) // _CLINK_EVERY
        if clinks > self._clinks:
            self.stage.screen.play(Cue.CHIP)
        self._clinks = clinks
        self.stage.screen.invalidate()

    def paint(self, canvas: Canvas) -> None:
        now = self.stage.time
        if self._pours and not self.stage.is_calm:
            width = self.stage.layout.chip_width
            chips = [chip_stack(canvas.look, (value,), width) for value in _VALUES]
            for pour in self._pours:
                self._paint_chips(canvas, pour, chips, now)
        for pour in self._pours:
            age = pour.age(now)
            rise = 1 if self.stage.is_calm else _RISING.progress(age)
            opacity = _FADING.progress(min(age, pour.seconds - age))
            pour.figure.paint(canvas, None, _FIGURE_RISE * (1 - rise), opacity)

    def _paint_chips(self, canvas: Canvas, pour: _Pour, chips: list[Sprite], now: float) -> None:
        (x0, y0), (x1, y1) = self.stage.layout.rack, self.stage.director.places[pour.seat].plate
        age = pour.age(now)
        for number in range(pour.landed(now), min(pour.chips, math.ceil(age / _GAP))):
            t = (age - number * _GAP) / _FLIGHT
            # Sines of unrelated steps scatter the chips, the same way every time.
            aside, height = math.sin(number * 2.4), 1 + math.sin(number * 1.7) / 2
            swing = there_and_back(t)
            x = x0 + (x1 - x0) * t + _SPREAD * aside * (swing + t / 3)
            y = y0 + (y1 - y0) * t**1.5 - _ARC * height * swing
            canvas.put(chips[number % len(chips)], x, y)

    def _paint_figure(self, seat: int, net: Chips, canvas: Canvas) -> None:
        size = next(size for least, size in _FIGURE_SIZES if net.whole >= least)
        figure = headline_figure(canvas.look, net.signed(), size)
        canvas.put(figure, *self.stage.director.places[seat].spot)
