"""The coach's panel: the best move with a reason and a rule, or what each move is worth."""

from pygame import FRect

from game.captions import decision_words, move_label
from game.words import with_minus_sign
from rules.coaching.advice import Decision, Hint
from rules.coaching.reasons import runner_up
from rules.hands import Action
from sprites.badges import tag
from sprites.canvas import Canvas
from sprites.chrome import bar, panel, rule
from sprites.look import Look
from sprites.text import (
    BODY,
    CAPTION,
    LABEL,
    NAME,
    TextStyle,
    least_width,
    line_height,
    text_width,
    wrap,
)
from sprites.themes import mix

MARGIN = 20
HEADER = 46

_HEADLINE = 40
_FOOT = 10
_GAP = 8
_NOTE = "Average net per chip bet."
_ESTIMATE = "Per chip bet. Split is an estimate."
_ESTIMATE_IN_WORDS = "The split’s value is an estimate, since the shoe may run out."
_WORD_STYLES = (BODY.sized(20), BODY, CAPTION)
_ROW_STYLE = NAME.sized(19)
_ROW_PITCH = 31
_BAR_HEIGHT = 15
_LEAST_SPAN = 0.25
"""Of the bars, in chips for each chip bet, so that tiny values look tiny."""
_NOUNS = {Action.INSURE: "Insurance", Action.DECLINE: "Declining"}


def hint_height(look: Look, width: float, hint: Hint, most: float) -> float:
    """How tall a panel must be for a hint, with its figures spread out if that fits in `most`."""
    words = _height_of(look, _words_of(hint, None), CAPTION, width - 2 * MARGIN)
    figures = len(hint.values) * _ROW_PITCH + line_height(look, CAPTION)
    frame = HEADER + _HEADLINE + _FOOT
    return max(frame + words, min(frame + figures, most))


def paint_hint(
    canvas: Canvas,
    box: FRect,
    hint: Hint,
    decision: Decision | None = None,
    *,
    earlier: Decision | None = None,
    in_words: bool = False,
    spare: float = 0,
) -> None:
    """With a decision it is a verdict. The header costs that mistake, or else an `earlier` one.

    `spare` keeps that much of the header's right end clear.
    """
    look, theme = canvas.look, canvas.look.theme
    mistake = decision if decision and decision.is_mistake else None
    inner = box.inflate(-2 * MARGIN, 0)
    canvas.put(panel(look, *box.size), *box.center)
    _paint_header(canvas, inner.move_to(w=inner.w - spare, h=HEADER), mistake or earlier)
    canvas.put(rule(look, inner.w), inner.centerx, inner.y + HEADER)
    top = box.y + HEADER + _HEADLINE
    body, y = FRect(inner.x, top, inner.w, box.bottom - _FOOT - top), top - _HEADLINE / 2 + 2
    position = decision_words(hint.question.cell, hint.question.is_insurance)
    if in_words:
        move = canvas.text(move_label(hint.best), inner.x, y, NAME.sized(22), theme.good)
        mark = canvas.put(tag(look, "Best", theme.good), move.right + _GAP, y, "midleft")
        room = inner.right - mark.right - _GAP
        if least_width(look, position, NAME) > room:
            position = position.replace("against", "v")
        canvas.text(position, inner.right, y, NAME.sized(18), None, "midright", room)
        _paint_words(canvas, body, _words_of(hint, mistake))
    else:
        canvas.text(position, inner.x, y, NAME, max_width=inner.w)
        note = line_height(look, CAPTION)
        rows = body.move_to(h=min(len(hint.values) * _ROW_PITCH, body.h - note))
        _paint_values(canvas, rows, hint, decision)
        words = _ESTIMATE if hint.question.position.is_split_estimated else _NOTE
        canvas.text(words, body.x, body.bottom - note / 2, CAPTION, theme.muted, max_width=body.w)


def _paint_header(canvas: Canvas, box: FRect, mistake: Decision | None) -> None:
    theme, y = canvas.look.theme, box.centery + 3
    if mistake is None:
        canvas.text("Coach", box.x, y, LABEL.sized(18), theme.metal)
        return
    words = f"{_NOUNS.get(mistake.move, mistake.move.title())} cost {_cost_words(mistake.cost)}"
    if least_width(canvas.look, words, NAME) > box.w:
        words = words.removesuffix(" chips")
    canvas.text(words, box.x, y, NAME, theme.loss, max_width=box.w)


def _words_of(hint: Hint, mistake: Decision | None) -> tuple[str, str]:
    """After a mistake, the reason sets the best move beside the one that was made."""
    reason = hint.reasons[mistake.move] if mistake else hint.reason
    rival = hint.question.chart if hint.overturns_chart else runner_up(hint.best, hint.values)
    compared = hint.best, mistake.move if mistake else rival
    if Action.SPLIT in compared and hint.question.position.is_split_estimated:
        return reason, _ESTIMATE_IN_WORDS
    maxim = hint.rule[:1].lower() + hint.rule[1:]
    if hint.overturns_chart:
        return reason, f"Usually: {maxim.replace('always ', '').replace('never ', 'do not ')}"
    return reason, f"Remember: {maxim}"


def _height_of(look: Look, words: tuple[str, str], style: TextStyle, width: float) -> float:
    return sum(len(wrap(look, text, style, width)) for text in words) * line_height(look, style)


def _paint_words(canvas: Canvas, box: FRect, words: tuple[str, str]) -> None:
    look = canvas.look
    for style in _WORD_STYLES:
        if (left_over := box.h - _height_of(look, words, style, box.w)) >= _GAP:
            break
    reason, maxim = words
    top = canvas.paragraph(reason, *box.topleft, box.w, style).bottom + min(max(left_over, 0), _GAP)
    room = int((box.bottom + _FOOT / 2 - top) / line_height(look, style))
    canvas.paragraph(maxim, box.x, top, box.w, style, look.theme.metal_light, max_lines=room)


def _paint_values(canvas: Canvas, box: FRect, hint: Hint, decision: Decision | None) -> None:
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
