"""Plays a solo game into a store. Run as a module, it plays until it is killed."""

import sys
from pathlib import Path

from game.channels.local import LocalChannel
from game.room.bots.policy import Level
from game.room.messages import Act, Offer, Ready
from game.room.openings import solo_room, tournament_room
from game.room.pace import Speed
from game.room.state import Keys
from game.store.store import Store
from rules.strategy import basic_strategy
from rules.view import Phase


def open_game(store, seed=5, guests=2):
    saved = store.load("solo")
    state = saved or solo_room(Keys.fresh(seed), "halo", guests)
    channel = LocalChannel(state, 0, Speed.INSTANT, store.save)
    if not saved:
        channel.start(0)
    channel.poll(0)
    return channel


def open_tournament(store, seed=5):
    saved = store.load("tournament")
    state = saved or tournament_room(Keys.fresh(seed), "halo", Level.EASY)
    channel = LocalChannel(state, 0, Speed.INSTANT, store.save)
    if not saved:
        channel.start(0)
    channel.poll(0)
    return channel


def nudge(channel):
    """Give whatever command the table is waiting for, and let it go on."""
    table, seat = channel.view.table, channel.view.seat_of(channel.you)
    if table.phase is Phase.BETTING:
        if table.rules.may_sit_out:
            channel.send(Offer(table.round, table.rules.min_bet), 0)
        channel.send(Ready(table.round), 0)
    elif table.turn and table.turn.seat == seat:
        channel.send(Act(table.turn.prompt, basic_strategy(table)), 0)
    channel.poll(0)


def play_rounds(channel, rounds):
    goal = channel.view.ledger.rounds_played + rounds
    while channel.view.ledger.rounds_played < goal:
        nudge(channel)
    return channel


if __name__ == "__main__":
    game = open_game(Store(Path(sys.argv[1])))
    for _ in range(5000):
        nudge(game)
        print(game.view.table.round, " ".join(game.view.table.dealt), flush=True)
