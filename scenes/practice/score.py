"""The drill's streak and accuracy."""

from pygame import FRect

from game.words import counted, percent
from scenes.practice.drill import Drill
from scenes.widgets.grid import grid
from sprites.canvas import Canvas
from sprites.chrome import bar, panel, rule
from sprites.text import BODY, CAPTION, FIGURE, LABEL

_BOX = FRect(32, 792, 468, 260)


def paint_score(canvas: Canvas, drill: Drill) -> None:
    look, theme = canvas.look, canvas.look.theme
    inner = _BOX.inflate(-52, 0)
    canvas.put(panel(look, *_BOX.size), *_BOX.center)
    canvas.text("Practice", inner.x, _BOX.y + 32, LABEL.sized(18), theme.metal)
    canvas.put(rule(look, inner.w), inner.centerx, _BOX.y + 54)
    canvas.put(bar(look, 1, 104, theme.metal_dark), inner.centerx, _BOX.y + 128)
    accuracy = percent(drill.right / drill.asked if drill.asked else None)
    figures = (
        ("Streak", f"{drill.streak:,}", f"best {drill.best_streak:,}", theme.metal_light),
        ("Accuracy", accuracy, f"{drill.right:,} of {drill.asked:,} now", theme.text),
    )
    for cell, (label, figure, caption, colour) in zip(grid(inner, 2, 2, 16), figures, strict=True):
        canvas.text(label, cell.centerx, _BOX.y + 84, LABEL, theme.muted, "center", cell.w)
        canvas.text(figure, cell.centerx, _BOX.y + 128, FIGURE.sized(50), colour, "center", cell.w)
        canvas.text(caption, cell.centerx, _BOX.y + 174, BODY, theme.muted, "center", cell.w)
    ever = drill.all_time
    words = (
        f"All time: {percent(ever.accuracy)} of {counted(ever.decisions, 'hand')}"
        if ever.decisions
        else "Hands that you miss come back."
    )
    canvas.text(words, inner.centerx, _BOX.bottom - 36, CAPTION, None, "center", inner.w)
