"""What the table asks of an AI seat."""

from enum import StrEnum
from typing import Protocol

from rules.chance import Chance
from rules.chips import NO_CHIPS, Chips
from rules.hands import Action
from rules.legality import largest_bet
from rules.view import TableView


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    EXPERT = "expert"


class Policy(Protocol):
    """A way of playing. It has no memory: the same view and chance give the same answer."""

    def bet(self, view: TableView, seat: int, chance: Chance) -> Chips:
        """A legal opening bet; no chips only if the seat cannot afford the minimum."""

    def decide(self, view: TableView, chance: Chance) -> Action:
        """A legal action for the open decision."""


def legal_bet(view: TableView, seat: int, wish: int) -> Chips:
    """The wished number of chips, brought within the table's limits and the seat's means."""
    if not view.can_afford_bet(seat):
        return NO_CHIPS
    rules = view.rules
    stepped = Chips.of(wish - wish % rules.bet_step.whole)
    return min(max(stepped, rules.min_bet), largest_bet(view, seat))


def rounds_left(view: TableView) -> int | None:
    """How many rounds remain, this one included. None at a table with no last round."""
    limit = view.rules.round_limit
    return None if limit is None else limit - view.round + 1


def rivals_of(view: TableView, seat: int) -> list[int]:
    return [other for other in range(len(view.seats)) if other != seat]


def best_rival_stack(view: TableView, seat: int) -> Chips:
    """The largest stack but this seat's; no chips if it sits alone."""
    return max((view.seats[rival].stack for rival in rivals_of(view, seat)), default=NO_CHIPS)
