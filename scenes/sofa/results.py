"""The results on the shared screen, which goes on to a rematch by itself."""

from math import ceil

from pygame import FRect

from game.channels.channel import Channel
from scenes.page import SECTION_HEADER, SECTION_MARGIN, paint_section
from scenes.results.screen import Results
from scenes.services import Services
from scenes.widgets.grid import grid
from sprites.badges import tag, title_count
from sprites.canvas import Canvas
from sprites.portraits import portrait
from sprites.text import NAME

READING_SECONDS = 15.0
"""The results stay up this long, however soon a phone asks for a rematch."""


class SofaResults(Results):
    def __init__(self, services: Services, channel: Channel) -> None:
        super().__init__(services, channel)
        self._read_at = self.now + READING_SECONDS

    def make_talk(self, box: FRect) -> None:
        """The tally takes the chat's place."""

    def follows_rematch(self) -> bool:
        return super().follows_rematch() or (self.now >= self._read_at and not self.covered)

    def rematch_news(self) -> str:
        seconds = max(0, ceil(self._read_at - self.now))
        return f"A rematch is open. The waiting room shows in {seconds} s."

    def paint_below_chart(self, canvas: Canvas, box: FRect) -> None:
        look, theme = canvas.look, canvas.look.theme
        paint_section(canvas, box, "Titles so far")
        members = sorted(self.view.members, key=lambda member: -member.titles)
        row = FRect(box.x, box.y + SECTION_HEADER, box.w, 0).inflate(-SECTION_MARGIN, 0)
        for member, cell in zip(members, grid(row, len(members), len(members), 0), strict=True):
            x, y, width = cell.centerx, row.y, cell.w - 8
            ink = theme.metal_light if member.titles else theme.text
            canvas.put(portrait(look, member.portrait, 108), x, y + 50)
            if member.titles:
                canvas.put(title_count(look, member.titles, 32), x, y + 102)
            if member.is_ai:
                canvas.put(tag(look, "AI"), x + 42, y + 10)
            for number, word in enumerate(member.name.split(" ", 1)):
                canvas.text(word, x, y + 152 + number * 36, NAME.sized(30), ink, "center", width)
