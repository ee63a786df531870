"""Draws the results' pictures while the table still shows its last hands. Any thread may."""

from game.room.view import RoomView
from scenes.results.chart import ChartPanel
from scenes.results.podium import RANKS, paint_standings, seats_ranked
from scenes.results.screen import button_cells
from sprites.backdrops import results_backdrop
from sprites.canvas import Canvas
from sprites.chrome import button_face, focus_ring
from sprites.look import Look

_USUAL_BUTTONS = 3


def rehearse_results(look: Look, view: RoomView, you: int | None, has_short_chart: bool) -> None:
    results_backdrop(look)
    canvas, chart = Canvas(look), ChartPanel(view, view.seat_of(you), has_short_chart)
    if view.rules.has_title:
        paint_standings(canvas, view, you)
        for revealed in range(len(RANKS)):
            chart.paint(canvas, seats_ranked(view, RANKS[revealed:]), shows_highlights=False)
    chart.paint(canvas, set(), shows_highlights=True)
    size = button_cells(_USUAL_BUTTONS)[0].size
    focus_ring(look, *size)
    for is_primary in (True, False):
        button_face(look, *size, is_primary, False, False, True)
