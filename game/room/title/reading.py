"""What the bets so far say about how each seat will go on betting."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from game.room.bots.expert.chase import Rival, Tactics, wished_bet
from game.room.bots.expert.fitted import TACTICS
from game.room.bots.expert.forecast import Odds, mix
from game.room.bots.expert.policy import STYLE_SHOWS_UNTIL
from game.room.bots.levels import CHASE_MARGIN
from game.room.bots.policy import rounds_left
from game.room.title.kinds import KINDS, MOST_CLOSING_ROUNDS, UNLIKELY, Kind
from rules.view import TableView

USUAL_BETS = (10, 10, 25, 25, 40, 50, 100)
"""Stand in for the habit of a seat that has not shown one."""

_TABLES = ((0.3, 0.995), (0.45, 0.005), (0.25, 0.25))
"""How often a table's bots are all experts, none or a few; and the share of experts at each."""
_HABIT_MEMORY = 12
_WIDEST_TRACE = 28
"""The most that an expert's style adds to the minimum while it waits."""
_AS_PLANNED, _AS_ANSWER, _AS_TRACE = 0.95, 0.7, 0.15
"""The chance of an expert's very bet, of a closing answer, and of any one trace of style."""
_CERTAIN = 1e6


@dataclass(frozen=True, slots=True)
class Habits:
    bets: tuple[int, ...] = ()
    """Its latest bets that did not answer the standings."""
    expert_evidence: float = 1.0
    """A likelihood ratio."""
    kinds: tuple[float, ...] = tuple(kind.prior for kind in KINDS)
    """The chance of each of `KINDS`, if it is no expert."""

    @property
    def closing_rounds(self) -> Odds:
        kinds = zip(self.kinds, KINDS, strict=True)
        return mix((chance, {kind.closing_rounds: 1.0}) for chance, kind in kinds)


@dataclass(frozen=True, slots=True)
class Reading:
    """Start with `Reading()`, and pass it each round's bets with `after`."""

    seats: tuple[Habits, ...] = ()
    latest: tuple[int, ...] = ()
    """The bets of the round before."""

    def of(self, seat: int) -> Habits:
        return self.seats[seat] if self.seats else Habits()

    def after(self, view: TableView) -> Reading:
        """With the bets of the round on the table. Call it once a round."""
        seats = tuple(self._learn(view, seat) for seat in range(len(view.seats)))
        return Reading(seats, tuple(seat.bet.whole for seat in view.seats))

    def expert_chances(self, view: TableView) -> list[float]:
        """The chance that each seat bets as the expert does. A player is taken to."""
        evidence = [self.of(number).expert_evidence for number in range(len(view.seats))]
        bots = [ratio for ratio, seat in zip(evidence, view.seats, strict=True) if seat.is_ai]
        tables = [
            (prior * math.prod(1 + share * (ratio - 1) for ratio in bots), share)
            for prior, share in _TABLES
        ]
        total = sum(weight for weight, _ in tables)

        def chance(ratio: float) -> float:
            return sum(w * share * ratio / (1 + share * (ratio - 1)) for w, share in tables) / total

        return [
            chance(ratio) if seat.is_ai else 1.0
            for ratio, seat in zip(evidence, view.seats, strict=True)
        ]

    def _learn(self, view: TableView, seat: int) -> Habits:
        habits, left = self.of(seat), rounds_left(view) or 1
        stacks = [(each.score - each.net).number for each in view.seats]
        least, bet = view.rules.min_bet.whole, view.seats[seat].bet.whole
        rivals = [number for number in range(len(stacks)) if number != seat]
        if stacks[seat] < least or not rivals:
            return habits

        def legal(number: int, wish: int) -> int:
            most = min(int(stacks[number]), view.rules.max_bet.whole)
            return min(max(wish, least), most) if most >= least else 0

        lead = math.floor(stacks[seat] - max(stacks[rival] for rival in rivals))
        answer = legal(seat, lead // 2 if lead > 0 else CHASE_MARGIN - lead)

        def likelihood(kind: Kind) -> float:
            is_minding = left <= kind.closing_rounds
            if is_minding and bet == answer:
                return _AS_ANSWER
            if is_minding and (bet < answer) != (lead > 0):
                return UNLIKELY
            return max(kind.chance_of(bet, int(stacks[seat])), UNLIKELY)

        kinds = [chance * likelihood(k) for chance, k in zip(habits.kinds, KINDS, strict=True)]
        by_habit = sum(kinds)
        habits = replace(habits, kinds=tuple(chance / by_habit for chance in kinds))
        if bet != answer or left > MOST_CLOSING_ROUNDS:
            habits = replace(habits, bets=(*habits.bets, bet)[-_HABIT_MEMORY:])
        if left == 1 or not (self.latest or view.round == 1):
            return habits
        latest = self.latest or (0,) * len(stacks)
        field = [Rival(stacks[rival], legal(rival, latest[rival])) for rival in rivals]
        wish = legal(seat, wished_bet(tactics_for(left), stacks[seat], field))
        ratio = habits.expert_evidence * _as_expert(bet, wish, least, left) / by_habit
        return replace(habits, expert_evidence=min(max(ratio, 1 / _CERTAIN), _CERTAIN))


def tactics_for(left: int) -> Tactics:
    return TACTICS[min(max(left, min(TACTICS)), max(TACTICS))]


def _as_expert(bet: int, wish: int, least: int, left: int) -> float:
    if bet == wish:
        return _AS_PLANNED
    is_trace = left > STYLE_SHOWS_UNTIL and wish < bet <= least + _WIDEST_TRACE
    return _AS_TRACE if is_trace else UNLIKELY
