"""Offline, a click, Space or A goes straight to the player's next decision."""

import math

from game.captions import HURRY_HINTS
from game.shell.focus import nearest
from game.shell.inputs import Device, Input, Pad, Pointer, PointerPhase, Press
from scenes.table.stage import Part, Stage
from scenes.widgets.form import LEAST_TARGET
from scenes.widgets.layer import Layer
from sprites.canvas import Canvas
from sprites.text import CAPTION

DRUMMING_SECONDS = 0.5
"""A press this soon after one that hurried is more of the same, whatever is now under it."""

_HINTS = {Device.PAD: HURRY_HINTS["pad"], Device.TOUCH: HURRY_HINTS["touch"]}


class Hurry(Part):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._pressed_at = -math.inf
        self._hint = Layer(self._paint_hint, stage.put_off, may_start_late=True)

    @property
    def is_offered(self) -> bool:
        stage, seat = self.stage, self.stage.seat
        if not stage.channel.can_hurry or seat is None or stage.own_turn or stage.view.is_over:
            return False
        return bool(stage.director.tempo) and (not stage.can_bet or stage.view.ready[seat])

    def take(self, event: Input) -> bool:
        """Say whether this was a press to hurry, which must then reach no button."""
        stage, now = self.stage, self.stage.screen.now
        if not is_hurrying(event):
            return False
        if self.is_offered and not self._is_for_control(event):
            stage.channel.hurry(now)
            stage.director.hurry(stage.time)
        elif now - self._pressed_at >= DRUMMING_SECONDS:
            return False
        self._pressed_at = now
        return True

    def paint(self, canvas: Canvas) -> None:
        stage = self.stage
        if self.is_offered and not stage.can_bet and not stage.view.can_skip(stage.channel.you):
            self._hint.paint(canvas, stage.screen.device)

    def _paint_hint(self, canvas: Canvas) -> None:
        stage = self.stage
        hint = _HINTS.get(stage.screen.device, HURRY_HINTS["keys"])
        y = 986 if stage.layout.has_side_panel else 1041
        canvas.text(hint, stage.layout.dealer[0], y, CAPTION, canvas.look.theme.muted, "center")

    def _is_for_control(self, event: Input) -> bool:
        screen = self.stage.screen
        widget = screen.form.focused
        if isinstance(event, Pointer):
            reach = round(LEAST_TARGET * screen.look.density)
            widget = nearest(screen.form.shown, event.position, reach)
        return widget is not None and widget.enabled


def is_hurrying(event: Input) -> bool:
    if isinstance(event, Pointer):
        return event.phase is PointerPhase.DOWN
    return isinstance(event, Press) and (event.key == "space" or event.pad is Pad.A)
