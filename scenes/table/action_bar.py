"""Hit, stand, double and split, and the lock that keeps a press off the wrong prompt."""

import math
from collections.abc import Callable, Hashable
from functools import partial

from pygame import FRect

from game.room.messages import Act, SkipToEnd
from game.shell.inputs import Pad
from rules.hands import Action
from rules.legality import why_not_act
from scenes.table.stage import Part, Stage
from scenes.widgets.button import Button
from scenes.widgets.grid import grid
from scenes.widgets.widget import Shortcut

LOCK_SECONDS = 0.2

SHORTCUTS = {
    Action.HIT: Shortcut("h", Pad.A),
    Action.STAND: Shortcut("s", Pad.B),
    Action.DOUBLE: Shortcut("d", Pad.X),
    Action.SPLIT: Shortcut("p", Pad.Y),
}

_SOLO_BAR = FRect(547, 958, 826, 68)
_TOURNAMENT_BAR = FRect(340, 1000, 826, 64)


class PromptLock:
    """Ignores presses that come too soon after a new prompt to have been meant for it."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._prompt: Hashable = None
        self._opens_at = -math.inf

    def show(self, prompt: Hashable) -> None:
        if prompt != self._prompt:
            self._prompt, self._opens_at = prompt, self._clock() + LOCK_SECONDS

    @property
    def is_open(self) -> bool:
        return self._clock() >= self._opens_at


def action_buttons(area: FRect, on_action: Callable[[Action], None]) -> dict[Action, Button]:
    return {
        action: Button(
            cell, action.title(), partial(on_action, action), shortcut=SHORTCUTS[action], sound=None
        )
        for action, cell in zip(Action, grid(area, len(Action), len(Action), 14), strict=True)
    }


class ActionBar(Part):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._lock = PromptLock(lambda: stage.screen.now)
        self.buttons: dict[Action, Button] = {}

    def build(self) -> None:
        stage = self.stage
        area = _TOURNAMENT_BAR if stage.layout.has_side_panel else _SOLO_BAR
        self.buttons = action_buttons(area, self._act)
        for button in self.buttons.values():
            stage.screen.add(button)
        skip = partial(stage.send, SkipToEnd())
        self.skip = stage.screen.add(
            Button(
                area.scale_by(0.5, 1),
                "Skip to the end",
                skip,
                primary=True,
                shortcut=Shortcut("k", Pad.Y),
            )
        )

    def refresh(self) -> None:
        stage, seat = self.stage, self.stage.seat
        self._lock.show(stage.own_turn)
        self.skip.visible = stage.view.can_skip(stage.channel.you)
        is_shown = seat is not None and not stage.can_bet and not self.skip.visible
        for action, button in self.buttons.items():
            button.visible = is_shown
            if seat is not None:
                button.disabled_reason = why_not_act(stage.table, seat, action)

    def _act(self, action: Action) -> None:
        if self._lock.is_open and (turn := self.stage.own_turn):
            self.stage.send(Act(turn.prompt, action))
