"""What the table is waiting for, for eyes and ears across the room."""

from math import ceil

from pygame import FRect

from game.captions import NO_CASH_VALUE, shared_status
from game.room.events import Event
from rules.chips import NO_CHIPS
from rules.events import CardDealt, HandSettled, RoundEnded, TurnStarted
from rules.hands import Outcome
from scenes.table.plates import URGENT_SECONDS, WARNING_AT
from scenes.table.stage import Part, Stage
from scenes.widgets.layer import Layer
from sounds.cues import Cue
from sprites.canvas import Canvas
from sprites.chrome import panel
from sprites.portraits import portrait
from sprites.text import CAPTION, FIGURE, NAME

_BAR = FRect(16, 988, 1512, 80)
_MARGIN = 24
_CLOCK_WIDTH = 150
_HEADLINE_STYLE = FIGURE.sized(50)
_DETAIL_STYLE = NAME.sized(38)


class StatusBar(Part):
    """It lies where a player's controls would."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._layer = Layer(self._paint)

    def paint(self, canvas: Canvas) -> None:
        left = self.stage.seconds_left
        self._layer.paint(canvas, (self.stage.director.revision, left and ceil(left)))

    def _paint(self, canvas: Canvas) -> None:
        look, theme, stage = canvas.look, canvas.look.theme, self.stage
        seconds, turn = stage.seconds_left, stage.table.turn
        left, right, y = _BAR.x + _MARGIN, _BAR.right - _MARGIN, _BAR.centery
        canvas.put(panel(look, *_BAR.size, ornate=False, lit=seconds is not None), *_BAR.center)
        if seconds is not None:
            colour = theme.loss if seconds <= URGENT_SECONDS else theme.good
            canvas.text(f"{ceil(seconds)} s", right, y, FIGURE.sized(62), colour, "midright")
            right -= _CLOCK_WIDTH
        if turn:
            face = portrait(look, stage.view.members[turn.seat].portrait, 66)
            left = canvas.put(face, left - 6, y, "midleft").right + 16
        headline, detail = shared_status(stage.view)
        room = (right - left) * (0.62 if detail else 1)
        end = canvas.text(
            headline, left, y, _HEADLINE_STYLE, theme.metal_light, max_width=room
        ).right
        canvas.text(detail, end + 32, y + 3, _DETAIL_STYLE, max_width=right - end - 32)
        canvas.text(NO_CASH_VALUE, 1020, 32, CAPTION, theme.muted, "center")


class Announcer(Part):
    """Plays for every player the sounds that a player's own window keeps for them."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._called: tuple[int, int] | None = None
        self._second: int | None = None

    def notice(self, event: Event) -> None:
        table, play = self.stage.table, self.stage.screen.play
        match event:
            case TurnStarted(turn) if not table.seats[turn.seat].is_ai:
                if self._called != (table.round, turn.seat):
                    self._called = table.round, turn.seat
                    play(Cue.YOUR_TURN)
            case CardDealt(seat, hand) if table.seats[seat].hands[hand].is_natural:
                play(Cue.NATURAL)
            case HandSettled(seat, _, Outcome.BUST) if not table.seats[seat].is_ai:
                play(Cue.LOSS)
            case RoundEnded() if any(not one.is_ai and one.net > NO_CHIPS for one in table.seats):
                play(Cue.WIN)

    def update(self) -> None:
        left = self.stage.seconds_left
        second = None if left is None else ceil(left)
        if second != self._second and second in WARNING_AT:
            self.stage.screen.play(Cue.WARNING)
        self._second = second
