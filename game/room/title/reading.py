"""What the bets so far say about how each seat will go on betting."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from game.room.bots import styles
from game.room.bots.expert.chase import Rival, Tactics, wished_bet
from game.room.bots.expert.fitted import TACTICS
from game.room.bots.expert.forecast import Odds
from game.room.bots.expert.policy import STYLE_SHOWS_UNTIL, TRACE_OF_STYLE
from game.room.bots.levels import CHASE_MARGIN
from game.room.bots.policy import rounds_left
from game.room.title.kinds import KINDS, MOST_CLOSING_ROUNDS, Kind, evenly
from rules.view import TableView

_TABLES = ((0.3, 0.995), (0.45, 0.005), (0.25, 0.25))
"""How often a table's bots are all experts, none or a few; and the share of experts at each."""
_HABIT_MEMORY = 12
_UNLIKELY = 0.001
"""No bet rules a kind out for good."""
_STRANGER_REPEATS, _ANY_BET = 0.5, 0.01
"""How often a stranger makes one of its own bets again, and the chance of any other."""
_SHUFFLES = 0.15
"""The share of rounds that follow a shuffle, which ends a ride."""
_CERTAIN = 1e6
_PRIORS = tuple(kind.prior for kind in KINDS)


@dataclass(frozen=True, slots=True)
class Habits:
    bets: tuple[int, ...] = ()
    """Its latest bets that did not answer the standings."""
    expert_evidence: float = 1.0
    """A likelihood ratio."""
    kinds: tuple[float, ...] = _PRIORS
    """The chance of each of `KINDS`, if it is no expert."""
    expert_kinds: tuple[float, ...] = _PRIORS
    """The same if it is one, since an expert's early bets show a trace of its style."""


@dataclass(frozen=True, slots=True)
class Reading:
    """Start with `Reading()`, and pass it each round's bets with `after`."""

    seats: tuple[Habits, ...] = ()
    latest: tuple[int, ...] = ()
    """The bets of the round before."""
    stacks: tuple[float, ...] = ()
    """As that round began."""

    def of(self, seat: int) -> Habits:
        return self.seats[seat] if self.seats else Habits()

    def after(self, view: TableView) -> Reading:
        """With the bets of the round on the table. Call it once a round."""
        stacks = tuple((seat.score - seat.net).number for seat in view.seats)
        seats = tuple(self._learn(view, stacks, seat) for seat in range(len(stacks)))
        return Reading(seats, tuple(seat.bet.whole for seat in view.seats), stacks)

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

    def _learn(self, view: TableView, stacks: Sequence[float], seat: int) -> Habits:
        habits, left = self.of(seat), rounds_left(view) or 1
        least, most = view.rules.min_bet.whole, view.rules.max_bet.whole
        stack, bet = stacks[seat], view.seats[seat].bet.whole
        rivals = [number for number in range(len(stacks)) if number != seat]
        if stack < least or not rivals:
            return habits

        def legal(wish: int, stack: float = stack) -> int:
            return min(max(wish, least), most, int(stack)) if stack >= least else 0

        def explains(kind: Kind, wishes: Odds, placed: Callable[[int], int]) -> float:
            """The chance of this bet, from a kind that turns its wishes into bets so."""
            cap = int(int(stack) * kind.most_percent / 100)
            return sum(p for wish, p in wishes.items() if placed(min(int(wish), cap)) == bet)

        lead = math.floor(stack - max(stacks[rival] for rival in rivals))

        def minding(wish: int) -> int:
            return legal(min(wish, lead // 2) if lead > 0 else max(wish, CHASE_MARGIN - lead))

        def by_habit(kind: Kind) -> float:
            placed = minding if left <= kind.closing_rounds else legal
            if wishes := self._wishes(kind, seat, stack):
                return explains(kind, wishes, placed) + _UNLIKELY
            return _STRANGER_REPEATS * explains(kind, evenly(habits.bets), placed) + _ANY_BET

        kinds, as_habit = _updated(habits.kinds, by_habit)
        is_answer = left <= MOST_CLOSING_ROUNDS and bet == minding(most if lead > 0 else 0)
        bets = habits.bets if is_answer else (*habits.bets, bet)[-_HABIT_MEMORY:]
        if left == 1 or not (self.latest or view.round == 1):
            return replace(habits, bets=bets, kinds=kinds)

        latest = self.latest or (0,) * len(stacks)
        field = [Rival(stacks[rival], legal(latest[rival], stacks[rival])) for rival in rivals]
        planned = wished_bet(tactics_for(left), stack, field)

        def with_trace(wish: int) -> int:
            return legal(max(planned, least + round((legal(wish) - least) * TRACE_OF_STYLE)))

        def by_plan(kind: Kind) -> float:
            if left > STYLE_SHOWS_UNTIL and (wishes := self._wishes(kind, seat, stack)):
                return explains(kind, wishes, with_trace) + _UNLIKELY
            return (bet == legal(planned)) + _UNLIKELY

        expert_kinds, as_expert = _updated(habits.expert_kinds, by_plan)
        ratio = habits.expert_evidence * as_expert / as_habit
        return Habits(bets, min(max(ratio, 1 / _CERTAIN), _CERTAIN), kinds, expert_kinds)

    def _wishes(self, kind: Kind, seat: int, stack: float) -> Odds | None:
        """A kind's wishes in the round after `latest`."""
        if not (kind.rides and self.latest):
            return kind.wishes
        won = stack - self.stacks[seat]
        riding = int(self.latest[seat] + won)
        if won > 0 and styles.FIRST_RIDE < riding <= styles.LAST_RIDE:
            return {riding: 1 - _SHUFFLES, styles.FIRST_RIDE: _SHUFFLES}
        return {styles.FIRST_RIDE: 1.0}


def tactics_for(left: int) -> Tactics:
    return TACTICS[min(max(left, min(TACTICS)), max(TACTICS))]


def _updated(
    chances: Sequence[float], likelihood: Callable[[Kind], float]
) -> tuple[tuple[float, ...], float]:
    """Bayes' rule: each kind's chance after a bet, and how likely that bet was."""
    weights = [chance * likelihood(kind) for chance, kind in zip(chances, KINDS, strict=True)]
    total = sum(weights)
    return tuple(weight / total for weight in weights), total
