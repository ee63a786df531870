"""Games played at a real table, to review."""

import random

from rules.chance import key_from_seed
from rules.chips import Chips
from rules.coaching.review import RoundStart
from rules.houses import parse_house
from rules.legality import legal_actions
from rules.records import Record, RoundRecord, SeatRecord
from rules.rulesets import RULESETS, SOLO
from rules.simulation import play_out
from rules.strategy import basic_strategy
from rules.table import Table
from rules.view import Seat

STACK = 100_000


def play(rounds, seats=1, slips=0.0, rules=SOLO, seed=1):
    """The record, and each round's start as taken before the bets and after the payout."""
    chance = random.Random(seed)
    table = Table.open(
        rules, [Seat(Chips.of(STACK)) for _ in range(seats)], key_from_seed(seed, "shoe")
    )
    record = Record.under(rules, [SeatRecord("Seat", stack=STACK)] * seats)
    starts = []

    def decide(view):
        if chance.random() < slips:
            return chance.choice(legal_actions(view, view.turn.seat))
        return basic_strategy(view)

    for _ in range(rounds):
        before = RoundStart.of(table.view)
        table.bet([Chips.of(chance.choice((15, 20, 55))) for _ in range(seats)])
        play_out(table, decide)
        starts.append((before, RoundStart.of(table.view)))
        record.rounds.append(RoundRecord.of(table.view))
        while table.is_dealers_move:
            table.step()
    return record, starts


def typed(*rounds, rules="solo", house=None):
    """A record from (bets, cards, moves) for each round."""
    seats = [SeatRecord("Seat")] * len(rounds[0][0])
    table = parse_house(house) if house else RULESETS[rules]
    return Record.under(table, seats, [RoundRecord(*one) for one in rounds])
