"""Everything on the felt, back to front: furniture, lanes, cards, badges, chips."""

from pygame import FRect

from game.room.members import DEALER
from rules.view import Phase
from scenes.table.captions import dealer_badge, hand_badge, result_banner, stake_words
from scenes.table.lanes import dealer_row
from scenes.table.moving_chips import paint_pile
from scenes.table.stage import Part, Stage
from scenes.widgets.layer import Layer
from sprites.badges import PillKind, pill
from sprites.canvas import OPAQUE, Canvas
from sprites.chrome import backing_plate, glow, panel
from sprites.furniture import bet_spot, discard_tray, lane_fan, shoe, sitting_out, starburst
from sprites.portraits import portrait
from sprites.text import LABEL, Face, TextStyle
from sprites.themes import mix
from sprites.tween import there_and_back

_BET_STYLE = TextStyle(Face.BOLD, 21)
_BANNER_WIDTH = 880
_BANNER_CLEARANCE = 26


class Felt(Part):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._under = Layer(self._paint_under_cards)
        self._over = Layer(self._paint_over_cards)

    def paint(self, canvas: Canvas) -> None:
        director, now = self.stage.director, self.stage.time
        self._under.paint(canvas, director.revision)
        for seat, tween in director.flourishes.items():
            if not tween.is_done(now) and (rows := director.rows(seat)):
                opacity = int(OPAQUE * there_and_back(tween.progress(now) ** 0.6))
                canvas.put(starburst(canvas.look, 250), *rows[0].box.center, alpha=opacity)
        director.cards.paint_lying(canvas, now)
        for seat, place in enumerate(director.places):
            if amount := director.on_spot(seat):
                arrived = amount - min(amount, director.chips.on_the_way_to(seat))
                paint_pile(canvas, arrived, place.spot, self.stage.layout.chip_width)
        self._over.paint(canvas, director.revision)

    def _paint_under_cards(self, canvas: Canvas) -> None:
        canvas.fill_window(self.stage.layout.backdrop(canvas.look))
        self._paint_furniture(canvas)
        for seat in range(len(self.stage.table.seats)):
            self._paint_lane(canvas, seat)

    def _paint_over_cards(self, canvas: Canvas) -> None:
        stage = self.stage
        table, look = stage.table, canvas.look
        for seat in range(len(table.seats)):
            self._paint_badges(canvas, seat)
        if table.dealer.cards:
            words, kind = dealer_badge(table)
            x, y = dealer_row(stage.layout, len(table.dealer.cards)).badge
            badge = pill(look, "Peeking" if stage.director.is_peeking else words, kind, 21)
            canvas.put(badge, x, y, "midleft")
        if banner := self._banner():
            sprite = pill(look, *banner, 27, max_width=_BANNER_WIDTH)
            canvas.put(sprite, *self._banner_place(sprite.body.w / look.scale))

    def _banner(self) -> tuple[str, PillKind] | None:
        stage, rules = self.stage, self.stage.view.rules
        if stage.seat is None:
            return None
        offer = stage.view.offers[stage.seat]
        if stage.can_bet and offer and offer < rules.min_bet:
            return f"A bet under {rules.min_bet} sits this round out", PillKind.BUST
        return result_banner(stage.table, stage.seat)

    def _banner_place(self, width: float) -> tuple[float, float]:
        """Under the felt's lettering, or above any split that reaches that far."""
        director, layout = self.stage.director, self.stage.layout
        x, y = layout.dealer[0], layout.banner_y
        for seat, place in enumerate(director.places):
            if abs(place.foot[0] - x) < (width + place.lane_width) / 2:
                y = min([y, *(row.box.top - _BANNER_CLEARANCE for row in director.rows(seat))])
        return x, y

    def _paint_furniture(self, canvas: Canvas) -> None:
        look, layout, table = canvas.look, self.stage.layout, self.stage.table
        x, size = layout.dealer[0], layout.furniture_size
        canvas.put(portrait(look, DEALER, 104), x, 62)
        canvas.put(panel(look, 128, 30, ornate=False), x, 120)
        canvas.text("Dealer", x, 120, LABEL, look.theme.metal_light, "center", 116)
        printed = mix(look.theme.felt_lit, look.theme.text, 0.85)
        discards = len(table.discards)
        for sprite, (x, y), words in (
            (discard_tray(look, discards, size), layout.tray, f"Discards  {discards}"),
            (shoe(look, table.shoe_left, size), layout.shoe, f"Shoe  {table.shoe_left}"),
        ):
            canvas.put(sprite, x, y)
            canvas.text(words, x, y + 64 * size + 20, LABEL, printed, "center")

    def _paint_lane(self, canvas: Canvas, seat: int) -> None:
        stage, look = self.stage, canvas.look
        table, place, rows = stage.table, stage.director.places[seat], stage.director.rows(seat)
        x, foot = place.foot
        if len(rows) > 1:
            top = min(row.box.top for row in rows) - 7
            plate = FRect(x, top, 0, foot + (4 if len(rows) == 4 else 16) - top)
            canvas.put(backing_plate(look, place.lane_width + 8, plate.h), *plate.center)
        elif stage.layout.has_side_panel:
            canvas.put(lane_fan(look), x, foot, "midbottom")
        is_lit = seat == stage.seat and stage.can_bet
        canvas.put(bet_spot(look, stage.layout.chip_width, is_lit), *place.spot)
        if table.turn and table.turn.seat == seat:
            box = rows[table.turn.hand].box
            canvas.put(glow(look, box.w + 8, box.h + 8), *box.center)

    def _paint_badges(self, canvas: Canvas, seat: int) -> None:
        stage, look = self.stage, canvas.look
        table, place = stage.table, stage.director.places[seat]
        hands, is_own = table.seats[seat].hands, seat == stage.seat
        size = 19 if len(hands) > 2 else 27 if is_own and len(hands) == 1 else 21
        for number, (hand, row) in enumerate(zip(hands, stage.director.rows(seat), strict=True)):
            if hand.cards:
                turn = table.turn
                is_active = turn is not None and (turn.seat, turn.hand) == (seat, number)
                words, kind = hand_badge(hand, is_active, is_own)
                badge = pill(look, words, kind, size, stake_words(hand), place.lane_width + 8)
                canvas.put(badge, *row.badge)
        is_broke = table.seats[seat].score < table.rules.min_bet
        if (
            not hands
            and (is_broke or table.phase is not Phase.BETTING)
            and (is_broke or table.playing)
        ):
            x, foot = place.foot
            canvas.put(sitting_out(look), x, foot - 10, "midbottom")
            canvas.put(pill(look, "Out of chips" if is_broke else "Sitting out"), x, foot - 5)
        if amount := stage.director.on_spot(seat):
            x, y = place.spot
            left = x + stage.layout.chip_width + 6
            canvas.text(str(amount), left, y, _BET_STYLE, look.theme.metal_light)


class Air(Part):
    """Cards and chips in flight, which pass over the plates."""

    def paint(self, canvas: Canvas) -> None:
        self.stage.director.chips.paint(canvas, self.stage.time)
        self.stage.director.cards.paint_flying(canvas, self.stage.time)
