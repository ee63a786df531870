"""House tables: a real casino's rules, named in the words that players use."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from msgspec import structs

from rules.cards import split_words
from rules.rulesets import SOLO, Ruleset

HANDS_FROM_A_DECK = 10
"""So many can always be finished from one deck, with the dealer's."""


class HouseError(ValueError):
    """The message names the words at fault."""


class HouseRule(NamedTuple):
    """One thing that a house decides."""

    title: str
    field: str
    """Of `Ruleset`."""
    usual: str
    """The word that holds if none is said."""
    values: Mapping[str, object]
    """By word."""

    def word_in(self, rules: Ruleset) -> str:
        value = getattr(rules, self.field)
        return next(word for word, meant in self.values.items() if meant == value)


HOUSE_RULES = (
    HouseRule("decks", "decks", "6D", {f"{decks}D": decks for decks in range(1, 9)}),
    HouseRule("the dealer's soft 17", "hits_soft_17", "S17", {"S17": False, "H17": True}),
    HouseRule("what a natural pays", "natural_pays", "3:2", {"3:2": (3, 2), "6:5": (6, 5)}),
    HouseRule(
        "doubling", "double_totals", "DOA", {"DOA": None, "D9": (9, 10, 11), "D10": (10, 11)}
    ),
    HouseRule("doubling after a split", "doubles_after_split", "DAS", {"DAS": True, "NDAS": False}),
    HouseRule("hands after splitting", "max_hands", "SP4", {"SP2": 2, "SP3": 3, "SP4": 4}),
    HouseRule("splitting aces again", "resplits_aces", "NRSA", {"NRSA": False, "RSA": True}),
    HouseRule("surrender", "has_surrender", "NS", {"NS": False, "LS": True}),
    HouseRule("the hole card", "has_hole_card", "PEEK", {"PEEK": True, "ENHC": False}),
    HouseRule("the share dealt", "penetration", "75%", {f"{n}%": n for n in range(50, 86)}),
)

_RULE_FOR = {word: rule for rule in HOUSE_RULES for word in rule.values}
_EXAMPLES = (
    "1D to 8D, S17, H17, 3:2, 6:5, DOA, D9, D10, DAS, NDAS, SP2 to SP4, NRSA, RSA, NS, LS, "
    "PEEK, ENHC, 50% to 85%"
)


def parse_house(typed: str) -> Ruleset:
    """The table that words such as ``2D H17 LS 6:5`` name. Raises HouseError."""
    said: dict[str, str] = {}
    text = re.sub(r"\s+(?=%)|(?<=\d)\s*(?=:)|(?<=:)\s+", "", unicodedata.normalize("NFKC", typed))
    for word in split_words(text):
        rule = _RULE_FOR.get(word.upper())
        if rule is None:
            raise HouseError(f"{word[:20]!r} is not a house rule: choose from {_EXAMPLES}")
        if (other := said.setdefault(rule.field, word.upper())) != word.upper():
            raise HouseError(f"{other} and {word.upper()} disagree about {rule.title}")
    values = {rule.field: rule.values[said.get(rule.field, rule.usual)] for rule in HOUSE_RULES}
    rules = structs.replace(SOLO, splits_by_value=True, has_insurance=True, **values)
    if rules.has_surrender and not rules.has_hole_card:
        raise HouseError("LS and ENHC do not go together: late surrender comes after a peek")
    seats = HANDS_FROM_A_DECK * rules.decks // rules.max_hands
    return structs.replace(rules, max_seats=min(SOLO.max_seats, seats))


def house_words(rules: Ruleset) -> str:
    """The one spelling of a house: its decks, and whatever else is not the usual."""
    decks, *others = ((rule.word_in(rules), rule.usual) for rule in HOUSE_RULES)
    return " ".join([decks[0], *(word for word, usual in others if word != usual)])


@lru_cache(maxsize=32)
def traits_of(rules: Ruleset) -> frozenset[str]:
    """Words that are true of any table, by which text is marked as only for some.

    They are a house's words, but for the share dealt, and HOUSE or OURS for whose rules they are.
    """
    said = (
        word
        for rule in HOUSE_RULES
        for word, meant in rule.values.items()
        if meant == getattr(rules, rule.field) and rule.field != "penetration"
    )
    return frozenset({*said, "HOUSE" if rules.is_house else "OURS"})
