"""The drill on the felt: a hand, four buttons, and the coach's verdict."""

from pygame import FRect

from game.shell.inputs import Pad, Press
from rules.cards import Card
from rules.coaching.advice import Decision, Hint
from rules.coaching.drill import BET
from rules.hands import Action, Hand
from rules.legality import why_not_act
from scenes.coach.panel import hint_height, paint_hint
from scenes.practice.drill import Drill
from scenes.practice.score import paint_score
from scenes.screen import Screen
from scenes.services import Services
from scenes.table.action_bar import PromptLock, action_buttons
from scenes.table.captions import against_words, dealer_badge, total_words
from scenes.table.director import CARD_FLIGHT
from scenes.table.felt import paint_dealer
from scenes.table.lanes import Row, Slot, dealer_row, seat_rows
from scenes.table.layout import SOLO_LAYOUT
from scenes.table.moving_cards import DEALER_SEAT, Key, MovingCards
from scenes.table.moving_chips import paint_pile
from scenes.widgets.button import Button
from scenes.widgets.layer import Layer
from scenes.widgets.widget import Shortcut, Widget
from sounds.cues import Cue
from sprites.badges import PillKind, pill
from sprites.canvas import Canvas
from sprites.chrome import glow, panel, rule
from sprites.furniture import bet_spot, discard_tray, shoe
from sprites.logo import logo_line
from sprites.portraits import portrait
from sprites.text import BODY, LABEL, NAME

_LAYOUT = SOLO_LAYOUT
(_PLACE,) = _LAYOUT.seat_places(1)
_BAR = FRect(547, 958, 826, 68)
_BACK = FRect(32, 14, 220, 56)
_COACH = FRect(1420, 792, 468, 260)
_MARGIN = 26


class Practice(Screen):
    clicks_move_focus = False

    def __init__(self, services: Services, key: bytes | None = None) -> None:
        """A `key` makes the deals repeatable."""
        super().__init__(services)
        self.drill = Drill(services.store, services.worker, key)
        self._cards = MovingCards(_LAYOUT)
        self._lock = PromptLock(lambda: self.now)
        self._under, self._over = Layer(self._paint_under), Layer(self._paint_over_cards)
        self._is_dealing = True
        self._deal()

    def build(self) -> None:
        self._actions = action_buttons(_BAR, self._answer)
        for button in self._actions.values():
            self.add(button)
        self._next = self.add(
            Button(
                _BAR.scale_by(0.5, 1),
                "Next hand",
                self._go_on,
                primary=True,
                shortcut=Shortcut("enter", Pad.A),
                sound=None,
            )
        )
        way_out = Shortcut("escape", Pad.START)
        self.add(Button(_BACK, "Back", self.dismiss, icon="chevron_left", shortcut=way_out))
        self._refresh()

    def default_focus(self) -> Widget | None:
        """Never an action: an Enter meant for the next hand must not answer it."""
        return self._next

    def press(self, press: Press) -> None:
        if press.pad is not Pad.B:  # it is Stand here, and one too many must not end the drill
            super().press(press)

    def help(self) -> None:
        self.services.navigator.help(self.drill.question.cell if self.drill.verdict else None)

    def update(self, now: float) -> None:
        super().update(now)
        if self._is_dealing:
            self._is_dealing = now < self._cards.busy_until
            self._cards.forget_gone(now)
            self.invalidate()
        if self.drill.update():
            self.play(Cue.WIN if self.drill.streak else Cue.LOSS)
            self._refresh()

    def paint(self, canvas: Canvas) -> None:
        state = self.drill.question, self.drill.asked, self._is_dealing
        self._under.paint(canvas, state)
        self._cards.paint_lying(canvas, self.now)
        self._over.paint(canvas, state)
        self._cards.paint_flying(canvas, self.now)

    @property
    def _hand(self) -> Hand:
        return self.drill.table.seats[0].hands[0]

    @property
    def _row(self) -> Row:
        return seat_rows(_PLACE, (len(self._hand.cards),), True)[0]

    def _deal(self) -> None:
        wanted: dict[Key, tuple[Card | None, Slot]] = {}
        for seat, cards, row in (
            (DEALER_SEAT, [self.drill.question.up, None], dealer_row(_LAYOUT, 2)),
            (0, self._hand.cards, self._row),
        ):
            for number, pair in enumerate(zip(cards, row.slots, strict=True)):
                # Each hand has keys of its own, so that the last is swept away.
                wanted[seat, self.drill.asked, number] = pair
        self._cards.fades = self.preferences.reduced_motion
        self._cards.arrange(wanted, self.now, CARD_FLIGHT * self.preferences.speed.tempo)
        self._is_dealing = True
        self.play(Cue.CARD)

    def _refresh(self) -> None:
        has_verdict = self.drill.verdict is not None
        self._lock.show((self.drill.asked, has_verdict))
        self._next.visible = has_verdict
        for action, button in self._actions.items():
            button.visible = not has_verdict
            button.disabled_reason = why_not_act(self.drill.table, 0, action)
        self.invalidate()

    def _answer(self, action: Action) -> None:
        if self._lock.is_open:
            self.drill.answer(action)

    def _go_on(self) -> None:
        if self._lock.is_open:
            self.drill.deal_next()
            self._deal()
            self._refresh()

    def _paint_under(self, canvas: Canvas) -> None:
        look = canvas.look
        canvas.fill_window(_LAYOUT.backdrop(look))
        canvas.put(logo_line(look, 26), _LAYOUT.right, 32, "midright")
        paint_dealer(canvas, _LAYOUT)
        canvas.put(discard_tray(look, 0), *_LAYOUT.tray)
        canvas.put(shoe(look, self.drill.table.shoe_left), *_LAYOUT.shoe)
        canvas.put(bet_spot(look, _LAYOUT.chip_width), *_PLACE.spot)
        paint_pile(canvas, BET, _PLACE.spot, _LAYOUT.chip_width)
        canvas.put(portrait(look, self.preferences.avatar, 84), *_PLACE.plate)
        if not (self.drill.verdict or self._is_dealing):
            box = self._row.box
            canvas.put(glow(look, box.w + 8, box.h + 8), *box.center)
        paint_score(canvas, self.drill)
        if self.drill.verdict:
            box = _COACH.copy()
            box.h = max(box.h, hint_height(look, box.w, self.drill.verdict[0], box.h))
            paint_hint(canvas, box.move_to(bottom=_COACH.bottom), *self.drill.verdict)
        else:
            self._paint_question(canvas)
        self.paint_notice(canvas, y=1058)

    def _paint_over_cards(self, canvas: Canvas) -> None:
        look = canvas.look
        if not self._is_dealing:
            canvas.put(
                pill(look, *dealer_badge(self.drill.table)),
                *dealer_row(_LAYOUT, 2).badge,
                "midleft",
            )
            total = total_words(self._hand, says_hard=True)
            canvas.put(pill(look, total, PillKind.ACTIVE, 27), *self._row.badge)
        if self.drill.verdict:
            banner = pill(look, *_banner(*self.drill.verdict), 27, max_width=880)
            canvas.put(banner, _LAYOUT.dealer[0], _LAYOUT.banner_y)

    def _paint_question(self, canvas: Canvas) -> None:
        look, theme, box = canvas.look, canvas.look.theme, _COACH
        left, width = box.x + _MARGIN, box.w - 2 * _MARGIN
        canvas.put(panel(look, *box.size), *box.center)
        canvas.text("Your move", left, box.y + 32, LABEL.sized(18), theme.metal)
        canvas.put(rule(look, width), box.centerx, box.y + 54)
        position = against_words(self._hand, self.drill.question.up)
        canvas.text(position, left, box.y + 96, NAME.sized(32), theme.metal_light, max_width=width)
        note = (
            "You have got this one wrong before, so it comes up more often."
            if self.drill.is_weak_spot
            else "Every hand is from a fresh shoe, and your own chips are never at stake."
        )
        canvas.paragraph(note, left, box.y + 132, width, BODY.sized(20), theme.muted, max_lines=3)


def _banner(hint: Hint, decision: Decision) -> tuple[str, PillKind]:
    if decision.is_mistake:
        return f"Better to {hint.best} than to {decision.move}", PillKind.LOSS
    if decision.move is hint.best:
        return f"Right: {decision.move}", PillKind.WIN
    return f"Right by the chart, though to {hint.best} is a shade better", PillKind.WIN
