"""The lengths and clocks that a tournament's host may choose."""

from enum import StrEnum

from msgspec import structs

from rules.rulesets import TOURNAMENT, Ruleset

ROUND_CHOICES = (5, 10, 20)


class Clocks(StrEnum):
    USUAL = "usual"
    RELAXED = "relaxed"
    OFF = "off"
    """Offline only: with other people, a table must not wait for ever."""

    @property
    def seconds(self) -> tuple[int | None, int | None]:
        """To bet, and to decide."""
        usual = TOURNAMENT.bet_seconds, TOURNAMENT.decision_seconds
        return {"usual": usual, "relaxed": (40, 30), "off": (None, None)}[self]

    @classmethod
    def of(cls, rules: Ruleset) -> "Clocks":
        seconds = rules.bet_seconds, rules.decision_seconds
        return next((clocks for clocks in cls if clocks.seconds == seconds), cls.USUAL)


def tournament_rules(rounds: int, clocks: Clocks = Clocks.USUAL) -> Ruleset:
    bet, decision = clocks.seconds
    return structs.replace(
        TOURNAMENT, round_limit=rounds, bet_seconds=bet, decision_seconds=decision
    )


ONLINE_CLOCKS = (Clocks.USUAL, Clocks.RELAXED)
ONLINE_RULESETS = frozenset(
    tournament_rules(rounds, clocks) for rounds in ROUND_CHOICES for clocks in ONLINE_CLOCKS
)
