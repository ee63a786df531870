"""Many futures of one tournament, played side by side.

Arrays run over seats, then choices, then futures. Every choice meets the same cards, so the
difference between two is far less noisy than either. The seed comes from the scores, so one view
has one answer, and no luck of the draw leans on every game alike.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from game.room.bots.expert.fitted import DEALER_ODDS, NET_ODDS
from game.room.bots.expert.forecast import Odds
from game.room.bots.expert.rounds import NETS, Plan
from game.room.bots.levels import CHASE_MARGIN
from game.room.title.draws import Array, draw, spread
from game.room.title.kinds import KINDS, MOST_CLOSING_ROUNDS, evenly
from game.room.title.last_round import LastRound
from game.room.title.reading import Reading, tactics_for
from rules.rulesets import TOURNAMENT
from rules.view import Phase, TableView

MOST_FUTURES = 16_000

_DEALT_ROUNDS = 2**16
_READING_STEPS = 25
_SHARES = 120
"""A style's chances are rounded to one part in this many, so that a wish is one look-up."""
_USUAL_BETS = (10, 10, 25, 25, 40, 50, 100)
"""Stand in for the habit of a stranger that has not shown one."""
_EXACT_IN_FLOAT32 = 2**21
_FAINTEST_THREAT = 1e-6


class Futures:
    def __init__(self, view: TableView, reading: Reading, count: int, seed: int = 0) -> None:
        """They start from the live scores. Settle the round on the table first, if it has bets."""
        seats, self._count = view.seats, count
        self._random = np.random.default_rng([seed, *(seat.score.halves for seat in seats)])
        self._least, self._most = view.rules.min_bet.whole, view.rules.max_bet.whole
        scores = [seat.score.number for seat in seats]
        self._type = np.float32 if max(scores) < _EXACT_IN_FLOAT32 else np.float64
        self._stacks = self._by_seat(scores).repeat(count, 2)
        self._bets = self._by_seat([seat.bet.whole for seat in seats])
        self._has_played = self._by_seat([seat.has_played for seat in seats]) > 0
        self._is_ranked = self._by_seat([not seat.is_banned for seat in seats]) > 0
        self._last_bets: dict[int, int] = {}
        self._shape = len(seats), 1, count
        # Rounded, so that a table which is all but known needs only one way of betting.
        experts = [
            round(chance * _READING_STEPS) / _READING_STEPS
            for chance in reading.expert_chances(view)
        ]
        self._is_expert = self._random.random(self._shape, np.float32) < self._by_seat(experts)
        self._has_experts, self._has_habits = self._is_expert.any(), not self._is_expert.all()
        if self._has_habits:
            self._draw_kinds(reading)

    def expect(self, last_bets: dict[int, int]) -> None:
        """What these seats will bet in the last round, in the futures where they are experts."""
        self._last_bets = last_bets

    def deal(self, choices: Sequence[Sequence[int]], left: int) -> None:
        """Play a round under each of these lists of bets. `left` counts this round."""
        self._play(np.array(choices, self._type).T[:, :, None], left)

    def settle(self, endings: Sequence[tuple[float, Sequence[Odds]]]) -> None:
        """Finish the round from each dealer ending's chance, and the seats' scores under it."""
        sums = np.cumsum([0, *(chance for chance, _ in endings)])
        edges = np.rint(sums * self._count).astype(int)
        for (_, scores), start, end in zip(endings, edges, edges[1:], strict=False):
            for seat, odds in enumerate(scores):
                self._stacks[seat, 0, start:end] = draw(self._random, odds, end - start)

    def play_last_round(self, view: TableView) -> None:
        """Card by card, from its bets or from the hands on the table."""
        bets = self._next_bets(1) if view.phase is Phase.BETTING else self._bets
        bets = np.broadcast_to(bets, self._shape)
        last = LastRound(view, bets[:, 0], self._is_expert[:, 0], self._random)
        self._stacks = last.closing_scores()[:, None]
        self._has_played = self._has_played | (bets > 0)

    def play_out(self, rounds: int) -> Array:
        """Each seat's share of the title in each future, after this many more rounds."""
        for left in range(rounds, 0, -1):
            self._play(self._next_bets(left), left)
        scores = (self._has_played & self._is_ranked) * (self._stacks + 1) - 1
        is_first = (scores == scores.max(0)) & (scores >= 0)
        shares: Array = is_first / np.maximum(is_first.sum(0, np.float32), 1)
        return shares

    def _next_bets(self, left: int) -> Array:
        wish = self._as_expert(left) if self._has_experts else self._by_habit(left)
        if self._has_experts and self._has_habits:
            wish = _either(self._is_expert, wish, self._by_habit(left))
        return self._legal(wish)

    def _draw_kinds(self, reading: Reading) -> None:
        """Give each seat a kind in each future, for where it is no expert."""
        seats = range(self._shape[0])
        chances = [dict(enumerate(reading.of(seat).kinds)) for seat in seats]
        kinds = np.stack([draw(self._random, odds, self._count) for odds in chances])[:, None]
        self._closing = np.array([kind.closing_rounds for kind in KINDS], np.int8).take(kinds)
        self._percents = np.array([kind.most_percent for kind in KINDS], self._type).take(kinds)
        wishes = []
        for seat in seats:
            own = spread(evenly(reading.of(seat).bets or _USUAL_BETS), _SHARES)
            wishes += [own if style is None else style for style in _styles()]
        self._wishes = np.concatenate(wishes).astype(self._type)
        self._first_wish = (np.reshape(seats, (-1, 1, 1)) * len(KINDS) + kinds) * _SHARES

    def _play(self, bets: Array, left: int) -> None:
        stacks, dealt, window = self._stacks, _dealt(), self._window()
        can_double = stacks >= 2 * bets
        net = dealt.undoubled[window] + can_double * dealt.by_the_chart[window]
        if left == 1 and self._has_experts:
            must_double = self._is_expert & can_double & (self._leads() + bets < 0)
            net += must_double * dealt.always[window]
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
        """As `levels.Normal` bets, in the style of each future's kind."""
        wishes = self._wishes.take(self._first_wish + _dealt().whims[self._window()])
        wish: Array = np.minimum(wishes, self._stacks * self._percents / 100)
        if left > MOST_CLOSING_ROUNDS:
            return wish
        leads = np.floor(self._leads())
        ahead, behind = np.minimum(wish, leads / 2), np.maximum(wish, CHASE_MARGIN - leads)
        return _either(left <= self._closing, _either(leads > 0, ahead, behind), wish)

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

    def _window(self) -> tuple[slice, None, slice]:
        """A run of the rounds dealt in advance, with one round for each future."""
        start = self._random.integers(_DEALT_ROUNDS)
        return slice(self._shape[0]), None, slice(start, start + self._count)


class _Dealt(NamedTuple):
    """Rounds dealt in advance, by seat, since drawing them costs more than playing them."""

    undoubled: Array
    """The net for each chip bet, without the chips to double or split."""
    by_the_chart: Array
    """What the chart's doubles and splits add to that."""
    always: Array
    """What doubling every hand adds to both."""
    whims: Array
    """Which of its style's wishes a seat has."""


@cache
def _dealt() -> _Dealt:
    """Every dealer ending and every net under it comes up in its exact share of the rounds."""
    random, seats = np.random.default_rng(0), TOURNAMENT.max_seats
    counts = np.bincount(spread(dict(enumerate(DEALER_ODDS)), _DEALT_ROUNDS))
    by_ending = []
    for ending, count in enumerate(counts):
        plans = [NET_ODDS[plan][ending] for plan in (Plan.NEVER, Plan.BY_THE_CHART, Plan.ALWAYS)]
        nets = np.array([spread(dict(zip(NETS, one, strict=True)), count) for one in plans], "f4")
        by_ending.append(np.stack([nets[:, random.permutation(count)] for _ in range(seats)], 1))
    # The order starts again at its end, so that a window may begin anywhere.
    order = np.resize(random.permutation(_DEALT_ROUNDS), _DEALT_ROUNDS + MOST_FUTURES)
    never, by_chart, always = np.concatenate(by_ending, 2).take(order, 2)
    whims = random.integers(_SHARES, size=never.shape, dtype=np.uint8)
    return _Dealt(never, by_chart - never, always - by_chart, whims)


def _either(condition: Array, if_so: Array, if_not: Array) -> Array:
    """As `np.where`, which is several times slower when the condition is hard to predict."""
    chosen: Array = condition * if_so + ~condition * if_not
    return chosen


@cache
def _styles() -> list[Array | None]:
    return [spread(kind.wishes, _SHARES) if kind.wishes else None for kind in KINDS]
