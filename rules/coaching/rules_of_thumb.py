"""A rule to remember: the block of the table's own chart that holds a cell, in words."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import groupby, takewhile

from rules.hands import ACE, Action
from rules.strategy import UP_CARDS, Advice, Cell, HandKind

LONGEST_RULE = 76
"""Characters: what a panel has to leave room for."""
NEVER_INSURE = "Never take insurance, unless you are counting cards."


def rule_for(cell: Cell, legal: Collection[Action], chart: Mapping[Cell, Advice]) -> str:
    """Such as ``Stand on hard 13 or more against 2 to 6.`` True of each cell that it names."""
    barred = list(takewhile(lambda action: action not in legal, chart[cell].actions))

    def play_in(other: Cell) -> Action:
        return next((one for one in chart[other].actions if one not in barred), Action.STAND)

    play = play_in(cell)

    def plays(total: int) -> list[int]:
        """The up cards against which a row is played in the same way."""
        return [up for up in UP_CARDS if play_in(Cell(cell.kind, total, up)) is play]

    ups = _run(UP_CARDS, cell.up, plays(cell.total).__contains__)
    rows = sorted({other.total for other in chart if other.kind is cell.kind})
    if cell.kind is not HandKind.PAIR:
        totals = _totals(_run(rows, cell.total, lambda total: {*ups} <= {*plays(total)}), rows)
        words = _order(f"{play}{' on' if play is Action.STAND else ''} {cell.kind} {totals}", ups)
    elif play is Action.SPLIT:
        pairs = [_pair(total) for total in rows if plays(total) == plays(cell.total)]
        words = _order(f"split {_listed(pairs, 'and')}", plays(cell.total))
    elif any(play_in(cell._replace(up=up)) is Action.SPLIT for up in UP_CARDS):
        words = f"do not split {_pair(cell.total)} against {_ups(ups)}: {play}"
    else:
        words = f"never split {_pair(cell.total)}: {_order(play, ups)}"
    if barred:
        words = f"if you cannot {_listed(barred, 'or')}, {words}"
    return f"{words[0].upper()}{words[1:]}."


def _run(line: Sequence[int], start: int, holds: Callable[[int], bool]) -> Sequence[int]:
    """The unbroken stretch around `start` for which something holds."""
    first = last = line.index(start)
    while first > 0 and holds(line[first - 1]):
        first -= 1
    while last + 1 < len(line) and holds(line[last + 1]):
        last += 1
    return line[first : last + 1]


def _order(words: str, ups: Sequence[int]) -> str:
    return f"always {words}" if len(ups) == len(UP_CARDS) else f"{words} against {_ups(ups)}"


def _totals(run: Sequence[int], rows: Sequence[int]) -> str:
    if len(run) > 1 and run[-1] == rows[-1]:
        return f"{run[0]} or more"
    if len(run) > 2 and run[0] == rows[0]:
        return f"{run[-1]} or less"
    return _span([str(total) for total in run])


def _ups(ups: Sequence[int]) -> str:
    """``2 to 6, 8 or 9``."""
    names = []
    for is_named, run in groupby(UP_CARDS, ups.__contains__):
        if is_named:
            cards = [_card(up) for up in run]
            names += [_span(cards)] if len(cards) > 2 else cards
    return "an ace" if names == ["ace"] else _listed(names, "or")


def _span(names: Sequence[str]) -> str:
    return f"{names[0]} to {names[-1]}" if len(names) > 2 else " or ".join(names)


def _listed(names: Sequence[str], last: str) -> str:
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if len(names) > 1 else names[0]


def _card(points: int) -> str:
    return "ace" if points == ACE else str(points)


def _pair(points: int) -> str:
    return f"{_card(points)}s"
