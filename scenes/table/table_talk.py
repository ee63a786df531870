"""Talk at the table: a side panel where there is one, and otherwise a speech bubble."""

import math

from pygame import FRect

from game.room.events import Event, Spoke
from game.room.members import Line, LineKind
from scenes.table.stage import Part, Stage
from scenes.talk.lines import is_muted, is_shown, paint_speaker
from scenes.talk.panel import TalkPanel
from sounds.cues import Cue
from sprites.canvas import Canvas
from sprites.chrome import speech_bubble
from sprites.portraits import portrait
from sprites.text import SPEECH, line_height, wrap

BUBBLE_SECONDS = 5.0

_PANEL = FRect(1544, 528, 360, 536)
_BUBBLE = FRect(32, 810, 440, 122)
"""The most that it can take. It keeps its bottom edge."""
_BUBBLE_HEAD = 44
_BUBBLE_INDENT = 78
_SPEECH_STYLES = (SPEECH, SPEECH.sized(23), SPEECH.sized(17))


class SideTalk(Part):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.panel = TalkPanel(stage.screen, stage.channel, _PANEL, lambda: stage.view)

    def build(self) -> None:
        self.panel.build()

    def notice(self, event: Event) -> None:
        stage = self.stage
        if isinstance(event, Spoke) and event.line.kind is LineKind.CHAT:
            self.panel.refresh()
            if event.line.member != stage.channel.you and not is_muted(event.line, stage.channel):
                stage.screen.play(Cue.MESSAGE)

    def restart(self) -> None:
        self.panel.refresh()

    def scroll(self, steps: int) -> None:
        self.panel.scroll(steps)

    def paint(self, canvas: Canvas) -> None:
        self.panel.paint(canvas)


class Bubble(Part):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._line: Line | None = None
        self._until = -math.inf
        if stage.view.lines and not stage.view.ledger.rounds_played:
            self.notice(Spoke(stage.view.lines[-1]))  # the greeting came before this screen did

    def notice(self, event: Event) -> None:
        if isinstance(event, Spoke) and self._shows(event.line):
            self._line, self._until = event.line, self.stage.time + BUBBLE_SECONDS

    def update(self) -> None:
        if self._line and self.stage.time >= self._until:
            self._line = None
            self.stage.screen.invalidate()

    def paint(self, canvas: Canvas) -> None:
        line, look = self._line, canvas.look
        if line is None or not self._shows(line):
            return
        width = _BUBBLE.w - _BUBBLE_INDENT - 14
        style = next(
            (style for style in _SPEECH_STYLES if len(wrap(look, line.text, style, width)) <= 2),
            _SPEECH_STYLES[-1],
        )
        rows = len(wrap(look, line.text, style, width))
        box = FRect(_BUBBLE)
        box.h = _BUBBLE_HEAD + rows * line_height(look, style) + 10
        box.bottom = _BUBBLE.bottom
        canvas.put(speech_bubble(look, *box.size, self._tail_x(line, box)), *box.center)
        canvas.put(portrait(look, line.portrait, 56), box.x + 40, box.centery)
        x = box.x + _BUBBLE_INDENT
        paint_speaker(canvas, line, x, box.y + 24, width, look.theme.ink)
        canvas.paragraph(line.text, x, box.y + _BUBBLE_HEAD - 2, width, style, look.theme.ink)

    def _shows(self, line: Line) -> bool:
        return is_shown(line, self.stage.channel, self.stage.screen.preferences)

    def _tail_x(self, line: Line, box: FRect) -> float | None:
        """The tail points only at a speaker who sits right above."""
        seat = self.stage.view.seat_of(line.member)
        x = math.inf if seat is None else self.stage.director.places[seat].portrait[0]
        return x - box.x if x < box.right else None
