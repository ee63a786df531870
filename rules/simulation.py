"""Measures the house edge by playing the chart through the game's own table."""

import math
from collections import Counter
from collections.abc import Callable

from msgspec import Struct, structs

from rules.chance import key_from_seed
from rules.chips import Chips
from rules.hands import Action
from rules.rulesets import Ruleset
from rules.strategy import basic_strategy
from rules.table import Table
from rules.view import SETTLED, Seat, TableView

BET = Chips.of(10)
ROUNDS_BETWEEN_REPORTS = 5000


class Summary(Struct, frozen=True):
    rounds: int
    mean: float
    """Net chips for each chip of the opening bet."""
    stderr: float
    win: float
    """This and the rest are shares of rounds."""
    push: float
    loss: float
    naturals: float


def play_out(table: Table, decide: Callable[[TableView], Action] = basic_strategy) -> None:
    """Play a round whose bets are down, until it is settled."""
    view = table.view
    while view.phase is not SETTLED:
        if view.turn is None:
            table.step()
        else:
            table.act(view.turn.seat, decide(view))


def simulate(
    rules: Ruleset, rounds: int, seed: int, report: Callable[[int], None] = lambda done: None
) -> Summary:
    """One seat, flat bets and basic strategy, never short of chips and with no last round."""
    # No round loses more than every hand doubled.
    seat = Seat(Chips(BET.halves * 2 * rules.max_hands * (rounds + 1)))
    table = Table.open(
        structs.replace(rules, round_limit=None), [seat], key_from_seed(seed, "shoe")
    )
    nets: Counter[int] = Counter()
    naturals = 0
    for done in range(rounds):
        if done % ROUNDS_BETWEEN_REPORTS == 0:
            report(done)
        before = seat.stack.halves
        table.bet((BET,))
        play_out(table)
        nets[seat.stack.halves - before] += 1
        naturals += seat.hands[0].is_natural
        while table.is_dealers_move:
            table.step()
    return _summarise(nets, naturals)


def _summarise(nets: Counter[int], naturals: int) -> Summary:
    rounds = nets.total()
    mean = sum(net * times for net, times in nets.items()) / BET.halves / rounds
    spread = sum((net / BET.halves - mean) ** 2 * times for net, times in nets.items())
    return Summary(
        rounds=rounds,
        mean=mean,
        stderr=math.sqrt(spread / max(rounds - 1, 1) / rounds),
        win=sum(times for net, times in nets.items() if net > 0) / rounds,
        push=nets[0] / rounds,
        loss=sum(times for net, times in nets.items() if net < 0) / rounds,
        naturals=naturals / rounds,
    )
