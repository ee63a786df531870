"""New rooms, with their company seated."""

import secrets

from game.room import seating
from game.room.bots.characters import CHARACTERS
from game.room.bots.policy import Level
from game.room.state import Keys, RoomState
from game.room.view import RoomView
from rules.rulesets import SOLO, TOURNAMENT, Ruleset

LOCAL_ACCOUNT = "local"
LOCAL_NAME = "You"
HOUSE_SLOT = "house"
MAX_GUESTS = SOLO.max_seats - 1


def empty_room(rules: Ruleset, keys: Keys) -> RoomState:
    return RoomState(RoomView(secrets.token_hex(8), rules), keys)


def solo_room(keys: Keys, avatar: str, guests: int, rules: Ruleset = SOLO) -> RoomState:
    """The player sits in the middle of the guests."""
    state = empty_room(rules, keys)
    company = _company(state, guests)
    before = (guests + 1) // 2
    _seat_bots(state, company[:before])
    seating.seat_player(state, LOCAL_ACCOUNT, LOCAL_NAME, avatar)
    _seat_bots(state, company[before:])
    return state


def house_room(rules: Ruleset, keys: Keys, avatar: str, guests: int) -> RoomState:
    """Saved beside the solo game. With one deck there may be room for fewer guests."""
    state = solo_room(keys, avatar, min(guests, rules.max_seats - 1), rules)
    state.slot = HOUSE_SLOT
    return state


def tournament_room(
    keys: Keys, avatar: str, level: Level, rules: Ruleset = TOURNAMENT
) -> RoomState:
    """The player as host, with every other seat taken by a rival."""
    state = empty_room(rules, keys)
    state.view.level = level
    seating.seat_player(state, LOCAL_ACCOUNT, LOCAL_NAME, avatar)
    _seat_bots(state, _company(state, rules.max_seats - 1))
    return state


def bots_room(rules: Ruleset, keys: Keys, seats: int) -> RoomState:
    """A table that plays by itself."""
    state = empty_room(rules, keys)
    _seat_bots(state, _company(state, seats))
    return state


def _company(state: RoomState, count: int) -> list[str]:
    return state.chance("company").shuffled(CHARACTERS)[:count]


def _seat_bots(state: RoomState, characters: list[str]) -> None:
    for character in characters:
        seating.seat_bot(state, character)
