"""What each action is worth, as bars and figures, and a panel that sets the reason under them."""

from pygame import FRect

from game.captions import decision_words
from game.words import with_minus_sign
from rules.coaching.advice import Decision, Hint
from rules.hands import Action
from sprites.badges import tag
from sprites.canvas import Canvas
from sprites.chrome import bar, panel, rule
from sprites.look import Look
from sprites.text import CAPTION, LABEL, NAME, least_width, line_height, text_width, wrap
from sprites.themes import mix

NOTE = "Average net per chip bet."

_MARGIN = 22
_HEADER = 50
_FOOT = 14
_ROW_STYLE = NAME.sized(19)
_ROW_PITCH = 29
_BAR_HEIGHT = 15
_LEAST_SPAN = 0.25
"""Of the bars, in chips for each chip bet, so that tiny values look tiny."""
_NOUNS = {Action.INSURE: "Insurance", Action.DECLINE: "Declining"}


def hint_height(look: Look, width: float, hint: Hint, most: float) -> float:
    """How tall a panel must be for a hint, with the note on its figures if that fits in `most`."""
    pitch = line_height(look, CAPTION)
    lines = len(wrap(look, hint.reason, CAPTION, width - 2 * _MARGIN))
    height = _HEADER + 8 + len(hint.values) * _ROW_PITCH + lines * pitch + _FOOT
    return height + pitch if height + pitch <= most else height


def paint_hint(canvas: Canvas, box: FRect, hint: Hint, decision: Decision | None = None) -> None:
    """With a decision it is a verdict: it marks the move, and gives a mistake's cost."""
    look, theme = canvas.look, canvas.look.theme
    left, right, y = box.x + _MARGIN, box.right - _MARGIN, box.y + 30
    canvas.put(panel(look, *box.size), *box.center)
    if decision and decision.is_mistake:
        words = f"Cost {_cost_words(decision.cost)}"
        title = canvas.text(words, left, y, _ROW_STYLE, theme.loss, max_width=box.w * 0.46)
    else:
        title = canvas.text("Coach", left, y, LABEL.sized(18), theme.metal)
    paint_position(
        canvas,
        decision_words(hint.question.cell, hint.question.is_insurance),
        title.right + 8,
        right,
        y,
    )
    canvas.put(rule(look, right - left), box.centerx, box.y + _HEADER)
    rows = FRect(left, box.y + _HEADER + 6, right - left, len(hint.values) * _ROW_PITCH)
    paint_values(canvas, rows, hint, decision)
    pitch = line_height(look, CAPTION)
    room = int((box.bottom - rows.bottom - _FOOT + 1) / pitch)
    reason = canvas.paragraph(hint.reason, left, rows.bottom + 2, rows.w, CAPTION, max_lines=room)
    if reason.h < (room - 0.5) * pitch:
        canvas.text(
            NOTE, left, box.bottom - _FOOT - pitch / 2, CAPTION, theme.muted, max_width=rows.w
        )


def paint_position(canvas: Canvas, words: str, left: float, right: float, y: float) -> None:
    if least_width(canvas.look, words, NAME) > right - left:
        words = words.replace("against", "v")
    canvas.text(words, right, y, NAME.sized(18), None, "midright", right - left)


def cost_heading(mistake: Decision) -> str:
    """``Split cost 28 chips``."""
    return f"{_NOUNS.get(mistake.move, mistake.move.title())} cost {_cost_words(mistake.cost)}"


def paint_values(canvas: Canvas, box: FRect, hint: Hint, decision: Decision | None) -> None:
    look, theme = canvas.look, canvas.look.theme
    names = max(text_width(look, action.title(), _ROW_STYLE) for action in hint.values)
    names += tag(look, "Played").body.w / look.scale + 12
    figures = text_width(look, "−0.000", _ROW_STYLE) + 8
    low, high = min(0, *hint.values.values()), max(0, *hint.values.values())
    low = min(low, high - _LEAST_SPAN)
    scale = (box.w - names - figures) / (high - low)
    zero = box.x + names - low * scale
    for number, (action, value) in enumerate(hint.values.items()):
        y = box.y + (number + 0.5) * box.h / len(hint.values)
        is_best = action is hint.best
        name = canvas.text(action.title(), box.x, y, _ROW_STYLE)
        if mark := _mark(canvas, action, hint, decision):
            canvas.put(tag(look, *mark), name.right + 6, y, "midleft")
        colour = theme.good if is_best else mix(theme.panel_top, theme.muted, 0.7)
        length = bar(look, round(abs(value) * scale), _BAR_HEIGHT, colour)
        canvas.put(length, zero, y, "midleft" if value > 0 else "midright")
        figure = with_minus_sign(value, "+.3f")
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
    return ("Played", theme.loss) if decision and action is decision.move else None


def _cost_words(chips: float) -> str:
    """The smaller the cost, the more decimals, so that no mistake seems to be free."""
    decimals = 2 if chips < 0.1 else 1 if chips < 10 else 0
    return f"{max(chips, 0.01):,.{decimals}f} chips"
