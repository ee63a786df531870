"""How the history names a game's rules: ``solo``, ``tournament 10``, or a house's words."""

from functools import lru_cache

import msgspec
from msgspec import structs

from game.club.occasions import CLUB_SLOTS, club_slot
from game.room.openings import HOUSE_SLOT
from rules.formats import tournament_rules
from rules.houses import house_words, parse_house
from rules.rulesets import RULESETS, SOLO, TOURNAMENT, Ruleset

SLOTS = (*RULESETS, HOUSE_SLOT, *CLUB_SLOTS)
_RESHUFFLED = "reshuffled"


def name_of(rules: Ruleset) -> str:
    if rules.is_house:
        return house_words(rules)
    if not rules.has_title:
        return SOLO.name
    if rules.shuffles_every_round:
        return f"{TOURNAMENT.name} {rules.round_limit} {_RESHUFFLED}"
    is_usual = rules.round_limit == TOURNAMENT.round_limit
    return TOURNAMENT.name if is_usual else f"{TOURNAMENT.name} {rules.round_limit}"


@lru_cache(maxsize=64)
def rules_named(name: str) -> Ruleset:
    """Raises msgspec.DecodeError, as for any other damage to a row."""
    kind, _, rest = name.partition(" ")
    rounds, _, mark = rest.partition(" ")
    try:
        if kind == TOURNAMENT.name and rounds:
            rules = tournament_rules(int(rounds))
            return structs.replace(rules, shuffles_every_round=mark == _RESHUFFLED)
        return RULESETS.get(name) or parse_house(name or "?")
    except ValueError:
        raise msgspec.DecodeError("a game's rules are damaged") from None


def usual_slot(rules: Ruleset, room_id: str = "") -> str:
    return club_slot(room_id) or (HOUSE_SLOT if rules.is_house else rules.name)
