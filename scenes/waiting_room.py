"""Before a tournament: who has a seat, how good the rivals are, and Start."""

from functools import partial

from pygame import FRect

from game.channels.channel import Channel
from game.room.bots.characters import CHARACTERS
from game.room.bots.policy import Level
from game.room.members import Member
from game.room.messages import AddBot, GiveUpSeat, RemoveMember, SetLevel, Snapshot, Start, Update
from game.room.view import RoomView
from game.shell.inputs import Input, Pad, Scroll
from rules.rulesets import STARTING_STACK
from scenes.dialogs import CANCEL, Confirm, Menu, MenuItem
from scenes.invitation import Invitation
from scenes.page import CONTENT, SECTION_HEADER, SECTION_MARGIN, paint_frame, paint_section
from scenes.room_screen import RoomScreen
from scenes.services import Services
from scenes.talk.panel import TalkPanel
from scenes.widgets.button import Button
from scenes.widgets.choice import Choice, grid
from scenes.widgets.widget import Shortcut, Widget
from sprites.badges import tag
from sprites.canvas import Canvas
from sprites.chrome import panel, rule
from sprites.portraits import SILHOUETTE, portrait
from sprites.text import BODY, FIGURE, LABEL, NAME

LEVELS = {
    Level.EASY: "They keep their styles, ignore the standings, and make human mistakes.",
    Level.NORMAL: "They play their hands well, keep their styles, and wake up near the end.",
    Level.EXPERT: "They size every bet from the standings, and play the last hand for the title.",
}

_SEATS = FRect(CONTENT.x, CONTENT.y, 1180, 668)
_RIVALS = FRect(CONTENT.x, _SEATS.bottom + 16, _SEATS.w, CONTENT.bottom - _SEATS.bottom - 16)
_SIDE = FRect(_SEATS.right + 20, CONTENT.y, CONTENT.right - _SEATS.right - 20, CONTENT.h)
_START = FRect(_SIDE.x, _SIDE.bottom - 92, _SIDE.w, 92)
_INVITATION = FRect(_SIDE.x, _SIDE.y, _SIDE.w, 368)
_CHAT = FRect(_SIDE.x, _INVITATION.bottom + 16, _SIDE.w, _START.y - _INVITATION.bottom - 32)
_TERMS = FRect(_SIDE.x, _SIDE.y, _SIDE.w, _START.y - _SIDE.y - 16)


class WaitingRoom(RoomScreen):
    def __init__(self, services: Services, channel: Channel) -> None:
        super().__init__(services, channel)
        self._invitation = Invitation(self, channel.link, _INVITATION) if channel.link else None
        self._talk = TalkPanel(self, channel, _CHAT, lambda: self.view) if channel.link else None
        inner = _SEATS.inflate(-2 * SECTION_MARGIN, -SECTION_HEADER - 24)
        inner.top = _SEATS.y + SECTION_HEADER
        self._cells = grid(inner, self.view.rules.max_seats, 3, 16)

    @property
    def view(self) -> RoomView:
        assert self.channel.view is not None
        return self.channel.view

    def build(self) -> None:
        self._start = self.add(
            Button(
                _START,
                "Start",
                partial(self.send, Start()),
                primary=True,
                shortcut=Shortcut(pad=Pad.START),
            )
        )
        self._seat_buttons = [
            self.add(
                Button(_button_place(cell), "", partial(self._use_seat, n), name=f"Seat {n + 1}")
            )
            for n, cell in enumerate(self._cells)
        ]
        levels = {level: level.title() for level in Level}
        place = FRect(_RIVALS.x + SECTION_MARGIN, _RIVALS.y + 104, 520, 72)
        self._levels = self.add(Choice(place, "Rivals", levels, self.view.level, self._set_level))
        for part in (self._invitation, self._talk):
            if part:
                part.build()
        place = FRect(CONTENT.x, 28, 240, 68)
        self.add(Button(place, "Leave", self.back, icon="chevron_left", shortcut=CANCEL))
        self._refresh()

    def follow(self, message: Snapshot | Update) -> None:
        if self.view.table is None:
            self._refresh()

    def update(self, now: float) -> None:
        super().update(now)
        if self.view.table:
            self.services.navigator.enter_room(self.channel)

    def handle(self, event: Input) -> None:
        if isinstance(event, Scroll) and self._talk:
            self._talk.scroll(event.steps)
        super().handle(event)

    def default_focus(self) -> Widget:
        return self._start

    def back(self) -> None:
        if self.channel.link and self.view.member(self.channel.you):
            text = "You give up your seat. The link brings you back if one is still free."
            self.open(Confirm(self.services, "Leave the room?", text, "Leave", self._leave))
        else:
            self.go_to_lobby()

    def paint(self, canvas: Canvas) -> None:
        view, theme = self.view, self.look.theme
        paint_frame(canvas, "Waiting room" if self.channel.link else "Tournament")
        paint_section(canvas, _SEATS, f"Seats: {len(view.members)} of {view.rules.max_seats}")
        for number, cell in enumerate(self._cells):
            self._paint_seat(canvas, cell, self._member_at(number))
        paint_section(canvas, _RIVALS, "AI rivals")
        left = _RIVALS.x + 584
        width = _RIVALS.right - SECTION_MARGIN - left
        canvas.paragraph(
            LEVELS[view.level], left, _RIVALS.y + 104, width, BODY.sized(23), theme.text
        )
        if self._invitation and self._talk:
            self._invitation.paint(canvas)
            self._talk.paint(canvas)
        else:
            self._paint_terms(canvas)
        self.paint_notice(canvas)

    def _refresh(self) -> None:
        view, you = self.view, self.channel.you
        host = view.member(view.host)
        is_host = you is not None and view.host == you
        not_host = None if is_host else "Only the host can do that."
        self._start.disabled_reason = not_host
        self._start.label = "Start" if is_host else f"Waiting for {host.name if host else 'a host'}"
        self._levels.value = view.level
        for option in self._levels.parts:
            option.disabled_reason = not_host
        for number, button in enumerate(self._seat_buttons):
            member = self._member_at(number)
            button.label = "Remove" if member else "Add an AI"
            button.visible = is_host and (member is None or member.id != you)
        if self._talk:
            self._talk.refresh()
        self.invalidate()

    def _member_at(self, number: int) -> Member | None:
        return self.view.members[number] if number < len(self.view.members) else None

    def _use_seat(self, number: int) -> None:
        member = self._member_at(number)
        if member is None:
            seated = {member.portrait for member in self.view.members}
            items = [
                MenuItem(character.name, partial(self.send, AddBot(name)), character.style)
                for name, character in CHARACTERS.items()
                if name not in seated
            ]
            self.open(Menu(self.services, "Add an AI", [*items, MenuItem("Cancel")]))
        elif member.is_ai:
            self.send(RemoveMember(member.id))
        else:
            text = f"{member.name} can still watch, but cannot take a seat in this room again."
            remove = partial(self.send, RemoveMember(member.id))
            self.open(Confirm(self.services, "Remove player?", text, "Remove", remove, risky=True))

    def _set_level(self, level: Level) -> None:
        self.services.change(level=level)
        self.send(SetLevel(level))

    def _leave(self) -> None:
        self.send(GiveUpSeat())
        self.go_to_lobby()

    def _paint_seat(self, canvas: Canvas, cell: FRect, member: Member | None) -> None:
        look, theme = self.look, self.look.theme
        is_own = member is not None and member.id == self.channel.you
        canvas.put(panel(look, *cell.size, ornate=False, lit=is_own), *cell.center)
        face = member.portrait if member else SILHOUETTE
        is_dim = member is None or not member.is_present
        canvas.put(portrait(look, face, 128, is_dim), cell.x + 82, cell.y + 84)
        x, room = cell.x + 160, cell.w - 172
        name = member.name if member else "Free seat"
        canvas.text(
            name, x, cell.y + 62, NAME.sized(29), theme.muted if is_dim else None, max_width=room
        )
        if member is None:
            return
        marks = [("AI", theme.ai)] if member.is_ai else []
        marks += [("Host", theme.metal)] if member.id == self.view.host else []
        marks += [("You", theme.good)] if is_own and self.channel.link else []
        marks += [] if member.is_present else [("Away", theme.loss)]
        for words, colour in marks:
            x = canvas.put(tag(look, words, colour), x, cell.y + 104, "midleft").right + 8
        if character := CHARACTERS.get(member.portrait) if member.is_ai else None:
            canvas.text(
                character.style,
                cell.centerx,
                cell.y + 172,
                BODY.sized(20),
                theme.muted,
                "center",
                cell.w - 24,
            )

    def _paint_terms(self, canvas: Canvas) -> None:
        rules, theme = self.view.rules, self.look.theme
        paint_section(canvas, _TERMS, "The contest")
        terms = (
            (str(rules.round_limit), "Rounds", "The highest stack at the end takes the title."),
            (
                str(STARTING_STACK),
                "Chips each",
                f"Bets run from {rules.min_bet} to {rules.max_bet}. No rebuys.",
            ),
            (f"{rules.bet_seconds} s", "To bet", "No bet sits the round out, at no cost."),
            (
                f"{rules.decision_seconds} s",
                "To decide",
                "Then the hand stands. The menu pauses the clock.",
            ),
        )
        left, right = _TERMS.x + SECTION_MARGIN, _TERMS.right - SECTION_MARGIN
        for number, (figure, label, words) in enumerate(terms):
            y = _TERMS.y + SECTION_HEADER + 16 + number * 170
            canvas.text(figure, left + 76, y + 62, FIGURE.sized(56), theme.metal_light, "center")
            canvas.text(label, left + 176, y + 24, LABEL.sized(21), theme.metal)
            canvas.paragraph(
                words, left + 176, y + 46, right - left - 176, BODY.sized(22), max_lines=3
            )
            if number:
                canvas.put(rule(self.look, right - left), _TERMS.centerx, y - 18, alpha=120)


def _button_place(cell: FRect) -> FRect:
    return FRect(cell.x + 60, cell.bottom - 70, cell.w - 120, 56)
