"""How each face takes what the viewer has just been shown."""

from typing import NamedTuple

from game.room.events import Event
from game.room.winnings import BIG_WIN
from rules.chips import NO_CHIPS
from rules.events import CardDealt, HandSettled, RoundEnded
from rules.hands import Outcome
from rules.standings import leaders
from rules.view import Phase, TableView
from scenes.table.stage import Part, Stage
from sprites.moods import Mood
from sprites.tween import Tween, linear, there_and_back

MOOD_SECONDS = 2.4
DEALER_MOODS = Mood.SHOCKED, Mood.GLAD
_MOVE_SECONDS = 0.6
_RISES = {Mood.THRILLED: 16, Mood.GLAD: 5, Mood.SHOCKED: -7, Mood.CROSS: -7}


class _Reaction(NamedTuple):
    mood: Mood
    since: float


def dealer_mood(table: TableView) -> Mood | None:
    if table.phase not in (Phase.DEALER, Phase.SETTLED):
        return None
    return Mood.SHOCKED if table.dealer.is_bust else Mood.GLAD if table.dealer.is_natural else None


class Reactions(Part):
    """The plates ask it for each seat's face."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.restart()

    def restart(self) -> None:
        self._reactions: dict[int, _Reaction] = {}
        self._leaders = leaders(self.stage.table) if self.stage.table.round > 1 else []
        self._is_moving = False

    @property
    def state(self) -> object:
        """It changes whenever any face would look different."""
        return [(seat, one.mood, self.rise(seat)) for seat, one in self._reactions.items()]

    def mood(self, seat: int) -> Mood | None:
        return self._reactions[seat].mood if seat in self._reactions else None

    def rise(self, seat: int) -> float:
        """How far a portrait has jumped, or slumped. With reduced motion only its face changes."""
        if seat not in self._reactions or self.stage.is_calm:
            return 0
        mood, since = self._reactions[seat]
        t = Tween(since, _MOVE_SECONDS, linear).progress(self.stage.time)
        return _RISES.get(mood, 0) * there_and_back(2 * t % 1 if mood is Mood.THRILLED else t)

    def notice(self, event: Event) -> None:
        table = self.stage.table
        match event:
            case CardDealt(seat, hand) if table.seats[seat].hands[hand].is_natural:
                self._react(seat, Mood.THRILLED)
            case HandSettled(seat, _, Outcome.BUST):
                self._react(seat, Mood.SHOCKED)
            case HandSettled(seat) if not table.seats[seat].in_play:
                if (net := table.seats[seat].net) > NO_CHIPS:
                    self._react(seat, Mood.THRILLED if net >= BIG_WIN else Mood.GLAD)
                elif net:
                    self._react(seat, Mood.GLUM)
            case RoundEnded() if table.rules.has_title:
                before, self._leaders = self._leaders, leaders(table)
                for seat in set(before) ^ set(self._leaders) if before else ():
                    self._react(seat, Mood.CROSS if seat in before else Mood.THRILLED)

    def update(self) -> None:
        now, was_moving = self.stage.time, self._is_moving
        ages = {seat: now - one.since for seat, one in self._reactions.items()}
        self._is_moving = any(age < _MOVE_SECONDS for age in ages.values())
        over = [seat for seat, age in ages.items() if age >= MOOD_SECONDS]
        for seat in over:
            del self._reactions[seat]
        if over or (was_moving and not self.stage.is_calm):
            self.stage.screen.invalidate()

    def _react(self, seat: int, mood: Mood) -> None:
        self._reactions[seat] = _Reaction(mood, self.stage.time)
