"""Everything on the felt, back to front: furniture, lanes, cards, badges, chips."""

from pygame import FRect

from game.captions import (
    NO_HOLE_CARD,
    RESHUFFLING,
    insurance_question,
    past_words,
    shoe_words,
    table_name,
)
from game.room.events import Event
from game.room.members import DEALER
from rules.events import BetsPlaced, RoundEnded
from scenes.table.captions import dealer_badge, has_banner, result_banner
from scenes.table.lanes import Slot
from scenes.table.last_round import LastRound
from scenes.table.layout import Layout
from scenes.table.reactions import dealer_mood
from scenes.table.seat_area import SeatArea
from scenes.table.stage import Part, Stage
from scenes.table.winnings import Winnings
from scenes.widgets.layer import Layer
from sprites.badges import PillKind, pill
from sprites.canvas import OPAQUE, Canvas
from sprites.chrome import glow, panel
from sprites.discards import discard_holder
from sprites.furniture import card_outline, discard_tray, house_shoe, shoe
from sprites.moods import Mood
from sprites.portraits import portrait
from sprites.text import LABEL
from sprites.themes import mix

_BANNER_WIDTH = 880
_BANNER_CLEARANCE = 26
_INSURANCE_REACH = 130, 40
"""To the side and upwards, of its chips or of the words for its result."""
_SHOE_REACH = 104
DEALER_PORTRAIT = 104
_LABEL_SIZE = (200, 30)
_NAME_PLAQUE = 300, 234
_SPARE_NAME_PLACE = 1620, 148
"""Over the plaque of a house's rules, for while the plaque of its name is covered."""


def paint_dealer(canvas: Canvas, layout: Layout, mood: Mood | None = None) -> None:
    look, x = canvas.look, layout.dealer[0]
    canvas.put(portrait(look, DEALER, DEALER_PORTRAIT, mood=mood), x, 62)
    canvas.put(panel(look, 128, 30, ornate=False), x, 120)
    canvas.text("Dealer", x, 120, LABEL, look.theme.metal_light, "center", 116)


def paint_missing_hole_card(canvas: Canvas, slot: Slot) -> None:
    look, words, pitch = canvas.look, NO_HOLE_CARD.split(), 28
    printed = mix(look.theme.felt_lit, look.theme.text, 0.85)
    box = canvas.put(card_outline(look, slot.size.width, slot.size.height), slot.x, slot.y)
    for row, word in enumerate(words):
        y = box.centery + (row - (len(words) - 1) / 2) * pitch
        canvas.text(word, slot.x, y, LABEL, printed, "center", box.w - 12)


class Felt(Part):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._seats = [SeatArea(stage, seat) for seat in range(len(stage.table.seats))]
        self._furniture = Layer(self._paint_furniture, stage.put_off)
        self._words = Layer(self._paint_words, stage.put_off)
        self._last_result: tuple[str, PillKind] | None = None

    def restart(self) -> None:
        self._last_result = None

    def notice(self, event: Event) -> None:
        """The result outlasts a shuffle, which at instant speed leaves no time to read it."""
        if isinstance(event, RoundEnded) and self.stage.seat is not None:
            self._last_result = result_banner(self.stage.table, self.stage.seat)
        elif isinstance(event, BetsPlaced):
            self._last_result = None

    def refresh(self) -> None:
        for seat in self._seats:
            seat.refresh()

    def paint(self, canvas: Canvas) -> None:
        stage, now = self.stage, self.stage.time
        canvas.fill_window(stage.layout.backdrop(canvas.look))
        table = stage.table
        hands = [len(seat.hands) for seat in table.seats]
        state = (
            table.shoe_left,
            len(table.discards),
            hands,
            dealer_mood(table),
            stage.director.hidden,
        )
        self._furniture.paint(canvas, state)
        for seat in self._seats:
            seat.paint_under_cards(canvas, now)
        if held := stage.director.held:
            slot, alpha = held.slot, int(OPAQUE * min(1, 2 * held.wait.progress(now)))
            light = glow(canvas.look, slot.size.width + 24, slot.size.height + 24)
            canvas.put(light, slot.x, slot.y, alpha=alpha)
        stage.director.cards.paint_lying(canvas, now, stage.put_off)
        for seat in self._seats:
            seat.paint_over_cards(canvas)
        self._words.paint(canvas, stage.director.revision)

    def _paint_words(self, canvas: Canvas) -> None:
        """The dealer's badge, and the viewer's banner."""
        stage = self.stage
        table, look = stage.table, canvas.look
        if table.dealer.cards:
            words, kind = dealer_badge(table)
            x, y = stage.director.dealer_row(len(table.dealer.cards)).badge
            words = "Peeking" if stage.director.is_peeking else words
            room = stage.layout.shoe[0] - _SHOE_REACH * stage.layout.furniture_size - x
            canvas.put(pill(look, words, kind, 21, max_width=room), x, y, "midleft")
            if stage.director.shows_past and (past := past_words(table)):
                canvas.put(pill(look, past, PillKind.PUSH, 23), *stage.layout.dealer)
        if banner := self._banner():
            sprite = pill(look, *banner, 27, max_width=_BANNER_WIDTH)
            canvas.put(sprite, *self._banner_place(sprite.body.w / look.scale))

    def _banner(self) -> tuple[str, PillKind] | None:
        stage, rules = self.stage, self.stage.view.rules
        if stage.director.is_reshuffling:
            return RESHUFFLING, PillKind.PUSH
        if stage.seat is None:
            return None
        if stage.own_turn and stage.table.offers_insurance:
            return insurance_question(stage.table.seats[stage.seat]), PillKind.ACTIVE
        offer = stage.view.offers[stage.seat]
        if stage.can_bet and offer and offer < rules.min_bet:
            return f"A bet under {rules.min_bet} sits this round out", PillKind.BUST
        if has_banner(stage.table, stage.seat):
            return result_banner(stage.table, stage.seat)
        return None if stage.table.seats[stage.seat].hands else self._last_result

    def _banner_place(self, width: float) -> tuple[float, float]:
        """Under the felt's lettering, or above any split or other seat's insurance in its way."""
        director, layout = self.stage.director, self.stage.layout
        x, y = layout.dealer[0], layout.banner_y
        for seat, place in enumerate(director.places):
            if abs(place.foot[0] - x) < (width + place.lane_width) / 2:
                y = min([y, *(row.box.top - _BANNER_CLEARANCE for row in director.rows(seat))])
            player, (across, down) = self.stage.table.seats[seat], director.insurance_place(seat)
            is_insured = seat != self.stage.seat and (player.insurance or player.insurance_net)
            if is_insured and abs(across - x) < width / 2 + _INSURANCE_REACH[0]:
                y = min(y, down - _INSURANCE_REACH[1] - _BANNER_CLEARANCE)
        return x, y

    def _paint_furniture(self, canvas: Canvas) -> None:
        look, layout, table = canvas.look, self.stage.layout, self.stage.table
        size = layout.furniture_size
        paint_dealer(canvas, layout, dealer_mood(table))
        printed = mix(look.theme.felt_lit, look.theme.text, 0.85)
        rules, discards, left = table.rules, len(table.discards), table.shoe_left
        if rules.penetration is None:
            tray, cards = discard_tray(look, discards, size), shoe(look, left, size)
        else:
            behind_cut = rules.shoe_size * (100 - rules.penetration) // 100
            tray = discard_holder(look, discards, rules.decks, size)
            cards = house_shoe(look, left, left if table.has_run_dry else behind_cut, size)
            if self.stage.director.hidden.collidepoint(_NAME_PLAQUE):
                canvas.text(table_name(rules), *_SPARE_NAME_PLACE, LABEL, printed, "center", 272)
            if not rules.has_hole_card and len(table.dealer.cards) == 1:
                paint_missing_hole_card(canvas, self.stage.director.dealer_row(2).slots[1])
        lanes = [row.box for seat in table.playing for row in self.stage.director.rows(seat)[:1]]
        for sprite, (x, y), words in (
            (tray, layout.tray, f"Discards  {discards}"),
            (cards, layout.shoe, shoe_words(table)),
        ):
            canvas.put(sprite, x, y)
            label = FRect(x, y + 64 * size + 20, 0, 0).inflate(_LABEL_SIZE)
            if not rules.is_house or label.collidelist(lanes) < 0:
                canvas.text(words, *label.center, LABEL, printed, "center")


class Air(Part):
    """Cards and chips in flight, which pass over the plates, and the effects that go over them."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._effects = Winnings(stage), LastRound(stage)

    def restart(self) -> None:
        for effect in self._effects:
            effect.restart()

    def notice(self, event: Event) -> None:
        for effect in self._effects:
            effect.notice(event)

    def update(self) -> None:
        for effect in self._effects:
            effect.update()

    def paint(self, canvas: Canvas) -> None:
        self.stage.director.chips.paint(canvas, self.stage.time)
        self.stage.director.cards.paint_flying(canvas, self.stage.time)
        for effect in self._effects:
            effect.paint(canvas)
