"""Many futures of one tournament, played side by side.

Arrays run over seats, then choices, then futures. Every choice meets the same cards, so the
difference between two is far less noisy than either. The seed is fixed: one view, one answer.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.room.bots.expert.fitted import DEALER_ODDS, NET_ODDS
from game.room.bots.expert.forecast import Odds
from game.room.bots.expert.rounds import NETS, Plan
from game.room.bots.levels import CHASE_MARGIN
from game.room.title.kinds import MOST_CLOSING_ROUNDS
from game.room.title.reading import USUAL_BETS, Reading, tactics_for
from rules.view import TableView

Array = NDArray[Any]

_SHARES = 1024
"""Chances are rounded to one part in this many, so that a draw is one look-up."""
_EXACT_IN_FLOAT32 = 2**21
_FAINTEST_THREAT = 1e-6


class Futures:
    def __init__(self, view: TableView, reading: Reading, count: int, seed: int = 0) -> None:
        """They start from the live scores. Settle the round on the table first, if it has bets."""
        seats, self._count = view.seats, count
        self._random = np.random.default_rng(seed)
        self._least, self._most = view.rules.min_bet.whole, view.rules.max_bet.whole
        scores = [seat.score.number for seat in seats]
        self._type = np.float32 if max(scores) < _EXACT_IN_FLOAT32 else np.float64
        self._stacks = self._by_seat(scores).repeat(count, 2)
        self._bets = self._by_seat([seat.bet.whole for seat in seats])
        self._has_played = self._by_seat([seat.has_played for seat in seats]) > 0
        self._is_ranked = self._by_seat([not seat.is_banned for seat in seats]) > 0
        self._last_bets: dict[int, int] = {}
        self._shape = len(seats), 1, count
        experts = reading.expert_chances(view)
        self._is_expert = self._random.random(self._shape) < self._by_seat(experts)
        self._has_experts, self._has_habits = self._is_expert.any(), not self._is_expert.all()
        habits = [reading.of(number) for number in range(len(seats))]
        self._closing = np.stack([self._draw(one.closing_rounds, count) for one in habits])[:, None]
        usual = [np.array(one.bets or USUAL_BETS, self._type) for one in habits]
        self._habits = np.concatenate([np.resize(bets, _SHARES) for bets in usual])
        self._first_habit = np.arange(len(seats)).reshape(-1, 1, 1) * _SHARES

    def expect(self, last_bets: dict[int, int]) -> None:
        """What these seats will bet in the last round, in the futures where they are experts."""
        self._last_bets = last_bets

    def deal(self, choices: Sequence[Sequence[int]], left: int) -> None:
        """Play a round under each of these lists of bets. `left` counts this round."""
        self._play(np.array(choices, self._type).T[:, :, None], left)

    def settle(self, endings: Sequence[tuple[float, Sequence[Odds]]]) -> None:
        """Finish the round from each dealer ending's chance, and the seats' scores under it."""
        edges = np.rint(np.cumsum([0, *(chance for chance, _ in endings)]) * self._count)
        for (_, scores), start, end in zip(endings, edges, edges[1:], strict=False):
            for seat, odds in enumerate(scores):
                self._stacks[seat, 0, int(start) : int(end)] = self._draw(odds, int(end - start))

    def play_out(self, rounds: int) -> Array:
        """Each seat's share of the title in each future, after this many more rounds."""
        for left in range(rounds, 0, -1):
            wish = self._as_expert(left) if self._has_experts else self._by_habit(left)
            if self._has_experts and self._has_habits:
                wish = np.where(self._is_expert, wish, self._by_habit(left))
            self._play(self._legal(wish), left)
        scores = np.where(self._has_played & self._is_ranked, self._stacks, -1)
        is_first = (scores == scores.max(0)) & (scores >= 0)
        shares: Array = is_first / np.maximum(is_first.sum(0), 1)
        return shares

    def _play(self, bets: Array, left: int) -> None:
        stacks = self._stacks
        endings, nets = _tables()
        draws = endings.take(self._shares(self._count)) + self._shares(self._shape)
        can_double = stacks >= 2 * bets
        never, by_chart = nets[Plan.NEVER].take(draws), nets[Plan.BY_THE_CHART].take(draws)
        net = never + can_double * (by_chart - never)
        if left == 1:
            must_double = self._is_expert & can_double & (self._leads() + bets < 0)
            net = np.where(must_double, nets[Plan.ALWAYS].take(draws), net)
        self._stacks, self._bets = stacks + net * bets, bets
        if not self._has_played.all():
            self._has_played = self._has_played | (bets > 0)

    def _as_expert(self, left: int) -> Array:
        """`chase.wished_bet`, for every seat at once."""
        tactics, stacks = tactics_for(left), self._stacks
        usual = np.minimum(self._legal(self._bets), tactics.wildest)
        reaches = stacks + tactics.reach * usual
        furthest = reaches.max(0)
        threats = np.exp(np.maximum((reaches - furthest) / tactics.crowding, -60))
        crowd = np.maximum(threats.sum(0) - threats, _FAINTEST_THREAT)
        threats *= usual
        front_bet = np.minimum((threats.sum(0) - threats) / crowd, tactics.wildest)
        shortfall = furthest + tactics.margin + tactics.crowding * np.log(crowd) - stacks
        wish = (shortfall > max(tactics.patience, 0)) * shortfall * tactics.boldness
        wish += (shortfall > -tactics.safety * front_bet) * front_bet * tactics.shadow
        is_desperate = shortfall >= tactics.desperation * stacks
        capped: Array = np.minimum(wish, stacks / 2 + is_desperate * stacks)
        for seat, bet in self._last_bets.items():
            capped[seat] = bet
        return capped

    def _by_habit(self, left: int) -> Array:
        """As `levels.Normal` bets, with a seat's own past bets for its style."""
        wish: Array = self._habits.take(self._first_habit + self._shares(self._shape))
        if left > MOST_CLOSING_ROUNDS:
            return wish
        leads = np.floor(self._leads())
        ahead, behind = np.minimum(wish, leads / 2), np.maximum(wish, CHASE_MARGIN - leads)
        return np.where(left <= self._closing, np.where(leads > 0, ahead, behind), wish)

    def _leads(self) -> Array:
        """Each stack, less the best of the others."""
        stacks = self._stacks
        first, second = stacks[0], np.zeros_like(stacks[0])
        for stack in stacks[1:]:
            first, second = np.maximum(first, stack), np.maximum(second, np.minimum(first, stack))
        leads: Array = stacks - first + (stacks == first) * (first - second)
        return leads

    def _legal(self, wish: Array) -> Array:
        bets = np.minimum(np.clip(wish, self._least, self._most), self._stacks)
        legal: Array = np.floor(bets) * (self._stacks >= self._least)
        return legal

    def _by_seat(self, values: Sequence[float]) -> Array:
        return np.array(values, self._type).reshape(-1, 1, 1)

    def _shares(self, shape: int | tuple[int, ...]) -> Array:
        return self._random.integers(_SHARES, size=shape, dtype=np.uint16)

    def _draw(self, odds: Odds, count: int) -> Array:
        edges = np.cumsum(list(odds.values()))[:-1]
        return np.array(list(odds), self._type)[np.searchsorted(edges, self._random.random(count))]


@cache
def _tables() -> tuple[Array, Array]:
    """Where a dealer ending's nets start, by draw; and those nets, for each plan."""
    points = (np.arange(_SHARES) + 0.5) / _SHARES

    def spread(chances: Sequence[float]) -> Array:
        return np.searchsorted(np.cumsum(chances)[:-1], points)

    nets = np.array(NETS, np.float32)
    plans = [np.concatenate([nets[spread(chances)] for chances in plan]) for plan in NET_ODDS]
    return spread(DEALER_ODDS) * _SHARES, np.array(plans)
