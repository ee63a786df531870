"""The plays that the count changes at one table, to study before drilling them."""

from collections.abc import Sequence
from math import ceil

from pygame import FRect

from game.shell.inputs import Pad
from game.words import counted, signed
from rules.coaching.index_drill import CountPlay
from rules.rulesets import Ruleset
from scenes.page import CONTENT, SECTION_HEADER, SECTION_MARGIN, Page, paint_section
from scenes.practice.index_plays import IndexPlays
from scenes.practice.index_quiz import IndexQuiz
from scenes.practice.words import play_name, table_name
from scenes.services import Services
from scenes.widgets.button import Button
from scenes.widgets.grid import grid
from scenes.widgets.layer import Layer
from scenes.widgets.widget import Shortcut
from sprites.badges import PillKind, pill
from sprites.canvas import Canvas
from sprites.chrome import rule
from sprites.text import BODY, NAME

_LIST = FRect(CONTENT.x, CONTENT.y, 1288, CONTENT.h)
_ABOUT = FRect(_LIST.right + 24, CONTENT.y, CONTENT.right - _LIST.right - 24, 650)
_BUTTONS = FRect(_ABOUT.x, _ABOUT.bottom + 20, _ABOUT.w, CONTENT.bottom - _ABOUT.bottom - 20)
_ABOUT_TEXT = (
    "Each number is an index. At that true count or above, make the first play. Below it, make "
    "the second.",
    "They come from this table’s exact odds, for a true count rounded down, so a book may differ "
    "by one.",
)


class IndexList(Page):
    title = "Count plays"

    def __init__(self, services: Services, rules: Ruleset, plays: Sequence[CountPlay]) -> None:
        super().__init__(services)
        self._rules, self.plays = rules, plays
        self._still = Layer(self._paint_still)

    def build(self) -> None:
        first, second = grid(_BUTTONS, 2, 1, 14)
        drill = self.services, self._rules, self.plays
        self.add(
            Button(
                first,
                "Play the hands",
                lambda: self.open(IndexPlays(*drill)),
                detail="Given the count, make the play",
                primary=True,
            )
        )
        self.add(
            Button(
                second,
                "Name the index",
                lambda: self.open(IndexQuiz(*drill)),
                detail="Given the play, enter the count",
                shortcut=Shortcut(None, Pad.Y),
            )
        )
        super().build()

    def spoken_intro(self) -> list[str]:
        return [f"{counted(len(self.plays), 'play')}, most valuable first. F4 reads them"]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self._still.paint(canvas, None)

    def _paint_still(self, canvas: Canvas) -> None:
        theme = canvas.look.theme
        paint_section(canvas, _LIST, "Most valuable first")
        inner = _LIST.inflate(-2 * SECTION_MARGIN, 0)
        name = table_name(self._rules)
        canvas.text(name, inner.right, inner.y + 44, BODY.sized(22), theme.muted, "midright", 760)
        body = FRect(inner.x, inner.y + 78, inner.w, inner.h - 96)
        length = ceil(len(self.plays) / 2)
        rows = [row for column in grid(body, 2, 2, 40) for row in grid(column, length, 1, 0)]
        for row, play in zip(rows, self.plays, strict=False):
            if row.y > body.y:
                canvas.put(rule(canvas.look, row.w), *row.midtop, alpha=90)
            _paint_play(canvas, row, play)
        paint_section(canvas, _ABOUT, "How to read it")
        x, y, width = _ABOUT.x + SECTION_MARGIN, _ABOUT.y + SECTION_HEADER, _ABOUT.w - 64
        for text in (*_ABOUT_TEXT, *self._notes()):
            y = canvas.paragraph(text, x, y, width, BODY.sized(25)).bottom + 16

    def _notes(self) -> list[str]:
        if not self._rules.has_insurance:
            return ["This room has no insurance. Choose a house to learn its index too."]
        if any(play.needs_three_cards for play in self.plays):
            return ["* For a hand that cannot surrender, such as one of three cards."]
        return []


def _paint_play(canvas: Canvas, row: FRect, play: CountPlay) -> None:
    look, index, y = canvas.look, play.index, row.centery
    canvas.put(pill(look, signed(index.true_count), PillKind.ACTIVE, 27), row.x + 34, y)
    name = play_name(play) + " *" * play.needs_three_cards
    canvas.text(name, row.x + 86, y - 15, NAME.sized(24), max_width=row.w - 86)
    words = f"{index.at_or_above.title()} from {signed(index.true_count)} up, or else {index.below}"
    canvas.text(words, row.x + 86, y + 16, BODY.sized(19), look.theme.muted, max_width=row.w - 86)
