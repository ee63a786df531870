"""Every first decision off a fresh shoe. A house's chart and its edge are both read from these."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import structs

from rules.hands import Action
from rules.odds.memo import Memo
from rules.odds.position import Counts, unseen_after
from rules.rulesets import SOLO, Ruleset

_RULES_OF_PLAY = (
    "decks",
    "hits_soft_17",
    "double_totals",
    "doubles_after_split",
    "max_hands",
    "splits_by_value",
    "resplits_aces",
    "has_surrender",
    "has_hole_card",
)


class Opening(NamedTuple):
    """Two cards against an up card, with chips to spare."""

    hand: tuple[int, int]
    up: int
    chance: float
    """Of this deal, and that no peek then ends the round."""
    values: dict[Action, float]
    """As from `action_values`. A natural has none."""


@lru_cache(maxsize=64)
def playing_rules(rules: Ruleset) -> Ruleset:
    """Only what bears on how to play a hand, so that tables which play alike share their work."""
    return structs.replace(SOLO, **{field: getattr(rules, field) for field in _RULES_OF_PLAY})


def openings_for(rules: Ruleset) -> list[Opening]:
    """Calculated by the first call, which is too slow for a frame to wait for."""
    return _fresh_openings.get(playing_rules(rules))


def openings_from(shoe: Counts, rules: Ruleset) -> list[Opening]:
    """The same from any shoe that is too full to run out. Nothing is kept."""
    from rules.odds.first_round import deal_every_opening

    return [Opening(*opening) for opening in deal_every_opening(shoe, rules)]


def _off_the_top(rules: Ruleset) -> list[Opening]:
    return openings_from(unseen_after((), rules.decks), rules)


_fresh_openings = Memo(_off_the_top, size=4)
