"""The moves that a table has, and the lock that keeps a press off the wrong prompt."""

import math
from collections.abc import Callable, Hashable, Iterable
from functools import partial

from pygame import FRect

from game.captions import move_label
from game.room.messages import Act, SkipToEnd
from game.shell.inputs import Pad
from rules.chips import NO_CHIPS
from rules.hands import Action
from rules.legality import why_not_act
from rules.rulesets import SOLO, Ruleset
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
    # Pressed twice, this pair only repeats the last bet.
    Action.SURRENDER: Shortcut("r", Pad.LB),
    Action.INSURE: Shortcut("i", Pad.X),
    Action.DECLINE: Shortcut("n", Pad.B),
}
ANSWERS = (Action.INSURE, Action.DECLINE)

_SOLO_BAR = FRect(547, 958, 826, 68)
_WIDE_BAR = FRect(440, 958, 1024, 68)
_TOURNAMENT_BAR = FRect(340, 1000, 826, 64)
_GAP = 14
_SHARES_OF_FIVE = (0.16, 0.19, 0.21, 0.18, 0.26)
"""Of the bar, so that the longest word keeps its key beside it."""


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


def action_buttons(
    area: FRect, on_action: Callable[[Action], None], rules: Ruleset = SOLO
) -> dict[Action, Button]:
    """The ways to play a hand. With surrender, give them an area about 1,000 wide."""
    if not rules.has_surrender:
        return _buttons(Action, grid(area, len(Action), len(Action), _GAP), on_action)
    cells, x = [], area.x
    for share in _SHARES_OF_FIVE:
        cells.append(FRect(x, area.y, share * (area.w + _GAP) - _GAP, area.h))
        x = cells[-1].right + _GAP
    return _buttons((*Action, Action.SURRENDER), cells, on_action)


def answer_buttons(area: FRect, on_action: Callable[[Action], None]) -> dict[Action, Button]:
    """To an offer of insurance."""
    return _buttons(ANSWERS, grid(area, len(ANSWERS), len(ANSWERS), _GAP), on_action)


def _buttons(
    actions: Iterable[Action], cells: list[FRect], on_action: Callable[[Action], None]
) -> dict[Action, Button]:
    return {
        action: Button(
            cell,
            move_label(action),
            partial(on_action, action),
            shortcut=SHORTCUTS[action],
            sound=None,
        )
        for action, cell in zip(actions, cells, strict=True)
    }


class ActionBar(Part):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._lock = PromptLock(lambda: stage.screen.now)
        self.buttons: dict[Action, Button] = {}

    def build(self) -> None:
        stage, rules = self.stage, self.stage.view.rules
        area = _TOURNAMENT_BAR if stage.layout.has_side_panel else _SOLO_BAR
        self.buttons = action_buttons(_WIDE_BAR if rules.has_surrender else area, self._act, rules)
        if rules.has_insurance:
            self.buttons |= answer_buttons(area, self._act)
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
        is_offered = stage.own_turn is not None and stage.table.offers_insurance
        cost = NO_CHIPS if seat is None else stage.table.seats[seat].cost_of_insurance
        for action, button in self.buttons.items():
            button.visible = is_shown and (action in ANSWERS) == is_offered
            button.label = move_label(action, cost)
            if seat is not None:
                button.disabled_reason = why_not_act(stage.table, seat, action)

    def _act(self, action: Action) -> None:
        if self._lock.is_open and (turn := self.stage.own_turn):
            self.stage.send(Act(turn.prompt, action))
