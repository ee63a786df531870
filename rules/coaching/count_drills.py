"""Exercises in keeping the count: a deck to count down, and a discard tray to judge."""

from __future__ import annotations

import math

from msgspec import Struct

from rules.cards import DECK, Card
from rules.chance import Chance
from rules.coaching.counting import hi_lo
from rules.rulesets import Ruleset

HELD_BACK = 4
"""A whole deck always counts to 0. It is the same every time, so that times compare."""

_USUAL_PENETRATION = 75
_LEAST_DEALT = 10
"""Per cent. An emptier tray is no question."""
_LOWEST_TRUE, _HIGHEST_TRUE = -4, 7


class Countdown(Struct, frozen=True):
    shown: tuple[Card, ...]
    held_back: tuple[Card, ...]

    @classmethod
    def deal(cls, chance: Chance) -> Countdown:
        cards = tuple(chance.shuffled(DECK))
        return cls(cards[HELD_BACK:], cards[:HELD_BACK])

    @property
    def count(self) -> int:
        return sum(map(hi_lo, self.shown))


class Tray(Struct, frozen=True):
    """A shoe that is partly dealt, and its running count."""

    decks: int
    discards: int
    running: int

    @classmethod
    def deal(cls, rules: Ruleset, chance: Chance) -> Tray:
        """This room shuffles too early to count, so its shoe is dealt as deep as a casino's."""
        shares = _LEAST_DEALT, rules.penetration or _USUAL_PENETRATION
        least, most = (rules.shoe_size * share // 100 for share in shares)
        discards = least + chance.below(most - least + 1)
        left = rules.decks - discards / len(DECK)
        # Few discards cannot have made a large count.
        lowest = max(round(_LOWEST_TRUE * left), -(discards // 2))
        highest = min(round(_HIGHEST_TRUE * left), discards // 2)
        running = chance.choice([count for count in range(lowest, highest + 1) if count])
        return cls(rules.decks, discards, running)

    @property
    def decks_left(self) -> float:
        return self.decks - self.discards / len(DECK)

    @property
    def step(self) -> float:
        """How finely a player judges: by half decks, or by quarters with one or two decks."""
        return 0.5 if self.decks > 2 else 0.25

    @property
    def nearest(self) -> float:
        return max(round(self.decks_left / self.step), 1) * self.step

    def is_fair_estimate(self, decks: float) -> bool:
        """A pile that lies between two steps may be read as either."""
        return decks > 0 and abs(decks - self.decks_left) <= min(self.step, self.decks / 6)

    def true_count(self, decks: float) -> int:
        """Rounded down, so that it reaches an index only when the exact count does."""
        return math.floor(self.running / decks)

    def is_fair_true_count(self, answer: float, decks: float) -> bool:
        """Books also round towards 0, to the nearest, or to a half. `decks` is the estimate."""
        return any(
            answer in (math.floor(exact), math.trunc(exact)) or abs(answer - exact) <= 0.5
            for exact in (self.running / decks, self.running / self.decks_left)
        )
