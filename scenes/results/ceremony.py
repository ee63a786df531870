"""Reveals the podium place by place, and ends with the fanfare."""

import math
from functools import partial

from game.room.view import RoomView
from game.shell.inputs import Input, Press
from scenes.results.podium import (
    MIDDLE,
    RANKS,
    WIDTH,
    paint_field,
    paint_place,
    podium_rows,
    seats_ranked,
)
from scenes.screen import Screen
from scenes.table.hurry import is_hurrying
from scenes.widgets.layer import Layer
from sounds.cues import Cue
from sprites.canvas import OPAQUE, Canvas
from sprites.chrome import bar
from sprites.sprite import Sprite
from sprites.tween import Tween, ease_out

_WAITS = {3: 0.5, 2: 0.7, 1: 1.1}
"""Seconds before each place, at normal speed."""
_RISE, _RISE_SECONDS = 60, 0.45
_CONFETTI, _CONFETTI_GAP, _FALL_SECONDS, _FALL = 60, 0.025, 1.9, 760


class Ceremony:
    """With reduced motion each place fades in where it stands, and no confetti falls."""

    def __init__(self, screen: Screen, view: RoomView, you: int | None, shows_titles: bool) -> None:
        self._screen = screen
        self._has_winner = bool(view.table and view.table.winners)
        self._field = Layer(partial(paint_field, view=view, shows_titles=shows_titles))
        self._places = {
            rank: Layer(
                partial(paint_place, view=view, you=you, rank=rank, shows_titles=shows_titles)
            )
            for rank in RANKS
        }
        tempo, taken = min(1, screen.preferences.speed.tempo), {r.rank for r in podium_rows(view)}
        self._seats = {rank: seats_ranked(view, [rank]) for rank in RANKS}
        self._listed = set(range(len(view.members))) - {row.seat for row in podium_rows(view)}
        self._entrances: dict[int, Tween] = {}
        at = screen.now
        for rank in (rank for rank in RANKS if rank in taken or rank == 1):
            at += _WAITS[rank] * tempo if len(taken) > 1 else 0
            self._entrances[rank] = Tween(at, _RISE_SECONDS * tempo, ease_out)
        self._unheard = list(self._entrances)
        self._has_confetti = self._has_winner and tempo > 0
        self._is_over = False

    @property
    def is_revealed(self) -> bool:
        return not self._unheard

    @property
    def withheld(self) -> set[int]:
        """The seats whose places are still to be revealed."""
        return {seat for rank in self._unheard for seat in self._seats[rank]}

    def take(self, event: Input) -> bool:
        """Hurrying shows whatever is still to come. Say whether a key was used up by that."""
        if not (self._unheard and is_hurrying(event)):
            return False
        self._entrances |= dict.fromkeys(self._unheard, Tween(self._screen.now, 0))
        self._unheard = self._unheard[-1:]
        return isinstance(event, Press)

    def update(self) -> None:
        screen = self._screen
        while self._unheard and screen.now >= self._entrances[self._unheard[0]].start_time:
            if self._unheard.pop(0) > 1:
                screen.play(Cue.CHIPS)
            elif self._has_winner:
                screen.play(Cue.FANFARE)
        if not self._is_over:
            screen.invalidate()
            confetti = _CONFETTI * _CONFETTI_GAP + _FALL_SECONDS
            self._is_over = self._since_title >= (confetti if self._throws else _RISE_SECONDS)

    def paint(self, canvas: Canvas) -> None:
        now, is_calm = self._screen.now, self._screen.preferences.reduced_motion
        for rank, entrance in self._entrances.items():
            shown = entrance.progress(now)
            self._places[rank].paint(canvas, rank, 0 if is_calm else _RISE * (1 - shown), shown)
        if not self._listed & self.withheld:  # a tie can put a top place in the list
            self._field.paint(canvas, None)
        if self._throws and not self._is_over:
            self._paint_confetti(canvas)

    @property
    def _since_title(self) -> float:
        return self._screen.now - self._entrances[1].start_time

    @property
    def _throws(self) -> bool:
        return self._has_confetti and not self._screen.preferences.reduced_motion

    def _paint_confetti(self, canvas: Canvas) -> None:
        theme = canvas.look.theme
        colours = theme.metal_light, theme.metal, theme.good, theme.text, theme.ai
        since = self._since_title
        pieces: dict[tuple[int, int], Sprite] = {}
        for number in range(_CONFETTI):
            if 0 < (t := (since - number * _CONFETTI_GAP) / _FALL_SECONDS) < 1:
                x = MIDDLE + WIDTH / 2 * math.sin(number * 2.4) + 22 * math.sin(number + 7 * t)
                kind = 4 + 3 * round(4 * abs(math.sin(number + 5 * t))), number % len(colours)
                if kind not in pieces:
                    pieces[kind] = bar(canvas.look, 11, kind[0], colours[kind[1]], 1)
                canvas.put(pieces[kind], x, _FALL * t, alpha=int(OPAQUE * min(1, 4 * (1 - t))))
