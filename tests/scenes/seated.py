"""Opens the table on chosen cards, in the test driver."""

from game.channels.local import LocalChannel
from game.room.bots.policy import Level
from game.room.openings import house_room, solo_room, tournament_room
from game.room.room import Room
from game.room.state import Keys
from rules.houses import parse_house
from rules.strategy import chart_for
from tests.tables import chips, put_on_top


def sit(game, cards="", guests=0, stack=None, tournament=False, seed=1, shoe_left=None, house=None):
    """Returns the table scene, with its controls unlocked."""
    keys = Keys.fresh(seed)
    if tournament:
        state = tournament_room(keys, "newsboy", Level.NORMAL)
        del state.view.members[guests + 1 :]
    elif house:
        state = house_room(parse_house(house), keys, "newsboy", guests)
        chart_for(state.view.rules)
    else:
        state = solo_room(keys, "newsboy", guests)
    room = Room(state, {}, game.app.now)
    room.start(game.app.now)
    state = room.state
    if shoe_left is not None:
        state.view.table.shoe_left = shoe_left
        if house:
            state.view.table.discards = state.shoe.cards[shoe_left:]
            del state.shoe.cards[shoe_left:]
    put_on_top(state.shoe, cards)
    if stack is not None:
        state.view.table.seats[state.view.seat_of(state.accounts["local"])].stack = chips(stack)
    speed = game.services.preferences.speed
    game.router.enter_room(LocalChannel(state, game.app.now, speed, game.store.save))
    game.advance(0.3)
    return game.top


def until(game, condition, seconds=120, step=0.05):
    for _ in range(round(seconds / step)):
        if condition():
            return
        game.frame(seconds=step)
    raise AssertionError(f"still waiting after {seconds} s, at {game.texts()}")


def until_turn(game):
    until(game, lambda: game.top.stage.own_turn)
    game.advance(0.25)


def until_betting(game):
    until(game, lambda: not game.top.stage.can_bet)
    until(game, lambda: game.top.stage.can_bet)
    game.advance(0.25)
