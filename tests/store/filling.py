"""Fills a store with games far faster than playing them through a room would."""

import msgspec

from game.room.events import fold
from game.room.ledger import Ledger
from game.room.members import Member
from game.room.view import RoomView
from game.store.career import read_career
from rules.events import GameEnded, RoundEnded
from rules.replay import Replay


def file_record(store, record, own_seat=0, room="room", portraits=None):
    """File a record round by round, as an online game is."""
    replay = Replay(record)
    portraits = portraits or ["halo"] * len(record.seats)
    members = [Member(n, s.name, portraits[n], s.ai) for n, s in enumerate(record.seats)]
    view = RoomView(room, replay.view.rules, members=members, table=replay.view)
    view.ledger = Ledger.open(replay.view)
    view = view.copy()
    for events in replay.steps():
        for event in events:
            fold(view, event)
        if isinstance(events[-1], RoundEnded | GameEnded):
            store.keep_online_rounds(view, own_seat)
    return view


def catch_up(store):
    """Wait for the statistics, by waiting for each batch in turn."""
    while not store.keep_up():
        store._reviewer._job[1].exception(timeout=60)


def career(store):
    return store.attempt(read_career, None)


def with_name(record, name):
    seats = [msgspec.structs.replace(record.seats[0], name=name), *record.seats[1:]]
    return msgspec.structs.replace(record, seats=seats)
