"""Each of a house's rules in plain words, for the picker and the help."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.houses import HOUSE_RULES, HouseRule
from rules.rulesets import Ruleset


class Term(NamedTuple):
    label: str
    meanings: Mapping[str, str]
    """By the players' word. A rule that is only a number needs none."""

    def option(self, word: str) -> str:
        return f"{self.meanings[word]} · {word}" if word in self.meanings else word


TERMS = {
    "decks": Term("Decks", {}),
    "hits_soft_17": Term("Dealer’s soft 17", {"S17": "Stands", "H17": "Hits"}),
    "natural_pays": Term("Blackjack pays", {"3:2": "15 on 10", "6:5": "12 on 10"}),
    "double_totals": Term("Double on", {"DOA": "Any two", "D9": "9 to 11", "D10": "10 or 11"}),
    "doubles_after_split": Term("Double after split", {"DAS": "Yes", "NDAS": "No"}),
    "max_hands": Term("Split to", {f"SP{hands}": f"{hands} hands" for hands in (2, 3, 4)}),
    "resplits_aces": Term("Split aces again", {"NRSA": "No", "RSA": "Yes"}),
    "has_surrender": Term("Surrender", {"NS": "No", "LS": "After the peek"}),
    "has_hole_card": Term("Hole card", {"PEEK": "Dealer peeks", "ENHC": "None"}),
    "penetration": Term("Shuffle after", {}),
}
"""By the field of `Ruleset`."""

_SHARE_STEP = 5


def options_for(rule: HouseRule, rules: Ruleset) -> dict[str, str]:
    """Labels by word. Shares go in fives, and a typed one takes the place of the nearest."""
    words = list(rule.values)
    if rule.field == "penetration":
        chosen = rule.word_in(rules)
        nearest = round(words.index(chosen) / _SHARE_STEP)
        words = words[::_SHARE_STEP]
        words[nearest] = chosen
    return {word: TERMS[rule.field].option(word) for word in words}


def words_with(rules: Ruleset, changed: HouseRule, word: str) -> str:
    """A house's words, with one rule changed."""
    return " ".join(word if rule is changed else rule.word_in(rules) for rule in HOUSE_RULES)
