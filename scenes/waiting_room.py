"""Before a tournament: who has a seat, how good the rivals are, the format, and Start."""

from functools import partial

from pygame import FRect

from game.captions import LEVELS as LEVELS
from game.captions import SEAT_GOES as SEAT_GOES
from game.captions import start_warning, terms
from game.channels.channel import Channel
from game.room.bots.policy import Level
from game.room.events import Spoke
from game.room.messages import (
    Refusal,
    SetLevel,
    Snapshot,
    Start,
    Update,
)
from game.room.view import RoomView
from game.shell.inputs import Input, Pad, Scroll
from game.words import counted
from rules.rulesets import STARTING_STACK, Ruleset
from scenes.dialogs import CANCEL, Confirm
from scenes.formats import CHOICES_HEIGHT, FormatButton, FormatChoices, FormatControl
from scenes.invitation import Invitation
from scenes.page import CONTENT, SECTION_HEADER, SECTION_MARGIN, paint_frame, paint_section
from scenes.room_screen import RoomScreen
from scenes.seats import Seats
from scenes.services import Services
from scenes.talk.lines import is_from_another_player, is_muted
from scenes.talk.panel import TalkPanel
from scenes.widgets.button import Button
from scenes.widgets.choice import Choice
from scenes.widgets.widget import Shortcut, Widget
from sounds.cues import Cue
from sprites.canvas import Canvas
from sprites.chrome import rule
from sprites.text import BODY, FIGURE, LABEL, line_height, wrap

HOW_TO_PLAY = "At the table, the number keys add chips and Enter is Ready. H hits, and S stands."
HOW_TO_INVITE = "To invite friends, choose Copy link and send it to them."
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
_CHOICES = FRect(
    _TERMS.x + SECTION_MARGIN,
    _TERMS.y + SECTION_HEADER,
    _TERMS.w - 2 * SECTION_MARGIN,
    CHOICES_HEIGHT,
)
_FORMAT = FRect(_RIVALS.right - 380, _RIVALS.y, 380, _RIVALS.h)
"""Online, where the invitation and the chat take the place of the terms."""
_FORMAT_BUTTON = FRect(_FORMAT.x + SECTION_MARGIN, _FORMAT.y + 92, 316, 100)


class WaitingRoom(RoomScreen):
    """A subclass can lay it out afresh through these boxes, the makers and the painters."""

    seats_box, rivals_box, start_box = _SEATS, _RIVALS, _START

    def __init__(self, services: Services, channel: Channel) -> None:
        super().__init__(services, channel)
        self._seats = Seats(self, self.seats_box)
        self._invitation, self._talk = self.make_panels()
        self._format = self.make_format()
        self._levels_width = 520
        if self._talk:
            self.rivals_box = FRect(_RIVALS.topleft, (_FORMAT.x - _RIVALS.x - 16, _RIVALS.h))
            self._levels_width = 348
        self._headcount = self._count_heads()

    @property
    def view(self) -> RoomView:
        assert self.channel.view is not None
        return self.channel.view

    def make_panels(self) -> tuple[Invitation | None, TalkPanel | None]:
        if (link := self.channel.link) is None:
            return None, None
        talk = TalkPanel(self, self.channel, _CHAT, lambda: self.view)
        return Invitation(self, link, _INVITATION), talk

    def make_format(self) -> FormatControl | None:
        """A subclass with its own panels gives a `FormatButton` a place among them."""
        if self._talk:
            return FormatButton(self, _FORMAT_BUTTON)
        return None if self._invitation else FormatChoices(self, _CHOICES)

    def build(self) -> None:
        start = Shortcut(pad=Pad.START)
        self._start = self.add(
            Button(self.start_box, "Start", self._start_or_sit, primary=True, shortcut=start)
        )
        self._seats.build()
        levels = {level: level.title() for level in Level}
        box = self.rivals_box
        place = FRect(box.x + SECTION_MARGIN, box.y + 104, self._levels_width, 72)
        self._levels = self.add(Choice(place, "Rivals", levels, self.view.level, self._set_level))
        for part in (self._format, self._invitation, self._talk):
            if part:
                part.build()
        place = FRect(CONTENT.x, 28, 240, 68)
        self.add(Button(place, "Leave", self.back, icon="chevron_left", shortcut=CANCEL))
        self._refresh()

    def enter(self) -> None:
        super().enter()
        self.take_place()

    def follow(self, message: Snapshot | Update) -> None:
        if self.view.table:
            return
        events = message.events if isinstance(message, Update) else []
        lines = [event.line for event in events if isinstance(event, Spoke) and self._talk]
        heard = (line for line in lines if not is_muted(line, self.channel))
        is_news = any(is_from_another_player(line, self.channel.you) for line in heard)
        if is_news or self._count_heads() > self._headcount:
            self.play(Cue.MESSAGE)
        self._headcount = self._count_heads()
        self._refresh()

    def refused(self, refusal: Refusal) -> None:
        super().refused(refusal)
        self._refresh()

    def update(self, now: float) -> None:
        super().update(now)
        if self.view.table and self in self.services.app.stack:
            self.services.navigator.enter_room(self.channel)

    def handle(self, event: Input) -> None:
        if isinstance(event, Scroll) and self._talk:
            self._talk.scroll(event.steps)
        super().handle(event)

    def default_focus(self) -> Widget:
        return self._start

    def spoken_intro(self) -> list[str]:
        own = self.view.member(self.channel.you)
        name = [f"You are {own.name}"] if own and self.channel.link else []
        invitation = self._invitation and (self._invitation.advice or HOW_TO_INVITE)
        seats = f"{counted(len(self.view.members), 'seat')} taken: F7 says by whom"
        return [*name, terms(self.view.rules), seats, invitation or "", HOW_TO_PLAY]

    def back(self) -> None:
        if self.online and self.view.member(self.channel.you) and not self.is_hosted_here:
            text = SEAT_STAYS if self.channel.status else SEAT_GOES
            self.open(Confirm(self.services, "Leave the room?", text, "Leave", self.go_to_lobby))
        else:
            self.go_to_lobby()

    def paint(self, canvas: Canvas) -> None:
        paint_frame(canvas, self.title)
        self._seats.paint(canvas)
        paint_section(canvas, self.rivals_box, "AI rivals")
        self.paint_beside_rivals(canvas)
        if self._invitation is None:
            _paint_terms(canvas, self.view.rules)
        elif self._talk:
            paint_section(canvas, _FORMAT, "Format")
        for part in (self._format, self._invitation, self._talk):
            if part:
                part.paint(canvas)
        self.paint_notice(canvas)

    @property
    def title(self) -> str:
        return "Waiting room" if self.channel.link else "Tournament"

    def paint_beside_rivals(self, canvas: Canvas) -> None:
        left, middle = (
            self.rivals_box.x + self._levels_width + 56,
            self._levels.selected.rect.centery,
        )
        width = self.rivals_box.right - SECTION_MARGIN - left
        look, words, style = canvas.look, LEVELS[self.view.level], BODY.sized(20)
        height = len(wrap(look, words, style, width)) * line_height(look, style)
        canvas.paragraph(words, left, middle - height / 2, width, style)

    def _count_heads(self) -> int:
        return sum(not player.is_asked for player in self.view.players)

    def _refresh(self) -> None:
        self._start.label, self._start.disabled_reason = self._main_offer()
        self._levels.value = self.view.level
        for option in self._levels.parts:
            option.disabled_reason = None if self.channel.is_host else "Only the host can do that."
        self._seats.refresh()
        if self._format:
            self._format.refresh()
        if self._talk:
            self._talk.refresh()
        self.invalidate()

    def _main_offer(self) -> tuple[str, str | None]:
        """The main button's label, and why it cannot be used."""
        view = self.view
        if self.channel.is_host:
            return "Start", view.why_not_start
        if self.channel.you is None:
            is_full = len(view.members) >= view.rules.max_seats
            return "Take a seat", "Every seat is taken." if is_full else None
        if host := view.member(view.host):
            return f"Waiting for {host.name}", "Only the host can start."
        if view.has_screen:
            return "Waiting for the host", "The game is started at the shared screen."
        return "Waiting for a host", "Only the host can start."

    def _start_or_sit(self) -> None:
        start = partial(self.send, Start())
        if self.online and not self.channel.is_host:
            self.online.ask_for_seat()
        elif warning := start_warning(self.view):
            self.open(
                Confirm(
                    self.services,
                    "Start now?",
                    warning,
                    "Start anyway",
                    start,
                    no="Wait",
                    risky=True,
                )
            )
        else:
            start()

    def _set_level(self, level: Level) -> None:
        self.services.change(level=level)
        self.send(SetLevel(level))


def _paint_terms(canvas: Canvas, rules: Ruleset) -> None:
    theme = canvas.look.theme
    paint_section(canvas, _TERMS, "The contest")
    limits = f"Bets run from {rules.min_bet} to {rules.max_bet}. With none, you sit out."
    terms = [(str(STARTING_STACK), "Chips each", limits)]
    if rules.decision_seconds:
        timeout = "Then the hand stands. The menu pauses the clock."
        terms.append((f"{rules.decision_seconds} s", "To decide", timeout))
    left, right = _TERMS.x + SECTION_MARGIN, _TERMS.right - SECTION_MARGIN
    for number, (figure, label, words) in enumerate(terms):
        x, y = left + 176, _CHOICES.bottom + 38 + number * 164
        canvas.text(figure, left + 76, y + 62, FIGURE.sized(56), theme.metal_light, "center")
        canvas.text(label, x, y + 24, LABEL.sized(21), theme.metal)
        canvas.paragraph(words, x, y + 46, right - x, BODY.sized(22), max_lines=3)
        canvas.put(rule(canvas.look, right - left), _TERMS.centerx, y - 18, alpha=120)
