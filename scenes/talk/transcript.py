"""Recent talk in full, a page at a time, with a Report button beside each player's message."""

from functools import partial

from pygame import FRect

from game.channels.channel import Channel
from game.room.members import Line
from game.shell.inputs import Input, Pad, Scroll
from scenes.dialogs import BUTTON_HEIGHT, CANCEL, GAP, Dialog
from scenes.services import Services
from scenes.talk.draft import SharedTalk
from scenes.talk.lines import SPEAKER_STYLE, is_from_another_player, paint_speaker, speaker_colour
from scenes.widgets.button import Button
from scenes.widgets.grid import grid
from scenes.widgets.widget import Shortcut, Widget
from sprites.canvas import Canvas
from sprites.portraits import portrait
from sprites.text import BODY, line_height, wrap

_STYLE = BODY.sized(23)
_NAME_STYLE = SPEAKER_STYLE.sized(21)
_PAGE_HEIGHT = 620
_LEAST_ROW = 88
_INDENT = 80
_REPORT_SIZE = (210, 64)


class Transcript(Dialog):
    """The lines stay as they were when it opened, so none moves from under a finger."""

    width = 1500

    def __init__(
        self, services: Services, channel: Channel, lines: list[Line], title: str, text: str = ""
    ) -> None:
        super().__init__(services, title, text)
        self._channel, self._talk = channel, lines
        self._pages_back = 0

    def build(self) -> None:
        self._pages = self._paginate()
        self._pages_back = min(self._pages_back, len(self._pages) - 1)
        super().build()

    def body_height(self) -> float:
        tallest = max(sum(map(self._height, page)) for page in self._pages)
        return tallest + GAP + BUTTON_HEIGHT

    def build_body(self, body: FRect) -> None:
        self._rows: list[tuple[Line, FRect]] = []
        top = body.y
        for line in self._pages[self._pages_back]:
            row = FRect(body.x, top, body.w, self._height(line))
            self._rows.append((line, row))
            self._add_report(line, row)
            top = row.bottom
        foot = FRect(body.x, body.bottom - BUTTON_HEIGHT, body.w, BUTTON_HEIGHT)
        earlier, close, later = grid(foot, 3, 3, GAP)
        is_paged = len(self._pages) > 1
        if is_paged:
            self._add_turn(earlier, "Earlier", 1, Shortcut("pageup", Pad.LB))
        self._close = self.add(Button(close, "Close", self.back, primary=True, shortcut=CANCEL))
        if is_paged:
            self._add_turn(later, "Later", -1, Shortcut("pagedown", Pad.RB))

    def default_focus(self) -> Widget:
        return self._close

    def handle(self, event: Input) -> None:
        if isinstance(event, Scroll) and event.steps:
            self._turn(1 if event.steps < 0 else -1)
        super().handle(event)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        look, width = self.look, self._text_width
        head = line_height(look, _NAME_STYLE)
        for line, row in self._rows:
            x, colour = row.x + _INDENT, speaker_colour(line, look.theme)
            canvas.put(portrait(look, line.portrait, 64), row.x + 32, row.y + 32)
            paint_speaker(canvas, line, x, row.y + head / 2, width, colour, _NAME_STYLE)
            canvas.paragraph(line.text, x, row.y + head, width, _STYLE, max_lines=self._most_rows)

    @property
    def _text_width(self) -> float:
        return self.width - 2 * _INDENT - _REPORT_SIZE[0] - 4 * GAP

    @property
    def _most_rows(self) -> int:
        return int((_PAGE_HEIGHT - _LEAST_ROW) / line_height(self.look, _STYLE))

    def _height(self, line: Line) -> float:
        rows = min(len(wrap(self.look, line.text, _STYLE, self._text_width)), self._most_rows)
        words = line_height(self.look, _NAME_STYLE) + rows * line_height(self.look, _STYLE)
        return max(_LEAST_ROW, words + GAP)

    def _paginate(self) -> list[list[Line]]:
        """The latest page first, each with its oldest line first."""
        pages: list[list[Line]] = [[]]
        for line in reversed(self._talk):
            if sum(map(self._height, [line, *pages[-1]])) > _PAGE_HEIGHT:
                pages.append([])
            pages[-1].insert(0, line)
        return pages

    def _add_report(self, line: Line, row: FRect) -> None:
        channel = self._channel
        if isinstance(channel, SharedTalk) and is_from_another_player(line, channel.you):
            is_done = line.id in channel.reported
            button = Button(
                FRect((row.right - _REPORT_SIZE[0], row.y), _REPORT_SIZE),
                "Reported" if is_done else "Report",
                partial(self.finish, partial(channel.report, line.id)),
                icon=None if is_done else "flag",
                disabled_reason="The relay’s operator has your report." if is_done else None,
                name=f"Report {line.id}",
                key=line.id,
            )
            self.add(button)

    def _add_turn(self, place: FRect, label: str, pages: int, shortcut: Shortcut) -> None:
        reason = None if self._has_page(pages) else f"There is nothing {label.lower()}."
        turn = partial(self._turn, pages)
        self.add(Button(place, label, turn, shortcut=shortcut, disabled_reason=reason))

    def _has_page(self, pages: int) -> bool:
        return 0 <= self._pages_back + pages < len(self._pages)

    def _turn(self, pages: int) -> None:
        if self._has_page(pages):
            self._pages_back += pages
            self.rebuild()
