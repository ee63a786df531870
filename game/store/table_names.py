"""How the history names a game's rules: ``solo``, ``tournament 10``, or a house's words."""

from functools import lru_cache

import msgspec
from msgspec import structs

from game.room.openings import HOUSE_SLOT
from rules.houses import house_words, parse_house
from rules.records import Record
from rules.rulesets import RULESETS, TOURNAMENT, Ruleset

SLOTS = (*RULESETS, HOUSE_SLOT)


def name_of(rules: Ruleset) -> str:
    if rules.is_house:
        return house_words(rules)
    record = Record.under(rules, [])
    return f"{record.rules} {record.round_limit}" if record.round_limit else record.rules


@lru_cache(maxsize=64)
def rules_named(name: str) -> Ruleset:
    """Raises msgspec.DecodeError, as for any other damage to a row."""
    kind, _, rounds = name.partition(" ")
    try:
        if kind == TOURNAMENT.name and rounds:
            return structs.replace(TOURNAMENT, round_limit=int(rounds))
        return RULESETS.get(name) or parse_house(name or "?")
    except ValueError:
        raise msgspec.DecodeError("a game's rules are damaged") from None


def usual_slot(rules: Ruleset) -> str:
    return HOUSE_SLOT if rules.is_house else rules.name
