"""Hi-Lo, explained for a beginner."""

from collections.abc import Callable

from pygame import FRect

from game.words import signed
from rules.cards import parse_cards
from rules.coaching.counting import hi_lo
from scenes.page import CONTENT, SECTION_HEADER, SECTION_MARGIN, Page, paint_section
from scenes.services import Services
from scenes.widgets.button import Button
from scenes.widgets.grid import grid
from scenes.widgets.skin import felt_swatch
from sprites.badges import PillKind, pill
from sprites.canvas import Canvas
from sprites.cards import CardSize, card_sprite
from sprites.text import BODY

GROUPS = {
    "Low cards": "2s 3h 4c 5d 6s",
    "Middle cards": "7h 8c 9d",
    "High cards": "Ts Jh Qc Kd As",
}
_STEPS = {
    "1. Keep a running count": (
        "High cards help you, and low cards help the dealer. Start at 0 after a shuffle, and "
        "add up every card that you see: a 5, a king and a 3 make +1. Above 0, the cards still "
        "to come are rich in high ones."
    ),
    "2. Make it a true count": (
        "+6 means more with one deck to come than with five. Judge the decks left from the "
        "discard tray, divide the running count by them, and round down. A running count of +7 "
        "with 3 decks left is a true count of +2."
    ),
    "3. Use it": (
        "Each point of true count is worth about half a per cent of your bet, so a counter bets "
        "more when it is high. A few close plays change too, each at a true count called its "
        "index. Learn the chart first: it matters far more."
    ),
}
_FELT = FRect(CONTENT.topleft, (CONTENT.w, 330))
_TEXTS = FRect(CONTENT.x, _FELT.bottom + 20, CONTENT.w, 440)
_BUTTON = FRect(0, 0, 584, 84).move_to(midbottom=CONTENT.midbottom)


class HiLo(Page):
    title = "How Hi-Lo works"

    def __init__(self, services: Services, on_try: Callable[[], None]) -> None:
        super().__init__(services)
        self._on_try = on_try

    def build(self) -> None:
        self.add(Button(_BUTTON, "Count down a deck", self._try, primary=True))
        super().build()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        look = canvas.look
        canvas.put(felt_swatch(look, *_FELT.size), *_FELT.center)
        for box, (name, written) in zip(grid(_FELT, 3, 3, 20), GROUPS.items(), strict=True):
            cards = parse_cards(written)
            for place, card in enumerate(cards):
                x = box.centerx + (place - (len(cards) - 1) / 2) * 84
                canvas.put(card_sprite(look, card, CardSize.L), x, box.y + 132)
            value = pill(look, f"{name} count {signed(hi_lo(cards[0]))}", PillKind.ACTIVE, 30)
            canvas.put(value, box.centerx, box.bottom - 58)
        for box, (heading, text) in zip(grid(_TEXTS, 3, 3, 20), _STEPS.items(), strict=True):
            paint_section(canvas, box, heading)
            inner = box.inflate(-2 * SECTION_MARGIN, 0)
            canvas.paragraph(text, inner.x, box.y + SECTION_HEADER, inner.w, BODY.sized(28))

    def _try(self) -> None:
        self.dismiss()
        self._on_try()
