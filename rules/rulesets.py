"""The values in which the solo table and the tournament table differ."""

from msgspec import Struct

from rules.chips import Chips

STARTING_STACK = Chips.of(1000)


class Ruleset(Struct, frozen=True, kw_only=True):
    name: str
    max_seats: int
    min_bet: Chips
    max_bet: Chips
    """Binds the opening bet only: doubles and splits may pass it."""
    bet_step: Chips
    max_hands: int
    """For one seat, after splitting."""
    may_sit_out: bool
    """Whether a seat that can afford a bet may go without one."""
    round_limit: int | None
    bet_seconds: int | None
    decision_seconds: int | None

    @property
    def has_title(self) -> bool:
        """A game with a last round is played for a title, and goes on without its humans."""
        return self.round_limit is not None


SOLO = Ruleset(
    name="solo",
    max_seats=5,
    min_bet=Chips.of(5),
    max_bet=Chips.of(500),
    bet_step=Chips.of(5),
    max_hands=2,
    may_sit_out=False,
    round_limit=None,
    bet_seconds=None,
    decision_seconds=None,
)

TOURNAMENT = Ruleset(
    name="tournament",
    max_seats=6,
    min_bet=Chips.of(10),
    max_bet=Chips.of(500),
    bet_step=Chips.of(1),
    max_hands=4,
    may_sit_out=True,
    round_limit=20,
    bet_seconds=20,
    decision_seconds=15,
)

RULESETS = {rules.name: rules for rules in (SOLO, TOURNAMENT)}
