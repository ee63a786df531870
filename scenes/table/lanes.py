"""The crowding rule: however many hands and cards, every rank shows and a seat keeps its lane."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from pygame import FRect

from scenes.table.layout import Layout, Point, SeatPlace
from sprites.cards import CardSize

_LARGEST_FIRST = (CardSize.L, CardSize.M, CardSize.S, CardSize.XS)
_FIRST_CHOICE = {1: CardSize.M, 2: CardSize.M, 3: CardSize.S, 4: CardSize.XS}
_ROW_PITCH = {1: 0, 2: 176, 3: 134, 4: 103}
_BADGE_LIFT = {1: 5, 2: 5, 3: 12, 4: 15}
_TIER_PITCH = 27
_ROW_GAP = 13
_ABOVE_FOOT = 11
_LANE_MARGIN = 16
_TILT = 2
_DEALER_GAP = 10
_DEALER_WIDTH = 380
_DEALER_RETREAT = 28
_FOLD_TILT = 6


@dataclass(frozen=True, slots=True)
class Slot:
    """Where one card lies, by its centre."""

    x: float
    y: float
    size: CardSize
    tilt: int = 0
    is_covered: bool = False


@dataclass(frozen=True, slots=True)
class Row:
    """One hand."""

    slots: tuple[Slot, ...]
    box: FRect
    badge: Point


@lru_cache(maxsize=256)
def seat_rows(place: SeatPlace, cards_in_hands: tuple[int, ...], is_own: bool) -> tuple[Row, ...]:
    """A row for each hand, the first on top and the last at the lane's foot."""
    hands = len(cards_in_hands)
    if not hands:
        return ()
    first_choice = CardSize.L if is_own and hands == 1 else _FIRST_CHOICE[hands]
    x, foot = place.foot
    rows: list[Row] = []
    for cards in reversed(cards_in_hands):
        slots = _hand_slots(
            cards, first_choice, place.lane_width, x, foot - _ABOVE_FOOT, hands == 1
        )
        box = _box_round(slots) if slots else FRect(x, foot, 0, 0)
        rows.append(Row(slots, box, (x, foot - _BADGE_LIFT[hands])))
        foot -= max(_ROW_PITCH[hands], box.h + _ROW_GAP)
    return tuple(reversed(rows))


@lru_cache(maxsize=32)
def dealer_row(layout: Layout, cards: int, is_crowded: bool = False) -> Row:
    """Two cards lie side by side. More close up, then spread left: the badge keeps its place.

    Large cards give way to a table that `is_crowded` by a seat's third hand.
    """
    (x, y), largest = layout.dealer, layout.dealer_card
    if is_crowded and largest is CardSize.L:
        y, largest = y - _DEALER_RETREAT, CardSize.M
    pair_width = 2 * largest.width + _DEALER_GAP
    right = x + pair_width / 2
    gaps = max(cards, 2) - 1
    size = _largest_to_fit(cards, largest, _DEALER_WIDTH) or CardSize.XS
    step = max(size.step, (pair_width - size.width) / gaps)
    first = right - size.width / 2 - gaps * step
    slots = tuple(Slot(first + n * step, y, size, is_covered=n < gaps) for n in range(cards))
    return Row(slots, _box_round(slots) if slots else FRect(x, y, 0, 0), (right + 12, y))


def folded(row: Row) -> tuple[Slot, ...]:
    """A surrendered hand, pushed together."""
    return tuple(
        Slot(row.box.centerx + 5 * side, slot.y, slot.size, -_FOLD_TILT * side)
        for slot, side in zip(row.slots, (-1, 1), strict=True)
    )


def _hand_slots(
    cards: int, first_choice: CardSize, lane: float, x: float, bottom: float, is_fanned: bool
) -> tuple[Slot, ...]:
    size = _largest_to_fit(cards, first_choice, lane)
    if size is None:
        return _tiers(cards, lane, x, bottom)
    # A lone card lies where it will stay when the second arrives.
    gaps = max(cards, 2) - 1
    widest_step = size.width * (0.56 if size is CardSize.XS else 0.66 + (lane - 208) / 360)
    step = min(widest_step, max(size.step, (lane - _LANE_MARGIN - size.width) / gaps))
    tilt = _TILT if is_fanned and size in (CardSize.L, CardSize.M) else 0
    y = bottom - size.height / 2
    return tuple(
        Slot(x + (n - gaps / 2) * step, y, size, -tilt if n else tilt, n < cards - 1)
        for n in range(cards)
    )


def _tiers(cards: int, lane: float, x: float, bottom: float) -> tuple[Slot, ...]:
    """Two tiers fit any row. A third, from about the 15th card, lifts the rows above it."""
    size = CardSize.TIER
    tiers = ceil(cards / ((lane - size.width) // size.step + 1))
    across = ceil(cards / tiers)
    left = x - (across - 1) * size.step / 2
    top = bottom - size.height / 2 - (tiers - 1) * _TIER_PITCH
    return tuple(
        Slot(left + n % across * size.step, top + n // across * _TIER_PITCH, size, is_covered=True)
        for n in range(cards)
    )


def _largest_to_fit(cards: int, first_choice: CardSize, width: float) -> CardSize | None:
    sizes = _LARGEST_FIRST[_LARGEST_FIRST.index(first_choice) :]
    return next((size for size in sizes if size.width + (cards - 1) * size.step <= width), None)


def _box_round(slots: tuple[Slot, ...]) -> FRect:
    cards = [FRect(s.x, s.y, 0, 0).inflate(s.size.width, s.size.height) for s in slots]
    return cards[0].unionall(cards)
