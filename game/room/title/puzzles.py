"""Last-round puzzles: positions dealt at a real table, kept when one choice is clearly best."""

from msgspec import Struct

from game.room.bots.characters import CHARACTERS
from game.room.bots.policy import best_rival_stack, legal_bet
from game.room.title.bets import bet_odds, legal_bets
from game.room.title.plays import play_odds
from game.room.title.review import Slip
from rules.chance import Chance
from rules.chips import Chips
from rules.hands import Action
from rules.rulesets import TOURNAMENT
from rules.strategy import basic_strategy
from rules.table import Table
from rules.view import Seat, TableView

Choice = int | Action

CLEARLY = 0.04
"""Every other choice gives up at least this much of the title."""
BETS_OFFERED = 4
_CHART_IS_RIGHT = 0.25
"""How often a play's answer is the chart's, so that leaving it is not always right."""
_STEP = 5
_BETS_APART = 30


class Puzzle(Struct, frozen=True, kw_only=True):
    view: TableView
    seat: int
    """The solver's, which is the last to act."""
    rivals: list[str]
    """The characters in the other seats."""
    bets: tuple[int, ...]
    odds: dict[Choice, float]
    """The chance of the title after each choice, in the order to offer them."""

    @property
    def best(self) -> Choice:
        return max(self.odds, key=self.odds.__getitem__)

    def against(self, choice: Choice) -> Slip:
        """The best choice beside this one; or, if this is the best, beside the most tempting."""
        others = [other for other in self.odds if other != self.best]
        if choice == self.best:
            chart = basic_strategy(self.view) if self.view.turn else None
            choice = chart if chart and chart in others else max(others, key=self.odds.__getitem__)
        return Slip(
            view=self.view,
            bets=self.bets,
            chosen=choice,
            odds=self.odds[choice],
            best=self.best,
            best_odds=self.odds[self.best],
        )


def make_puzzle(key: bytes, number: int) -> Puzzle:
    """Bets and plays take turns. One key and number always give one puzzle."""
    chance = Chance(key, f"puzzle {number}")
    is_by_chart = chance.happens(_CHART_IS_RIGHT)
    while True:
        table, bets = _last_round(chance)
        view, seat = table.view, len(bets) - 1
        odds = _plays(table, bets, is_by_chart) if number % 2 else _bets(view, bets, chance)
        if odds:
            rivals = chance.shuffled(CHARACTERS)[:seat]
            return Puzzle(view=view, seat=seat, rivals=rivals, bets=bets, odds=odds)


def _last_round(chance: Chance) -> tuple[Table, tuple[int, ...]]:
    middle, count = 700 + _STEP * chance.below(160), 2 + chance.below(3)
    stacks = [middle + _STEP * (chance.below(81) - 40) for _ in range(count)]
    seats = [Seat(Chips.of(stack), is_ai=True, has_played=True) for stack in stacks]
    seats[-1].is_ai = False
    table = Table.open(TOURNAMENT, seats, bytes(chance.below(256) for _ in range(16)))
    view = table.view
    view.round = TOURNAMENT.round_limit or 1

    def wish(seat: int) -> int:
        gap = best_rival_stack(view, seat).whole - stacks[seat]
        return max(gap, 0) * chance.below(2) + _STEP * (2 + chance.below(50))

    return table, tuple(legal_bet(view, seat, wish(seat)).whole for seat in range(count))


def _bets(view: TableView, bets: tuple[int, ...], chance: Chance) -> dict[Choice, float]:
    seat = len(bets) - 1
    choices = legal_bets(view, seat)[1::_STEP]
    odds = dict(zip(choices, bet_odds(view, seat, bets, choices), strict=True))
    offered = [max(choices, key=lambda bet: round(odds[bet], 9))]
    for bet in chance.shuffled(choices):
        is_apart = all(abs(bet - other) >= _BETS_APART for other in offered)
        if is_apart and odds[bet] <= odds[offered[0]] - CLEARLY:
            offered.append(bet)
        if len(offered) == BETS_OFFERED:
            return {bet: odds[bet] for bet in sorted(offered)}
    return {}


def _plays(table: Table, bets: tuple[int, ...], is_by_chart: bool) -> dict[Choice, float]:
    view = table.view
    table.bet([Chips.of(bet) for bet in bets])
    while not (view.turn and view.turn.seat == len(bets) - 1):
        if view.turn:
            table.act(view.turn.seat, basic_strategy(view))
        elif len(view.dealer.cards) > 1:
            return {}
        else:
            table.step()
    if any(len(seat.hands) > 1 for seat in view.seats):
        return {}
    odds = play_odds(view)
    best, second, *_ = odds
    if odds[best] - odds[second] < CLEARLY or (best is basic_strategy(view)) != is_by_chart:
        return {}
    return {action: odds[action] for action in Action if action in odds}
