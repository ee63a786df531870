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
from sprites.tween import Tween, ease_out, lerp, linear, there_and_back

_GAP, _FLIGHT, _LINGER = 0.024, 0.6, 0.7
_FADE = 0.25
_VALUES = (25, 100, 5, 25, 10, 500)
_SPREAD, _ARC = 90, 40
_CLINK_EVERY = 4
_FIGURE_SIZES = ((500, 68), (250, 54), (0, 40))
"""By the least win for each."""
_FIGURE_RISE = 30


class _Pour(NamedTuple):
    seat: int
    net: Chips
    start: float
    pace: float
    figure: Layer

    @property
    def seconds(self) -> float:
        """At normal speed."""
        return chips_poured(self.net) * _GAP + _FLIGHT + _LINGER

    def age(self, now: float) -> float:
        return (now - self.start) / self.pace

    def landed(self, now: float) -> int:
        return max(0, min(chips_poured(self.net), math.ceil((self.age(now) - _FLIGHT) / _GAP)))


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
                self._pours.append(_Pour(event.seat, seat.net, stage.time, min(tempo, 1), figure))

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
        for pour in () if self.stage.is_calm else self._pours:
            self._paint_chips(canvas, pour, pour.age(now))
        for pour in self._pours:
            age = pour.age(now)
            rise = 1 if self.stage.is_calm else Tween(0, _LINGER, ease_out).progress(age)
            opacity = Tween(0, _FADE, linear).progress(min(age, pour.seconds - age))
            pour.figure.paint(canvas, None, _FIGURE_RISE * (1 - rise), opacity)

    def _paint_chips(self, canvas: Canvas, pour: _Pour, age: float) -> None:
        layout = self.stage.layout
        (x0, y0), (x1, y1) = layout.rack, self.stage.director.places[pour.seat].plate
        chips = [chip_stack(canvas.look, (value,), layout.chip_width) for value in _VALUES]
        for number in range(chips_poured(pour.net)):
            if 0 < (t := (age - number * _GAP) / _FLIGHT) < 1:
                # Sines of unrelated steps scatter the chips, the same way every time.
                aside, height = math.sin(number * 2.4), 1 + math.sin(number * 1.7) / 2
                swing = there_and_back(t)
                x = lerp(x0, x1, t) + _SPREAD * aside * (swing + t / 3)
                y = lerp(y0, y1, t**1.5) - _ARC * height * swing
                canvas.put(chips[number % len(chips)], x, y)

    def _paint_figure(self, seat: int, net: Chips, canvas: Canvas) -> None:
        size = next(size for least, size in _FIGURE_SIZES if net.whole >= least)
        figure = headline_figure(canvas.look, net.signed(), size)
        canvas.put(figure, *self.stage.director.places[seat].spot)
