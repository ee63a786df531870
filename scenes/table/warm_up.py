"""Draws what cards and badges are made from, so that the first deal does not stutter."""

from itertools import product

from game.room.members import DEALER
from rules.cards import Card, Rank, Suit
from scenes.table.lanes import seat_rows
from scenes.table.seat_area import BADGE_SIZES, OWN_BADGE_SIZE
from scenes.table.stage import Stage
from scenes.talk.lines import SPEAKER_PORTRAIT
from sprites.badges import PillKind, pill
from sprites.cards import card_sprite
from sprites.chrome import backing_plate, glow
from sprites.portraits import portrait

_ONE_OF_EACH_SUIT = tuple(Card(Rank.TWO + suit) for suit in Suit)


def warm_up(stage: Stage) -> None:
    """The parts stay in the sprite cache: fonts, paper, pips and shadows, in every size."""
    look, director = stage.screen.look, stage.director
    shapes = {(stage.layout.dealer_card, 0)}
    for seat, place in enumerate(director.places):
        for hands in range(1, stage.view.rules.max_hands + 1):
            slots = seat_rows(place, (2,) * hands, seat == stage.seat)[0].slots
            shapes |= {(slot.size, tilt) for slot in slots for tilt in (0, slot.tilt)}
    for size, tilt in shapes:
        for card in (None, *_ONE_OF_EACH_SUIT):
            card_sprite(look, card, size, tilt)
    for text_size, kind in product(
        {*BADGE_SIZES.values(), OWN_BADGE_SIZE}, (PillKind.PLAIN, PillKind.ACTIVE)
    ):
        for total in ("8", "18"):
            pill(look, total, kind, text_size)
            pill(look, total, kind, text_size, stake="50")
    for name in (DEALER, *(member.portrait for member in stage.view.members)):
        portrait(look, name, SPEAKER_PORTRAIT)
    for stretchy in (glow, backing_plate):
        stretchy(look, 200, 200)
