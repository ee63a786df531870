"""Houses to start from: rules that are often dealt together, under names of our own."""

from typing import NamedTuple

from rules.houses import house_words, parse_house
from rules.rulesets import Ruleset


class Preset(NamedTuple):
    name: str
    words: str
    """As `house_words` spells them."""
    about: str

    @property
    def rules(self) -> Ruleset:
        return parse_house(self.words)


PRESETS = (
    Preset("The Boulevard", "6D H17", "The everyday shoe game"),
    Preset("The Grand Salon", "6D RSA LS", "Generous, with surrender"),
    Preset("The Back Room", "2D H17 65%", "Two decks, for counters"),
    Preset("The Steamer", "8D H17 LS 80%", "Eight decks, with surrender"),
    Preset("The Continental", "6D D9 ENHC", "European: no hole card"),
    Preset("The Neon Mile", "1D H17 6:5 NDAS 60%", "One deck, but pays 6 to 5"),
)


def preset_of(rules: Ruleset) -> Preset | None:
    words = house_words(rules) if rules.is_house else None
    return next((preset for preset in PRESETS if preset.words == words), None)
