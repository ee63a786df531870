"""Draws the results' pictures while the table still shows its last hands."""

from collections.abc import Callable, Iterator

from game.channels.channel import Channel
from game.room.view import RoomView
from rules.standings import standings
from scenes.results.chart import ChartPanel
from scenes.results.podium import RANKS, paint_standings
from sprites.backdrops import results_backdrop_in_steps
from sprites.cache import OutOfTimeError, drawing_until
from sprites.canvas import Canvas
from sprites.look import Look


def results_ahead(
    look: Look, view: RoomView, channel: Channel, is_out_of_time: Callable[[], bool]
) -> Iterator[object]:
    """One step at a time."""
    backdrop, steps = results_backdrop_in_steps(look)
    yield backdrop
    # Not `yield from`, which would close the shared steps if the table were left half way.
    for _ in steps:
        yield backdrop
    while True:
        try:
            with drawing_until(is_out_of_time):
                return _rehearse(Canvas(look), view, channel)
        except OutOfTimeError:
            yield backdrop


def _rehearse(canvas: Canvas, view: RoomView, channel: Channel) -> None:
    """The podium, and the chart before and after it. Those between would take too much memory."""
    assert view.table is not None
    has_talk = bool(channel.link)
    chart = ChartPanel(view, view.seat_of(channel.you), has_talk, not has_talk)
    if view.rules.has_title:
        paint_standings(canvas, view, channel.you)
        withheld = {row.seat for row in standings(view.table) if row.rank in RANKS}
        chart.paint(canvas, withheld, is_revealed=False)
    chart.paint(canvas, set(), is_revealed=True)
