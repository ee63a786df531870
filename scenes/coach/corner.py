"""The coach in the solo table's corner: in words, or at one press in figures."""

from pygame import FRect

from game.captions import decision_words, move_label
from game.shell.inputs import Pad
from rules.coaching.advice import Decision, Hint
from scenes.coach.panel import NOTE, cost_heading, paint_position, paint_values
from scenes.screen import Screen
from scenes.widgets.button import SpriteButton
from scenes.widgets.widget import Shortcut
from sprites.badges import tag
from sprites.canvas import Canvas
from sprites.chrome import keycap, panel, rule
from sprites.look import Look
from sprites.text import BODY, CAPTION, LABEL, NAME, TextStyle, least_width, line_height, wrap

_BOX = FRect(1488, 802, 400, 250)
_ROOMY_BOX = FRect(1480, 798, 428, 274)
"""All that there is between the nearest guest's plate, the buttons and the window's edge."""
_MARGIN = 20
_HEADER = 46
_HEADLINE = 40
_FOOT = 10
_SWITCH_WIDTH = 128
_ROW_PITCH = 31
_STYLES = (BODY.sized(20), BODY, CAPTION)
_SWITCH = Shortcut("f", Pad.RT)


def corner_box(look: Look) -> FRect:
    return _ROOMY_BOX if look.text_size(CAPTION.size) > BODY.size else _BOX


class Corner:
    """Add `switch` to the screen, and show it for as long as the corner is painted."""

    def __init__(
        self, screen: Screen, shortcut: Shortcut = _SWITCH, box: FRect | None = None
    ) -> None:
        self._screen, self._shortcut = screen, shortcut
        self._box = box or corner_box(screen.look)
        place = FRect(0, self._box.y + 5, _SWITCH_WIDTH, _HEADER - 7)
        place.right = self._box.right - _MARGIN + 8
        self.switch = _Switch(place, "Figures", None, self._flip, shortcut=shortcut, lifts=False)

    @property
    def state(self) -> object:
        """What the picture depends on, beside the hint."""
        return self._screen.preferences.show_figures, self._screen.device

    def paint(
        self, canvas: Canvas, hint: Hint, verdict: Decision | None, mistake: Decision | None
    ) -> None:
        """`verdict` is on the hint's own decision. `mistake` is that or an earlier one, to cost."""
        look, box = canvas.look, self._box
        inner = box.inflate(-2 * _MARGIN, 0)
        canvas.put(panel(look, *box.size), *box.center)
        self._paint_header(canvas, inner, mistake)
        body = FRect(inner.x, box.y + _HEADER + _HEADLINE, inner.w, 0)
        body.h = box.bottom - _FOOT - body.y
        y, position = (
            body.y - _HEADLINE / 2 + 2,
            decision_words(hint.question.cell, hint.question.is_insurance),
        )
        if self._screen.preferences.show_figures:
            canvas.text(position, inner.x, y, NAME, max_width=inner.w)
            _paint_figures(canvas, body, hint, verdict)
        else:
            move = canvas.text(move_label(hint.best), inner.x, y, NAME.sized(22), look.theme.good)
            mark = canvas.put(tag(look, "Best", look.theme.good), move.right + 8, y, "midleft")
            paint_position(canvas, position, mark.right + 8, inner.right, y)
            _paint_words(canvas, body, hint, verdict)

    def _flip(self) -> None:
        self._screen.services.change(show_figures=not self._screen.preferences.show_figures)

    def _paint_header(self, canvas: Canvas, inner: FRect, mistake: Decision | None) -> None:
        look, theme, y = canvas.look, canvas.look.theme, inner.y + _HEADER / 2 + 3
        other = "Words" if self._screen.preferences.show_figures else "Figures"
        left = canvas.text(other, inner.right, y, CAPTION, theme.metal_light, "midright").left
        if key := self._shortcut.hint(self._screen.device):
            left = canvas.put(keycap(look, key, theme.metal), left - 8, y, "midright").left
        if mistake:
            words, room = cost_heading(mistake), left - inner.x - 6
            if least_width(look, words, NAME) > room:
                words = words.removesuffix(" chips")
            canvas.text(words, inner.x, y, NAME, theme.loss, max_width=room)
        else:
            canvas.text("Coach", inner.x, y, LABEL.sized(18), theme.metal)
        canvas.put(rule(look, inner.w), inner.centerx, inner.y + _HEADER)


class _Switch(SpriteButton):
    @property
    def hint(self) -> None:
        """The header draws the key, beside the word."""
        return None


def _paint_figures(canvas: Canvas, box: FRect, hint: Hint, verdict: Decision | None) -> None:
    note = line_height(canvas.look, CAPTION)
    rows = box.move_to(h=min(len(hint.values) * _ROW_PITCH, box.h - note))
    paint_values(canvas, rows, hint, verdict)
    muted = canvas.look.theme.muted
    canvas.text(NOTE, box.x, box.bottom - note / 2 - 2, CAPTION, muted, max_width=box.w)


def _paint_words(canvas: Canvas, box: FRect, hint: Hint, verdict: Decision | None) -> None:
    look = canvas.look
    reason = hint.reasons[verdict.move] if verdict else hint.reason
    maxim = f"{'Usually' if hint.overturns_chart else 'Remember'}: "
    maxim += hint.rule[0].lower() + hint.rule[1:]

    def height(style: TextStyle) -> float:
        lines = sum(len(wrap(look, text, style, box.w)) for text in (reason, maxim))
        return lines * line_height(look, style)

    style = next((style for style in _STYLES if height(style) + 8 <= box.h), _STYLES[-1])
    gap = min(max(box.h - height(style), 0), 8)
    top = canvas.paragraph(reason, *box.topleft, box.w, style).bottom + gap
    room = int((box.bottom + _FOOT / 2 - top) / line_height(look, style))
    canvas.paragraph(maxim, box.x, top, box.w, style, look.theme.metal_light, max_lines=room)
