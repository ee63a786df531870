"""Plays club games into a store."""

from datetime import date

from game.channels.local import LocalChannel
from game.club.circuit import MATCHES
from game.club.occasions import daily_room, match_room
from game.room.messages import Offer, Ready
from game.room.pace import Speed
from game.room.state import Keys
from rules.chips import Chips
from rules.formats import Clocks
from rules.view import Phase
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
    """Tries one shoe after another. For a title, it bets all it may in the last three rounds."""
    for seed in range(200):
        channel = begin_match(store, match, seed)
        while not channel.view.is_over:
            table = channel.view.table
            if (
                match.needs_title
                and table.phase is Phase.BETTING
                and table.round > match.rounds - 3
            ):
                stack = table.seats[channel.view.seat_of(channel.you)].stack
                channel.send(Offer(table.round, Chips.of(min(stack.whole, 500))), 0)
                channel.send(Ready(table.round), 0)
                channel.poll(0)
            else:
                nudge(channel)
        if store.achievements.progress.has_won(match):
            return channel
    raise AssertionError(f"{match.name} cannot be won")
