"""Play online: join by a link, host on a relay, or host on this computer."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

import pygame
from pygame import FRect

from game.net.links import MAX_PASTE_LENGTH, Link, LinkError, RelayAddress, parse_link, parse_relay
from game.shell.inputs import Device, Pad
from game.store.kept_seat import KeptSeat
from rules.cards import Card
from scenes.page import CONTENT, SECTION_HEADER, SECTION_MARGIN, Page, paint_section
from scenes.services import Services
from scenes.widgets.button import Button
from scenes.widgets.grid import grid
from scenes.widgets.text_entry import TextEntry
from scenes.widgets.widget import Shortcut, Widget
from sounds.cues import Cue
from sprites.canvas import Canvas
from sprites.cards import showpiece
from sprites.chips import chip_stack
from sprites.icons import icon
from sprites.portraits import AVATARS, portrait
from sprites.text import BODY

JOIN = "Paste the link that a friend sent you. Take a seat before the start, or watch at any time."
ON_A_RELAY = (
    "For friends anywhere. The relay holds the shoe and the clocks, and play goes on if you drop."
)
ON_THIS_COMPUTER = "For friends on your own network. There is nothing to set up."
THE_CATCH = "This computer then holds the shoe, and the room ends for everyone if it quits."

_GAP = 20
_CONTROL_HEIGHT = 76
_ROW_PITCH = 92
_PASTE_WIDTH = 160
_REJOIN_HEIGHT = 100
_NOTE_HEIGHT = 112
_NOTE_INDENT = 48
_WORDS_HEIGHT = 140
_STYLE = BODY.sized(24)
_NOTE_STYLE = BODY.sized(21)
_CHIP_STACKS = ((100, 6, -116, 56), (25, 7, 116, 56), (500, 3, 0, 84))
"""Value, count, and where the foot stands."""


class Desk(Protocol):
    def host(self, relay: RelayAddress | None) -> None: ...

    def join(self, link: Link, watch: bool) -> None: ...

    def rejoin(self) -> None: ...


class PlayOnline(Page):
    title = "Play online"

    def __init__(self, services: Services, desk: Desk, seat: KeptSeat) -> None:
        super().__init__(services)
        self._desk, self._seat = desk, seat
        self._faults: dict[str, str] = {}
        """What is wrong with the text in a field, by the field's name."""

    def build(self) -> None:
        columns = FRect(CONTENT)
        self._rejoin = None
        if self._seat.link:
            place = FRect(CONTENT.topleft, (CONTENT.w, _REJOIN_HEIGHT))
            detail = f"Your seat is kept at {self._seat.link.partition('/r/')[0]}"
            rejoin = Button(
                place,
                "Rejoin",
                self._go_back,
                detail=detail,
                icon="undo",
                primary=True,
                key="rejoin",
            )
            self._rejoin = self.add(rejoin)
            columns.h -= _REJOIN_HEIGHT + _GAP
            columns.bottom = CONTENT.bottom
        self._boxes = grid(columns, 3, 3, _GAP)
        self._build_join(self._boxes[0])
        self._build_relay(self._boxes[1])
        self.add(Button(_row(self._boxes[2], 0), "Host here", partial(self._desk.host, None)))
        super().build()

    def enter(self) -> None:
        super().enter()
        self.rebuild()  # the seat may have turned out to be gone

    def default_focus(self) -> Widget:
        return self._rejoin or self._link

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        headings = ("Join a friend", "Host on a relay", "Host on this computer")
        words = (JOIN, ON_A_RELAY, ON_THIS_COMPUTER)
        emblems = (_paint_friends, _paint_chips, _paint_cards)
        for box, heading, text, emblem in zip(self._boxes, headings, words, emblems, strict=True):
            paint_section(canvas, box, heading)
            field = _row(box, 1)
            top = field.y - _NOTE_HEIGHT - _WORDS_HEIGHT
            emblem(canvas, box.centerx, (box.y + SECTION_HEADER + top) / 2 - 8)
            canvas.paragraph(text, field.x, top, field.w, _STYLE, align="center")
        theme = self.look.theme
        for entry, box in zip((self._link, self._address), self._boxes, strict=False):
            if fault := self._faults.get(entry.name):
                _paint_note(canvas, fault, _row(box, 1).move(0, -_NOTE_HEIGHT), theme.loss)
        _paint_note(canvas, THE_CATCH, _row(self._boxes[2], 1).move(0, -28), theme.metal_light)

    def _build_join(self, box: FRect) -> None:
        row = _row(box, 1)
        field = FRect(row.x, row.y, row.w - _PASTE_WIDTH - 12, row.h)
        self._link = self._add_field(field, "Invitation link", self._submit_link)
        place = FRect(row.right - _PASTE_WIDTH, row.y, _PASTE_WIDTH, row.h)
        self.add(Button(place, "Paste", self._paste, shortcut=Shortcut(pad=Pad.Y)))
        row = _row(box, 0)
        place = FRect(row.x, row.y, field.w, row.h)
        sit = partial(self._join, watch=False)
        self._sit = self.add(Button(place, "Take a seat", sit, primary=not self._rejoin))
        place = FRect(row.right - _PASTE_WIDTH, row.y, _PASTE_WIDTH, row.h)
        self.add(Button(place, "Watch", partial(self._join, watch=True)))

    def _build_relay(self, box: FRect) -> None:
        remembered = self.preferences.relay
        self._address = self._add_field(_row(box, 1), "Relay address", self._host, remembered)
        self.add(Button(_row(box, 0), "Host on the relay", self._host))

    def _add_field(
        self, place: FRect, name: str, submit: Callable[[], None], text: str = ""
    ) -> TextEntry:
        entry = TextEntry(
            place,
            name,
            lambda _: submit(),
            text=text,
            placeholder=name,
            max_length=MAX_PASTE_LENGTH,
            on_change=lambda _: self._faults.pop(name, None),
        )
        return self.add(entry)

    def _go_back(self) -> None:
        self._seat.take_up()
        self._desk.rejoin()

    def _submit_link(self) -> None:
        if self.device in (Device.PAD, Device.TOUCH):
            self.focus(self._sit)  # Done on the screen's keyboard has not chosen a seat
        else:
            self._join(watch=False)

    def _join(self, watch: bool) -> None:
        if link := self._read_link():
            self._desk.join(link, watch)

    def _host(self) -> None:
        try:
            relay = parse_relay(self._address.text)
        except LinkError as error:
            is_blank = not self._address.text.strip()
            blank = "Type the relay’s address first, such as relay.example.org."
            self._complain(self._address, blank if is_blank else str(error))
        else:
            self._desk.host(relay)

    def _paste(self) -> None:
        try:
            text = pygame.scrap.get_text()[:MAX_PASTE_LENGTH]
        except (pygame.error, UnicodeError):
            text = ""
        if not text.strip():
            self._complain(self._link, "There is no text to paste. Copy the link first.")
            return
        self._link.text = " ".join(text.split())
        if link := self._read_link():
            self._link.text = str(link)
            self.focus(self._sit)

    def _read_link(self) -> Link | None:
        self._faults.pop(self._link.name, None)
        try:
            return parse_link(self._link.text)
        except LinkError as error:
            is_blank = not self._link.text.strip()
            self._complain(
                self._link, "Paste an invitation link first." if is_blank else str(error)
            )
            return None

    def _complain(self, entry: TextEntry, fault: str) -> None:
        self._faults[entry.name] = fault
        self.play(Cue.REFUSED)
        self.focus(entry)
        self.invalidate()


def _row(box: FRect, rows_up: int) -> FRect:
    """A row of controls, counted from the foot of a column."""
    top = box.bottom - SECTION_MARGIN - _CONTROL_HEIGHT - rows_up * _ROW_PITCH
    return FRect(box.x + SECTION_MARGIN, top, box.w - 2 * SECTION_MARGIN, _CONTROL_HEIGHT)


def _paint_note(canvas: Canvas, text: str, place: FRect, colour: str) -> None:
    left, width = place.x + _NOTE_INDENT, place.w - _NOTE_INDENT
    words = canvas.paragraph(text, left, place.y, width, _NOTE_STYLE, colour, max_lines=3)
    canvas.put(icon(canvas.look, "warning", 32, colour), place.x, words.centery, "midleft")


def _paint_friends(canvas: Canvas, x: float, y: float) -> None:
    for avatar, (across, diameter) in zip(
        AVATARS, ((0, 168), (-140, 128), (140, 128)), strict=False
    ):
        canvas.put(portrait(canvas.look, avatar, diameter), x + across, y)


def _paint_chips(canvas: Canvas, x: float, y: float) -> None:
    for value, count, across, down in _CHIP_STACKS:
        stack = chip_stack(canvas.look, (value,) * count, 108)
        canvas.put(stack, x + across, y + down, "midbottom")


def _paint_cards(canvas: Canvas, x: float, y: float) -> None:
    canvas.put(showpiece(canvas.look, Card("As"), 124, 11), x - 50, y)
    canvas.put(showpiece(canvas.look, Card("Kh"), 124, -10), x + 50, y)
