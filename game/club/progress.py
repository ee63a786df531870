"""What a player has achieved. It is only ever added to."""

from __future__ import annotations

from datetime import date

from msgspec import Struct

from game.club.circuit import MATCHES, Match
from game.club.occasions import date_words
from game.room.view import RoomView
from game.words import ordinal
from rules.chips import Chips
from rules.standings import standings


class Finish(Struct, frozen=True):
    """How a circuit match or a daily deal ended for the player."""

    room: str
    rank: int | None
    seats: int
    chips: Chips
    ahead_of: tuple[str, ...]
    """This and the next are characters. One who drew level is in neither."""
    behind: tuple[str, ...]

    @classmethod
    def of(cls, view: RoomView, seat: int) -> Finish:
        assert view.table is not None
        rows = {row.seat: row for row in standings(view.table)}
        last = len(rows) + 1
        places = {view.members[n].portrait: row.rank or last for n, row in rows.items()}
        own = rows[seat].rank or last
        ahead_of = tuple(name for name, place in places.items() if own < place)
        behind = tuple(name for name, place in places.items() if own > place)
        return cls(view.id, rows[seat].rank, len(rows), rows[seat].score, ahead_of, behind)

    @property
    def place(self) -> str:
        return f"{ordinal(self.rank)} of {self.seats}" if self.rank else "Unranked"

    def wins(self, match: Match) -> bool:
        return match.rival.character in self.ahead_of and (self.rank == 1 or not match.needs_title)


class Award(Struct, frozen=True):
    """A trophy, as it was won."""

    when: float
    """In seconds since the epoch."""


class Progress(Struct):
    matches: dict[str, list[Finish]] = {}
    """Every finished attempt, by the match's id."""
    dailies: dict[date, Finish] = {}
    """Only first attempts."""
    trophies: dict[str, Award] = {}

    def has_won(self, match: Match) -> bool:
        return any(finish.wins(match) for finish in self.matches.get(match.id, ()))

    def has_title(self, match: Match) -> bool:
        """Whether it was won from first place."""
        return any(one.wins(match) and one.rank == 1 for one in self.matches.get(match.id, ()))

    @property
    def matches_won(self) -> int:
        return sum(map(self.has_won, MATCHES))

    @property
    def next_match(self) -> Match | None:
        """The lowest rung not yet won."""
        return next((match for match in MATCHES if not self.has_won(match)), None)

    def is_open(self, match: Match) -> bool:
        """Up to the rung after the highest win, so that damage to an earlier one shuts nothing."""
        highest = max((one.number for one in MATCHES if self.has_won(one)), default=0)
        return match.number <= highest + 1

    def record_against(self, character: str) -> tuple[int, int]:
        """In circuit matches: how often the player finished ahead, and how often behind."""
        finishes = [finish for attempts in self.matches.values() for finish in attempts]
        ahead = sum(character in finish.ahead_of for finish in finishes)
        return ahead, sum(character in finish.behind for finish in finishes)


def share_text(day: date, finish: Finish) -> str:
    """Nothing of the single rounds: that would tell a friend when to bet big."""
    result = f"{finish.place} with {finish.chips} chips"
    return (
        f"Soft Seventeen daily deal, {date_words(day)}\n{'♛' if finish.rank == 1 else '♠'} {result}"
    )
