"""A tournament's length and clocks: the host chooses them, and everyone sees the choice."""

from pygame import FRect

from game.room.messages import SetFormat
from game.words import counted
from rules.formats import ROUND_CHOICES, Clocks
from rules.rulesets import Ruleset
from scenes.dialogs import BUTTON_HEIGHT, Dialog
from scenes.room_screen import RoomScreen
from scenes.screen import Screen
from scenes.widgets.button import Button
from scenes.widgets.choice import Choice
from scenes.widgets.widget import Widget
from sprites.canvas import Canvas
from sprites.text import BODY, FIGURE, LABEL

HOST_ONLY = "Only the host can do that."
OLD_RELAY = "This relay is an older one, and has only the usual format."

_LABEL_ROOM = 40
_NOTE_ROOM = 44
_CLOCKS_BELOW = 168
CHOICES_HEIGHT = _CLOCKS_BELOW + _LABEL_ROOM + BUTTON_HEIGHT + _NOTE_ROOM


def clock_words(rules: Ruleset) -> str:
    if rules.bet_seconds is None:
        return "No clocks: take your time"
    return f"{rules.bet_seconds} s to bet, {rules.decision_seconds} s to decide"


class FormatControl:
    """Part of a waiting room, which calls `build`, `refresh` and `paint`."""

    def __init__(self, room: RoomScreen, box: FRect) -> None:
        self.room, self.box = room, box

    @property
    def rules(self) -> Ruleset:
        assert self.room.channel.view is not None
        return self.room.channel.view.rules

    @property
    def why_fixed(self) -> str | None:
        channel = self.room.channel
        return HOST_ONLY if not channel.is_host else None if channel.clock_choices else OLD_RELAY

    def build(self) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        raise NotImplementedError

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError


class FormatChoices(FormatControl):
    """Both choices laid open, in a box `CHOICES_HEIGHT` high, on the room or `on` a dialog."""

    def __init__(self, room: RoomScreen, box: FRect, on: Screen | None = None) -> None:
        super().__init__(room, box)
        self._screen = on or room
        self._known = self.rules

    def build(self) -> None:
        row = FRect(self.box.x, self.box.y + _LABEL_ROOM, self.box.w, BUTTON_HEIGHT)
        lengths = {rounds: str(rounds) for rounds in ROUND_CHOICES}
        offered = self.room.channel.clock_choices or (Clocks.USUAL,)
        clocks = {choice: choice.title() for choice in offered}
        self.rounds = Choice(row, "Rounds", lengths, self.rules.round_limit or 0, self._choose)
        row = row.move(0, _CLOCKS_BELOW)
        self.clocks = Choice(row, "Clocks", clocks, Clocks.of(self.rules), self._choose)
        self._screen.add(self.rounds)
        self._screen.add(self.clocks)

    def refresh(self) -> None:
        # Other news must not undo a choice that is still on its way to the relay.
        if self._known != self.rules or self.why_fixed or self.room.channel.status:
            self._known = self.rules
            self.rounds.value = self.rules.round_limit or 0
            self.clocks.value = Clocks.of(self.rules)
            self._screen.invalidate()
        for option in (*self.rounds.parts, *self.clocks.parts):
            option.disabled_reason = self.why_fixed

    def paint(self, canvas: Canvas) -> None:
        theme, box = canvas.look.theme, self.box
        notes = ("Rounds", "The highest stack takes the title"), ("Clocks", clock_words(self.rules))
        for row, (label, note) in enumerate(notes):
            y = box.y + row * _CLOCKS_BELOW
            canvas.text(label, box.x, y + 18, LABEL.sized(21), theme.metal)
            y += _LABEL_ROOM + BUTTON_HEIGHT + _NOTE_ROOM / 2 + 2
            canvas.text(note, box.x, y, BODY.sized(22), max_width=box.w)

    def _choose(self, _: object) -> None:
        rounds, clocks = self.rounds.value, self.clocks.value
        if not self.room.online:
            self.room.services.change(rounds=rounds, clocks=clocks)
        self.room.send(SetFormat(rounds, clocks))


class FormatButton(FormatControl):
    """For a box about 100 high: the format in words, which the host can press to change."""

    def build(self) -> None:
        place = FRect(self.box.topleft, (self.box.w, self.box.h - 36))
        self._button = self.room.add(Button(place, "", self._open, name="Format", key="format"))

    def refresh(self) -> None:
        self._button.label = counted(self.rules.round_limit or 0, "round")
        self._button.icon = "chevron_down"
        self._button.visible = self.room.channel.is_host
        self._button.disabled_reason = self.why_fixed

    def paint(self, canvas: Canvas) -> None:
        box, button = self.box, self._button
        if not button.visible:
            colour = canvas.look.theme.metal_light
            canvas.text(button.label, *button.rect.center, FIGURE, colour, "center", box.w)
        words = clock_words(self.rules)
        canvas.text(words, box.centerx, box.bottom - 14, BODY.sized(22), None, "center", box.w)

    def _open(self) -> None:
        self.room.open(FormatDialog(self.room))


class FormatDialog(Dialog):
    width = 700

    def __init__(self, room: RoomScreen) -> None:
        super().__init__(room.services, "Format")
        self._room = room

    def body_height(self) -> float:
        return CHOICES_HEIGHT + 24 + BUTTON_HEIGHT

    def build_body(self, body: FRect) -> None:
        self._choices = FormatChoices(self._room, body, on=self)
        self._choices.build()
        done = FRect(body.centerx - 150, body.bottom - BUTTON_HEIGHT, 300, BUTTON_HEIGHT)
        self.add(Button(done, "Done", self.dismiss, primary=True))

    def default_focus(self) -> Widget:
        return self._choices.rounds.selected

    def update(self, now: float) -> None:
        super().update(now)
        self._choices.refresh()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self._choices.paint(canvas)
