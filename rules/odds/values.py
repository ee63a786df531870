"""What each action is worth, and how the dealer's hand will end.

NumPy is imported by the first calculation, so a launch never waits for it. The functions keep
no state but bounded, read-only tables, and any thread may call them.
"""

from msgspec import Struct

from rules.hands import DEALER_STANDS_ON, Action
from rules.odds.position import Counts, Position
from rules.settlement import NATURAL_PAYS


class Showdown(Struct, frozen=True):
    """The chances of a hand against the dealer's."""

    win: float
    push: float
    lose: float


class DealerOdds(Struct, frozen=True):
    """The chances of the dealer's final total, given no natural."""

    stands: tuple[float, ...]
    """On 17, 18, 19, 20 and 21."""
    bust: float

    def against(self, total: int) -> Showdown:
        """For a player who stands on this total, of 21 or less."""
        chances = list(enumerate(self.stands, DEALER_STANDS_ON))
        return Showdown(
            win=self.bust + sum(chance for dealer, chance in chances if dealer < total),
            push=sum(chance for dealer, chance in chances if dealer == total),
            lose=sum(chance for dealer, chance in chances if dealer > total),
        )


def action_values(position: Position) -> dict[Action, float]:
    """For each legal action, the net chips per chip staked on the hand, with best play after."""
    from rules.odds.play import START, solve
    from rules.odds.split import split_value

    if position.is_natural:
        return {Action.STAND: NATURAL_PAYS}
    play = solve(position.hand, position.up, position.unseen)
    nets = {
        Action.STAND: play.stand[START],
        Action.HIT: play.hit[START],
        Action.DOUBLE: play.double[START],
    }
    if Action.SPLIT in position.actions:
        nets[Action.SPLIT] = split_value(position)
    return {action: float(nets[action] / play.no_natural[START]) for action in position.actions}


def dealer_odds(unseen: Counts, up: int) -> DealerOdds:
    """If the dealer plays the hand out from these cards, which must be enough to finish it."""
    import numpy as np

    from rules.odds.dealer import final_chances

    chances = final_chances(np.array([unseen]), up)[0].tolist()
    no_natural = sum(chances)
    *stands, bust = (chance / no_natural for chance in chances)
    return DealerOdds(tuple(stands), bust)
