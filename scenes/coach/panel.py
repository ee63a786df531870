"""The coach's panel: what each action is worth, and why."""

from pygame import FRect

from rules.coaching.advice import Decision, Hint
from rules.hands import Action, Hand
from scenes.table.captions import against_words
from sprites.badges import tag
from sprites.canvas import Canvas
from sprites.chrome import bar, panel, rule
from sprites.text import CAPTION, LABEL, NAME, line_height, text_width, wrap
from sprites.themes import mix

_MARGIN = 22
_HEADER = 54
_ROW_STYLE = NAME.sized(19)
_ROW_PITCH = 31
_BAR_HEIGHT = 15
_LEAST_SPAN = 0.25
"""Of the bars, in chips for each chip bet, so that tiny values look tiny."""


def hint_height(
    canvas: Canvas, width: float, hint: Hint, decision: Decision | None = None
) -> float:
    """How tall a panel must be to hold all of a hint."""
    look = canvas.look
    lines = wrap(look, _sentence(hint, decision), CAPTION, width - 2 * _MARGIN)
    return _HEADER + 32 + len(hint.values) * _ROW_PITCH + len(lines) * line_height(look, CAPTION)


def paint_hint(canvas: Canvas, box: FRect, hint: Hint, decision: Decision | None = None) -> None:
    """With a decision it is a verdict: it marks the move, and gives a mistake's cost."""
    look, theme = canvas.look, canvas.look.theme
    left, right = box.x + _MARGIN, box.right - _MARGIN
    is_mistake = decision is not None and decision.is_mistake
    canvas.put(panel(look, *box.size), *box.center)
    heading, colour = ("Mistake", theme.loss) if is_mistake else ("Coach", theme.metal)
    title = canvas.text(heading, left, box.y + 32, LABEL.sized(18), colour)
    position = against_words(Hand.of(hint.question.cards, is_split=True), hint.question.up)
    canvas.text(
        position, right, box.y + 32, NAME.sized(18), None, "midright", right - title.right - 10
    )
    canvas.put(rule(look, right - left), box.centerx, box.y + _HEADER)
    rows = FRect(left, box.y + _HEADER + 8, right - left, len(hint.values) * _ROW_PITCH)
    _paint_values(canvas, rows, hint, decision)
    room = int((box.bottom - rows.bottom - 12) / line_height(look, CAPTION))
    sentence = _sentence(hint, decision)
    canvas.paragraph(sentence, left, rows.bottom + 4, rows.w, CAPTION, theme.text, max_lines=room)


def _paint_values(canvas: Canvas, box: FRect, hint: Hint, decision: Decision | None) -> None:
    look, theme = canvas.look, canvas.look.theme
    names = text_width(look, "Double", _ROW_STYLE) + tag(look, "Chart").body.w / look.scale + 12
    figures = text_width(look, "−0.000", _ROW_STYLE) + 8
    low, high = min(0, *hint.values.values()), max(0, *hint.values.values())
    low = min(low, high - _LEAST_SPAN)
    scale = (box.w - names - figures) / (high - low)
    zero = box.x + names - low * scale
    for number, (action, value) in enumerate(hint.values.items()):
        y = box.y + (number + 0.5) * _ROW_PITCH
        is_best = action is hint.best
        name = canvas.text(action.title(), box.x, y, _ROW_STYLE)
        if mark := _mark(canvas, action, hint, decision):
            canvas.put(tag(look, *mark), name.right + 6, y, "midleft")
        colour = theme.good if is_best else mix(theme.panel_top, theme.muted, 0.7)
        length = bar(look, round(abs(value) * scale), _BAR_HEIGHT, colour)
        canvas.put(length, zero, y, "midleft" if value > 0 else "midright")
        figure = f"{value:+.3f}".replace("-", "−")
        canvas.text(figure, box.right, y, _ROW_STYLE, theme.good if is_best else None, "midright")
    canvas.put(bar(look, 2, box.h - 4, theme.text, 0), zero, box.centery)


def _mark(
    canvas: Canvas, action: Action, hint: Hint, decision: Decision | None
) -> tuple[str, str] | None:
    theme = canvas.look.theme
    if action is hint.best:
        return "Best", theme.good
    if action is hint.question.chart:
        return "Chart", theme.metal
    return ("Yours", theme.loss) if decision and action is decision.move else None


def _sentence(hint: Hint, decision: Decision | None) -> str:
    if decision is None or not decision.is_mistake:
        return hint.reason
    cost = f"{decision.cost:,.1f}" if decision.cost >= 0.1 else "under 0.1"
    return f"That cost {cost} chips on average. {hint.reason}"
