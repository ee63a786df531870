"""The headline figures, the stack over time, and where the net result came from."""

from pygame import FRect

from game.store.career import Career
from game.words import NO_FIGURE, counted, percent
from rules.chips import Chips
from rules.coaching.totals import Totals
from scenes.charts.stacks import Series, paint_stacks_chart
from scenes.page import SECTION_HEADER, SECTION_MARGIN, paint_section
from scenes.widgets.grid import grid
from sprites.canvas import Canvas
from sprites.chips import gain_colour
from sprites.chrome import bar, panel, rule
from sprites.text import BODY, CAPTION, FIGURE, LABEL, NAME
from sprites.themes import mix

CHART = FRect(64, 408, 1120, 612)

_FIGURES = FRect(64, 212, 1792, 180)
_PARTS = FRect(1200, 408, 656, 612)
_PART_HEIGHT = 138
_PART_WORDS = (
    ("The house’s edge", "What even the chart loses on your bets."),
    ("Your mistakes", "What better moves would have saved."),
    ("Luck", "The rest: how the cards fell."),
)


def paint_overview(canvas: Canvas, career: Career, avatar: str, shows_net: bool) -> None:
    _paint_figures(canvas, career)
    _paint_chart(canvas, career, avatar, shows_net)
    _paint_parts(canvas, career.totals)


def _paint_figures(canvas: Canvas, career: Career) -> None:
    look, theme, totals = canvas.look, canvas.look.theme, career.totals
    played = f"from {counted(career.tournaments, 'tournament')}"
    titles = f"{career.titles:,}" if career.tournaments else NO_FIGURE
    figures = (
        ("Hands", f"{totals.hands:,}", f"in {counted(career.games, 'game')}", theme.text),
        ("Won", percent(totals.win_rate), f"{totals.won:,} beat the dealer", theme.good),
        ("Pushed", percent(totals.push_rate), f"{totals.pushed:,} tied", theme.text),
        ("Lost", percent(totals.loss_rate), f"{totals.lost:,} to the dealer", theme.loss),
        ("Accuracy", percent(totals.accuracy), "of moves were right", theme.text),
        ("Titles", titles, played, theme.metal_light),
    )
    canvas.put(panel(look, *_FIGURES.size), *_FIGURES.center)
    cells = grid(_FIGURES.inflate(-32, 0), len(figures), len(figures), 0)
    for cell, (label, figure, caption, colour) in zip(cells, figures, strict=True):
        x, room = cell.centerx, cell.w - 16
        if cell is not cells[0]:
            canvas.put(bar(look, 1, cell.h - 64, theme.metal_dark), *cell.midleft)
        canvas.text(label, x, cell.y + 38, LABEL.sized(19), theme.metal, "center", room)
        canvas.text(figure, x, cell.y + 89, FIGURE.sized(52), colour, "center", room)
        canvas.text(caption, x, cell.y + 140, BODY.sized(19), theme.muted, "center", room)


def _paint_chart(canvas: Canvas, career: Career, avatar: str, shows_net: bool) -> None:
    theme = canvas.look.theme
    paint_section(canvas, CHART, "Chips over time")
    values = (point.net if shows_net else point.stack for point in career.points)
    numbers = tuple(Chips.from_number(value).number for value in values)
    series = Series("You", avatar, False, theme.metal_light, True, numbers)
    box = FRect(CHART.x + 24, CHART.y + SECTION_HEADER + 24, CHART.w - 12, CHART.h - 176)
    if career.points:
        paint_stacks_chart(canvas, box, [point.round for point in career.points], [series])
    caption = (
        "Chips won less chips lost, added up through all your games."
        if shows_net
        else "Your stack through each game in turn. A new game starts again from 1,000."
    )
    room = CHART.w - 2 * SECTION_MARGIN
    canvas.text(caption, CHART.centerx, CHART.bottom - 34, CAPTION, theme.muted, "center", room)


def _paint_parts(canvas: Canvas, totals: Totals) -> None:
    look, theme = canvas.look, canvas.look.theme
    paint_section(canvas, _PARTS, "Where the chips went")
    inner = _PARTS.inflate(-2 * SECTION_MARGIN, 0)
    amounts = totals.parts.in_chips()
    halves = [amount.halves for amount in amounts]
    low, high = min(0, *halves), max(0, *halves)
    scale = inner.w / max(high - low, 1)
    zero = inner.x - low * scale
    for row, ((name, caption), amount) in enumerate(zip(_PART_WORDS, amounts, strict=True)):
        y, colour = inner.y + SECTION_HEADER + 24 + row * _PART_HEIGHT, gain_colour(theme, amount)
        canvas.text(name, inner.x, y, NAME.sized(26))
        canvas.text(amount.signed(), inner.right, y, FIGURE.sized(32), colour, "midright", 240)
        canvas.text(caption, inner.x, y + 36, BODY.sized(19), theme.muted, max_width=inner.w)
        groove = mix(theme.panel_top, theme.muted, 0.12)
        canvas.put(bar(look, inner.w, 18, groove), inner.centerx, y + 74)
        length = bar(look, round(abs(amount.halves) * scale), 18, colour)
        canvas.put(length, zero, y + 74, "midleft" if amount.halves > 0 else "midright")
        canvas.put(bar(look, 2, 28, theme.text, 0), zero, y + 74)
    canvas.put(rule(look, inner.w), inner.centerx, inner.bottom - 100)
    canvas.text("Net result", inner.x, inner.bottom - 68, LABEL.sized(21), theme.metal)
    bets = f"on {totals.bets} chips of bets"
    canvas.text(bets, inner.x, inner.bottom - 36, BODY.sized(19), theme.muted, max_width=340)
    colour, net = gain_colour(theme, totals.net), totals.net.signed()
    canvas.text(net, inner.right, inner.bottom - 54, FIGURE.sized(46), colour, "midright", 240)
