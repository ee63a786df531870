"""The scripted line that hails a champion, beside the podium."""

from pygame import FRect

from game.room.members import Line
from scenes.talk.lines import paint_speaker
from sprites.canvas import Canvas
from sprites.chrome import speech_bubble
from sprites.text import SPEECH, line_height, wrap

_PLACE = FRect(604, 166, 280, 0)
"""Beside the champion, and above whoever came third."""
_PADDING = 14
_HEAD = 44
_STYLE = SPEECH.sized(21)
_MOST_ROWS = 4


def paint_last_word(canvas: Canvas, line: Line) -> None:
    look, ink = canvas.look, canvas.look.theme.ink
    left, width = _PLACE.x + _PADDING, _PLACE.w - 2 * _PADDING
    rows = min(len(wrap(look, line.text, _STYLE, width)), _MOST_ROWS)
    box = _PLACE.move_to(h=_HEAD + rows * line_height(look, _STYLE) + _PADDING)
    canvas.put(speech_bubble(look, *box.size), *box.center)
    paint_speaker(canvas, line, left, box.y + _HEAD / 2 + 4, width, ink)
    canvas.paragraph(line.text, left, box.y + _HEAD, width, _STYLE, ink, max_lines=rows)
