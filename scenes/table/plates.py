"""The seats round the rail: portrait, name, chips, and the clock of whoever is thinking."""

from functools import partial
from math import ceil

from game.room.events import Event
from rules.view import Phase
from scenes.table.layout import SeatPlace
from scenes.table.reactions import Reactions
from scenes.table.stage import Part, Stage
from scenes.widgets.layer import Layer
from sounds.cues import Cue
from sprites.badges import PillKind, countdown_ring, pill, tag
from sprites.canvas import Canvas
from sprites.chrome import panel
from sprites.portraits import portrait
from sprites.text import NAME, Face, TextStyle, name_to_fit

URGENT_SECONDS = 5
WARNING_AT = (URGENT_SECONDS, 2)

_FIGURE_STYLE = TextStyle(Face.BOLD, 22)
_HEIGHT = 62
PLATE_PORTRAIT = 84
_TEXT_INSET = 54
_RING_FRAMES_A_SECOND = 6


class Plates(Part):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._plates = Layer(self._paint_plates, stage.put_off)
        self._faces = Layer(self._paint_faces)
        self._figures = [
            Layer(partial(self._paint_figure, seat), stage.put_off)
            for seat in range(len(stage.view.members))
        ]
        self._tags = Layer(self._paint_tags, stage.put_off)
        self._reactions = Reactions(stage)
        self._state: object = None
        self._is_out = [False] * len(stage.view.members)
        self._tick: int | None = None
        self._second: int | None = None

    def restart(self) -> None:
        self._reactions.restart()

    def notice(self, event: Event) -> None:
        self._reactions.notice(event)

    def refresh(self) -> None:
        view, table = self.stage.view, self.stage.table
        self._is_out = [
            not member.is_present or table.is_out_of_chips(seat)
            for seat, member in enumerate(view.members)
        ]
        self._state = (
            table.turn and table.turn.seat,
            self.stage.director.lit_turn,
            table.phase is Phase.BETTING and tuple(view.ready),
            [(member.portrait, member.is_present) for member in view.members],
            self._is_out,
        )

    def update(self) -> None:
        self._reactions.update()
        left = self.stage.seconds_left
        tick = None if left is None else ceil(left * _RING_FRAMES_A_SECOND)
        if tick == self._tick:
            return
        self._tick = tick
        self.stage.screen.invalidate()
        second = None if left is None else ceil(left)
        if second != self._second and second in WARNING_AT and self.stage.seat in self._timed():
            self.stage.screen.play(Cue.WARNING)
        self._second = second

    def paint(self, canvas: Canvas) -> None:
        stage, now = self.stage, self.stage.time
        self._plates.paint(canvas, self._state)
        self._faces.paint(canvas, (self._state, self._reactions.faces))
        for figure, counter in zip(self._figures, stage.director.figures, strict=True):
            figure.paint(canvas, counter.value(now))
        if (left := stage.seconds_left) is not None:
            for seat in self._timed():
                self._paint_clock(canvas, stage.director.places[seat], left)
        self._tags.paint(canvas, self._state)

    def _timed(self) -> list[int]:
        """The players whom the clock is waiting for."""
        table = self.stage.table
        if table.turn:
            return [table.turn.seat]
        return self.stage.view.seats_to_bet(is_ai=False)

    def _paint_clock(self, canvas: Canvas, place: SeatPlace, left: float) -> None:
        table, (x, y) = self.stage.table, place.portrait
        whole = table.rules.decision_seconds if table.turn else table.rules.bet_seconds
        is_urgent = left <= URGENT_SECONDS
        canvas.put(countdown_ring(canvas.look, left / (whole or 1), is_urgent), x, y)
        if table.turn:
            kind = PillKind.LOSS if is_urgent else PillKind.TIME
            canvas.put(pill(canvas.look, f"{ceil(left)} s", kind, 19), x, y + 48)

    def _paint_plates(self, canvas: Canvas) -> None:
        stage, look = self.stage, canvas.look
        turn, theme = stage.director.lit_turn, look.theme
        names = [member.name for member in stage.view.members]
        for seat, (member, place) in enumerate(
            zip(stage.view.members, stage.director.places, strict=True)
        ):
            is_lit = turn is not None and turn.seat == seat
            x, y = place.portrait
            width = place.plate[0] + place.plate_width / 2 - x
            canvas.put(panel(look, width, _HEIGHT, ornate=False, lit=is_lit), x, y, "midleft")
            left, _, room = _text_place(place)
            colour = theme.muted if self._is_out[seat] else theme.text
            name = name_to_fit(look, member.name, NAME, room, names)
            canvas.text(name, left, y - 13, NAME, colour, max_width=room)

    def _paint_faces(self, canvas: Canvas) -> None:
        for seat, member in enumerate(self.stage.view.members):
            x, y = self.stage.director.places[seat].portrait
            mood, rise = self._reactions.faces.get(seat, (None, 0))
            face = portrait(canvas.look, member.portrait, PLATE_PORTRAIT, self._is_out[seat], mood)
            canvas.put(face, x, y - rise)

    def _paint_figure(self, seat: int, canvas: Canvas) -> None:
        director, colour = self.stage.director, canvas.look.theme.metal_light
        x, y, room = _text_place(director.places[seat])
        figure = str(director.figures[seat].value(self.stage.time))
        canvas.text(figure, x, y + 14, _FIGURE_STYLE, colour, max_width=room)

    def _paint_tags(self, canvas: Canvas) -> None:
        stage, look, theme = self.stage, canvas.look, canvas.look.theme
        table = stage.table
        for seat, member in enumerate(stage.view.members):
            x, y = stage.director.places[seat].portrait
            # The seconds of a decision take the tag's usual place.
            tag_y = y - 42 if table.turn and table.turn.seat == seat else y + 33
            if member.is_ai:
                canvas.put(tag(look, "AI"), x + 26, y + 31)
            elif not member.is_present:
                canvas.put(tag(look, "Away", theme.loss), x, tag_y)
            elif table.phase is Phase.BETTING and stage.view.ready[seat]:
                canvas.put(tag(look, "Ready", theme.good), x, tag_y)
            elif seat == stage.seat and stage.channel.link:
                canvas.put(tag(look, "You", theme.metal), x, tag_y)


def _text_place(place: SeatPlace) -> tuple[float, float, float]:
    """The left edge, the middle and the width of a plate's lettering."""
    x, y = place.portrait
    return x + _TEXT_INSET, y, place.plate[0] + place.plate_width / 2 - x - _TEXT_INSET - 6
