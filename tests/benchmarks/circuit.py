"""How hard each circuit match is: ``python -m tests.benchmarks.circuit``. Exits with 1 on a miss.

The plain player keeps to the chart and bets 50, and in the last two rounds minds the seat to
beat: enough to pass it when behind, and at most half the lead when ahead. The expert always
plays for the title. The ladder must get harder at every rung for the plain player.
"""

import argparse
import sys
from itertools import pairwise

from game.club.circuit import MATCHES
from game.club.occasions import match_room
from game.club.progress import Finish
from game.room import seating
from game.room.bots.expert.policy import Expert
from game.room.bots.levels import CHASE_MARGIN
from game.room.bots.policy import best_rival_stack, legal_bet, rounds_left
from game.room.state import Keys
from rules.formats import Clocks
from rules.shoe import Shoe
from rules.strategy import basic_strategy
from rules.table import Table
from rules.view import Phase
from tests.benchmarks.report import judge

USUAL_BET = 50
CLOSING_ROUNDS = 2


class Plain:
    """`rival` is the seat to beat, or None where only the title will do."""

    def __init__(self, rival):
        self._rival = rival

    def bet(self, view, seat, chance):
        if rounds_left(view) > CLOSING_ROUNDS:
            return legal_bet(view, seat, USUAL_BET)
        rival = self._rival
        target = best_rival_stack(view, seat) if rival is None else view.seats[rival].stack
        lead = (view.seats[seat].stack - target).whole
        wish = min(USUAL_BET, lead // 2) if lead > 0 else CHASE_MARGIN - lead
        return legal_bet(view, seat, wish)

    def decide(self, view, chance):
        return basic_strategy(view)


PLAYERS = {"plain": Plain, "expert": lambda rival: Expert()}


def is_passed(match, make_player, seed):
    """One attempt, in the room that the game would open."""
    state = match_room(match, Keys.fresh(seed), "halo", Clocks.OFF)
    seating.start(state)
    members, view = state.view.members, state.view.table
    rival = [one.portrait for one in members].index(match.rival.character)
    player = make_player(None if match.needs_title else rival)
    policies = [state.policy_of(one) if one.is_ai else player for one in members]
    table, chance = Table(view, Shoe.shuffled(state.keys.shoe)), state.chance("benchmark")
    while view.phase is not Phase.OVER:
        if turn := view.turn:
            table.act(turn.seat, policies[turn.seat].decide(view, chance))
        elif table.is_dealers_move:
            table.step()
        else:
            table.bet([policy.bet(view, seat, chance) for seat, policy in enumerate(policies)])
    return Finish.of(state.view, policies.index(player)).wins(match)


def pass_rate(match, make_player, attempts, first_seed=0):
    seeds = range(first_seed, first_seed + attempts)
    return sum(is_passed(match, make_player, seed) for seed in seeds) / attempts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--attempts", type=int, default=2000, help="at each match")
    parser.add_argument("--seed", type=int, default=1_000_000, help="of the first attempt")
    arguments = parser.parse_args()
    rates = {name: [] for name in PLAYERS}
    for match in MATCHES:
        for name, make_player in PLAYERS.items():
            rates[name].append(pass_rate(match, make_player, arguments.attempts, arguments.seed))
        figures = "  ".join(f"{name} {rates[name][-1]:.1%}" for name in PLAYERS)
        print(f"{match.number:2}. {match.name:<16} {figures}", flush=True)
    step = min(easier - harder for easier, harder in pairwise(rates["plain"]))
    return not judge("The smallest rise", f"{step * 100:+.1f} points", None, "above 0", step > 0)


if __name__ == "__main__":
    sys.exit(main())
