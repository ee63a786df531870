"""What each action is worth, and how the dealer's hand will end.

NumPy is imported by the first calculation, so a launch never waits for it. The functions keep
no state but bounded, read-only tables, and any thread may call them.
"""

from msgspec import Struct

from rules.hands import ACE, DEALER_STANDS_ON, Action
from rules.odds.position import (
    NATURAL_PARTNER,
    Counts,
    Position,
    can_run_out,
    natural_chance,
    seen_before,
)
from rules.rulesets import SOLO, Ruleset
from rules.settlement import INSURANCE_PAYS

SURRENDER_NET = -0.5
INSURANCE_STAKE = 0.5
"""Both for each chip of the opening bet."""


class Showdown(Struct, frozen=True):
    """The chances of a hand against the dealer's."""

    win: float
    push: float
    lose: float


class DealerOdds(Struct, frozen=True):
    """The chances of the dealer's final total, given that any peek found no natural."""

    stands: tuple[float, ...]
    """On 17, 18, 19, 20 and 21."""
    bust: float
    natural: float = 0.0
    """Only where the dealer has no hole card. It is not counted among the 21s."""

    def against(self, total: int) -> Showdown:
        """For a player who stands on this total, of 21 or less."""
        chances = list(enumerate(self.stands, DEALER_STANDS_ON))
        return Showdown(
            win=self.bust + sum(chance for dealer, chance in chances if dealer < total),
            push=sum(chance for dealer, chance in chances if dealer == total),
            lose=self.natural + sum(chance for dealer, chance in chances if dealer > total),
        )


def action_values(position: Position) -> dict[Action, float]:
    """For each legal action, the net chips per chip staked on the hand, with best play after.

    After a peek they are given no natural, and with no hole card they count the natural's cost.
    Insurance is valued by itself, for each chip of the opening bet.
    """
    if position.offers_insurance:
        return {Action.INSURE: insurance_value(position.second_card_from), Action.DECLINE: 0.0}
    if position.is_natural:
        return {Action.STAND: _natural_value(position)}

    from rules.odds.decision import playing_values

    values = playing_values(position) | {Action.SURRENDER: SURRENDER_NET}
    return {action: values[action] for action in position.actions}


def insurance_value(unseen: Counts) -> float:
    """Under an ace, for each chip of the opening bet."""
    return INSURANCE_STAKE * ((1 + INSURANCE_PAYS) * natural_chance(unseen, ACE) - 1)


def _natural_value(position: Position) -> float:
    rules = position.rules
    pushes = 0 if rules.has_hole_card else natural_chance(position.second_card_from, position.up)
    return rules.natural_net * (1 - pushes)


def dealer_odds(
    unseen: Counts, up: int, rules: Ruleset = SOLO, discards: Counts = ()
) -> DealerOdds:
    """If the dealer plays the hand out from these cards.

    They must be enough to finish it, except at a house table, which goes on with the discards.
    """
    import numpy as np

    from rules.odds.dealer import final_chances
    from rules.odds.last_cards import LastCards

    if rules.is_house and can_run_out(unseen, up):
        last_cards = LastCards(up, discards or seen_before(unseen, up, rules), rules)
        chances = last_cards.final_chances(unseen).tolist()
    else:
        chances = final_chances(np.array([unseen]), up, rules)[0].tolist()
    no_natural = sum(chances)
    if not rules.has_hole_card:
        natural = max(1 - no_natural, 0.0) if up in NATURAL_PARTNER else 0.0
        return DealerOdds(tuple(chances[:-1]), chances[-1], natural)
    *stands, bust = (chance / no_natural for chance in chances)
    return DealerOdds(tuple(stands), bust)
