"""The viewer's own chips, and a line or two on what the table is waiting for."""

from math import ceil

from pygame import FRect

from game.captions import status_before_podium
from rules.view import Phase
from scenes.services import NO_CASH_VALUE
from scenes.table.plates import URGENT_SECONDS
from scenes.table.stage import Part, Stage
from scenes.widgets.layer import Layer
from sprites.canvas import Canvas
from sprites.chips import chip_stack
from sprites.chrome import bar, panel, rule
from sprites.text import BODY, CAPTION, FIGURE, LABEL, NAME

CORNER = FRect(1488, 832, 400, 220)
"""The solo table's lower right panel. The coach takes it over when it has something to say."""
CORNER_MARGIN = 26

_SOLO_PURSE = FRect(32, 944, 384, 108)
_TOURNAMENT_PURSE = FRect(16, 980, 272, 88)


def status_of(stage: Stage) -> tuple[str, str]:
    """A headline and a detail."""
    return status_before_podium(stage.view, stage.channel.you, stage.seconds_left)


class Purse(Part):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._layer = Layer(self._paint, stage.put_off)

    def paint(self, canvas: Canvas) -> None:
        director, seat = self.stage.director, self.stage.seat
        if seat is not None:
            self._layer.paint(canvas, (self.stage.table.seats[seat].score, director.in_hand(seat)))

    def _paint(self, canvas: Canvas) -> None:
        look, theme = canvas.look, canvas.look.theme
        director, seat = self.stage.director, self.stage.seat or 0
        is_small = self.stage.layout.has_side_panel
        box = _TOURNAMENT_PURSE if is_small else _SOLO_PURSE
        canvas.put(panel(look, *box.size), *box.center)
        left, divide = box.x + 20, box.right - 108
        if not is_small:
            canvas.put(chip_stack(look, (500, 500, 100), 52), box.x + 44, box.y + 72, "midbottom")
            canvas.put(chip_stack(look, (25, 10), 52), box.x + 78, box.y + 92, "midbottom")
            left = box.x + 122
        canvas.put(bar(look, 1, box.h - 44, theme.metal_dark), divide, box.centery)
        worth = self.stage.table.seats[seat].score
        figure = FIGURE.sized(30 if is_small else 38)
        for x, right, label, amount, colour in (
            (left, divide, "Balance", worth, theme.text),
            (divide + 14, box.right - 8, "Bet", worth - director.in_hand(seat), theme.metal_light),
        ):
            room = right - x - 6
            canvas.text(label, x, box.y + box.h * 0.3, LABEL, theme.muted, max_width=room)
            canvas.text(str(amount), x, box.y + box.h * 0.66, figure, colour, max_width=room)


class Status(Part):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        painter = self._paint_line if stage.layout.has_side_panel else self._paint_panel
        self._layer = Layer(painter, stage.put_off)
        self._state: object = None

    def paint(self, canvas: Canvas) -> None:
        director, left = self.stage.director, self.stage.seconds_left
        if director.lit_turn == director.table.turn:  # a rival's words stay while their card flies
            self._state = director.revision, left and ceil(left)
        self._layer.paint(canvas, self._state)

    def _paint_line(self, canvas: Canvas) -> None:
        stage, theme = self.stage, canvas.look.theme
        headline, detail = status_of(stage)
        right, left = stage.layout.right, stage.seconds_left
        room = 172 if stage.can_bet else 340
        colour = theme.loss if left is not None and left <= URGENT_SECONDS else theme.metal_light
        style = NAME.sized(32 if stage.table.phase is Phase.BETTING else 24)
        canvas.text(headline, right, 1006, style, colour, "midright", room)
        canvas.text(detail, right, 1042, BODY, theme.text, "midright", room)
        canvas.text(NO_CASH_VALUE, 1020, 32, CAPTION, theme.muted, "center")

    def _paint_panel(self, canvas: Canvas) -> None:
        stage, look, theme = self.stage, canvas.look, canvas.look.theme
        headline, detail = status_of(stage)
        left, right = CORNER.x + CORNER_MARGIN, CORNER.right - CORNER_MARGIN
        canvas.put(panel(look, *CORNER.size), *CORNER.center)
        canvas.text(
            f"Round {stage.table.round:,}", left, CORNER.y + 34, LABEL.sized(19), theme.metal
        )
        canvas.put(rule(look, right - left), CORNER.centerx, CORNER.y + 56)
        canvas.text(
            headline, left, CORNER.y + 94, NAME.sized(29), theme.metal_light, max_width=right - left
        )
        canvas.text(detail, left, CORNER.y + 132, BODY.sized(21), max_width=right - left)
        if stage.seat is not None:
            tally = stage.view.ledger.tallies[stage.seat]
            so_far = f"Won {tally.wins:,} · pushed {tally.pushes:,} · lost {tally.losses:,}"
            canvas.text(so_far, left, CORNER.y + 186, CAPTION, theme.muted, max_width=right - left)
        stage.screen.paint_notice(canvas, y=1063)
