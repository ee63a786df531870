"""Building a bet: chips, undo, clear, repeat, max, and Deal or Ready."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.captions import BET_REASONS, confirm_label
from game.room.messages import Offer, Ready
from game.shell.inputs import Pad
from rules.chips import DENOMINATIONS, Chips, make_change
from rules.legality import largest_bet, why_not_bet, why_not_offer
from scenes.table.action_bar import PromptLock
from scenes.table.stage import Part, Stage
from scenes.widgets.button import Button, SpriteButton
from scenes.widgets.widget import Shortcut
from sprites.cache import cached
from sprites.canvas import Canvas
from sprites.chips import chip
from sprites.chrome import button_face
from sprites.look import Look
from sprites.sprite import Sprite
from sprites.text import NAME

_SOLO_TRAY = FRect(440, 940, 1030, 70)
_TOURNAMENT_TRAY = FRect(296, 976, 1044, 60)
_CHIP_PITCH = 83
"""44 pixels in the smallest window."""
_TOOL_PITCH = 90
_TOOL_SIZE = (84, 58)

Pile = list[int]
"""The chips of a bet, in the order they were added."""


class ChipTray(Part):
    """It keeps the pile itself, so quick clicks add up before a relay has answered the first."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._lock = PromptLock(lambda: stage.screen.now)
        self._pile: Pile = []
        self._round: int | None = None

    def build(self) -> None:
        stage, look = self.stage, self.stage.screen.look
        rules = stage.view.rules
        area = _TOURNAMENT_TRAY if stage.layout.has_side_panel else _SOLO_TRAY
        self._edits: list[tuple[SpriteButton, Callable[[], Pile | str]]] = []
        x = area.x
        values = [value for value in DENOMINATIONS if value % rules.bet_step.whole == 0]
        for key, value in enumerate(values, 1):
            place = FRect(x, area.y, _CHIP_PITCH, area.h).inflate(area.h - _CHIP_PITCH, 0)
            face = chip(look, value, area.h)
            self._add(place, f"Chip {value}", face, partial(self._plus, value), Shortcut(str(key)))
            x += _CHIP_PITCH
        for label, edit, shortcut in (
            ("Undo", self._undone, Shortcut("backspace", Pad.B)),
            ("Clear", self._cleared, Shortcut("c", Pad.X)),
            ("Repeat", self._repeated, Shortcut("r", Pad.LB)),
            ("Max", self._largest, Shortcut("m", Pad.RB)),
        ):
            place = FRect(x + 8, area.y, _TOOL_SIZE[0], area.h)
            self._add(place, label, _tool_face(look, label), edit, shortcut)
            x += _TOOL_PITCH
        place = FRect(x + 18, area.y, area.right - x - 18, area.h)
        label = confirm_label(rules, rules.min_bet)
        self.deal = stage.screen.add(
            Button(place, label, self._deal, primary=True, shortcut=Shortcut("enter", Pad.Y))
        )

    def restart(self) -> None:
        self._round = None

    def refresh(self) -> None:
        stage, seat = self.stage, self.stage.seat
        self.deal.visible = stage.can_bet
        for button, _ in self._edits:
            button.visible = stage.can_bet
        if seat is None or not stage.can_bet:
            return
        self._lock.show(stage.table.round)
        offer = stage.view.offers[seat]
        if self._round != stage.table.round:
            self._round = stage.table.round
            if Chips.of(sum(self._pile)) != offer:
                self._pile = list(make_change(offer))
        for button, edit in self._edits:
            button.disabled_reason = self._why_not(edit())
        bet = Chips.of(sum(self._pile))
        self.deal.label = confirm_label(stage.view.rules, bet)
        # A change that the relay has yet to answer is about to take Ready back.
        if stage.view.ready[seat] and offer == bet:
            self.deal.disabled_reason = BET_REASONS["ready"]
        else:
            self.deal.disabled_reason = why_not_bet(stage.table, seat, bet)

    def _add(
        self, place: FRect, name: str, face: Sprite, edit: Callable[[], Pile | str], key: Shortcut
    ) -> None:
        button = SpriteButton(
            place, name, face, partial(self._apply, edit), shortcut=key, sound=None
        )
        self._edits.append((self.stage.screen.add(button), edit))

    # Each edit gives the pile that it would leave, or the reason why it can do nothing.

    def _plus(self, value: int) -> Pile:
        return [*self._pile, value]

    def _undone(self) -> Pile | str:
        return self._pile[:-1] if self._pile else BET_REASONS["undo"]

    def _cleared(self) -> Pile | str:
        return [] if self._pile else BET_REASONS["clear"]

    def _repeated(self) -> Pile | str:
        bets = (played.bets[self._seat] for played in reversed(self.stage.view.ledger.recent))
        last = next((bet for bet in bets if bet), None)
        return list(make_change(Chips.of(last))) if last else BET_REASONS["repeat"]

    def _largest(self) -> Pile:
        return list(make_change(largest_bet(self.stage.table, self._seat)))

    @property
    def _seat(self) -> int:
        assert self.stage.seat is not None
        return self.stage.seat

    def _why_not(self, pile: Pile | str) -> str | None:
        if isinstance(pile, str):
            return pile
        return why_not_offer(self.stage.table, self._seat, Chips.of(sum(pile)))

    def _apply(self, edit: Callable[[], Pile | str]) -> None:
        if self._lock.is_open and isinstance(pile := edit(), list):
            self._pile = pile
            self.stage.send(Offer(self.stage.table.round, Chips.of(sum(pile))))
            self.refresh()

    def _deal(self) -> None:
        if self._lock.is_open:
            self.stage.send(Ready(self.stage.table.round))


@cached
def _tool_face(look: Look, label: str) -> Sprite:
    canvas = Canvas(look)
    body = canvas.put(button_face(look, *_TOOL_SIZE), 0, 0)
    canvas.text(label, 0, 0, NAME, anchor="center", max_width=body.w - 8)
    return canvas.flatten_sprite(body)
