"""What damage cost, and how the player is told."""

from msgspec import Struct

from game.words import counted


class Losses(Struct):
    rounds_kept: int = 0
    rounds_lost: int = 0
    may_be_more: bool = False
    """The count of rounds is itself damaged."""
    split_games: int = 0
    nameless_games: int = 0
    resumed: list[str] = []
    """This and the next are slots whose saves were lost."""
    ended: list[str] = []
    tallies: bool = False
    scores: bool = False
    streak: bool = False
    feats: bool = False

    def __str__(self) -> str:
        if self.may_be_more and not (self.rounds_kept or self.rounds_lost):
            return "No game in it could be read, so the history starts again."
        others = self._others()
        if self.rounds_lost or self.may_be_more:
            return " ".join([self._rounds(), *others])
        kept = f"Your history of {counted(self.rounds_kept, 'round')} is whole."
        opening = "No round was lost." if others else "Nothing was lost."
        return " ".join([opening, *[kept] * bool(self.rounds_kept), *others])

    def _rounds(self) -> str:
        kept, lost = _rounds_were(self.rounds_kept), _rounds_were(self.rounds_lost)
        if not self.rounds_lost:
            return f"{kept} recovered. There may have been more."
        return f"{'At least ' if self.may_be_more else ''}{lost} lost, and {kept} recovered."

    def _others(self) -> list[str]:
        sentences = []
        if self.split_games:
            games = "A game" if self.split_games == 1 else f"Each of {self.split_games:,} games"
            sentences.append(f"{games} with a gap in it is now listed in parts.")
        if self.nameless_games:
            sentences.append(
                f"The players’ names in {counted(self.nameless_games, 'game')} were lost."
            )
        sentences += [
            f"Your {slot} game goes on from its last finished round, with the same chips "
            "and a reshuffled shoe."
            for slot in self.resumed
        ]
        sentences += [f"If a {slot} game was under way, it was lost." for slot in self.ended]
        if self.tallies:
            sentences.append("Any tallies from Practice were lost.")
        if self.scores:
            sentences.append("Some scores from Practice may have been lost.")
        if self.feats:
            sentences.append("Some trophies, or results from the club, may have been lost.")
        if self.streak:
            sentences.append("Your best streak in Practice was lost.")
        return sentences


def _rounds_were(count: int) -> str:
    return f"{counted(count, 'round')} {'was' if count == 1 else 'were'}"
