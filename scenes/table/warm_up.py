"""Draws sprites before they are needed, so that the frames which need them do not stutter.

`warm_up` is for the first deal, which cannot wait. The rest yield after each step, and run in
still frames. They draw every suit alike, so nothing here depends on what is in the shoe.
"""

from collections.abc import Iterator
from importlib import import_module
from itertools import product

from game.room.members import DEALER
from rules.cards import Card, Rank, Suit
from scenes.memory import make_room
from scenes.results.podium import RANKS, paint_field, paint_place
from scenes.table.lanes import seat_rows
from scenes.table.plates import PLATE_PORTRAIT
from scenes.table.seat_area import BADGE_SIZES, OWN_BADGE_SIZE
from scenes.table.stage import Stage
from scenes.talk.lines import SPEAKER_PORTRAIT
from sprites.backdrops import results_backdrop_in_steps
from sprites.badges import PillKind, pill
from sprites.canvas import Canvas
from sprites.card_faces import COURTS
from sprites.cards import CardSize, card_sprite, prepare_card
from sprites.chips import CHIP_COLOURS, chip_stack
from sprites.chrome import backing_plate, glow
from sprites.portraits import portrait

_ONE_OF_EACH_SUIT = tuple(Card(Rank.TWO + suit) for suit in Suit)
_BADGE_SIZES = sorted({*BADGE_SIZES.values(), OWN_BADGE_SIZE})


def warm_up(stage: Stage) -> None:
    """The parts stay in the sprite cache: fonts, paper, pips and shadows, in every size."""
    look = stage.screen.look
    for size, tilt in _card_shapes(stage, stage.view.rules.max_hands):
        for card in (None, *_ONE_OF_EACH_SUIT):
            card_sprite(look, card, size, tilt)
    for text_size, kind in product(_BADGE_SIZES, (PillKind.PLAIN, PillKind.ACTIVE)):
        for total in ("8", "18"):
            pill(look, total, kind, text_size)
            pill(look, total, kind, text_size, stake="50")
    for name in (DEALER, *(member.portrait for member in stage.view.members)):
        portrait(look, name, SPEAKER_PORTRAIT)
    for stretchy in (glow, backing_plate):
        stretchy(look, 200, 200)


def badges_ahead(stage: Stage) -> Iterator[object]:
    for text_size, kind in product(_BADGE_SIZES, PillKind):
        yield pill(stage.screen.look, "20 · +50", kind, text_size)


def chips_ahead(stage: Stage) -> Iterator[object]:
    for value in CHIP_COLOURS:
        yield chip_stack(stage.screen.look, (value,), stage.layout.chip_width)


def courts_ahead(stage: Stage) -> Iterator[object]:
    """Other cards cost little. These are in the sizes of hands that are not split."""
    shapes = {(size, abs(tilt)) for size, tilt in _card_shapes(stage, 1)}
    # A large tilted court is too long a step, and only the viewer's own hand has one.
    shapes = {(size, tilt) for size, tilt in shapes if not (tilt and size is CardSize.L)}
    for card, (size, tilt) in product((card for card in Card if card.rank in COURTS), shapes):
        prepare_card(stage.screen.look, card, size, tilt)
        yield card


def results_ahead(stage: Stage) -> Iterator[object]:
    """While the last hands lie on the table."""
    look = stage.screen.look
    for member in stage.view.members:  # faces are about to calm down
        yield portrait(look, member.portrait, PLATE_PORTRAIT)
    make_room(kept=0.3)  # those, the felt, and little else
    yield import_module("scenes.results.screen")
    backdrop, steps = results_backdrop_in_steps(look)
    yield backdrop
    # Not `yield from`, which would close the shared steps if the table were left half way.
    for _ in steps:
        yield backdrop
    if stage.view.rules.has_title:
        canvas = Canvas(look)
        paint_field(canvas, stage.view, shows_titles=False)
        for rank in RANKS:
            yield canvas
            paint_place(canvas, stage.view, stage.channel.you, rank, shows_titles=False)


def _card_shapes(stage: Stage, most_hands: int) -> set[tuple[CardSize, int]]:
    shapes = {(stage.layout.dealer_card, 0)}
    for seat, place in enumerate(stage.director.places):
        for hands in range(1, most_hands + 1):
            slots = seat_rows(place, (2,) * hands, seat == stage.seat)[0].slots
            shapes |= {(slot.size, tilt) for slot in slots for tilt in (0, slot.tilt)}
    return shapes
