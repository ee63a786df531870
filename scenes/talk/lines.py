"""Which lines a viewer sees, and how each is labelled."""

from msgspec import structs

from game.channels.channel import Channel
from game.room.members import Line, LineKind
from game.room.view import RoomView
from game.store.preferences import Preferences
from sprites.badges import tag
from sprites.canvas import Canvas
from sprites.text import Face, TextStyle
from sprites.themes import Theme

SPEAKER_PORTRAIT = 36
SPEAKER_STYLE = TextStyle(Face.BOLD, 17)


def is_shown(line: Line, channel: Channel, preferences: Preferences) -> bool:
    if line.kind is LineKind.BANTER and not preferences.show_banter:
        return False
    if line.kind is LineKind.COMMENTARY and not preferences.show_commentary:
        return False
    return not is_muted(line, channel)


def is_muted(line: Line, channel: Channel) -> bool:
    return (None if line.member is None else line.name) in channel.muted


def is_from_another_player(line: Line, you: int | None) -> bool:
    return line.kind is LineKind.CHAT and line.member != you


def last_word(view: RoomView) -> Line | None:
    """The line that hails a champion, which a table keeps back for the podium.

    A title that is not shared is always remarked on, and nothing scripted comes after.
    """
    if not (view.is_over and view.table and len(view.table.winners) == 1):
        return None
    return next((line for line in reversed(view.lines) if line.kind is not LineKind.CHAT), None)


def without_last_word(view: RoomView) -> RoomView:
    if held := last_word(view):
        return structs.replace(view, lines=[line for line in view.lines if line is not held])
    return view


def most_wanted_first(lines: list[Line]) -> list[Line]:
    """For a panel with room for only a few. People's go before all but the newest scripted one."""
    people = [line for line in reversed(lines) if line.kind is LineKind.CHAT]
    scripted = [line for line in reversed(lines) if line.kind is not LineKind.CHAT]
    return [*people[:1], *scripted[:1], *people[1:], *scripted[1:]]


def speaker_colour(line: Line, theme: Theme) -> str:
    scripted = {LineKind.BANTER: theme.ai, LineKind.COMMENTARY: theme.metal_light}
    return scripted.get(line.kind, theme.text)


def paint_speaker(
    canvas: Canvas,
    line: Line,
    x: float,
    y: float,
    width: float,
    colour: str,
    style: TextStyle = SPEAKER_STYLE,
) -> None:
    """The speaker's name, and for a scripted line the tag that says so."""
    look = canvas.look
    label = {
        LineKind.BANTER: tag(look, "Scripted AI"),
        LineKind.COMMENTARY: tag(look, "Scripted", look.theme.metal),
    }.get(line.kind)
    room = width - (label.body.w / look.scale + 7 if label else 0)
    name = canvas.text(line.name, x, y, style, colour, max_width=room)
    if label:
        canvas.put(label, name.right + 7, y, "midleft")
