"""How each character likes to bet when the standings do not matter.

A style wishes for a number of chips; `legal_bet` fits it to the table. No style raises its
bet to win back a loss.
"""

from collections.abc import Callable

from rules.cards import DECK
from rules.chance import Chance
from rules.coaching.counting import Count
from rules.view import TableView

Style = Callable[[TableView, int, Chance], int]

STEADY_BET = 25
FIRST_RIDE = 10
LAST_RIDE = 100
"""Winnings ride up to this bet, and are then banked."""
THRIFTY_TREAT = 0.25
"""How often a thrifty bet is one step of five above the minimum."""
WHIMS = (5, 10, 15, 20, 20, 35, 45, 55, 70, 85)
BOLD_BETS = (75, 100, 100, 125, 150)
FIXED_PERCENT = 4
POUNCE = 60
RICH_SHOE = 2
"""Extra tens and aces in each deck still to come, at which a patient player pounces."""


def steady(view: TableView, seat: int, chance: Chance) -> int:
    return STEADY_BET


def let_it_ride(view: TableView, seat: int, chance: Chance) -> int:
    """The last bet and what it won. A shuffle sweeps the table, and so ends a ride too."""
    me = view.seats[seat]
    riding = (me.bet + me.net).whole
    return riding if me.net.halves > 0 and riding <= LAST_RIDE else FIRST_RIDE


def thrifty(view: TableView, seat: int, chance: Chance) -> int:
    return view.rules.min_bet.whole + (5 if chance.happens(THRIFTY_TREAT) else 0)


def whimsical(view: TableView, seat: int, chance: Chance) -> int:
    return min(chance.choice(WHIMS), view.seats[seat].stack.whole // 8)


def bold(view: TableView, seat: int, chance: Chance) -> int:
    return min(chance.choice(BOLD_BETS), view.seats[seat].stack.whole // 10)


def fixed_share(view: TableView, seat: int, chance: Chance) -> int:
    return view.seats[seat].stack.whole * FIXED_PERCENT // 100


def patient(view: TableView, seat: int, chance: Chance) -> int:
    """The minimum, until the cards seen leave a shoe that favours the players."""
    count = Count.of(view).running
    is_rich = count * len(DECK) >= RICH_SHOE * view.shoe_left
    return POUNCE if is_rich else view.rules.min_bet.whole
