"""Basic strategy: the best play for a total against an up card, off a fresh shoe."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple

from rules.cards import Card
from rules.hands import ACE, BEST_TOTAL, DECLINE, DOUBLE, HIT, SPLIT, STAND, SURRENDER, Action, Hand
from rules.legality import why_not_act
from rules.odds.memo import Memo
from rules.odds.openings import Opening, openings_for, playing_rules
from rules.odds.position import best_total
from rules.rulesets import Ruleset
from rules.view import TableView


class HandKind(StrEnum):
    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"


class Advice(StrEnum):
    HIT = "H"
    STAND = "S"
    DOUBLE_OR_HIT = "D"
    DOUBLE_OR_STAND = "d"
    SPLIT_PAIR = "P"
    SURRENDER_OR_HIT = "Rh"
    SURRENDER_OR_STAND = "Rs"
    SURRENDER_OR_SPLIT = "Rp"
    HIT_OR_SPLIT = "Hp"
    """For aces with no hole card. Once split, they can be split again but cannot hit."""

    @property
    def actions(self) -> tuple[Action, ...]:
        """The best, and then what to do where that is not allowed."""
        return _PLAYS[self]

    @property
    def letters(self) -> str:
        """As charts print it: ``H``, ``Dh``, ``Rp``."""
        return "".join(LETTERS[action] for action in self.actions).capitalize()


class Cell(NamedTuple):
    """A place on the chart."""

    kind: HandKind
    total: int
    """For a pair, the points of one card."""
    up: int
    """The up card's points; an ace is 1."""


UP_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
"""The chart's columns."""
LETTERS = {HIT: "H", STAND: "S", DOUBLE: "D", SPLIT: "P", SURRENDER: "R"}

_ROWS: dict[HandKind, dict[int, str]] = {
    HandKind.HARD: {
        **dict.fromkeys(range(4, 9), "HHHHHHHHHH"),
        9: "HDDDDHHHHH",
        10: "DDDDDDDDHH",
        11: "DDDDDDDDDH",
        12: "HHSSSHHHHH",
        **dict.fromkeys(range(13, 17), "SSSSSHHHHH"),
        **dict.fromkeys(range(17, 22), "SSSSSSSSSS"),
    },
    HandKind.SOFT: {
        12: "HHHHHHHHHH",
        **dict.fromkeys((13, 14), "HHHDDHHHHH"),
        **dict.fromkeys((15, 16), "HHDDDHHHHH"),
        17: "HDDDDHHHHH",
        18: "SddddSSHHH",
        **dict.fromkeys(range(19, 22), "SSSSSSSSSS"),
    },
    HandKind.PAIR: {
        1: "PPPPPPPPPP",
        **dict.fromkeys((2, 3), "PPPPPPHHHH"),
        4: "HHHPPHHHHH",
        5: "DDDDDDDDHH",
        6: "PPPPPHHHHH",
        7: "PPPPPPHHHH",
        8: "PPPPPPPPPP",
        9: "PPPPPSPPSS",
        10: "SSSSSSSSSS",
    },
}

CHART: dict[Cell, Advice] = {
    Cell(kind, total, up): Advice(letter)
    for kind, rows in _ROWS.items()
    for total, letters in rows.items()
    for up, letter in zip(UP_CARDS, letters, strict=True)
}
"""For the solo table and the tournament."""

_PLAYS = {
    Advice.HIT: (HIT,),
    Advice.STAND: (STAND,),
    Advice.DOUBLE_OR_HIT: (DOUBLE, HIT),
    Advice.DOUBLE_OR_STAND: (DOUBLE, STAND),
    Advice.SPLIT_PAIR: (SPLIT,),
    Advice.SURRENDER_OR_HIT: (SURRENDER, HIT),
    Advice.SURRENDER_OR_STAND: (SURRENDER, STAND),
    Advice.SURRENDER_OR_SPLIT: (SURRENDER, SPLIT),
    Advice.HIT_OR_SPLIT: (HIT, SPLIT),
}
_ADVICE_FOR = {actions: advice for advice, actions in _PLAYS.items()}
_DEFAULT_PLAYS: dict[tuple[HandKind, int, int], tuple[Action, ...]] = {
    cell: advice.actions for cell, advice in CHART.items()
}
_HARD, _SOFT, _PAIR = HandKind


def chart_for(rules: Ruleset) -> Mapping[Cell, Advice]:
    """A house's is calculated by the first call, which is too slow for a frame to wait for."""
    return _house_charts.get(playing_rules(rules)) if rules.is_house else CHART


def is_chart_ready(rules: Ruleset) -> bool:
    """Whether `chart_for` and `basic_strategy` would answer at once."""
    return not rules.is_house or _house_charts.has(playing_rules(rules))


def cell_for(hand: Hand, up: Card, can_split: bool) -> Cell:
    """Where a hand is read on the chart. A pair that cannot be split is read by its total."""
    if can_split:
        return Cell(_PAIR, hand.cards[0].points, up.points)
    return Cell(_SOFT if hand.is_soft else _HARD, hand.total, up.points)


def current_cell(view: TableView) -> Cell:
    """The cell for the open decision."""
    turn = view.turn
    assert turn is not None
    hand = view.hand_of(turn)
    can_split = view.rules.is_pair(hand) and why_not_act(view, turn.seat, SPLIT) is None
    return cell_for(hand, view.up_card, can_split)


def basic_strategy(view: TableView) -> Action:
    """The chart's play for the open decision. It is always legal."""
    assert view.turn is not None
    if view.offers_insurance:
        return DECLINE
    seat, rules = view.turn.seat, view.rules
    if rules.is_house:
        plays = _PLAYS[chart_for(rules)[current_cell(view)]]
        return next((play for play in plays if why_not_act(view, seat, play) is None), STAND)
    # Simulations spend their time here, so the cell is a bare tuple, and only a double is checked.
    hand, up = view.seats[seat].hands[view.turn.hand], view.dealer.cards[0].points
    if rules.is_pair(hand) and why_not_act(view, seat, SPLIT) is None:
        plays = _DEFAULT_PLAYS[_PAIR, hand.cards[0].points, up]
    else:
        plays = _DEFAULT_PLAYS[_SOFT if hand.is_soft else _HARD, hand.total, up]
    return plays[-1] if plays[0] is DOUBLE and why_not_act(view, seat, DOUBLE) else plays[0]


def openings_by_cell(openings: Iterable[Opening]) -> dict[Cell, list[Opening]]:
    """The two-card hands of each cell. A pair counts for its total only if nothing else does."""
    cells: defaultdict[Cell, list[Opening]] = defaultdict(list)
    unsplit = {}
    for opening in openings:
        first, second = opening.hand
        total = best_total(first + second, ACE in opening.hand)
        cell = Cell(_HARD if total == first + second else _SOFT, total, opening.up)
        if first == second:
            cells[Cell(_PAIR, first, opening.up)].append(opening)
            unsplit[cell] = [opening]
        elif total < BEST_TOTAL:
            cells[cell].append(opening)
    return unsplit | cells


def _calculate_chart(rules: Ruleset) -> Mapping[Cell, Advice]:
    chart = dict.fromkeys(CHART, Advice.STAND)
    for cell, openings in openings_by_cell(openings_for(rules)).items():
        worth = {
            action: sum(opening.chance * opening.values[action] for opening in openings)
            for action in openings[0].values
            if action is not SPLIT or cell.kind is _PAIR
        }
        ranked = sorted(worth, key=worth.__getitem__, reverse=True)
        chart[cell] = _advice(ranked, cell[:2] == (_PAIR, ACE) and rules.resplits_aces)
    return MappingProxyType(chart)


def _advice(ranked: list[Action], is_for_split_aces_too: bool) -> Advice:
    best = ranked[0]
    if best is HIT and is_for_split_aces_too and ranked.index(SPLIT) < ranked.index(STAND):
        return Advice.HIT_OR_SPLIT
    if (best,) in _ADVICE_FOR:
        return _ADVICE_FOR[best,]
    return next(_ADVICE_FOR[best, other] for other in ranked if (best, other) in _ADVICE_FOR)


_house_charts = Memo(_calculate_chart, size=64)
