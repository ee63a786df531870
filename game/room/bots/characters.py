"""The AI characters, and the policy that each plays at each level."""

from dataclasses import dataclass

from game.room.bots import insurance, styles
from game.room.bots.expert.policy import Expert
from game.room.bots.levels import Easy, Normal
from game.room.bots.policy import Level, Policy


@dataclass(frozen=True)
class Character:
    id: str
    name: str
    style: str
    """A few words for the waiting room."""

    def style_at(self, level: Level, has_title: bool = True) -> str:
        """With a title at stake, an expert's bets follow the standings and not its style."""
        return "Bets by the standings" if level is Level.EXPERT and has_title else self.style


_CAST = (
    (Character("marlowe", "Marlowe", "The same bet, every time"), Normal(styles.steady, 1)),
    (
        Character("odette", "Odette", "Lets her winnings ride"),
        Normal(styles.let_it_ride, 2, insurance.when_riding),
    ),
    (
        Character("basil", "Basil", "Thrifty to a fault"),
        Normal(styles.thrifty, 1, insurance.always),
    ),
    (
        Character("zelda", "Zelda", "Bets on a whim"),
        Normal(styles.whimsical, 2, insurance.on_a_whim),
    ),
    (Character("ines", "Ines", "Bold, with big bets"), Normal(styles.bold, 3)),
    (
        Character("hugo", "Hugo", "A fixed share of his stack"),
        Normal(styles.fixed_share, 2, insurance.by_the_tens),
    ),
    (
        Character("vera", "Vera", "Small, until it matters"),
        Normal(styles.patient, 5, insurance.by_the_count),
    ),
)

CHARACTERS = {character.id: character for character, _ in _CAST}
_HABITS = {character.id: habits for character, habits in _CAST}


def policy_for(character_id: str, level: Level) -> Policy:
    """How this character plays at this level, at either table."""
    normal = _HABITS[character_id]
    if level is Level.EASY:
        return Easy(normal.style, normal.insures)
    return normal if level is Level.NORMAL else Expert(normal.style)
