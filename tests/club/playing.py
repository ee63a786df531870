"""Plays club games into a store."""

from datetime import date

from game.channels.local import LocalChannel
from game.club.circuit import MATCHES
from game.club.occasions import daily_room, match_room
from game.room.pace import Speed
from game.room.state import Keys
from rules.formats import Clocks
from tests.store.playing import nudge

DAY = date(2027, 3, 14)


def begin(store, state):
    channel = LocalChannel(state, 0, Speed.INSTANT, store.save)
    if not state.view.table:
        channel.start(0)
    channel.poll(0)
    return channel


def begin_daily(store, day=DAY):
    return begin(store, daily_room(day, "halo", Clocks.OFF))


def begin_match(store, match=MATCHES[0], seed=1):
    return begin(store, match_room(match, Keys.fresh(seed), "halo", Clocks.OFF))


def play_out(channel):
    while not channel.view.is_over:
        nudge(channel)
    return channel.view


def win(store, match):
    """Tries one shoe after another."""
    for seed in range(200):
        play_out(begin_match(store, match, seed))
        if store.achievements.progress.has_won(match):
            return
    raise AssertionError(f"{match.name} cannot be won")
