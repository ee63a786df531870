"""Each seat's live chance of the title, for those who are only watching."""

import math
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import cache

from pygame import FRect

from game.room.events import Event
from game.room.title.reading import Reading
from game.title_words import chance_words
from rules.events import BetsPlaced
from rules.records import Record, RecordError
from rules.view import Phase, TableView
from scenes.table.stage import Part, Stage
from scenes.widgets.grid import grid
from scenes.widgets.layer import Layer
from sprites.canvas import Canvas
from sprites.chrome import bar, panel
from sprites.portraits import portrait
from sprites.spoken import spoken_as
from sprites.text import FIGURE, LABEL
from sprites.themes import mix

_EMPTY_PANEL = FRect(1236, 66, 292, 50)
_ROW_PITCH, _GAP = 52, 6
ODDS_PORTRAIT = 42


class TitleOdds(Part):
    """It knows only what has landed, so it never tells a card early."""

    def __init__(self, stage: Stage, record: Record | None = None) -> None:
        """A replay gives its `record`, since it jumps over bets that a spectator would see."""
        super().__init__(stage)
        self.odds: list[float] = []
        self._reading = Reading()
        self._recorded = _recorded_readings(record) if record else None
        self._asked: object = None
        self._moment: object = None
        self._work: Future[list[float]] | None = None
        self._layer = Layer(self._paint, stage.put_off, may_start_late=True)

    def restart(self) -> None:
        self.close()
        self.odds, self._asked = [], None
        self._layer = Layer(self._paint, self.stage.put_off, may_start_late=True)
        self._reading = Reading(self._reading.seats)  # some bets may have been missed

    def notice(self, event: Event) -> None:
        if isinstance(event, BetsPlaced):
            self._reading = self._reading.after(self.stage.table)

    def refresh(self) -> None:
        table = self.stage.table
        cards = 0 if table.phase is Phase.DEALING else len(table.dealt)
        banned = [seat.is_banned for seat in table.seats]
        self._moment = table.round, table.phase, cards, len(table.moves), banned

    def update(self) -> None:
        screen = self.stage.screen
        if self._work and self._work.done():
            self.odds, self._work = self._work.result(), None
            screen.invalidate()

    def after_frame(self) -> None:
        if self._work is None and self._asked != self._moment and self._is_allowed:
            self._ask()

    def paint(self, canvas: Canvas) -> None:
        if self.odds:
            self._layer.paint(canvas, self.odds)

    def close(self) -> None:
        if self._work:
            self._work.cancel()
        self._work = None

    @property
    def _is_allowed(self) -> bool:
        """A seated player's own screen gets no hint, until the game is a replay."""
        is_watching = self.stage.seat is None or self._recorded is not None
        return is_watching and len(self.stage.table.seats) > 1

    def _ask(self) -> None:
        self._asked, worker = self._moment, self.stage.screen.services.worker
        view = self.stage.view.copy().table
        assert view is not None
        self._work = worker.submit(_work_out, view, self._reading, self._recorded)

    def _paint(self, canvas: Canvas) -> None:
        look, theme, members = canvas.look, canvas.look.theme, self.stage.view.members
        rows = math.ceil(len(members) / 2)
        box = _EMPTY_PANEL.move_to(h=_EMPTY_PANEL.h + rows * _ROW_PITCH)
        seats = FRect(box.x + 16, box.y + 46, box.w - 32, rows * _ROW_PITCH - _GAP)
        canvas.put(panel(look, *box.size), *box.center)
        heading = "Odds of the title"
        canvas.text(heading, box.centerx, box.y + 26, LABEL, theme.metal, "center", seats.w)
        track = mix(theme.panel_top, theme.muted, 0.25)
        cells = grid(seats, 2 * rows, 2, _GAP)
        for cell, member, chance in zip(cells, members, self.odds, strict=False):
            colour = theme.metal_light if chance == max(self.odds) else theme.text
            x, width = cell.x + ODDS_PORTRAIT + 6, cell.w - ODDS_PORTRAIT - 10
            canvas.put(
                portrait(look, member.portrait, ODDS_PORTRAIT),
                cell.x + ODDS_PORTRAIT / 2,
                cell.centery,
            )
            words = chance_words(chance)
            with spoken_as(canvas, f"{member.name} {words}"):
                canvas.text(words, x, cell.centery - 6, FIGURE.sized(27), colour, max_width=width)
            for length, shade in ((width, track), (round(width * chance), colour)):
                canvas.put(bar(look, length, 6, shade, 3), x, cell.bottom - 6, "midleft")


def _recorded_readings(record: Record) -> Callable[[], dict[int, Reading]]:
    """What was known before each round. It is worked out once, on the worker."""

    @cache
    def readings() -> dict[int, Reading]:
        from game.room.title.review import openings

        found = {}
        with suppress(RecordError):  # the replay says so when it gets there
            for view, reading in openings(record):
                found[view.round] = reading
        return found

    return readings


def _work_out(
    view: TableView, reading: Reading, recorded: Callable[[], dict[int, Reading]] | None
) -> list[float]:
    from game.room.title.chances import title_odds

    if recorded:
        reading = recorded().get(view.round, Reading())
        reading = reading if view.phase is Phase.BETTING else reading.after(view)
    return title_odds(view, reading)
