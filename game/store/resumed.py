"""Makes a room from a game's history, for when its save is lost. Only the shoe is new."""

import secrets
from collections import Counter
from datetime import date

from game.club.circuit import Match
from game.club.occasions import daily_keys, occasion_of, set_levels
from game.room.betting import leave_bets_down
from game.room.bots.policy import Level
from game.room.events import fold
from game.room.ledger import Ledger
from game.room.members import Member
from game.room.openings import LOCAL_ACCOUNT
from game.room.state import Keys, RoomState
from game.room.view import RoomView
from game.store.found_games import FoundGame
from game.store.table_names import usual_slot
from rules.cards import DECK
from rules.chance import Chance
from rules.records import Record, RecordError, SeatRecord
from rules.replay import Replay
from rules.shoe import Shoe


def resumed(game: FoundGame, level: Level) -> RoomState | None:
    """At the bets after its last round. None if too little of the game is left."""
    if not game.has_names or game.length not in game.rounds:
        return None
    rules = game.ruleset
    has_title = rules.has_title
    if has_title and (game.first_round > 1 or len(game.rounds) < game.length):
        return None
    try:
        view = _played_again(game) if has_title else _with_the_same_chips(game)
    except RecordError:
        return None
    assert view.table is not None
    view.level, view.host = level, game.own_seat
    keys = Keys.fresh()
    unseen = Counter(DECK * rules.decks) - Counter(view.table.cards_seen)
    cards = Chance(keys.shoe, "resumed").shuffled(unseen.elements())
    shoe = Shoe(keys.shoe, cards=cards, decks=rules.decks)
    accounts = {LOCAL_ACCOUNT: game.own_seat}
    state = RoomState(view, keys, shoe, accounts=accounts, members_seen=len(view.members))
    state.slot = usual_slot(rules, view.id)
    match occasion_of(view.id):
        case Match() as played:
            set_levels(state, played)
        case date() as day:
            # It must go on as everyone else's deal does.
            view.level, state.keys = Level.NORMAL, daily_keys(day)
            state.shoe = Shoe(state.keys.shoe, shuffles=game.length)
            state.shoe.shuffle()
    leave_bets_down(state, view.table)
    return state


def _played_again(game: FoundGame) -> RoomView:
    rounds = [game.round(number) for number in range(1, game.length + 1)]
    replay = Replay(Record.under(game.ruleset, game.seats_before(1), rounds))
    room, _, number = game.room_game.rpartition("/")
    view = _room(game, replay, room)
    view.game = int(number)
    for events in replay.steps():
        for event in events:
            fold(view, event)
    return view


def _with_the_same_chips(game: FoundGame) -> RoomView:
    """A solo game can be far too long to play again, so it goes on as a new one."""
    pairs = zip(game.seats, game.round(game.length).stacks or (), strict=True)
    seats = [SeatRecord(seat.name, seat.ai, stack) for seat, stack in pairs]
    return _room(game, Replay(Record.under(game.ruleset, seats)), secrets.token_hex(8))


def _room(game: FoundGame, replay: Replay, room: str) -> RoomView:
    members = [
        Member(number, seat.name, portrait, seat.ai)
        for number, (seat, portrait) in enumerate(zip(game.seats, game.portraits, strict=True))
    ]
    view = RoomView(room, replay.view.rules, members=members, table=replay.view)
    view.ledger = Ledger.open(replay.view)
    view.clear_offers()
    return view.copy()
