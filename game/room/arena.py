"""Whole tournaments between AI seats, played through the game's own table."""

import math
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.room.bots.baselines import Flat, Percent, Random
from game.room.bots.characters import CHARACTERS, policy_for
from game.room.bots.expert.policy import Expert
from game.room.bots.policy import Level, Policy
from rules.chance import Chance, key_from_seed
from rules.events import RoundEnded
from rules.records import Record, RoundRecord, SeatRecord
from rules.rulesets import TOURNAMENT, Ruleset
from rules.table import Table
from rules.view import Phase, Seat

SEAT_FORMS = "expert, flat:N, percent:N, random:LOW-HIGH"
_NUMBER = r"\s*([0-9]{1,9})\s*"


class Game(NamedTuple):
    """A finished tournament. `order` and `winners` hold places in the list of policies."""

    rules: Ruleset
    order: list[int]
    rounds: list[RoundRecord]
    winners: list[int]

    def record(self, names: Sequence[str]) -> Record:
        """`names` has one for each policy."""
        seats = [SeatRecord(names[place], ai=True) for place in self.order]
        return Record.under(self.rules, seats, self.rounds)


def policy_named(name: str, level: Level = Level.NORMAL) -> Policy:
    """The policy for ``vera``, ``expert``, ``flat:50`` and the like, in any letter case.

    Characters play at `level`. Raises ValueError, naming the cause, for anything else.
    """
    text = name.strip().lower()
    least, most = TOURNAMENT.min_bet.whole, TOURNAMENT.max_bet.whole
    if text in CHARACTERS:
        return policy_for(text, level)
    if text == "expert":
        return Expert()
    if match := re.fullmatch(f"flat:{_NUMBER}", text):
        if least <= int(match[1]) <= most:
            return Flat(int(match[1]))
        raise ValueError(f"{name!r}: a flat bet is from {least} to {most}")
    if match := re.fullmatch(f"percent:{_NUMBER}%?", text):
        if 1 <= int(match[1]) <= 100:
            return Percent(int(match[1]))
        raise ValueError(f"{name!r}: a percentage is from 1 to 100")
    if match := re.fullmatch(f"random:{_NUMBER}-{_NUMBER}", text):
        if least <= int(match[1]) <= int(match[2]) <= most:
            return Random(int(match[1]), int(match[2]))
        raise ValueError(f"{name!r}: give the lower bet first, and both from {least} to {most}")
    raise ValueError(
        f"{name[:40]!r} is not a seat: use {SEAT_FORMS} (whole numbers) "
        f"or one of {', '.join(CHARACTERS)}"
    )


def title_shares(
    policies: Sequence[Policy],
    tournaments: int,
    seed: int,
    report: Callable[[int], None] = lambda done: None,
    rules: Ruleset = TOURNAMENT,
    keep: Callable[[Game], None] = lambda game: None,
) -> list[float]:
    """Each policy's share of the titles. A shared title counts as a fraction."""
    titles = [0.0] * len(policies)
    for number in range(tournaments):
        report(number)
        game = play_game(policies, seed, number, rules)
        keep(game)
        for winner in game.winners:
            titles[winner] += 1 / len(game.winners)
    return [won / tournaments for won in titles]


def standard_error(share: float, tournaments: int) -> float:
    """Of a title share. Shared titles can only make the true error smaller."""
    return math.sqrt(share * max(1 - share, 0) / tournaments)


def play_tournament(policies: Sequence[Policy], seed: int, number: int) -> list[int]:
    """Play one of a seed's tournaments, and give the winners' places in `policies`."""
    return play_game(policies, seed, number).winners


def play_game(
    policies: Sequence[Policy], seed: int, number: int, rules: Ruleset = TOURNAMENT
) -> Game:
    """As `play_tournament`, with all that happened in it."""
    draw = Chance(key_from_seed(seed, "arena seating"), str(number))
    order = draw.shuffled(range(len(policies)))
    seated = [policies[place] for place in order]
    # A stream for each seat, so that changing one policy leaves the others' whims alone.
    bot_key = key_from_seed(seed, "arena bots")
    chances = [Chance(bot_key, f"{number} {place}") for place in order]
    shoe_key = key_from_seed(seed, f"arena shoe {number}")
    table = Table.open(rules, [Seat(is_ai=True) for _ in seated], shoe_key)
    view, rounds = table.view, []
    while view.phase is not Phase.OVER:
        if turn := view.turn:
            table.act(turn.seat, seated[turn.seat].decide(view, chances[turn.seat]))
        elif not table.is_dealers_move:
            table.bet([bot.bet(view, seat, chances[seat]) for seat, bot in enumerate(seated)])
        elif type(table.step()[-1]) is RoundEnded:
            rounds.append(RoundRecord.of(view))
    return Game(rules, order, rounds, [order[seat] for seat in view.winners])
