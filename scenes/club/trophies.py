"""Every trophy, won or not, and how to win it."""

from datetime import datetime

from pygame import FRect

from game.club.progress import Award
from game.club.trophies import TROPHIES, Trophy
from scenes.page import CONTENT, Page
from scenes.widgets.grid import grid
from sprites.canvas import Canvas
from sprites.chrome import panel
from sprites.medals import medal
from sprites.spoken import spoken_as
from sprites.text import BODY, CAPTION, NAME


class Trophies(Page):
    def build(self) -> None:
        self._awards = self.services.store.achievements.progress.trophies
        won = sum(trophy.id in self._awards for trophy in TROPHIES)
        self.title = f"Trophies: {won} of {len(TROPHIES)}"
        super().build()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for cell, trophy in zip(grid(CONTENT, len(TROPHIES), 3, 10), TROPHIES, strict=True):
            award = self._awards.get(trophy.id)
            state = "won" if award else "not won yet"
            with spoken_as(canvas, f"{trophy.name}, {state}: {trophy.how}"):
                _paint_trophy(canvas, cell, trophy, award)


def _paint_trophy(canvas: Canvas, cell: FRect, trophy: Trophy, award: Award | None) -> None:
    look, theme = canvas.look, canvas.look.theme
    canvas.put(panel(look, *cell.size, ornate=award is not None), *cell.center)
    canvas.put(medal(look, trophy.emblem, 88, award is not None), cell.x + 62, cell.centery)
    left, right, y = cell.x + 122, cell.right - 20, cell.y + 28
    ink = None if award else theme.muted
    canvas.paragraph(trophy.how, left, y + 18, right - left, BODY, ink, max_lines=2)
    if award:
        when = datetime.fromtimestamp(award.when)
        day = f"{when.day} {when:%b %Y}"
        right = canvas.text(day, right, y, CAPTION, theme.muted, "midright").left - 8
    ink = theme.metal_light if award else None
    canvas.text(trophy.name, left, y, NAME.sized(25), ink, max_width=right - left)
