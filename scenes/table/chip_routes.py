"""Which chips an event moves, and between which places on the felt."""

from collections.abc import Callable, Sequence

from game.room.events import Event, Offered
from game.room.view import RoomView
from rules import events as table_events
from rules.chips import NO_CHIPS, Chips
from rules.hands import Action
from rules.view import TableView
from scenes.table.layout import Layout, Point, SeatPlace
from scenes.table.moving_chips import MovingChips, pile_reach
from sounds.cues import Cue
from sprites.tween import Tween, linear

_INSURANCE_ASIDE = 2.3
"""Chip widths from the bet."""


class ChipRoutes:
    def __init__(
        self,
        layout: Layout,
        places: Sequence[SeatPlace],
        chips: MovingChips,
        play: Callable[[Cue], None],
    ) -> None:
        self._layout, self._places, self._chips, self._play = layout, places, chips, play

    def insurance_place(self, table: TableView, seat: int) -> Point:
        """On the line, or beside the bet once a split has covered the line."""
        place = self._places[seat]
        if place.insurance and len(table.seats[seat].hands) < 2:
            return place.insurance
        return place.spot[0] - _INSURANCE_ASIDE * self._layout.chip_width, place.spot[1]

    def follow(self, event: Event, view: RoomView, now: float, seconds: float) -> None:
        """`view` is still as it was before the event."""
        table = view.table
        assert table is not None
        first = Tween(now, seconds, linear)
        match event:
            case Offered(seat, chips) if change := chips - view.offers[seat]:
                place = self._places[seat]
                self._play(Cue.CHIP)
                if change > NO_CHIPS:
                    self._chips.send(change, (place.plate, place.spot), first, joins_seat=seat)
                else:
                    self._chips.send(-change, (place.spot, place.plate), first)
            case table_events.Acted(seat, hand, Action.DOUBLE | Action.SPLIT):
                place, stake = self._places[seat], table.seats[seat].hands[hand].stake
                self._play(Cue.CHIPS)
                self._chips.send(stake, (place.plate, place.spot), first, joins_seat=seat)
            case table_events.HandSettled(seat, hand, _, net):
                place, stake = self._places[seat], table.seats[seat].hands[hand].stake
                self._settle(stake, net, (place.spot, place.plate), now, seconds)
            case table_events.Acted(seat, _, Action.INSURE):
                cost = table.seats[seat].cost_of_insurance
                route = self._places[seat].plate, self.insurance_place(table, seat)
                self._play(Cue.CHIPS)
                self._chips.send(cost, route, Tween(now, 1.6 * seconds, linear), is_stake=True)
            case table_events.InsuranceSettled(seat, net):
                route = self.insurance_place(table, seat), self._places[seat].plate
                self._settle(table.seats[seat].insurance, net, route, now, seconds)

    def _settle(
        self, stake: Chips, net: Chips, home: tuple[Point, Point], now: float, seconds: float
    ) -> None:
        """`home` leads from where the stake stands to its owner."""
        (spot, plate), rack = home, self._layout.rack
        self._play(Cue.CHIPS)
        if net < NO_CHIPS:
            slow = Tween(now, 2 * seconds, linear)
            self._chips.send(-net, (spot, rack), slow)
            self._chips.send(stake + net, home, slow)  # the half that a surrender keeps
            return
        width = self._layout.chip_width
        beside = spot[0] - pile_reach(stake, width) - pile_reach(net, width), spot[1]
        second = Tween(now + seconds, seconds, linear)
        self._chips.send(net, (rack, beside), Tween(now, seconds, linear))
        self._chips.send(net, (beside, plate), second)
        self._chips.send(stake, home, second, shows_from=now)
