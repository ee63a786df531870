"""Where a speech bubble goes: by its speaker, and over as little of the game as can be."""

from itertools import product

from pygame import FRect

from scenes.table.director import Director

_DEALER_GAP = 78
_UNDER_HEADER = 50
_LEAST_LANE = 150
"""Kept clear for a hand that is yet to be dealt."""
_DEALER_CARDS = 5
_TAIL_ROOM = 16
_UNDER_BADGE = 20
_BANNER = (520, 56)
_DEALER_BADGE = (170, 44)
_FURNITURE = (230, 190)
"""The shoe or the discards, with the label."""
_BET = (150, 60)
_MARGIN = 16
_ASIDE = (0, -45, 45, -90, 90, -130, 130)
_HIGHER = (0, 30, 60, 90, 120)
_COST_OF_STRAYING = 10
"""Square units of the scenery that may be covered, to stay one unit nearer."""
_COST_OF_HIDING_PLAY, _COST_OF_HIDING_PLATES = 50, 3
"""How many times worse it is to cover these than the scenery."""


def beside_dealer(director: Director, size: tuple[float, float]) -> FRect:
    return FRect((director.layout.dealer[0] - _DEALER_GAP - size[0], _UNDER_HEADER), size)


def over_seat(director: Director, seat: int, size: tuple[float, float]) -> FRect:
    """Above the speaker's cards or, if that is crowded, between them and the speaker's face."""
    layout, place = director.layout, director.places[seat]
    lanes = [_lane(director, number) for number in range(len(director.places))]
    dealer = director.dealer_row(max(_DEALER_CARDS, len(director.table.dealer.cards)))
    badge = FRect((0, 0), _DEALER_BADGE).move_to(midleft=dealer.badge)
    banner = _around((layout.dealer[0], layout.banner_y), _BANNER)
    play = [*lanes, dealer.box, director.dealer_row(2).box, badge, banner, director.hidden]
    scenery = [_around(at, _FURNITURE) for at in (layout.shoe, layout.tray)]
    scenery += [_around(other.spot, _BET) for other in director.places]
    plates = [_around(other.plate, (other.plate_width, _BET[1])) for other in director.places]
    above = FRect((0, 0), size).move_to(midbottom=(place.foot[0], lanes[seat].top - _TAIL_ROOM))
    below = above.move_to(top=place.foot[1] + _UNDER_BADGE)
    room = FRect(_MARGIN, _UNDER_HEADER, layout.right - _MARGIN, below.bottom)

    def cost(box: FRect) -> float:
        strayed = abs(box.x - above.x) + 2 * max(0, above.y - box.y)
        hidden = _COST_OF_HIDING_PLAY * _overlap(box, play) + _overlap(box, scenery)
        hidden += _COST_OF_HIDING_PLATES * _overlap(box, plates)
        return hidden + _COST_OF_STRAYING * strayed

    boxes = [above.move(x, -y) for x, y in product(_ASIDE, _HIGHER)]
    boxes += [below.move(x, 0) for x in _ASIDE]
    return min((box.clamp(room) for box in boxes), key=cost)


def _around(middle: tuple[float, float], size: tuple[float, float]) -> FRect:
    return FRect(middle, (0, 0)).inflate(size)


def _overlap(box: FRect, others: list[FRect]) -> float:
    return sum(part.w * part.h for part in map(box.clip, others))


def _lane(director: Director, seat: int) -> FRect:
    place = director.places[seat]
    x, foot = place.foot
    top = min([foot - _LEAST_LANE, *(row.box.top for row in director.rows(seat))])
    return FRect(x - place.lane_width / 2, top, place.lane_width, foot - top).inflate(0, 12)
