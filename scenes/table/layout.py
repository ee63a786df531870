"""Where things stand on the two tables, in grid units."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from pygame import Surface

from game.captions import INSURANCE_LINE, lettering, table_name
from rules.houses import house_words
from rules.rulesets import Ruleset
from sprites.cards import CardSize
from sprites.felt import INSURANCE_PLACES, solo_table, tournament_table
from sprites.look import Look
from sprites.shapes import Point as Point
from sprites.table_print import Lettering

PORTRAIT_INSET = 38


@dataclass(frozen=True, slots=True)
class SeatPlace:
    plate: Point
    plate_width: float
    spot: Point
    foot: Point
    """The middle of the bottom edge of the lane that the seat's cards stay in."""
    lane_width: float
    insurance: Point | None = None
    """Its place on the insurance line, where there is one."""

    @property
    def portrait(self) -> Point:
        return self.plate[0] - self.plate_width / 2 + PORTRAIT_INSET, self.plate[1]


@dataclass(frozen=True, slots=True)
class Layout:
    backdrop: Callable[[Look], Surface]
    places: tuple[SeatPlace, ...]
    """Left to right. Play runs the other way."""
    dealer: Point
    dealer_card: CardSize
    tray: Point
    shoe: Point
    furniture_size: float
    chip_width: float
    banner_y: float
    right: float
    """Where the table's share of the screen ends."""
    has_side_panel: bool

    @property
    def rack(self) -> Point:
        """Where the dealer's chips come from."""
        return self.dealer[0] + 212, 110

    def seat_places(self, seats: int) -> tuple[SeatPlace, ...]:
        """In playing order, gathered round the middle of the table."""
        left = (len(self.places) - 1) // 2 - (seats - 1) // 2
        return self.places[left : left + seats][::-1]


def _solo_place(plate: Point, spot: Point, lane_width: float = 244) -> SeatPlace:
    return SeatPlace(plate, 214, spot, (spot[0], spot[1] - 60), lane_width)


def _tournament_place(x: float, foot: float, plate_y: float, inward: float = 0) -> SeatPlace:
    return SeatPlace((x, plate_y), 196, (x + inward, foot + 52), (x, foot), 208)


SOLO_LAYOUT = Layout(
    backdrop=solo_table,
    places=(
        _solo_place((316, 750), (342, 630)),
        _solo_place((626, 859), (626, 755)),
        _solo_place((960, 884), (960, 788), lane_width=300),
        _solo_place((1294, 859), (1294, 755)),
        _solo_place((1604, 750), (1578, 630)),
    ),
    dealer=(960, 254),
    dealer_card=CardSize.L,
    tray=(574, 232),
    shoe=(1346, 232),
    furniture_size=1.0,
    chip_width=56,
    banner_y=502,
    right=1888,
    has_side_panel=False,
)

TOURNAMENT_LAYOUT = Layout(
    backdrop=tournament_table,
    places=(
        _tournament_place(220, 700, 856, inward=14),
        _tournament_place(440, 778, 920),
        _tournament_place(660, 798, 930),
        _tournament_place(880, 798, 930),
        _tournament_place(1100, 778, 920),
        _tournament_place(1320, 700, 856, inward=-34),
    ),
    dealer=(770, 226),
    dealer_card=CardSize.M,
    tray=(406, 206),
    shoe=(1134, 206),
    furniture_size=0.8,
    chip_width=46,
    banner_y=420,
    right=1524,
    has_side_panel=True,
)


def layout_for(rules: Ruleset) -> Layout:
    """Standings need the side panel."""
    if rules.is_house:
        return _house_layout(rules)
    return TOURNAMENT_LAYOUT if rules.has_title else SOLO_LAYOUT


@lru_cache(maxsize=4)
def _house_layout(rules: Ruleset) -> Layout:
    """The solo table under a house's lettering, its furniture clear of a seat's fourth hand."""
    printed = Lettering(*lettering(rules), INSURANCE_LINE, (table_name(rules), house_words(rules)))
    places = zip(SOLO_LAYOUT.places, INSURANCE_PLACES, strict=True)
    return replace(
        SOLO_LAYOUT,
        backdrop=partial(solo_table, lettering=printed),
        places=tuple(replace(place, insurance=spot) for place, spot in places),
        tray=(586, 218),
        shoe=(1346, 218),
        banner_y=496,
    )
