"""A ladder of short matches through the club, each against one character in particular."""

from msgspec import Struct

from game.room.bots.characters import CHARACTERS
from game.room.bots.policy import Level
from rules.rulesets import STARTING_STACK

EASY, NORMAL, EXPERT = Level.EASY, Level.NORMAL, Level.EXPERT


class Opponent(Struct, frozen=True):
    character: str
    level: Level
    stack: int = STARTING_STACK.whole

    @property
    def name(self) -> str:
        return CHARACTERS[self.character].name


class Match(Struct, frozen=True):
    id: str
    """It is stored, so it never changes."""
    name: str
    twist: str
    rounds: int
    opponents: tuple[Opponent, ...]
    """The first is the one to beat."""
    stack: int = STARTING_STACK.whole
    reward: str = ""
    """A card back."""
    needs_title: bool = False
    """Where rivals often go broke, betting the least would be enough to outlast just one."""

    @property
    def rival(self) -> Opponent:
        return self.opponents[0]

    @property
    def goal(self) -> str:
        if self.needs_title:
            return f"Take the title from {self.rival.name}"
        return f"Finish ahead of {self.rival.name}"

    @property
    def short_goal(self) -> str:
        return "Finish first" if self.needs_title else f"Beat {self.rival.name}"

    @property
    def number(self) -> int:
        return MATCHES.index(self) + 1


def _all(level: Level, *characters: str, stack: int = STARTING_STACK.whole) -> tuple[Opponent, ...]:
    return tuple(Opponent(character, level, stack) for character in characters)


MATCHES = (
    Match(
        "cloakroom",
        "The Cloakroom",
        "One on one. Basil hardly bets, so one good hand may be enough.",
        5,
        _all(EASY, "basil"),
        reward="fans",
    ),
    Match(
        "bar",
        "The Long Bar",
        "A noisy crowd of five. Never mind who leads: watch Marlowe.",
        5,
        _all(EASY, "marlowe", "zelda", "odette", "hugo"),
    ),
    Match(
        "parlour",
        "The Parlour",
        "You start 350 ahead, and Zelda will come for it at the end. How much dare you risk?",
        5,
        _all(NORMAL, "zelda"),
        stack=1350,
        reward="stars",
    ),
    Match(
        "kitchen",
        "The Kitchen",
        "Pocket money: 150 chips each. Keep enough in hand to double or split.",
        5,
        _all(EASY, "hugo", stack=150),
        stack=150,
    ),
    Match(
        "ballroom",
        "The Ballroom",
        "A full table. Odette starts 100 behind, but she lets her winnings ride.",
        10,
        (Opponent("odette", NORMAL, 900), *_all(EASY, "marlowe", "basil", "zelda", "ines")),
        reward="chevrons",
    ),
    Match(
        "library",
        "The Library",
        "A long, quiet duel. Vera bets small for five rounds, and then pounces if she is behind.",
        10,
        _all(NORMAL, "vera"),
    ),
    Match(
        "office",
        "The Back Office",
        "Your first expert. Marlowe has given up his one bet, and now bets from the standings.",
        5,
        _all(EXPERT, "marlowe"),
        reward="waves",
    ),
    Match(
        "terrace",
        "The Terrace",
        "Ines starts 150 ahead, and bets big. Chase her, or wait for her to fall?",
        5,
        (Opponent("ines", NORMAL, 1150), Opponent("marlowe", NORMAL)),
    ),
    Match(
        "roof",
        "The Roof Garden",
        "An expert with a head start of 300. You will need the right bet at the right moment.",
        10,
        (Opponent("hugo", EXPERT, 1300), *_all(NORMAL, "ines", "zelda")),
    ),
    Match(
        "cellar",
        "The Cellar",
        "Three experts, and 300 chips each. One bet can be all you have, and only first will do.",
        5,
        _all(EXPERT, "odette", "zelda", "basil", stack=300),
        stack=300,
        reward="skyline",
        needs_title=True,
    ),
    Match(
        "vault",
        "The Vault",
        "5,000 chips each, so three experts can bet the limit every round. Only first will do.",
        5,
        _all(EXPERT, "basil", "ines", "odette", stack=5000),
        stack=5000,
        needs_title=True,
    ),
    Match(
        "top-table",
        "The Top Table",
        "Five experts, level stacks and no favours. Vera has never given up this chair.",
        10,
        _all(EXPERT, "vera", "hugo", "ines", "marlowe", "odette"),
        reward="crown",
        needs_title=True,
    ),
)
MATCH_BY_ID = {match.id: match for match in MATCHES}
