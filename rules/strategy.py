"""Basic strategy: the best play for a total against an up card, off a fresh shoe."""

from enum import StrEnum
from typing import NamedTuple

from rules.cards import Card
from rules.hands import DECLINE, DOUBLE, HIT, SPLIT, STAND, Action, Hand
from rules.legality import why_not_act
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


class Cell(NamedTuple):
    """A place on the chart."""

    kind: HandKind
    total: int
    """For a pair, the points of one card."""
    up: int
    """The up card's points; an ace is 1."""


UP_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
"""The chart's columns."""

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

_PLAYS = {
    Advice.HIT: (HIT, HIT),
    Advice.STAND: (STAND, STAND),
    Advice.DOUBLE_OR_HIT: (DOUBLE, HIT),
    Advice.DOUBLE_OR_STAND: (DOUBLE, STAND),
    Advice.SPLIT_PAIR: (SPLIT, SPLIT),
}
"""The action, and what to do instead where doubling is not allowed."""
_HARD, _SOFT, _PAIR = HandKind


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
    action, otherwise = _PLAYS[CHART[current_cell(view)]]
    return otherwise if action is DOUBLE and why_not_act(view, view.turn.seat, action) else action
