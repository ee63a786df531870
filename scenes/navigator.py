"""How screens reach each other without importing each other."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Protocol

from game.channels.channel import Channel
from game.club.circuit import Match
from rules.records import Record
from rules.rulesets import Ruleset
from rules.strategy import Cell


class Place(Enum):
    """Somewhere that needs no more than its name to open."""

    LOBBY = auto()
    """Closes every other screen, and leaves any room."""
    SETTINGS = auto()
    TOURNAMENT = auto()
    """The waiting room of a new offline tournament."""
    ONLINE = auto()
    PRACTICE = auto()
    HISTORY = auto()
    STATISTICS = auto()
    QUIT = auto()
    HOUSE = auto()
    """Where a house table is chosen."""
    CLUB = auto()
    """The circuit and the daily deal, over the lobby."""
    TROPHIES = auto()


class Navigator(Protocol):
    """Screens that open above another (settings, help, history) go back by popping themselves."""

    def offers(self, place: Place) -> bool:
        """Whether a place can be reached. A screen shows no way to one that cannot."""

    def go(self, place: Place) -> None: ...

    def help(
        self, cell: Cell | None = None, rules: Ruleset | None = None, topic: str | None = None
    ) -> None:
        """How to play by these rules, or else the open room's. The chart lights any cell given."""

    def resume(self, slot: str) -> None:
        """Go on with the game that is saved in this slot, or else start one."""

    def new_solo(self, guests: int) -> None:
        """A fresh shoe and stack, replacing any solo game under way. It does not ask first."""

    def new_house(self, rules: Ruleset, guests: int) -> None:
        """As `new_solo`, replacing any house game. Guests with no seat are left out."""

    def play_match(self, match: Match) -> None:
        """Replaces any circuit match under way. It does not ask first."""

    def play_daily(self, drop_earlier: bool = False) -> None:
        """Start today's deal, or go on with it. It asks before replacing another day's."""

    def enter_room(self, channel: Channel) -> None:
        """Show a room's waiting room or table, whichever it has reached, in place of all else."""

    def results(self, channel: Channel) -> None:
        """Show how a room's game ended, or how it stands."""

    def replay(
        self,
        record: Record,
        portraits: Sequence[str] | None = None,
        own_seat: int | None = None,
        at_round: int = 1,
    ) -> None:
        """Play a record on the table, above the current screen."""
