"""A page with something to look at on the left, and a number to enter on the right."""

from collections.abc import Sequence

from pygame import FRect

from game.shell.inputs import Device, Input, Pad, Press
from game.words import percent
from scenes.page import CONTENT, SECTION_HEADER, SECTION_MARGIN, Page, paint_section
from scenes.practice.keypad import Entry, Keypad, key_for
from scenes.practice.score import Figure, paint_figures
from scenes.practice.scorecard import Scorecard
from scenes.practice.words import out_of
from scenes.services import Services
from scenes.speech.reading import lines_in
from scenes.table.action_bar import PromptLock
from scenes.widgets.button import Button
from scenes.widgets.skin import felt_swatch
from scenes.widgets.widget import Shortcut, Widget
from sounds.cues import Cue
from sprites.canvas import Canvas
from sprites.chrome import field, panel
from sprites.icons import icon
from sprites.text import BODY, FIGURE, line_height

STAGE = FRect(CONTENT.x, CONTENT.y, 1120, 716)
_SCORES = FRect(STAGE.x, STAGE.bottom + 20, STAGE.w, CONTENT.bottom - STAGE.bottom - 20)
_PANEL = FRect(STAGE.right + 24, CONTENT.y, CONTENT.right - STAGE.right - 24, CONTENT.h)
_INNER = _PANEL.inflate(-2 * SECTION_MARGIN, -2 * SECTION_MARGIN)
_KEYS = FRect(0, 0, _INNER.w, 420).move_to(bottomleft=_INNER.bottomleft)
_WELL = FRect(_INNER.x, _KEYS.y - 116, _INNER.w, 100)
GO_ON = FRect(0, 0, _INNER.w, 96).move_to(bottomleft=_INNER.bottomleft)
_TEXT = BODY.sized(28)


class Quiz(Page):
    """The panel either asks, with a keypad, or tells, with one button to go on."""

    clicks_move_focus = False

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.entry: Entry | None = None
        self._heading = self._text = self._way_on = ""
        self._mark: tuple[str, bool] | None = None
        self._lock = PromptLock(lambda: self.now)

    def check(self, number: float) -> None:
        raise NotImplementedError

    def go_on(self) -> None:
        raise NotImplementedError

    def paint_stage(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def figures(self) -> Sequence[Figure]:
        raise NotImplementedError

    def ask(self, heading: str, text: str) -> None:
        self.entry, self._mark = Entry(), None
        self._show(heading, text)

    def tell(self, heading: str, text: str, way_on: str) -> None:
        self.entry, self._mark, self._way_on = None, None, way_on
        self._show(heading, text)

    def judge(self, is_right: bool, text: str, way_on: str) -> None:
        """The answer stays in sight, with a tick or a cross."""
        answer = self.entry.text if self.entry else ""
        self.play(Cue.WIN if is_right else Cue.LOSS)
        self.tell("Right" if is_right else "Not quite", text, way_on)
        self._mark = answer, is_right

    def build(self) -> None:
        self._keypad = self._button = None
        if self.entry:
            self._keypad = self.add(Keypad(_KEYS, self._type, self._enter))
        else:
            shortcut = Shortcut("enter", Pad.A)
            self._button = self.add(
                Button(
                    GO_ON, self._way_on, self._go_on, primary=True, shortcut=shortcut, sound=None
                )
            )
        super().build()

    def default_focus(self) -> Widget | None:
        if self._keypad:
            return self._keypad.middle if self.device is Device.PAD else self._keypad.enter
        return self._button

    def handle(self, event: Input) -> None:
        if self.entry and isinstance(event, Press) and (key := key_for(event)):
            self.focus(None)  # so that Enter now checks the answer
            self._type(key)
        else:
            super().handle(event)

    def spoken_news(self) -> list[str]:
        """The scores are read on request, and not ahead of the question."""
        stage = Canvas(self.look)
        self.paint_stage(stage)
        typed = [self.entry.text] if self.entry and self.entry.text else []
        return [*lines_in(stage.items), self._heading, *self._text.split("\n"), *typed]

    def spoken_intro(self) -> list[str]:
        return self.spoken_news()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        look = canvas.look
        canvas.put(felt_swatch(look, *STAGE.size), *STAGE.center)
        self.paint_stage(canvas)
        canvas.put(panel(look, *_SCORES.size), *_SCORES.center)
        paint_figures(canvas, _SCORES.inflate(-2 * SECTION_MARGIN, 0), self.figures())
        paint_section(canvas, _PANEL, self._heading)
        top = _PANEL.y + SECTION_HEADER
        if self.entry:
            self._paint_entry(canvas, self.entry)
        elif self._mark:
            self._paint_mark(canvas, _WELL.move_to(top=top + 8), *self._mark)
            top += _WELL.h + 32
        floor = (_WELL if self.entry else GO_ON).y
        for paragraph in self._text.split("\n"):
            lines = int((floor - top) / line_height(look, _TEXT))
            top = canvas.paragraph(
                paragraph, _INNER.x, top, _INNER.w, _TEXT, max_lines=lines
            ).bottom
            top += 14

    def _show(self, heading: str, text: str) -> None:
        self._heading, self._text = heading, text
        self._lock.show(object())
        self.focus(None)
        self.rebuild()

    def _type(self, key: str) -> None:
        # A tap too many on the last screenful must not land on the keypad.
        if self.entry and (self._lock.is_open or self.device is Device.KEYBOARD):
            self.entry.type(key)
            self.invalidate()

    def _enter(self) -> None:
        if self.entry and (number := self.entry.number) is not None:
            self.check(number)
        elif self._lock.is_open:
            self.play(Cue.REFUSED)

    def _go_on(self) -> None:
        if self._lock.is_open:
            self.go_on()

    def _paint_entry(self, canvas: Canvas, entry: Entry) -> None:
        theme, (x, y) = canvas.look.theme, _WELL.center
        canvas.put(field(canvas.look, *_WELL.size, focused=True), x, y)
        if entry.text:
            canvas.text(entry.text, x, y, FIGURE.sized(60), theme.metal_light, "center")
        else:
            canvas.text("Enter a number", x, y, _TEXT, theme.muted, "center")

    def _paint_mark(self, canvas: Canvas, box: FRect, answer: str, is_right: bool) -> None:
        look = canvas.look
        name, colour = ("check", look.theme.good) if is_right else ("cross", look.theme.loss)
        canvas.put(field(look, *box.size), *box.center)
        canvas.text("You said", box.x + 24, box.centery, BODY.sized(20), look.theme.muted)
        canvas.text(answer, *box.center, FIGURE.sized(60), colour, "center")
        canvas.put(icon(look, name, 48, colour), box.right - 48, box.centery)


def accuracy_figures(card: Scorecard) -> list[Figure]:
    return [
        Figure(label, percent(score.accuracy), f"{out_of(score)} right")
        for label, score in (("Now", card.sitting), ("All time", card.ever))
    ]
