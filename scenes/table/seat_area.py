"""One seat's share of the felt: what lies under its cards, its bet, and its badges."""

import msgspec
from pygame import FRect

from game.captions import decision_total, seat_note
from rules.chips import NO_CHIPS, Chips
from scenes.table.captions import hand_badge, has_banner, stake_words
from scenes.table.insurance import paint_insurance
from scenes.table.moving_chips import paint_pile, pile_reach
from scenes.table.stage import Stage
from scenes.widgets.layer import Layer
from sprites.badges import pill
from sprites.canvas import OPAQUE, Canvas
from sprites.chrome import backing_plate, glow
from sprites.furniture import bet_spot, lane_fan, sitting_out, starburst
from sprites.text import Face, TextStyle
from sprites.tween import there_and_back

BADGE_SIZES = {1: 21, 2: 21, 3: 19, 4: 19}
"""By the number of hands."""
OWN_BADGE_SIZE = 27

_BET_STYLE = TextStyle(Face.BOLD, 21)
_FLOURISH_RADIUS = 250
_PAST_ALPHA = 215


class SeatArea:
    """It is painted afresh only when its own seat changes, not at every card on the table."""

    def __init__(self, stage: Stage, seat: int) -> None:
        self._stage, self._seat = stage, seat
        self._place = stage.director.places[seat]
        self._under = Layer(self._paint_lane)
        self._pile = Layer(self._paint_pile)
        self._over = Layer(self._paint_badges, stage.put_off)
        self.refresh()

    def refresh(self) -> None:
        stage, table = self._stage, self._stage.table
        seat, turn = table.seats[self._seat], stage.director.lit_turn
        has_turn = turn and turn.seat == self._seat and not seat.hands[turn.hand].is_bust
        self._active_hand = turn.hand if turn and has_turn else None
        self._bet = stage.director.on_spot(self._seat)
        self._is_lit = self._seat == stage.seat and stage.can_bet
        self._absence = "" if seat.hands else seat_note(stage.view, self._seat)
        hands = msgspec.msgpack.encode(seat.hands)
        is_past = stage.director.shows_past
        self._tells_result = self._seat != stage.seat or not has_banner(table, self._seat)
        self._is_insured = bool(seat.insurance or seat.insurance_net)
        looks = table.offers_insurance, self._is_lit, self._absence, is_past, self._tells_result
        self._state = hands, self._active_hand, self._bet, looks

    def paint_under_cards(self, canvas: Canvas, now: float) -> None:
        director = self._stage.director
        self._under.paint(canvas, self._state)
        flourish = director.flourishes.get(self._seat)
        if flourish and not flourish.is_done(now) and (rows := director.rows(self._seat)):
            opacity = int(OPAQUE * there_and_back(flourish.progress(now) ** 0.6))
            canvas.put(starburst(canvas.look, _FLOURISH_RADIUS), *rows[0].box.center, alpha=opacity)

    def paint_over_cards(self, canvas: Canvas) -> None:
        if self._bet:
            self._pile.paint(canvas, (self._bet, self._on_the_way))
        if self._is_insured:
            paint_insurance(canvas, self._stage, self._seat, self._tells_result)
        self._over.paint(canvas, self._state)

    @property
    def _on_the_way(self) -> Chips:
        return self._stage.director.chips.on_the_way_to(self._seat)

    def _paint_pile(self, canvas: Canvas) -> None:
        arrived = max(NO_CHIPS, self._bet - self._on_the_way)
        paint_pile(canvas, arrived, self._place.spot, self._stage.layout.chip_width)

    def _paint_lane(self, canvas: Canvas) -> None:
        look, layout, place = canvas.look, self._stage.layout, self._place
        rows = self._stage.director.rows(self._seat)
        x, foot = place.foot
        if len(rows) > 1:
            top = min(row.box.top for row in rows) - 7
            plate = FRect(x, top, 0, foot + (4 if len(rows) == 4 else 16) - top)
            canvas.put(backing_plate(look, place.lane_width + 8, plate.h), *plate.center)
        elif layout.has_side_panel:
            canvas.put(lane_fan(look), x, foot, "midbottom")
        canvas.put(bet_spot(look, layout.chip_width, self._is_lit), *place.spot)
        if self._active_hand is not None:
            box = rows[self._active_hand].box
            canvas.put(glow(look, box.w + 8, box.h + 8), *box.center)

    def _paint_badges(self, canvas: Canvas) -> None:
        stage, look, place = self._stage, canvas.look, self._place
        hands, is_own = stage.table.seats[self._seat].hands, self._seat == stage.seat
        alpha = _PAST_ALPHA if stage.director.shows_past else OPAQUE
        is_large = len(hands) == 1 and (is_own or stage.channel.is_screen)
        for number, (hand, row) in enumerate(
            zip(hands, stage.director.rows(self._seat), strict=True)
        ):
            if hand.cards:
                is_active = number == self._active_hand
                words, kind = hand_badge(hand, is_active, is_own, self._tells_result)
                if is_active and is_own:
                    words = decision_total(stage.table)
                size = OWN_BADGE_SIZE if is_large else BADGE_SIZES[len(hands)]
                badge = pill(look, words, kind, size, stake_words(hand), place.lane_width + 8)
                canvas.put(badge, *row.badge, alpha=alpha)
        if self._absence:
            x, foot = place.foot
            canvas.put(sitting_out(look), x, foot - 10, "midbottom")
            canvas.put(pill(look, self._absence), x, foot - 5)
        if self._bet:
            x, y = place.spot
            width = stage.layout.chip_width
            left = x + max(width, pile_reach(self._bet, width)) + 6
            canvas.text(str(self._bet), left, y, _BET_STYLE, look.theme.metal_light)
