"""Talk at the table: a speech bubble by whoever speaks, and a side panel where there is one."""

import math

from pygame import FRect

from game.room.events import Event, Spoke
from game.room.members import Line, LineKind
from scenes.table.speech_place import beside_dealer, over_seat
from scenes.table.stage import Part, Stage
from scenes.talk.lines import is_muted, is_shown, last_word, paint_speaker, without_last_word
from scenes.talk.panel import TalkPanel
from scenes.widgets.layer import Layer
from sounds.cues import Cue
from sprites.canvas import Canvas
from sprites.chrome import speech_bubble
from sprites.effects import speech_tail
from sprites.portraits import portrait
from sprites.text import SPEECH, line_height, wrap

BUBBLE_SECONDS = 4.0

_PANEL = FRect(1544, 528, 360, 536)
_BUBBLE_WIDTH = 350
_WIDEST = 1.18
_TALLEST = 103
"""What fits between the header and the dealer's cards."""
_BUBBLE_HEAD = 36
_BUBBLE_INDENT = 66
BUBBLE_PORTRAIT = 48
_SPEECH_STYLES = (SPEECH.sized(23), SPEECH.sized(20), SPEECH.sized(17))


class SideTalk(Part):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.panel = TalkPanel(
            stage.screen,
            stage.channel,
            _PANEL,
            lambda: without_last_word(stage.view),
            stage.put_off,
        )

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
        self._layer = Layer(self._paint)
        self._lanes: list[int] = []
        if stage.view.lines and not stage.view.ledger.rounds_played:
            self.notice(Spoke(stage.view.lines[-1]))  # the greeting came before this screen did

    def notice(self, event: Event) -> None:
        if isinstance(event, Spoke) and self._shows(event.line) and not self._is_held(event.line):
            self._line, self._until = event.line, self.stage.time + BUBBLE_SECONDS
            self._layer = Layer(self._paint, self.stage.put_off, may_start_late=True)

    def refresh(self) -> None:
        self._lanes = [len(seat.hands) for seat in self.stage.table.seats]

    def update(self) -> None:
        if self._line and self.stage.time >= self._until:
            self._line = None
            self.stage.screen.invalidate()

    def paint(self, canvas: Canvas) -> None:
        if self._line and self._shows(self._line):
            self._layer.paint(canvas, (self._line, self._lanes, self.stage.director.hidden))

    def _paint(self, canvas: Canvas) -> None:
        line, look, director = self._line, canvas.look, self.stage.director
        assert line is not None
        # Larger text widens the bubble, since there is no room for it to grow taller.
        across = _BUBBLE_WIDTH * min(look.text_scale, _WIDEST)
        width = across - _BUBBLE_INDENT - 12
        for style in _SPEECH_STYLES:
            rows = len(wrap(look, line.text, style, width))
            size = across, _BUBBLE_HEAD + rows * line_height(look, style) + 6
            if size[1] <= _TALLEST:
                break
        if (seat := self.stage.view.seat_of(line.member)) is None:
            box = beside_dealer(director, size)
            tail, root = speech_tail(look, "right"), (box.right - 1, box.y + 30, "midleft")
        else:
            box = over_seat(director, seat, size)
            place = director.places[seat]
            x = place.portrait[0] if box.y > place.foot[1] else place.foot[0]
            x = min(max(x, box.x + 34), box.right - 34)
            tail, root = speech_tail(look, "down"), (x, box.bottom - 2, "midtop")
        canvas.put(speech_bubble(look, *box.size), *box.center)
        canvas.put(tail, *root)
        canvas.put(portrait(look, line.portrait, BUBBLE_PORTRAIT), box.x + 34, box.centery)
        x = box.x + _BUBBLE_INDENT
        paint_speaker(canvas, line, x, box.y + 20, width, look.theme.ink)
        canvas.paragraph(line.text, x, box.y + _BUBBLE_HEAD - 2, width, style, look.theme.ink)

    def _is_held(self, line: Line) -> bool:
        return line == last_word(self.stage.view)

    def _shows(self, line: Line) -> bool:
        """What people type stays in the panel, where it can be reported."""
        stage = self.stage
        is_scripted = line.kind is not LineKind.CHAT
        return is_scripted and is_shown(line, stage.channel, stage.screen.preferences)
