"""The last round in many futures at once, card by card, since experts play it for the title.

Each seat acts in turn as `expert.last_hand` does: it sees the hands played before its own, and
expects those after it to follow the chart. A seat that is no expert plays for chips.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product

import numpy as np

from game.room.bots.expert import forecast
from game.room.bots.expert.forecast import CARD_ODDS, Odds, Total, result, with_card
from game.room.bots.expert.rounds import DEALER_ENDS, dealer_ends
from game.room.title.draws import Array, draw
from game.room.title.hands import closing_scores
from rules.hands import BEST_TOTAL
from rules.settlement import NATURAL_PAYS
from rules.view import Phase, TableView

_CARDS = tuple(CARD_ODDS)
_CARD_ODDS = np.array(list(CARD_ODDS.values()), np.float32)
_ENDINGS = DEALER_ENDS[:-1]
_BUST = Total(BEST_TOTAL + 1)
_TOTALS = (
    _BUST,
    *(Total(points) for points in range(BEST_TOTAL, 10, -1)),
    *(Total(points, True) for points in range(BEST_TOTAL, 11, -1)),
    *(Total(points) for points in range(10, 3, -1)),
)
"""A card always takes a total to an earlier one."""
_STAKES = np.array([-2, -1, 0, 1, 2], np.float32)
_NETS = np.arange(-8, 8.5, 0.5, dtype=np.float32)
"""All that four doubled hands can win, for each chip bet."""
_CHIPS_MATTER = 1e-4
"""Just enough to choose the chart's play where the title does not care."""


def _number(total: Total) -> int:
    return _TOTALS.index(total if total.points <= BEST_TOTAL else _BUST)


def _two_cards(first: int, second: int) -> Total:
    return with_card(with_card(Total(), first), second)


_NEXT = np.array([[_number(with_card(total, card)) for card in _CARDS] for total in _TOTALS])
_DEALT = np.array([[_number(_two_cards(first, second)) for second in _CARDS] for first in _CARDS])
_RESULTS = np.array([[result(total.points, end) for end in _ENDINGS] for total in _TOTALS])
_CAN_DRAW = np.array([total.points < BEST_TOTAL for total in _TOTALS])


class LastRound:
    """A *prospect* is the odds of a seat's net under each dealer ending. Seats hold its number."""

    def __init__(
        self, view: TableView, bets: Array, is_expert: Array, random: np.random.Generator
    ) -> None:
        """`bets` and `is_expert` run over seats, then futures."""
        self._view, self._bets, self._is_expert, self._random = view, bets, is_expert, random
        self._count = bets.shape[1]
        self._scores = np.array([seat.score.number for seat in view.seats])[:, None]
        self._can_double = self._scores >= 2 * bets
        self._is_rival = np.array([[seat.has_played] for seat in view.seats]) | (bets > 0)
        self._is_rival &= np.array([[not seat.is_banned] for seat in view.seats])
        if view.phase is Phase.PLAYING:
            self._take_up_the_table()
        else:
            self._deal()

    def closing_scores(self) -> Array:
        for seat, is_open in enumerate(self._is_open):
            if is_open.any():
                self._play(seat, np.flatnonzero(is_open))
        # Each seat's net is drawn under the one ending that they all meet.
        ending = self._pick(self._endings.cumsum(1))
        nets = [_NETS[self._pick(self._prospects[held, 1:, ending])] for held in self._held]
        won = np.where(self._is_dealers_natural, self._is_natural - 1, nets)
        scores: Array = self._scores + won * self._bets
        return scores

    def _deal(self) -> None:
        self._prospects = _dealt_prospects()
        up = self._cards(self._count)
        first, second = self._cards(self._bets.shape), self._cards(self._bets.shape)
        endings = np.array(
            [[dealer_ends(card).get(end, 0) for end in DEALER_ENDS] for card in _CARDS]
        )
        self._is_dealers_natural = self._random.random(self._count) < endings[up, -1]
        self._endings = (endings[:, :-1] / (1 - endings[:, -1:])).astype(np.float32)[up]
        self._totals = _DEALT[first, second]
        self._is_natural = ~_CAN_DRAW[self._totals]
        where = first, second, up, self._can_double.astype(int)
        self._held = 2 * len(_TOTALS) + np.ravel_multi_index(where, (*[len(_CARDS)] * 3, 2))
        splits = np.array([[forecast.chart_splits(card, one) for one in _CARDS] for card in _CARDS])
        is_split = (first == second) & splits[first, up] & self._can_double
        self._is_open = ~self._is_natural & ~is_split & (self._bets > 0)

    def _take_up_the_table(self) -> None:
        view, shape = self._view, self._bets.shape
        up, totals = view.up_card.points, forecast.dealer_totals(view.up_card.points)
        self._endings = np.array([[totals[end] for end in _ENDINGS]], np.float32).repeat(
            self._count, 0
        )
        self._is_dealers_natural, self._is_natural = np.zeros(self._count, bool), np.zeros(shape)
        self._totals, self._is_open = np.zeros(shape, int), np.zeros(shape, bool)
        self._held = 2 * len(_TOTALS) + np.indices(shape)[0]
        showing = []
        for number, seat in enumerate(view.seats):
            bet, score = seat.bet.whole or 1, seat.score.number
            endings = [closing_scores(view, number, end).items() for end in _ENDINGS]
            showing.append([{(end - score) / bet: p for end, p in odds} for odds in endings])
            if len(seat.hands) != 1 or (hand := seat.hands[0]).is_finished or hand.is_doubled:
                continue
            can_match = len(hand.cards) == 2 and seat.stack >= hand.stake
            splits = can_match and hand.is_pair and forecast.chart_splits(hand.cards[0].points, up)
            self._totals[number] = _number(Total(hand.total, hand.is_soft))
            self._is_open[number], self._can_double[number] = not splits, can_match
        self._prospects = np.concatenate([_finished_prospects(), _as_prospects(showing)])

    def _play(self, seat: int, futures: Array) -> None:
        stand, stand_doubled = self._worth_of_standing(seat, futures)
        worth, hits = stand.copy(), np.zeros(stand.shape, bool)
        for total in np.flatnonzero(_CAN_DRAW):
            hit = np.einsum("c,cf->f", _CARD_ODDS, worth[_NEXT[total]])
            hits[total], worth[total] = hit > stand[total], np.maximum(hit, stand[total])
        totals, each = self._totals[seat, futures], np.arange(len(futures))
        double = np.einsum("c,cf->f", _CARD_ODDS, stand_doubled[_NEXT[totals].T, each])
        doubles = self._can_double[seat, futures] & (double > worth[totals, each])
        draws = doubles | hits[totals, each]
        while draws.any():
            totals[draws] = _NEXT[totals[draws], self._cards(int(draws.sum()))]
            draws = ~doubles & hits[totals, each]
        self._held[seat, futures] = totals + doubles * len(_TOTALS)

    def _worth_of_standing(self, seat: int, futures: Array) -> tuple[Array, Array]:
        """By total and future: with one stake, and with two."""
        finishes = self._scores[seat] + _STAKES[:, None] * self._bets[seat, futures]
        shape = (*finishes.shape, len(_ENDINGS))
        titles = np.broadcast_to(self._is_expert[seat, futures, None], shape).astype(np.float32)
        for rival, is_rival in enumerate(self._is_rival):
            if rival != seat and is_rival.any():
                # Half a chip for a seat with no bet, so that it is passed by any lead at all.
                bets = np.maximum(self._bets[rival, futures], 0.5)
                steps = np.ceil(2 * ((finishes - self._scores[rival]) / bets - _NETS[0]))
                steps = np.maximum(steps, ~is_rival[futures] * len(_NETS)).clip(0, len(_NETS))
                rows = self._held[rival, futures] * (len(_NETS) + 1) + steps.astype(int)
                titles *= self._prospects.reshape(-1, len(_ENDINGS)).take(rows, 0)
        worth = (titles + _CHIPS_MATTER * _STAKES[:, None, None]) * self._endings[futures]
        by_result = worth.transpose(0, 2, 1).reshape(-1, len(futures))
        single, double = (np.einsum("tr,rf->tf", _outcomes(n), by_result) for n in (1, 2))
        return single, double

    def _cards(self, shape: int | tuple[int, ...]) -> Array:
        """As places in `_CARDS`."""
        return draw(self._random, dict(enumerate(CARD_ODDS.values())), shape)

    def _pick(self, rising_chances: Array) -> Array:
        """For each future, a column drawn from a row of cumulative chances."""
        luck = self._random.random((self._count, 1)) * rising_chances[:, -1:]
        columns: Array = (rising_chances <= luck).sum(1)
        return columns


def make_tables() -> None:
    """Now, and not when the odds before a last round's deal are first wanted."""
    _dealt_prospects()


@cache
def _outcomes(stakes: int) -> Array:
    """For each total, which pairs of stakes won and dealer ending it leads to."""
    outcomes: Array = stakes * _RESULTS[:, None, :] == _STAKES[:, None]
    return outcomes.reshape(len(_TOTALS), -1).astype(np.float32)


@cache
def _finished_prospects() -> Array:
    """Of each total with one stake, and then with two."""
    results = [*_RESULTS.tolist(), *(2 * _RESULTS).tolist()]
    return _as_prospects([[{won: 1.0} for won in by_ending] for by_ending in results])


@cache
def _dealt_prospects() -> Array:
    """The finished ones, and then those of two cards that will follow the chart."""
    dealt = [
        [_by_the_chart(first, second, up, end, can_double) for end in _ENDINGS]
        for first, second, up, can_double in product(_CARDS, _CARDS, _CARDS, (False, True))
    ]
    return np.concatenate([_finished_prospects(), _as_prospects(dealt)])


def _by_the_chart(first: int, second: int, up: int, dealer: float, can_double: bool) -> Odds:
    total = _two_cards(first, second)
    if total.points == BEST_TOTAL:
        return {NATURAL_PAYS: 1.0}
    if can_double and first == second and forecast.chart_splits(first, up):
        return forecast.split(first, up, dealer, True)
    return forecast.played(total, up, dealer, can_double)


def _as_prospects(nets: Sequence[Sequence[Odds]]) -> Array:
    """By prospect, step and ending: the chance of a net among that many of the lowest `_NETS`."""
    chances = np.zeros((len(nets), len(_NETS) + 1, len(_ENDINGS)), np.float32)
    for number, by_ending in enumerate(nets):
        for ending, odds in enumerate(by_ending):
            for net, chance in odds.items():
                chances[number, 1 + round(net * 2) + len(_NETS) // 2, ending] += chance
    return chances.cumsum(1)
