"""All of a player's games taken together, as the statistics show them."""

import sqlite3
from bisect import bisect_left
from itertools import accumulate

from msgspec import DecodeError, Struct

from game.store.history import stacks_after
from game.store.reviews import read_totals
from rules.coaching.totals import Totals

MOST_POINTS = 160


class CareerRound(Struct, frozen=True):
    round: int
    """Counted through every game, oldest first. Round 0 is the very start."""
    stack: float
    net: float
    """Of all the games so far."""


class Career(Struct, frozen=True, kw_only=True):
    games: int = 0
    tournaments: int = 0
    """Only those played to the end, against at least one rival."""
    titles: int = 0
    """Shared ones too."""
    unreviewed: int = 0
    """Rounds that `totals` does not hold yet."""
    totals: Totals = Totals()
    points: tuple[CareerRound, ...] = ()


def read_career(connection: sqlite3.Connection) -> Career:
    games, unreviewed = connection.execute(
        "SELECT count(*), total(rounds - reviewed) FROM games"
    ).fetchone()
    # The portraits are a JSON list of plain words, so a comma means a second seat.
    tournaments, titles = connection.execute(
        "SELECT count(own_rank), total(own_rank = 1) FROM games "
        "WHERE instr(CAST(portraits AS TEXT), ',')"
    ).fetchone()
    return Career(
        games=games,
        tournaments=tournaments,
        titles=int(titles),
        unreviewed=int(unreviewed),
        totals=read_totals(connection),
        points=_points(connection) if games else (),
    )


def _points(connection: sqlite3.Connection) -> tuple[CareerRound, ...]:
    """Evenly spaced, so that a long history costs no more reads than a short one."""
    query = "SELECT id, own_seat, rounds, own_opening, own_stack FROM games ORDER BY id"
    games, seats, lengths, openings, closings = zip(*connection.execute(query), strict=True)
    ends = list(accumulate(lengths))
    gains = (closing - opening for opening, closing in zip(openings, closings, strict=True))
    net_before = list(accumulate(gains, initial=0.0))
    steps = max(1, min(ends[-1], MOST_POINTS))
    points = []
    for number in (ends[-1] * step // steps for step in range(steps + 1)):
        n = bisect_left(ends, number)
        try:
            stack = stacks_after(connection, games[n], number - ends[n] + lengths[n])[seats[n]]
        except DecodeError:
            continue  # one damaged round must not hide all the statistics
        points.append(CareerRound(number, stack, net_before[n] + stack - openings[n]))
    return tuple(points)


Point = CareerRound
