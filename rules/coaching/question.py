"""An open decision, copied out of the table so that another thread can think about it."""

from __future__ import annotations

from msgspec import Struct, structs

from rules.cards import Card
from rules.chips import Chips
from rules.hands import Action
from rules.odds.position import ImpossibleError, Position
from rules.strategy import Cell, basic_strategy, current_cell
from rules.view import TableView


class Question(Struct, frozen=True, kw_only=True):
    prompt: int
    """The turn's prompt, so that a late answer can be told from the current one."""
    cards: tuple[Card, ...]
    up: Card
    stake: Chips
    cell: Cell
    chart: Action
    position: Position

    @classmethod
    def of(cls, view: TableView) -> Question:
        """The view's open decision. Quick, unless it is the first to need a house's chart."""
        assert view.turn is not None
        hand = view.hand_of(view.turn)
        try:
            position = Position.of(view)
        except ImpossibleError:
            # A typed record need only fit its decks one round at a time.
            position = Position.of(structs.replace(view, discards=[]))
        return cls(
            prompt=view.turn.prompt,
            cards=tuple(hand.cards),
            up=view.up_card,
            stake=hand.stake,
            cell=current_cell(view),
            chart=basic_strategy(view),
            position=position,
        )

    @property
    def is_insurance(self) -> bool:
        """If so, `cell` is only where the hand lies: the answer is on no chart."""
        return self.chart is Action.DECLINE
