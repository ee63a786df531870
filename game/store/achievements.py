"""Watches games as they are saved for whatever adds to the player's progress."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from game.club import trophies
from game.club.circuit import Match
from game.club.occasions import occasion_of
from game.club.progress import Award, Finish, Progress
from game.club.trophies import TROPHY_BY_ID, Trophy
from game.room.view import RoomView
from game.store.feats import DAILY, MATCH, TROPHY, Feat, count_feat
from game.store.history import room_game_of


class _News(Struct, frozen=True):
    trophy: Trophy
    round: int | None
    """None if it was won by a whole game, or away from a table."""


class Achievements:
    """`keep` is handed each new row. The rows are read only when first wanted."""

    def __init__(
        self,
        read: Callable[[], list[Feat]],
        keep: Callable[[Feat], None],
        clock: Callable[[], float],
    ) -> None:
        self._read, self._keep, self._clock = read, keep, clock
        self._feats: dict[tuple[str, str], Feat] = {}
        self._progress: Progress | None = None
        self._news: list[_News] = []
        self._judged = "", 0

    @property
    def progress(self) -> Progress:
        if self._progress is None:
            feats = self._read()
            self._progress = Progress()
            for feat in feats:
                self._count(feat)
        return self._progress

    @property
    def in_hand(self) -> list[Feat]:
        """The rows known so far, which a damaged file therefore cannot lose."""
        return list(self._feats.values())

    def follow_game(self, view: RoomView, seat: int) -> None:
        game, judged = self._judged
        latest = view.ledger.rounds_played
        first = judged + 1 if game == room_game_of(view) else latest
        self._judged = room_game_of(view), latest
        for number in range(max(first, view.ledger.oldest_round), latest + 1):
            self._award(trophies.won_in_round(view, seat, number), number)
        if view.is_over and view.rules.has_title:
            self._finish(view, seat)

    def follow_drill(self, streak: int) -> None:
        if streak >= trophies.DRILL_STREAK:
            self._award(["drill"])

    def take_news(self, rounds_shown: int | None = None) -> list[Trophy]:
        """Trophies yet to be announced. A table says how many rounds its viewer has seen end."""
        due = [
            news
            for news in self._news
            if rounds_shown is None or (news.round is not None and news.round <= rounds_shown)
        ]
        self._news = [news for news in self._news if news not in due]
        return [news.trophy for news in due]

    def put_back(self, unread: Iterable[Trophy]) -> None:
        self._news[:0] = [_News(trophy, 0) for trophy in unread]

    def _finish(self, view: RoomView, seat: int) -> None:
        occasion = occasion_of(view.id)
        if isinstance(occasion, Match):
            self._add(Feat.of(MATCH, view.id, Finish.of(view, seat)))
        elif occasion:
            self._add(Feat.of(DAILY, occasion.isoformat(), Finish.of(view, seat)))
        if not self._is_replayed_deal(view):
            self._award(trophies.won_in_game(view, seat))
        self._award(trophies.won_by_progress(self.progress))

    def _is_replayed_deal(self, view: RoomView) -> bool:
        """Its cards are known, so winning it proves nothing."""
        day = occasion_of(view.id)
        first = None if day is None or isinstance(day, Match) else self.progress.dailies.get(day)
        return first is not None and first.room != view.id

    def _award(self, won: Iterable[str], at_round: int | None = None) -> None:
        for name in won:
            if self._add(Feat.of(TROPHY, name, Award(self._clock()))):
                self._news.append(_News(TROPHY_BY_ID[name], at_round))

    def _add(self, feat: Feat) -> bool:
        is_new = self._count(feat)
        if is_new:
            self._keep(feat)
        return is_new

    def _count(self, feat: Feat) -> bool:
        progress = self.progress
        if (feat.kind, feat.name) in self._feats or not feat.is_sound:
            return False
        self._feats[feat.kind, feat.name] = feat
        count_feat(progress, feat)
        return True
