"""One hand on the felt, with the table's moves under it. The drills that deal hands share it."""

from pygame import FRect

from game.captions import decision_total, spoken_decision, spoken_keys
from game.shell.inputs import Pad, Press
from game.shell.presenter import FADE_SECONDS
from rules.cards import Card
from rules.coaching.drill import BET
from rules.hands import Action, Hand
from rules.legality import why_not_act
from rules.rulesets import Ruleset
from rules.view import TableView
from scenes.screen import Screen
from scenes.services import Services
from scenes.speech.controls import keys_of
from scenes.table.action_bar import PromptLock, action_buttons, answer_buttons
from scenes.table.captions import dealer_badge
from scenes.table.director import CARD_FLIGHT
from scenes.table.felt import paint_dealer, paint_missing_hole_card
from scenes.table.lanes import Row, Slot, dealer_row, seat_rows
from scenes.table.layout import layout_for
from scenes.table.moving_cards import DEALER_SEAT, Key, MovingCards
from scenes.table.moving_chips import paint_pile
from scenes.widgets.button import Button
from scenes.widgets.layer import Layer
from scenes.widgets.widget import Shortcut, Widget
from sounds.cues import Cue
from sprites.badges import PillKind, pill
from sprites.canvas import Canvas
from sprites.chrome import glow
from sprites.furniture import bet_spot, discard_tray, shoe
from sprites.logo import logo_line
from sprites.portraits import portrait

Banner = tuple[str, PillKind]

_BAR = FRect(547, 958, 826, 68)
_WIDE_BAR = FRect(448, 958, 1024, 68)
_BACK = FRect(32, 14, 220, 56)


class HandScreen(Screen):
    """Call `deal` to ask, and `pause` to put one button in place of the moves."""

    clicks_move_focus = False

    def __init__(self, services: Services, rules: Ruleset) -> None:
        super().__init__(services)
        self.rules = rules
        self.table: TableView | None = None
        self.layout = layout_for(rules)
        (self._place,) = self.layout.seat_places(1)
        self._cards = MovingCards(self.layout)
        self._lock = PromptLock(lambda: self.now)
        self._under, self._over = Layer(self._paint_under), Layer(self._paint_over_cards)
        self._is_dealing = False
        self._way_on: str | None = None
        self._prompts = 0

    def answer(self, action: Action) -> None:
        raise NotImplementedError

    def go_on(self) -> None:
        raise NotImplementedError

    def paint_panels(self, canvas: Canvas) -> None:
        raise NotImplementedError

    @property
    def panels_state(self) -> object:
        """They are painted afresh when this changes, and after `deal` or `pause`."""
        return None

    def banner(self) -> Banner | None:
        return None

    def spoken_news(self) -> list[str]:
        """The question once its cards have landed; after it, the verdict and then its reasons."""
        if self._is_dealing:
            return []
        heading = [banner[0]] if (banner := self.banner()) else []
        if self.table and not self._way_on:
            return [*heading, spoken_decision(self.table, names_cards=True)]
        return [*heading, *(line for line in self.spoken_body() if line.endswith((".", "?")))]

    def spoken_intro(self) -> list[str] | None:
        keys = "" if self._way_on else spoken_keys(keys_of(self.form.shown))
        return None if self._is_dealing else [*self.spoken_news(), keys]

    def deal(self, table: TableView) -> None:
        self.table = table
        dealer = [table.up_card, *[None] * self.rules.has_hole_card]
        wanted: dict[Key, tuple[Card | None, Slot]] = {}
        for seat, cards, row in (
            (DEALER_SEAT, dealer, dealer_row(self.layout, 2)),
            (0, self.hand.cards, self._row),
        ):
            for number, pair in enumerate(zip(cards, row.slots, strict=False)):
                # Each hand has keys of its own, so that the last is swept away.
                wanted[seat, self._prompts, number] = pair
        self._cards.fades = self.preferences.reduced_motion
        # Whatever moves while a screen fades in leaves a trail.
        start = self.now + (0 if self._prompts else FADE_SECONDS)
        self._cards.arrange(wanted, start, CARD_FLIGHT * self.preferences.speed.tempo)
        self._is_dealing = True
        self.play(Cue.CARD)
        self._prompt(None)

    def pause(self, way_on: str) -> None:
        self._prompt(way_on)

    @property
    def hand(self) -> Hand:
        assert self.table is not None
        return self.table.seats[0].hands[0]

    def build(self) -> None:
        table = self.table
        if self._way_on:
            shortcut = Shortcut("enter", Pad.A)
            place, label = _BAR.scale_by(0.5, 1), self._way_on
            self.add(Button(place, label, self._go_on, primary=True, shortcut=shortcut, sound=None))
        elif table:
            for action, button in self._moves(table).items():
                button.disabled_reason, button.key = why_not_act(table, 0, action), self._prompts
                self.add(button)
        way_out = Shortcut("escape", Pad.START)
        back = Button(
            _BACK, "Back", self.dismiss, icon="chevron_left", shortcut=way_out, key="back"
        )
        self.add(back)

    def default_focus(self) -> Widget | None:
        """Never a move: an Enter meant for the next hand must not answer it."""
        return self.form.shown[0] if self._way_on and self.form.shown else None

    def press(self, press: Press) -> None:
        if press.pad is not Pad.B:  # it is Stand here, and one too many must not end the drill
            super().press(press)

    def help(self) -> None:
        self.services.navigator.help(rules=self.rules, topic="Strategy")

    def update(self, now: float) -> None:
        super().update(now)
        if self._is_dealing:
            self._is_dealing = now < self._cards.busy_until
            self._cards.forget_gone(now)
            self.invalidate()

    def paint(self, canvas: Canvas) -> None:
        state = self._prompts, self._is_dealing, self.panels_state
        self._under.paint(canvas, state)
        self._cards.paint_lying(canvas, self.now)
        self._over.paint(canvas, state)
        self._cards.paint_flying(canvas, self.now)

    @property
    def _row(self) -> Row:
        return seat_rows(self._place, (len(self.hand.cards),), True)[0]

    def _moves(self, table: TableView) -> dict[Action, Button]:
        if table.offers_insurance:
            return answer_buttons(_BAR, self._answer)
        return action_buttons(
            _WIDE_BAR if self.rules.has_surrender else _BAR, self._answer, self.rules
        )

    def _prompt(self, way_on: str | None) -> None:
        self._way_on = way_on
        self._prompts += 1
        self._lock.show(self._prompts)
        self.rebuild()

    def _answer(self, action: Action) -> None:
        if self._lock.is_open:
            self.answer(action)

    def _go_on(self) -> None:
        if self._lock.is_open:
            self.go_on()

    def _paint_under(self, canvas: Canvas) -> None:
        look, layout, place = canvas.look, self.layout, self._place
        canvas.fill_window(layout.backdrop(look))
        canvas.put(logo_line(look, 26), layout.right, 32, "midright")
        paint_dealer(canvas, layout)
        canvas.put(discard_tray(look, 0), *layout.tray)
        canvas.put(shoe(look, self.rules.shoe_size), *layout.shoe)
        canvas.put(bet_spot(look, layout.chip_width), *place.spot)
        paint_pile(canvas, BET, place.spot, layout.chip_width)
        canvas.put(portrait(look, self.preferences.avatar, 84), *place.plate)
        if self.table and not self.rules.has_hole_card:
            paint_missing_hole_card(canvas, dealer_row(layout, 2).slots[1])
        if self.table and not (self._way_on or self._is_dealing):
            box = self._row.box
            canvas.put(glow(look, box.w + 8, box.h + 8), *box.center)
        self.paint_panels(canvas)
        self.paint_notice(canvas, y=1058)

    def _paint_over_cards(self, canvas: Canvas) -> None:
        look, layout = canvas.look, self.layout
        if self.table and not self._is_dealing:
            badge = pill(look, *dealer_badge(self.table))
            canvas.put(badge, *dealer_row(layout, 2).badge, "midleft")
            total = decision_total(self.table)
            canvas.put(pill(look, total, PillKind.ACTIVE, 27), *self._row.badge)
        if banner := self.banner():
            canvas.put(pill(look, *banner, 27, max_width=880), layout.dealer[0], layout.banner_y)
