"""Where a speech bubble goes: by its speaker, and over as little of the game as can be."""

from itertools import product

from pygame import FRect

from scenes.table.director import Director

_DEALER_GAP = 78
_UNDER_HEADER = 54
_LEAST_LANE = 150
"""Kept clear for a hand that is yet to be dealt."""
_TAIL_ROOM = 16
_BANNER = (520, 56)
_MARGIN = 16
_ASIDE = (0, -45, 45, -90, 90, -130, 130)
_HIGHER = (0, 30, 60, 90, 120)
_COST_OF_STRAYING = 2
"""Square units of the game that may be covered, to stay one unit nearer."""


def beside_dealer(director: Director, size: tuple[float, float]) -> FRect:
    return FRect((director.layout.dealer[0] - _DEALER_GAP - size[0], _UNDER_HEADER), size)


def over_seat(director: Director, seat: int, size: tuple[float, float]) -> FRect:
    layout = director.layout
    lanes = [_lane(director, number) for number in range(len(director.places))]
    dealer = director.dealer_row(max(2, len(director.table.dealer.cards))).box
    taken = [*lanes, dealer, FRect(layout.dealer[0], layout.banner_y, 0, 0).inflate(_BANNER)]
    nearest = FRect((0, 0), size)
    nearest.midbottom = lanes[seat].centerx, lanes[seat].top - _TAIL_ROOM
    room = FRect(_MARGIN, _UNDER_HEADER, layout.right - _MARGIN, lanes[seat].bottom)

    def cost(box: FRect) -> float:
        covered = sum(box.clip(other).w * box.clip(other).h for other in taken)
        return covered + _COST_OF_STRAYING * (abs(box.x - nearest.x) + 2 * (nearest.y - box.y))

    return min((nearest.move(x, -y).clamp(room) for x, y in product(_ASIDE, _HIGHER)), key=cost)


def _lane(director: Director, seat: int) -> FRect:
    place = director.places[seat]
    x, foot = place.foot
    top = min([foot - _LEAST_LANE, *(row.box.top for row in director.rows(seat))])
    return FRect(x - place.lane_width / 2, top, place.lane_width, foot - top).inflate(0, 12)
