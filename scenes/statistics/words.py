"""Figures and cells of the chart, in words."""

from rules.hands import ACE
from rules.strategy import Cell, HandKind

NO_FIGURE = "–"


def percent(share: float | None) -> str:
    """A share that is short of the whole never rounds up to 100%."""
    if share is None:
        return NO_FIGURE
    return "100%" if share == 1 else f"{min(share, 0.999):.1%}"


def cost_words(cost: float) -> str:
    return "under 0.1" if 0 < cost < 0.1 else f"{cost:,.1f}"


def cell_words(cell: Cell) -> str:
    """Such as ``Hard 16 against 10``, or ``Pair of 8s against ace``."""
    if cell.kind is HandKind.PAIR:
        hand = f"Pair of {_card_words(cell.total)}s"
    else:
        hand = f"{cell.kind.title()} {cell.total}"
    return f"{hand} against {_card_words(cell.up)}"


def _card_words(points: int) -> str:
    return "ace" if points == ACE else str(points)
