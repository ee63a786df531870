"""Positions for the bots, set up through the real table."""

from rules.cards import parse_cards
from rules.chance import Chance, key_from_seed
from rules.chips import Chips
from rules.hands import Action
from rules.rulesets import TOURNAMENT
from rules.table import Table
from rules.view import Seat

LAST_ROUND = TOURNAMENT.round_limit


def chance(seed=0):
    return Chance(key_from_seed(seed, "bots"), "test")


def betting(stacks, round_number=LAST_ROUND, last_bet=10, rules=TOURNAMENT, seed=0, humans=()):
    """A table about to take bets, where every seat has played before."""
    seats = [
        Seat(Chips(int(stack * 2)), number not in humans, Chips.of(last_bet), has_played=True)
        for number, stack in enumerate(stacks)
    ]
    table = Table.open(rules, seats, key_from_seed(seed, "shoe"))
    table.view.round = round_number
    return table


def deciding(stacks, bets, hands, up, moves="", draws="", round_number=LAST_ROUND):
    """A table at the decision that follows `moves`. `hands` are for the seats that bet."""
    table = betting(stacks, round_number)
    firsts, seconds = zip(*(hand.split() for hand in hands), strict=True)
    cards = [*firsts, up, *seconds, "7", *draws.split()]
    table.shoe.stack(parse_cards(" ".join(f"{rank}s" for rank in cards)))
    table.bet([Chips.of(bet) for bet in bets])
    deal_on(table)
    for move in moves.split():
        table.act(table.view.turn.seat, Action(move))
        deal_on(table)
    return table


def deal_on(table):
    while table.is_dealers_move:
        table.step()


def play_round(table, policies, luck):
    """Play up to the next bets, and give this round's. The table refuses anything illegal."""
    view = table.view
    bets = [policy.bet(view, seat, luck) for seat, policy in enumerate(policies)]
    table.bet(bets)
    deal_on(table)
    while view.turn:
        table.act(view.turn.seat, policies[view.turn.seat].decide(view, luck))
        deal_on(table)
    return bets
