"""Chooses among the card backs that the circuit has given."""

from functools import partial

from pygame import FRect

from game.club.circuit import MATCHES
from scenes.dialogs import BUTTON_HEIGHT, Dialog
from scenes.services import Services
from scenes.widgets.button import Button, SpriteButton
from scenes.widgets.grid import grid
from sprites.canvas import Canvas
from sprites.card_backs import CARD_BACKS
from sprites.cards import back_sample
from sprites.medals import medal
from sprites.text import BODY, NAME

_CARD = (160, 224)
_PRIZES = {"": None} | {match.reward: match for match in MATCHES if match.reward}


class BackPicker(Dialog):
    width = 1460

    def __init__(self, services: Services) -> None:
        super().__init__(services, "Card backs", "The dealer uses your choice at every table.")

    def body_height(self) -> float:
        return _CARD[1] + 124 + BUTTON_HEIGHT

    def build_body(self, body: FRect) -> None:
        progress = self.services.store.achievements.progress
        cells = grid(FRect(body.topleft, (body.w, _CARD[1])), len(_PRIZES), len(_PRIZES), 12)
        self._cards: dict[str, SpriteButton] = {}
        for cell, (back, match) in zip(cells, _PRIZES.items(), strict=True):
            name = CARD_BACKS[back].name if back else "House"
            face = back_sample(self.look, back, _CARD[0])
            choose = partial(self.services.change, card_back=back)
            self._cards[back] = card = self.add(SpriteButton(cell, name, face, choose))
            if match and not progress.has_won(match):
                card.disabled_reason = f"Beat {match.rival.name} in {match.name} to win it."
        done = FRect(body.centerx - 150, body.bottom - BUTTON_HEIGHT, 300, BUTTON_HEIGHT)
        self.add(Button(done, "Done", self.dismiss, primary=True))

    def paint_over(self, canvas: Canvas) -> None:
        theme = self.look.theme
        for back, card in self._cards.items():
            (x, y), room = card.rect.midbottom, card.rect.w
            canvas.text(card.name, x, y + 36, NAME.sized(24), None, "center", room)
            if back == theme.back:
                canvas.put(medal(self.look, "check", 52), x + 64, y - 16)
                canvas.text("In use", x, y + 70, BODY.sized(20), theme.good, "center", room)
            elif not card.enabled and (match := _PRIZES[back]):
                words = f"Win match {match.number}"
                canvas.text(words, x, y + 70, BODY.sized(20), theme.muted, "center", room)
