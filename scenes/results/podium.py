"""The left half of a tournament's results: the announcement, the podium and the rest."""

from collections.abc import Collection

from pygame import FRect

from game.captions import announcement
from game.room.view import RoomView
from game.words import counted, ordinal
from rules.standings import Standing, standings
from sprites.badges import tag, title_count
from sprites.canvas import Canvas
from sprites.chips import gain_colour
from sprites.chrome import panel, rule
from sprites.furniture import laurels, medal_colour, podium
from sprites.moods import Mood
from sprites.portraits import portrait
from sprites.text import BODY, FIGURE, HEADLINE, LABEL, MENU, NAME, Face, TextStyle, text_width

MIDDLE = 450
WIDTH = 772
RANKS = (3, 2, 1)
"""Those with a plinth, back to front."""

_FLOOR = 750
_PLINTH_X = (MIDDLE, MIDDLE - 262, MIDDLE + 262)
_PLINTH_TOP = {1: 462, 2: 512, 3: 540}
_ROW_HEIGHT = 76
_LIST_BOTTOM = 1028


def paint_standings(
    canvas: Canvas, view: RoomView, you: int | None, shows_titles: bool = False
) -> None:
    paint_field(canvas, view, shows_titles)
    for rank in RANKS:
        paint_place(canvas, view, you, rank, shows_titles)


def podium_rows(view: RoomView) -> list[Standing]:
    """A list too long to go under the podium takes its place."""
    assert view.table is not None
    rows = standings(view.table)
    on_podium = [row for row in rows if row.rank][: len(_PLINTH_X)]
    return on_podium if len(rows) - len(on_podium) <= len(_PLINTH_X) else []


def seats_ranked(view: RoomView, ranks: Collection[int]) -> set[int]:
    assert view.table is not None
    return {row.seat for row in standings(view.table) if row.rank in ranks}


def paint_field(canvas: Canvas, view: RoomView, shows_titles: bool) -> None:
    """The heading, and those who are not on the podium."""
    assert view.table is not None
    above = f"Final standings · {counted(view.ledger.rounds_played, 'round')}"
    canvas.text(above, MIDDLE, 52, LABEL.sized(20), canvas.look.theme.metal, "center", WIDTH)
    on_podium = podium_rows(view)
    if rest := standings(view.table)[len(on_podium) :]:
        _paint_list(canvas, view, rest, _LIST_BOTTOM if on_podium else _FLOOR, shows_titles)


def paint_place(
    canvas: Canvas, view: RoomView, you: int | None, rank: int, shows_titles: bool
) -> None:
    """The plinths of one rank. The announcement comes with the first."""
    assert view.table is not None
    if rank == 1:
        headline, detail = announcement(view, you)
        canvas.text(headline, MIDDLE, 112, HEADLINE, None, "center", WIDTH)
        canvas.paragraph(detail, MIDDLE - WIDTH / 2, 150, WIDTH, NAME.sized(24), None, "center", 3)
    for row, x in reversed(list(zip(podium_rows(view), _PLINTH_X, strict=False))):
        if row.rank == rank:
            _paint_plinth(canvas, view, row, x, view.table.winners == [row.seat], shows_titles)


def _paint_plinth(
    canvas: Canvas,
    view: RoomView,
    row: Standing,
    x: float,
    is_sole_winner: bool,
    shows_titles: bool,
) -> None:
    look, theme, member = canvas.look, canvas.look.theme, view.members[row.seat]
    rank = row.rank or len(_PLINTH_TOP)
    top, width = _PLINTH_TOP[rank], 272 if is_sole_winner else 250
    height, colour = _FLOOR - top, medal_colour(theme, rank)
    canvas.put(podium(look, rank, width, height), x, _FLOOR, "midbottom")
    diameter = 208 if is_sole_winner else 146 if rank == 1 else 156
    face_y = top - diameter / 2 - (22 if rank == 1 else 6)
    if rank == 1:
        canvas.put(laurels(look, diameter / 208), x, face_y)
    mood = Mood.THRILLED if rank == 1 else None
    canvas.put(portrait(look, member.portrait, diameter, mood=mood), x, face_y)
    if shows_titles and member.titles:
        canvas.put(title_count(look, member.titles, 26), x, face_y + diameter / 2 - 4)
    size = height / 288
    canvas.text(
        ordinal(rank), x, top + height * 0.24, TextStyle(Face.DISPLAY, 52 * size), colour, "center"
    )
    style, tag_room = NAME.sized(30 * max(size, 0.8)), 46 if member.is_ai else 0
    room = width - 70 - tag_room
    left = x - (min(room, text_width(look, member.name, style)) + tag_room) / 2
    name = canvas.text(member.name, left, top + height * 0.45, style, max_width=room)
    if member.is_ai:
        canvas.put(tag(look, "AI"), name.right + 8, name.centery, "midleft")
    canvas.text(str(row.score), x, top + height * 0.645, FIGURE.sized(46 * size), colour, "center")
    gain = row.score - view.ledger.tallies[row.seat].opening
    canvas.text(gain.signed(), x, top + height * 0.83, NAME, gain_colour(theme, gain), "center")


def _paint_list(
    canvas: Canvas, view: RoomView, rows: list[Standing], bottom: float, shows_titles: bool
) -> None:
    look, theme = canvas.look, canvas.look.theme
    box = FRect(MIDDLE - WIDTH / 2, 0, WIDTH, len(rows) * _ROW_HEIGHT + 22)
    box.bottom = min(bottom, _FLOOR + 28 + box.h)
    canvas.put(panel(look, *box.size), *box.center)
    for number, row in enumerate(rows):
        member, tally = view.members[row.seat], view.ledger.tallies[row.seat]
        y = box.y + 11 + (number + 0.5) * _ROW_HEIGHT
        if number:
            canvas.put(rule(look, WIDTH - 64), MIDDLE, y - _ROW_HEIGHT / 2, alpha=120)
        place = ordinal(row.rank) if row.rank else "–"
        canvas.text(place, box.x + 32, y, TextStyle(MENU.face, 25), theme.muted)
        canvas.put(portrait(look, member.portrait, 60), box.x + 126, y)
        why_unranked = "banned" if member.is_banned else "never played"
        note = f"Unranked: {why_unranked}" if row.rank is None else ""
        if row.rank and row.score < view.rules.min_bet:
            note = f"Out of chips in round {tally.last_round_played}"
        name = canvas.text(
            member.name, box.x + 172, y - (14 if note else 0), NAME.sized(24), max_width=280
        )
        end = name.right
        if member.is_ai:
            end = canvas.put(tag(look, "AI"), end + 8, name.centery, "midleft").right
        if shows_titles and member.titles:
            canvas.put(title_count(look, member.titles, 18), end + 8, name.centery, "midleft")
        canvas.text(note, name.x, y + 16, BODY, theme.muted)
        canvas.text(str(row.score), box.right - 146, y, FIGURE.sized(28), anchor="midright")
        gain = row.score - tally.opening
        canvas.text(gain.signed(), box.right - 32, y, NAME, gain_colour(theme, gain), "midright")
