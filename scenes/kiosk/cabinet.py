"""What outlasts a visit, for the kiosk's screens to show."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date

from game.room.view import RoomView
from game.store.kiosk_book import KioskBook, Score
from rules.formats import Clocks, tournament_rules
from rules.standings import standings
from scenes.kiosk.venue import Venue

ARCADE_NAME = "Three-minute game"
ARCADE_ROUNDS = 9
"""Three minutes, at 5 s for each bet and decision."""
ARCADE = tournament_rules(ARCADE_ROUNDS, Clocks.RELAXED)
"""The clocks leave a newcomer time to read the lessons."""


@dataclass(frozen=True, slots=True)
class PhoneInvitation:
    link: str
    address: str
    """To type, in place of scanning."""
    is_shared: bool
    """False if only this computer can follow it."""


@dataclass
class Cabinet:
    venue: Venue = field(default_factory=Venue)
    book: KioskBook = field(default_factory=lambda: KioskBook(None))
    today: Callable[[], date] = date.today
    invitation: PhoneInvitation | None = None
    """Set while a phone could take a seat."""

    @property
    def best(self) -> tuple[Score, ...]:
        return self.book.best(self.today())

    @property
    def best_on_phones(self) -> tuple[Score, ...]:
        return self.book.best(self.today(), on_phones=True)

    def count_visits(self, count: int) -> None:
        if count:
            self.book.count_visits(count, self.today())

    def enter_scores(self, view: RoomView, name: str = "") -> None:
        """Of the players who bet at all, and have chips left. A lone one may be given a `name`."""
        assert view.table is not None
        for row in standings(view.table):
            member = view.members[row.seat]
            if row.rank and not member.is_ai and row.score >= view.rules.min_bet:
                score = Score(name or member.name, member.portrait, row.score.halves)
                self.book.enter(score, self.today(), on_phones=view.rules != ARCADE)
