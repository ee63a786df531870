"""What a table's rules are worth to the house."""

from functools import lru_cache

from rules.odds.openings import openings_for, playing_rules
from rules.odds.position import changed, natural_chance, unseen_after
from rules.rulesets import Ruleset


def house_edge(rules: Ruleset) -> float:
    """The share of the bet lost on a shoe's first round, with the best play and no insurance.

    The first call is too slow for a frame to wait for. It does most of the chart's work too.
    """
    lost, naturals_paid = _lost_and_naturals_paid(playing_rules(rules))
    return lost - naturals_paid * rules.natural_net


@lru_cache(maxsize=512)
def _lost_and_naturals_paid(rules: Ruleset) -> tuple[float, float]:
    """What the rounds with no natural of the player's lose, and how often a natural is paid."""
    shoe = unseen_after((), rules.decks)
    lost = naturals_paid = 0.0
    for opening in openings_for(rules):
        unseen = shoe
        for card in (*opening.hand, opening.up):
            unseen = changed(unseen, card, -1)
        natural = natural_chance(unseen, opening.up)
        dealt = opening.chance / (1 - natural) if rules.has_hole_card else opening.chance
        if opening.values:
            ended_by_peek = dealt - opening.chance
            lost += ended_by_peek - opening.chance * max(opening.values.values())
        else:
            naturals_paid += dealt * (1 - natural)
    return lost, naturals_paid
