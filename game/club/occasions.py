"""Rooms for a circuit match and for a day's deal.

A room's id says which it is, so the saves, the history and the salvage all know.
"""

from contextlib import suppress
from datetime import date

from msgspec import structs

from game.club.circuit import MATCH_BY_ID, Match
from game.room import seating
from game.room.openings import LOCAL_ACCOUNT, LOCAL_NAME, empty_room
from game.room.state import Keys, RoomState
from rules.chance import Chance, key_from_seed
from rules.chips import Chips
from rules.formats import Clocks, tournament_rules

CIRCUIT_SLOT, DAILY_SLOT = CLUB_SLOTS = "circuit", "daily"
DAILY_ROUNDS = 10

# Written out, so that a new character cannot change the deal of any date.
_DAILY_CAST = ("marlowe", "odette", "basil", "zelda", "ines", "hugo", "vera")
_DAILY_RIVALS = 3

Occasion = Match | date


def occasion_of(room_id: str) -> Occasion | None:
    """None for any other room. The history's name for a room's game will do as well."""
    slot, _, rest = room_id.partition(":")
    which = rest.partition(":")[0]
    if slot == DAILY_SLOT:
        with suppress(ValueError):
            return date.fromisoformat(which)
    return MATCH_BY_ID.get(which) if slot == CIRCUIT_SLOT else None


def club_slot(room_id: str) -> str | None:
    occasion = occasion_of(room_id)
    if occasion is None:
        return None
    return CIRCUIT_SLOT if isinstance(occasion, Match) else DAILY_SLOT


def match_room(match: Match, keys: Keys, avatar: str, clocks: Clocks) -> RoomState:
    state = empty_room(tournament_rules(match.rounds, clocks), keys)
    state.slot, state.view.id = CIRCUIT_SLOT, f"{CIRCUIT_SLOT}:{match.id}:{state.view.id}"
    state.view.level = match.rival.level
    _seat(state, avatar, [opponent.character for opponent in match.opponents])
    stacks = match.stack, *(opponent.stack for opponent in match.opponents)
    for member, stack in zip(state.view.members, stacks, strict=True):
        state.stacks[member.id] = Chips.of(stack)
    set_levels(state, match)
    return state


def set_levels(state: RoomState, match: Match) -> None:
    levels = {opponent.character: opponent.level for opponent in match.opponents}
    state.levels = {
        bot.id: levels[bot.portrait] for bot in state.view.members if bot.portrait in levels
    }


def daily_room(day: date, avatar: str, clocks: Clocks) -> RoomState:
    rules = structs.replace(tournament_rules(DAILY_ROUNDS, clocks), shuffles_every_round=True)
    state = empty_room(rules, daily_keys(day))
    state.slot, state.view.id = DAILY_SLOT, f"{DAILY_SLOT}:{day.isoformat()}:{state.view.id}"
    _seat(state, avatar, daily_rivals(day))
    return state


def daily_keys(day: date) -> Keys:
    """No `--seed` leads to these."""
    return Keys(*(key_from_seed(day.toordinal(), f"daily {use}") for use in ("shoe", "bots")))


def daily_rivals(day: date) -> list[str]:
    return Chance(daily_keys(day).bots, "company").shuffled(_DAILY_CAST)[:_DAILY_RIVALS]


def date_words(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def occasion_name(occasion: Occasion) -> str:
    return "Circuit" if isinstance(occasion, Match) else "Daily deal"


def occasion_title(occasion: Occasion) -> str:
    """For the head of the table."""
    if isinstance(occasion, Match):
        return f"{occasion.name} · {occasion.short_goal}"
    return f"Daily deal · {occasion.day} {occasion:%B}"


def _seat(state: RoomState, avatar: str, characters: list[str]) -> None:
    seating.seat_player(state, LOCAL_ACCOUNT, LOCAL_NAME, avatar)
    for character in characters:
        seating.seat_bot(state, character)
