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
from sprites.tween import there_and_back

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
        self.faces: dict[int, tuple[Mood, int]] = {}
        """By seat, a mood and how far it has lifted the portrait. A new one for each change."""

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
        if not (self._reactions or self.faces):
            return
        now = self.stage.time
        self._reactions = {
            seat: one for seat, one in self._reactions.items() if now - one.since < MOOD_SECONDS
        }
        faces = {seat: (one.mood, self._rise(one, now)) for seat, one in self._reactions.items()}
        if faces != self.faces:
            self.faces = faces
            self.stage.screen.invalidate()

    def _rise(self, reaction: _Reaction, now: float) -> int:
        """A jump, or a slump. With reduced motion only the face changes."""
        t = (now - reaction.since) / _MOVE_SECONDS
        if t >= 1 or self.stage.is_calm:
            return 0
        hop = 2 * t % 1 if reaction.mood is Mood.THRILLED else t
        return round(_RISES.get(reaction.mood, 0) * there_and_back(hop))

    def _react(self, seat: int, mood: Mood) -> None:
        self._reactions[seat] = _Reaction(mood, self.stage.time)
