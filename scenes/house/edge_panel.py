"""The house's edge as a figure and a gauge, over the latest changes to it."""

from pygame import FRect

from game.words import signed
from scenes.house.edges import Edges
from scenes.page import SECTION_HEADER, SECTION_MARGIN, paint_section
from scenes.widgets.busy import BusySign
from sprites.canvas import Canvas
from sprites.chrome import bar, rule
from sprites.text import BODY, FIGURE, NAME
from sprites.themes import Theme, mix

WORKING = "Working it out…"

_STEEPEST = 0.025
"""The end of the gauge: about the worst house that there are words for."""
_FAIR, _STEEP = 0.005, 0.01
_NOTE_STYLE = BODY.sized(20)
_CHANGE_STYLE = NAME.sized(21)
_CHANGE_PITCH = 36


def paint_edge(canvas: Canvas, box: FRect, edges: Edges, sign: BusySign) -> None:
    look, theme = canvas.look, canvas.look.theme
    paint_section(canvas, box, "House edge")
    inner = box.inflate(-2 * SECTION_MARGIN, 0)
    y, edge = box.y + SECTION_HEADER + 40, edges.of(edges.rules)
    groove = bar(look, inner.w, 10, mix(theme.panel_top, theme.muted, 0.3), 5)
    canvas.put(groove, inner.x, y + 60, "midleft")
    if edge is None:
        canvas.text(WORKING, inner.centerx, y, NAME.sized(28), theme.muted, "center", inner.w)
        sign.paint(canvas, inner.centerx, y + 112)
    else:
        colour = _colour(theme, edge)
        figure = f"{edge:.2%}".replace("-", "−")
        canvas.text(figure, inner.centerx, y, FIGURE.sized(76), colour, "center")
        filled = max(round(inner.w * min(edge / _STEEPEST, 1)), 10)
        canvas.put(bar(look, filled, 10, colour, 5), inner.x, y + 60, "midleft")
        canvas.paragraph(_cost(edge), inner.x, y + 78, inner.w, _NOTE_STYLE, None, "center")
    y = box.bottom - 3 * _CHANGE_PITCH - 30
    canvas.put(rule(look, inner.w), inner.centerx, y)
    _paint_changes(canvas, FRect(inner.x, y + 10, inner.w, 0), edges)


def _paint_changes(canvas: Canvas, box: FRect, edges: Edges) -> None:
    theme = canvas.look.theme
    if not edges.changes:
        hint = "Change a rule to see what it is worth."
        canvas.paragraph(hint, box.x, box.y + 16, box.w, _NOTE_STYLE, theme.muted, "center")
    for row, change in enumerate(edges.changes):
        y, effect = box.y + (row + 0.5) * _CHANGE_PITCH, edges.effect_of(change)
        if not effect:
            words, colour = "working" if effect is None else "no change", theme.muted
        else:
            words = f"{signed(100 * effect, 2 if abs(effect) >= 0.0001 else 3)}%"
            colour = theme.loss if effect > 0 else theme.good
        left = canvas.text(words, box.right, y, _CHANGE_STYLE, colour, "midright").left
        ink = theme.muted if row else theme.text
        canvas.text(change.words, box.x, y, _CHANGE_STYLE, ink, max_width=left - box.x - 12)


def _cost(edge: float) -> str:
    verb = "loses" if edge >= 0 else "gains"
    return f"Perfect play {verb} about {abs(edge) * 1000:.1f} chips in each 1,000 bet."


def _colour(theme: Theme, edge: float) -> str:
    return theme.good if edge < _FAIR else theme.metal_light if edge < _STEEP else theme.loss
