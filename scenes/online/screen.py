"""Play online: join by a link, host on a relay, or host on this computer."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Protocol
from urllib.parse import urlsplit

import pygame
from pygame import FRect

from game.net.links import (
    MAX_PASTE_LENGTH,
    USUAL_PORT,
    Link,
    LinkError,
    RelayAddress,
    parse_link,
    parse_relay,
)
from game.shell.inputs import Device, Pad
from game.store.kept_seat import KeptSeat
from rules.cards import Card
from scenes.dialogs import Message
from scenes.fields.text_entry import TextEntry
from scenes.page import CONTENT, SECTION_MARGIN, Page, paint_section
from scenes.services import Services
from scenes.widgets.button import Button
from scenes.widgets.grid import grid
from scenes.widgets.widget import Shortcut, Widget
from sounds.cues import Cue
from sprites.canvas import Canvas
from sprites.cards import showpiece
from sprites.chips import chip_stack
from sprites.chrome import panel
from sprites.icons import icon
from sprites.portraits import AVATARS, portrait
from sprites.text import BODY, NAME

JOIN = "Paste the link that a friend sent you. Take a seat before the start, or watch at any time."
ON_A_RELAY = (
    "For friends anywhere. The relay holds the shoe and the clocks, and play goes on if you drop."
)
ON_THIS_COMPUTER = "For friends on your own network. There is nothing to set up."
THE_CATCH = "This computer then holds the shoe, and the room ends for everyone if it quits."
GUESTS = "Guests need only the link and a phone’s browser. They install nothing."
FAR_AWAY = "Friends on another network need a relay, a tunnel or a forwarded port."
HOW_TO_REACH_THEM = f"""\
Host here reaches only your own network. There are two ways to go further.

A relay: type the address of one that you or a friend runs, and choose Host on the relay.
The command soft17 relay runs one on a server.

A tunnel or a forwarded port: point it at port {USUAL_PORT} of this computer.
Then start the game with its public address:
soft17 host --port {USUAL_PORT} --public-url https://ADDRESS

Add --screen to make this computer the shared screen."""

_GAP = 20
_CONTROL_HEIGHT = 76
_ENTRY_HEIGHT = 92
_ROW_PITCH = 92
_PASTE_WIDTH = 160
_FOOT = FRect(CONTENT.x, CONTENT.bottom - 108, CONTENT.w, 108)
_COLUMNS = FRect(CONTENT.x, CONTENT.y, CONTENT.w, _FOOT.y - CONTENT.y - 16)
_EMBLEM_Y = _COLUMNS.y + 196
_WORDS_Y = _COLUMNS.y + 318
_NOTE_INDENT = 48
_STYLE = BODY.sized(24)
_NOTE_STYLE = BODY.sized(21)
_CHIP_STACKS = ((100, 6, -116, 56), (25, 7, 116, 56), (500, 3, 0, 84))
"""Value, count, and where the foot stands."""


class RoomOpener(Protocol):
    def host(self, relay: RelayAddress | None, *, is_screen: bool = False) -> None: ...

    def join(self, link: Link, watch: bool) -> None: ...

    def rejoin(self) -> None: ...


Desk = RoomOpener


class PlayOnline(Page):
    title = "Play online"

    def __init__(self, services: Services, desk: RoomOpener, seat: KeptSeat) -> None:
        super().__init__(services)
        self._desk, self._seat = desk, seat
        self._boxes = grid(_COLUMNS, 3, 3, _GAP)
        self._faults: dict[Hashable, str] = {}
        """What is wrong with the text in a field, by the field's key."""

    def build(self) -> None:
        join, relay, here = self._boxes
        self._build_join(join)
        remembered = self.preferences.relay
        self._address = self._add_field(_row(relay, 2), "Relay address", self._host, remembered)
        self._build_hosting(relay, "Host on the relay", "Shared screen on the relay", self._host)
        self._build_hosting(here, "Host here", "Shared screen here", partial(self._desk.host, None))
        place = FRect(0, 0, _row(here, 0).w, 68)
        place.center = here.centerx, _FOOT.centery
        self.add(Button(place, "Friends elsewhere?", self._explain_reach))
        super().build()

    def enter(self) -> None:
        super().enter()
        self.rebuild()  # the seat may have turned out to be gone

    def default_focus(self) -> Widget:
        return self._rejoin or self._link

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        theme = self.look.theme
        headings = ("Join a friend", "Host on a relay", "Host on this computer")
        words = (JOIN, ON_A_RELAY, ON_THIS_COMPUTER)
        emblems = (_paint_friends, _paint_chips, _paint_cards)
        faults = (self._faults.get(self._link.key), self._faults.get(self._address.key), None)
        for box, heading, text, emblem, fault in zip(
            self._boxes, headings, words, emblems, faults, strict=True
        ):
            paint_section(canvas, box, heading)
            emblem(canvas, box.centerx, _EMBLEM_Y)
            row = _row(box, 2)
            if fault:
                _paint_note(canvas, fault, FRect(row.x, _WORDS_Y, row.w, 0), theme.loss)
            else:
                canvas.paragraph(text, row.x, _WORDS_Y, row.w, _STYLE, align="center")
        _paint_note(canvas, THE_CATCH, _row(self._boxes[2], 2).move(0, -28), theme.metal_light)
        canvas.put(panel(self.look, *_FOOT.size), *_FOOT.center)
        left, width = _FOOT.x + SECTION_MARGIN, self._boxes[1].right - _FOOT.x - SECTION_MARGIN
        canvas.text(GUESTS, left, _FOOT.y + 36, NAME.sized(26), theme.metal_light, max_width=width)
        canvas.text(FAR_AWAY, left, _FOOT.y + 74, _STYLE, max_width=width)

    def _build_join(self, box: FRect) -> None:
        row = _row(box, 2)
        field = FRect(row.x, row.y, row.w - _PASTE_WIDTH - 12, row.h)
        self._link = self._add_field(field, "Invitation link", self._submit_link)
        place = FRect(row.right - _PASTE_WIDTH, row.y, _PASTE_WIDTH, row.h)
        self.add(Button(place, "Paste", self._paste, shortcut=Shortcut(pad=Pad.Y)))
        seat_place, watch_place = _row(box, 1), _row(box, 0)
        detail: str | None = "No seat, and no sign-in"
        if kept := self._seat.link:
            seat_place.w, detail = field.w, None
            watch_place = FRect(place.x, seat_place.y, place.w, seat_place.h)
        sit, watch = partial(self._join, watch=False), partial(self._join, watch=True)
        self._sit = self.add(Button(seat_place, "Take a seat", sit, primary=not kept))
        self.add(Button(watch_place, "Watch", watch, detail=detail))
        self._rejoin = None
        if kept:
            detail = (
                f"Your {'room' if self._seat.is_screen else 'seat'} at {urlsplit(kept).hostname}"
            )
            rejoin = Button(
                _row(box, 0), "Rejoin", self._go_back, detail=detail, primary=True, key="rejoin"
            )
            self._rejoin = self.add(rejoin)

    def _build_hosting(self, box: FRect, label: str, name: str, host: Callable[..., None]) -> None:
        self.add(Button(_row(box, 1), label, host))
        share, detail = partial(host, is_screen=True), "Everyone plays on their phone"
        self.add(Button(_row(box, 0), "Be the shared screen", share, detail=detail, name=name))

    def _explain_reach(self) -> None:
        message = Message(self.services, "Friends who are elsewhere", HOW_TO_REACH_THEM)
        message.width = 1400
        self.open(message)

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
            on_change=lambda _: self._faults.pop(submit, None),
            key=submit,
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

    def _host(self, is_screen: bool = False) -> None:
        try:
            relay = parse_relay(self._address.text)
        except LinkError as error:
            is_blank = not self._address.text.strip()
            blank = "Type the relay’s address first, such as relay.example.org."
            self._complain(self._address, blank if is_blank else str(error))
        else:
            self._desk.host(relay, is_screen=is_screen)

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
        self._faults.pop(self._link.key, None)
        try:
            return parse_link(self._link.text)
        except LinkError as error:
            is_blank = not self._link.text.strip()
            self._complain(
                self._link, "Paste an invitation link first." if is_blank else str(error)
            )
            return None

    def _complain(self, entry: TextEntry, fault: str) -> None:
        self._faults[entry.key] = fault
        self.play(Cue.REFUSED)
        self.focus(entry)
        self.invalidate()


def _row(box: FRect, rows_up: int) -> FRect:
    """A row of controls, counted from the foot of a column."""
    top = box.bottom - SECTION_MARGIN - _ENTRY_HEIGHT - rows_up * _ROW_PITCH
    height = _CONTROL_HEIGHT if rows_up else _ENTRY_HEIGHT
    return FRect(box.x + SECTION_MARGIN, top, box.w - 2 * SECTION_MARGIN, height)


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
