"""How a timed test went, and the cells to study."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from pygame import FRect

from game.captions import decision_words
from game.shell.inputs import Input, Pad
from game.words import counted, percent
from rules.coaching.advice import Decision, Hint
from rules.coaching.scores import Score
from rules.strategy import Cell, HandKind
from scenes.page import CONTENT, SECTION_HEADER, SECTION_MARGIN, Page, paint_section
from scenes.practice.pager import Pager
from scenes.practice.score import Figure, paint_figures
from scenes.practice.words import clock_words, out_of
from scenes.services import Services
from scenes.widgets.button import Button, Callback
from scenes.widgets.grid import grid
from scenes.widgets.skin import felt_swatch
from scenes.widgets.widget import Shortcut
from sprites.badges import PillKind, pill
from sprites.canvas import Canvas
from sprites.cards import CardSize, card_sprite
from sprites.chrome import rule
from sprites.furniture import laurels, starburst
from sprites.portraits import portrait
from sprites.text import BODY, CAPTION, FIGURE, MENU, NAME

_SCORE = FRect(CONTENT.x, CONTENT.y, 480, 680)
_BUTTONS = FRect(CONTENT.x, _SCORE.bottom + 20, _SCORE.w, CONTENT.bottom - _SCORE.bottom - 20)
_STUDY = FRect(_SCORE.right + 24, CONTENT.y, CONTENT.right - _SCORE.right - 24, CONTENT.h)
_DEAF_SECONDS = 1.0
"""A press meant for the hand on which time ran out must not close the report."""
_ROWS = 6
_CARDS_WIDTH = 270


class Report(Page):
    title = "Timed test"

    def __init__(
        self,
        services: Services,
        score: Score,
        *,
        best: Score | None,
        is_record: bool,
        verdicts: Sequence[tuple[Hint, Decision]],
        on_drill: Callable[[Collection[Cell]], object],
        on_again: Callback,
    ) -> None:
        super().__init__(services)
        self._decisions = [decision for _, decision in verdicts]
        misses = (verdict for verdict in verdicts if verdict[1].is_mistake)
        self.score, self.misses = score, sorted(misses, key=lambda miss: -miss[1].cost)
        self._best, self._is_record = best, is_record
        self._on_drill, self._on_again = on_drill, on_again
        self._opens_at = self.now + _DEAF_SECONDS
        self._pager = Pager(self.misses, _ROWS, self.rebuild)

    def build(self) -> None:
        first, second = grid(_BUTTONS, 2, 1, 14)
        cells = {decision.cell for _, decision in self.misses}
        if cells:
            drill = partial(self._on_drill, cells)
            self.add(Button(first, "Drill just these", drill, primary=True))
        again, shortcut = self._test_again, Shortcut("r", Pad.RT)
        place = second if cells else first
        self.add(Button(place, "Test again", again, primary=not cells, shortcut=shortcut))
        for button in self._pager.buttons(_STUDY):
            self.add(button)
        super().build()

    def handle(self, event: Input) -> None:
        if self.now >= self._opens_at:
            super().handle(event)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self._paint_score(canvas)
        paint_section(
            canvas, _STUDY, "Hands to study, costliest first" if self.misses else "Hands to study"
        )
        top = _STUDY.y + SECTION_HEADER - 12
        body = FRect(_STUDY.x, top, _STUDY.w, _STUDY.bottom - top - 20)
        rows = grid(body.inflate(-2 * SECTION_MARGIN, 0), _ROWS, 1, 0)
        for row, (hint, decision) in zip(rows, self._pager.shown, strict=False):
            if row is not rows[0]:
                canvas.put(rule(canvas.look, row.w), *row.midtop, alpha=110)
            _paint_miss(canvas, row, hint, decision)
        if not self.misses:
            self._paint_no_misses(canvas)

    def _test_again(self) -> None:
        self.dismiss()
        self._on_again()

    def _paint_score(self, canvas: Canvas) -> None:
        look, theme, score = canvas.look, canvas.look.theme, self.score
        x, y, room = _SCORE.centerx, _SCORE.y + 210, _SCORE.w - 2 * SECTION_MARGIN
        paint_section(canvas, _SCORE, "Your score")
        if not theme.flat:
            canvas.put(starburst(look, 125), x, y, alpha=50)
        canvas.text(out_of(score), x, y, FIGURE.sized(92), theme.metal_light, "center", room)
        lines = [f"{percent(score.accuracy)} in {clock_words(score.seconds or 0)}"]
        if unanswered := score.asked - score.right - len(self.misses):
            lines.append(f"Time ran out on {counted(unanswered, 'hand')}")
        if (best := self._best) and best is not score:
            lines.append(f"Your best: {out_of(best)} in {clock_words(best.seconds or 0)}")
        for number, line in enumerate(lines):
            style, colour = (BODY.sized(24), theme.muted) if number else (NAME.sized(34), None)
            canvas.text(line, x, y + 150 + 52 * number, style, colour, "center", room)
        if self._is_record:
            canvas.put(pill(look, "Your best yet", PillKind.WIN, 25), x, y + 90)
        canvas.put(rule(look, room), x, _SCORE.bottom - 170)
        strip = FRect(x - room / 2, _SCORE.bottom - 170, room, 166)
        paint_figures(canvas, strip, [self._part(kind) for kind in HandKind])

    def _part(self, kind: HandKind) -> Figure:
        marks = [not one.is_mistake for one in self._decisions if one.cell.kind is kind]
        name = "Pairs" if kind is HandKind.PAIR else kind
        return Figure(name, str(sum(marks)), f"of {len(marks)}")

    def _paint_no_misses(self, canvas: Canvas) -> None:
        look, (x, y) = canvas.look, _STUDY.center
        is_perfect = self.score.right == self.score.asked
        canvas.put(portrait(look, self.preferences.avatar, 208), x, y - 50)
        if is_perfect:
            canvas.put(laurels(look), x, y - 50)
        headline = "A perfect test" if is_perfect else "No wrong answers"
        text = "Now try to beat your time." if is_perfect else "Speed comes with drilling."
        if not self.score.right:
            headline, text = "No answers", "The time ran out before your first move."
        canvas.text(headline, x, y + 170, MENU.sized(38), look.theme.metal, "center")
        canvas.text(text, x, y + 226, BODY.sized(25), None, "center")


def _paint_miss(canvas: Canvas, row: FRect, hint: Hint, decision: Decision) -> None:
    look, theme, y = canvas.look, canvas.look.theme, row.centery
    canvas.put(felt_swatch(look, _CARDS_WIDTH, row.h - 12), row.x, y, "midleft")
    for place, card in enumerate(decision.cards):
        x = row.x + 84 + (place - (len(decision.cards) - 1) / 2) * 32
        canvas.put(card_sprite(look, card, CardSize.XS), x, y)
    canvas.text("v", row.x + 166, y, CAPTION, anchor="center")
    canvas.put(card_sprite(look, decision.up, CardSize.XS), row.x + 218, y)
    left = row.x + _CARDS_WIDTH + 24
    position = decision_words(decision.cell)
    canvas.text(position, left, y - 36, NAME.sized(27), theme.metal_light)
    played = canvas.text(
        f"not {decision.move}", row.right, y - 36, NAME.sized(24), theme.loss, "midright"
    )
    right = pill(look, decision.chart.title(), PillKind.WIN, 24)
    canvas.put(right, played.left - 14, y - 36, "midright")
    canvas.paragraph(hint.rule, left, y - 12, row.right - left, BODY.sized(23), max_lines=2)
