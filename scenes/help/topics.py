"""The help's words, read from ``topics.toml`` and fitted to a table's rules."""

import tomllib
from functools import cache, lru_cache
from pathlib import Path

import msgspec
from msgspec import Struct

from game.captions import table_title
from game.words import counted
from rules.cards import parse_cards
from rules.chips import DENOMINATIONS, Chips
from rules.hands import Hand
from rules.houses import HOUSE_RULES, house_words, traits_of
from rules.rulesets import SOLO, Ruleset
from rules.settlement import pay_words, settle
from scenes.house.terms import TERMS

FACE_DOWN = "??"

_TOTALS = {(9, 10, 11): "9, 10 or 11", (10, 11): "10 or 11"}
_AFTER_SPLIT = {True: "even after a split, unless you split aces", False: "but not after a split"}
_DRAWS = {
    True: "draws below 17 and on soft 17, and stands on the rest",
    False: "draws below 17 and stands on any 17, soft ones too",
}


class Example(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    hands: list[str]
    note: str


class Topic(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    heading: str
    points: list[str]
    examples: list[Example] = []
    table: list[list[str]] = []
    """The first row names the columns."""
    keys: list[tuple[str, str]] = []
    chart: bool = False


@lru_cache(maxsize=4)
def topics(rules: Ruleset = SOLO) -> list[Topic]:
    fitted = _fitted(_source(), traits_of(rules), _facts(rules))
    return msgspec.convert(fitted, list[Topic])


@cache
def _source() -> object:
    return tomllib.loads(Path(__file__).with_name("topics.toml").read_text("utf-8"))["topics"]


def _fitted(part: object, traits: frozenset[str], facts: dict[str, object]) -> object:
    """With its blanks filled, and without the items that are for other tables."""
    match part:
        case dict():
            return {key: _fitted(value, traits, facts) for key, value in part.items()}
        case list():
            return [_fitted(item, traits, facts) for item in part if _needs(item) <= traits]
        case str():
            return part.rpartition("] ")[2].format_map(facts)
    return part


def _needs(item: object) -> set[str]:
    """The words in square brackets before an item's first text."""
    match item:
        case dict():
            return _needs(next(iter(item.values())))
        case list():
            return _needs(item[0])
        case str() if item.startswith("["):
            return set(item[1 : item.index("]")].split())
    return set()


def _facts(rules: Ruleset) -> dict[str, object]:
    def natural_on(bet: int) -> Chips:
        return settle(Hand.of(parse_cards("As Ks"), Chips.of(bet)), Hand(), rules)[1]

    totals = rules.double_totals
    facts: dict[str, object] = {
        "doubles": f"two cards that total {_TOTALS[totals]}" if totals else "any two cards",
        "after_split": _AFTER_SPLIT[rules.doubles_after_split],
        "draws": _DRAWS[rules.hits_soft_17],
        "extras": "Insure, surrender" if rules.has_surrender else "Insurance",
        "title": table_title(rules),
        "shoe": counted(rules.decks, "deck"),
        "share": rules.penetration,
        "hands": rules.max_hands,
        "pays": pay_words(rules),
        "wins_on_5": natural_on(5),
        "wins_on_20": natural_on(20),
        "back_on_20": natural_on(20) + Chips.of(20),
        "chips": sum(value % rules.bet_step.whole == 0 for value in DENOMINATIONS),
    }
    if rules.is_house:
        facts["words"] = house_words(rules)
        for rule in HOUSE_RULES:
            term = TERMS[rule.field]
            facts[rule.field] = term.label, term.option(rule.word_in(rules))
    return facts
