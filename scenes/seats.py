"""A waiting room's seats, and what the host or a seat's owner can do with each."""

from functools import partial

from pygame import FRect

from game.captions import labelled_name, removal_warning, waiting_note
from game.room.bots.characters import CHARACTERS
from game.room.members import Member
from game.room.messages import AddBot, ChangeAvatar, RemoveMember
from game.room.view import RoomView
from scenes.dialogs import Confirm, Menu, MenuItem
from scenes.page import SECTION_HEADER, SECTION_MARGIN, paint_section
from scenes.pickers import AvatarPicker
from scenes.room_screen import RoomScreen
from scenes.widgets.button import Button
from scenes.widgets.grid import grid
from sprites.badges import tag, title_count
from sprites.canvas import Canvas
from sprites.chrome import panel
from sprites.portraits import SILHOUETTE, portrait
from sprites.spoken import spoken_as
from sprites.text import BODY, NAME

_NEW_NAME_SIZE = (400, 52)
_NAME_STYLE = NAME.sized(29)


class Seats:
    def __init__(self, screen: RoomScreen, box: FRect) -> None:
        self._screen, self._channel, self._box = screen, screen.channel, box
        inner = box.inflate(-2 * SECTION_MARGIN, -SECTION_HEADER - 24)
        inner.top = box.y + SECTION_HEADER
        self._cells = grid(inner, self._view.rules.max_seats, 3, 16)

    @property
    def _view(self) -> RoomView:
        assert self._channel.view is not None
        return self._channel.view

    def build(self) -> None:
        screen = self._screen
        self._buttons = [
            screen.add(Button(_button_place(cell), "", partial(self._use, n), name=f"Seat {n + 1}"))
            for n, cell in enumerate(self._cells)
        ]
        if screen.online and screen.online.can_draw_name:
            place = FRect((0, self._box.y + 14), _NEW_NAME_SIZE)
            place.right = self._box.right - SECTION_MARGIN
            screen.add(Button(place, "Draw another name", screen.online.draw_name, key="name"))

    def refresh(self) -> None:
        for number, button in enumerate(self._buttons):
            member = self._member_at(number)
            is_own = member is not None and member.id == self._channel.you
            button.label = "Change avatar" if is_own else "Remove" if member else "Add an AI"
            button.about = labelled_name(member) if member and not is_own else ""
            button.visible = self._channel.is_host or is_own

    def paint(self, canvas: Canvas) -> None:
        view = self._view
        paint_section(canvas, self._box, f"Seats: {len(view.members)} of {view.rules.max_seats}")
        for number, cell in enumerate(self._cells):
            self._paint_seat(canvas, cell, self._member_at(number))

    def _member_at(self, number: int) -> Member | None:
        return self._view.members[number] if number < len(self._view.members) else None

    def _use(self, number: int) -> None:
        member = self._member_at(number)
        if member is None:
            self._offer_bots()
        elif member.id == self._channel.you:
            self._offer_avatars()
        elif member.is_ai:
            self._screen.send(RemoveMember(member.id))
        else:
            self._ask_to_remove(member)

    def _offer_bots(self) -> None:
        screen, seated = self._screen, {member.portrait for member in self._view.members}
        level = self._view.level
        items = [
            MenuItem(character.name, partial(screen.send, AddBot(name)), character.style_at(level))
            for name, character in CHARACTERS.items()
            if name not in seated
        ]
        screen.open(Menu(screen.services, "Add an AI", [*items, MenuItem("Cancel")]))

    def _offer_avatars(self) -> None:
        screen = self._screen
        screen.open(
            AvatarPicker(
                screen.services, self._channel, lambda name: screen.send(ChangeAvatar(name))
            )
        )

    def _ask_to_remove(self, member: Member) -> None:
        screen = self._screen
        text = removal_warning(member)
        remove = partial(screen.send, RemoveMember(member.id))
        screen.open(Confirm(screen.services, "Remove player?", text, "Remove", remove, risky=True))

    def _paint_seat(self, canvas: Canvas, cell: FRect, member: Member | None) -> None:
        look, theme = canvas.look, canvas.look.theme
        is_own = member is not None and member.id == self._channel.you
        canvas.put(panel(look, *cell.size, ornate=False, lit=is_own), *cell.center)
        face = member.portrait if member else SILHOUETTE
        is_dim = member is None or not member.is_present or member.is_asked
        canvas.put(portrait(look, face, 128, is_dim), cell.x + 78, cell.y + 80)
        left, room = cell.x + 154, cell.w - 166
        if member is None:
            canvas.text("Free seat", left, cell.y + 80, _NAME_STYLE, theme.muted, max_width=room)
            return
        marks = self._marks(canvas, member)
        place = FRect(left, cell.y + 16, room, 92 if marks else 128)
        with spoken_as(canvas, labelled_name(member)):
            _paint_name(canvas, member.name, place, is_dim)
        if member.titles:
            canvas.put(title_count(look, member.titles), cell.x + 78, cell.y + 132)
        for words, colour in marks:
            left = canvas.put(tag(look, words, colour), left, cell.y + 124, "midleft").right + 8
        note = _note_on(member, self._view)
        canvas.text(
            note, cell.centerx, cell.y + 172, BODY.sized(20), theme.muted, "center", cell.w - 24
        )

    def _marks(self, canvas: Canvas, member: Member) -> list[tuple[str, str]]:
        theme, channel = canvas.look.theme, self._channel
        marks = (
            ("AI", theme.ai, member.is_ai),
            ("Host", theme.metal, member.id == self._view.host),
            ("You", theme.good, member.id == channel.you and channel.link),
            ("Away", theme.loss, not member.is_present),
        )
        return [(words, colour) for words, colour, applies in marks if applies]


def _paint_name(canvas: Canvas, name: str, place: FRect, is_dim: bool) -> None:
    """A generated name has two words, and a line each lets them stay large."""
    ink = canvas.look.theme.muted if is_dim else None
    lines = name.split(" ", 1)
    for row, line in enumerate(lines):
        y = place.centery + (row - (len(lines) - 1) / 2) * 39
        canvas.text(line, place.x, y, _NAME_STYLE.sized(34), ink, max_width=place.w)


def _button_place(cell: FRect) -> FRect:
    return FRect(cell.x + 44, cell.bottom - 72, cell.w - 88, 56)


def _note_on(member: Member, view: RoomView) -> str:
    """The tags already say who is the host."""
    if not member.is_present:
        return "The seat is kept"
    if member.is_ai or member.is_asked:
        return waiting_note(view, member)
    return "In for the rematch" if view.game > 1 else ""
