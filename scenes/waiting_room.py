"""Before a tournament: who has a seat, how good the rivals are, and Start."""

from functools import partial

from pygame import FRect

from game.channels.channel import Channel
from game.room.bots.characters import CHARACTERS
from game.room.bots.policy import Level
from game.room.events import Spoke
from game.room.members import Member
from game.room.messages import (
    AddBot,
    ChangeAvatar,
    Refusal,
    RemoveMember,
    SetLevel,
    Snapshot,
    Start,
    Update,
)
from game.room.view import RoomView
from game.shell.inputs import Input, Pad, Scroll
from rules.rulesets import STARTING_STACK, Ruleset
from scenes.dialogs import CANCEL, Confirm, Menu, MenuItem
from scenes.invitation import Invitation
from scenes.page import CONTENT, SECTION_HEADER, SECTION_MARGIN, paint_frame, paint_section
from scenes.pickers import AvatarPicker
from scenes.room_screen import RoomScreen
from scenes.services import Services
from scenes.talk.lines import is_from_another_player, is_muted
from scenes.talk.panel import TalkPanel
from scenes.widgets.button import Button
from scenes.widgets.choice import Choice
from scenes.widgets.grid import grid
from scenes.widgets.widget import Shortcut, Widget
from sounds.cues import Cue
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
SEAT_GOES = "You give up your seat. The link brings you back if one is still free."
SEAT_STAYS = (
    "You are not connected, so your seat stays, marked Away, until you rejoin or the host frees it."
)

_SEATS = FRect(CONTENT.x, CONTENT.y, 1180, 668)
_RIVALS = FRect(CONTENT.x, _SEATS.bottom + 16, _SEATS.w, CONTENT.bottom - _SEATS.bottom - 16)
_SIDE = FRect(_SEATS.right + 20, CONTENT.y, CONTENT.right - _SEATS.right - 20, CONTENT.h)
_START = FRect(_SIDE.x, _SIDE.bottom - 92, _SIDE.w, 92)
_INVITATION = FRect(_SIDE.x, _SIDE.y, _SIDE.w, 380)
_CHAT = FRect(_SIDE.x, _INVITATION.bottom + 16, _SIDE.w, _START.y - _INVITATION.bottom - 32)
_TERMS = FRect(_SIDE.x, _SIDE.y, _SIDE.w, _START.y - _SIDE.y - 16)


class WaitingRoom(RoomScreen):
    def __init__(self, services: Services, channel: Channel) -> None:
        super().__init__(services, channel)
        self._invitation = Invitation(self, channel.link, _INVITATION) if channel.link else None
        self._headcount = len(self.view.players)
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
                self._start_or_sit,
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

    def enter(self) -> None:
        super().enter()
        own, avatar = self.view.member(self.channel.you), self.preferences.avatar
        if own and own.portrait != avatar:
            self.send(ChangeAvatar(avatar))

    def follow(self, message: Snapshot | Update) -> None:
        if self.view.table:
            return
        events = message.events if isinstance(message, Update) else []
        lines = [event.line for event in events if isinstance(event, Spoke)]
        heard = (line for line in lines if not is_muted(line, self.channel))
        is_news = any(is_from_another_player(line, self.channel.you) for line in heard)
        if is_news or len(self.view.players) > self._headcount:
            self.play(Cue.MESSAGE)
        self._headcount = len(self.view.players)
        self._refresh()

    def refused(self, refusal: Refusal) -> None:
        super().refused(refusal)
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
        if self.online and self.view.member(self.channel.you) and not self.is_hosted_here:
            text = SEAT_STAYS if self.channel.status else SEAT_GOES
            self.open(Confirm(self.services, "Leave the room?", text, "Leave", self.go_to_lobby))
        else:
            self.go_to_lobby()

    def paint(self, canvas: Canvas) -> None:
        view, theme = self.view, self.look.theme
        paint_frame(canvas, "Waiting room" if self.channel.link else "Tournament")
        paint_section(canvas, _SEATS, f"Seats: {len(view.members)} of {view.rules.max_seats}")
        for number, cell in enumerate(self._cells):
            _paint_seat(canvas, cell, self._member_at(number), self.channel)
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
            _paint_terms(canvas, view.rules)
        self.paint_notice(canvas)

    def _refresh(self) -> None:
        view, you = self.view, self.channel.you
        is_host = you is not None and view.host == you
        not_host = None if is_host else "Only the host can do that."
        self._start.label, self._start.disabled_reason = self._main_offer()
        self._levels.value = view.level
        for option in self._levels.parts:
            option.disabled_reason = not_host
        for number, button in enumerate(self._seat_buttons):
            member = self._member_at(number)
            is_own = member is not None and member.id == you
            button.label = "Change avatar" if is_own else "Remove" if member else "Add an AI"
            button.visible = is_host or is_own
        if self._talk:
            self._talk.refresh()
        self.invalidate()

    def _main_offer(self) -> tuple[str, str | None]:
        """The main button's label, and why it cannot be used."""
        view, you = self.view, self.channel.you
        if you is None:
            is_full = len(view.members) >= view.rules.max_seats
            return "Take a seat", "Every seat is taken." if is_full else None
        if view.host == you:
            return "Start", None
        host = view.member(view.host)
        return f"Waiting for {host.name if host else 'a host'}", "Only the host can start."

    def _start_or_sit(self) -> None:
        if self.online and self.channel.you is None:
            self.online.ask_for_seat()
        else:
            self.send(Start())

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
        elif member.id == self.channel.you:
            self.open(AvatarPicker(self.services))
        elif member.is_ai:
            self.send(RemoveMember(member.id))
        else:
            text = (
                f"{member.name} can still watch, but cannot take a seat in this room again."
                if member.is_present
                else f"{member.name} is away. This frees the seat, and they can take another."
            )
            remove = partial(self.send, RemoveMember(member.id))
            self.open(Confirm(self.services, "Remove player?", text, "Remove", remove, risky=True))

    def _set_level(self, level: Level) -> None:
        self.services.change(level=level)
        self.send(SetLevel(level))


def _button_place(cell: FRect) -> FRect:
    return FRect(cell.x + 44, cell.bottom - 72, cell.w - 88, 56)


def _paint_seat(canvas: Canvas, cell: FRect, member: Member | None, channel: Channel) -> None:
    look, theme = canvas.look, canvas.look.theme
    is_own = member is not None and member.id == channel.you
    canvas.put(panel(look, *cell.size, ornate=False, lit=is_own), *cell.center)
    face = member.portrait if member else SILHOUETTE
    is_dim = member is None or not member.is_present
    canvas.put(portrait(look, face, 128, is_dim), cell.x + 78, cell.y + 80)
    left, room = cell.x + 154, cell.w - 166
    name, ink = member.name if member else "Free seat", theme.muted if is_dim else None
    canvas.text(name, left, cell.y + (60 if member else 80), NAME.sized(29), ink, max_width=room)
    if member is None:
        return
    marks = [("AI", theme.ai)] if member.is_ai else []
    marks += [("Host", theme.metal)] if channel.view and member.id == channel.view.host else []
    marks += [("You", theme.good)] if is_own and channel.link else []
    marks += [] if member.is_present else [("Away", theme.loss)]
    for words, colour in marks:
        left = canvas.put(tag(look, words, colour), left, cell.y + 102, "midleft").right + 8
    character = CHARACTERS.get(member.portrait) if member.is_ai else None
    words = character.style if character else "" if member.is_present else "The seat is kept"
    canvas.text(
        words, cell.centerx, cell.y + 168, BODY.sized(20), theme.muted, "center", cell.w - 24
    )


def _paint_terms(canvas: Canvas, rules: Ruleset) -> None:
    theme = canvas.look.theme
    paint_section(canvas, _TERMS, "The contest")
    limits = f"Bets run from {rules.min_bet} to {rules.max_bet}. No rebuys."
    timeout = "Then the hand stands. The menu pauses the clock."
    terms = (
        (str(rules.round_limit), "Rounds", "The highest stack at the end takes the title."),
        (str(STARTING_STACK), "Chips each", limits),
        (f"{rules.bet_seconds} s", "To bet", "No bet sits the round out, at no cost."),
        (f"{rules.decision_seconds} s", "To decide", timeout),
    )
    left, right = _TERMS.x + SECTION_MARGIN, _TERMS.right - SECTION_MARGIN
    for number, (figure, label, words) in enumerate(terms):
        x, y = left + 176, _TERMS.y + SECTION_HEADER + 16 + number * 170
        canvas.text(figure, left + 76, y + 62, FIGURE.sized(56), theme.metal_light, "center")
        canvas.text(label, x, y + 24, LABEL.sized(21), theme.metal)
        canvas.paragraph(words, x, y + 46, right - x, BODY.sized(22), max_lines=3)
        if number:
            canvas.put(rule(canvas.look, right - left), _TERMS.centerx, y - 18, alpha=120)
