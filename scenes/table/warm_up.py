"""Draws sprites before they are needed, so that the frames which need them do not stutter.

Every suit is drawn alike, so nothing here depends on what is in the shoe.
"""

from collections.abc import Iterator
from itertools import product
from string import ascii_letters, digits

from game.room.members import DEALER
from rules.cards import Card, Rank, Suit
from scenes.memory import make_room
from scenes.table.felt import DEALER_PORTRAIT
from scenes.table.lanes import seat_rows
from scenes.table.plates import PLATE_PORTRAIT
from scenes.table.reactions import DEALER_MOODS
from scenes.table.seat_area import BADGE_SIZES, OWN_BADGE_SIZE
from scenes.table.stage import Stage
from scenes.table.table_talk import BUBBLE_PORTRAIT
from scenes.table.title_odds import ODDS_PORTRAIT
from scenes.talk.lines import SPEAKER_PORTRAIT
from scenes.widgets.button import Button
from sprites.badges import PillKind, pill
from sprites.card_faces import COURTS
from sprites.card_parts import SHARED_COURT, court_figure
from sprites.cards import CardSize, card_sprite
from sprites.chips import CHIP_COLOURS, chip_stack
from sprites.chrome import backing_plate, glow
from sprites.moods import Mood
from sprites.portraits import portrait
from sprites.text import BODY, FIGURE, LABEL, NAME, SPEECH, text_width

_ONE_OF_EACH_SUIT = tuple(Card(Rank.TWO + suit) for suit in Suit)
_BADGE_SIZES = sorted({*BADGE_SIZES.values(), OWN_BADGE_SIZE})
_STYLES = BODY, FIGURE.sized(21), LABEL, NAME, SPEECH.sized(20)


def warm_up(stage: Stage, has_odds: bool = True) -> None:
    """All that `table_ahead` draws, and the buttons, at once."""
    for _ in table_ahead(stage, has_odds):
        pass
    for widget in stage.screen.form.widgets:
        if isinstance(widget, Button):
            widget.draw_ahead()


def table_ahead(stage: Stage, has_odds: bool) -> Iterator[object]:
    """What cards and badges are made from, chips, and every face. One small step at a time."""
    look = stage.screen.look
    for style in _STYLES:  # a font draws a glyph when it is first measured
        yield text_width(look, ascii_letters + digits, style)
    for size, tilt in _card_shapes(stage):
        for card in (None, *_ONE_OF_EACH_SUIT):
            yield card_sprite(look, card, size, tilt)
    for rank, suit in product(COURTS, Suit):
        yield court_figure(look.theme, rank, suit, SHARED_COURT)
    for text_size, kind in product(_BADGE_SIZES, PillKind):
        yield pill(look, "18", kind, text_size, stake="50")
    for value, height in product(CHIP_COLOURS, (1, 4)):
        yield chip_stack(look, (value,) * height, stage.layout.chip_width)
    for stretchy in (glow, backing_plate):
        yield stretchy(look, 200, 200)
    yield from _faces(stage, has_odds)


def _faces(stage: Stage, has_odds: bool) -> Iterator[object]:
    look, names = stage.screen.look, [member.portrait for member in stage.view.members]
    for mood in DEALER_MOODS:
        yield portrait(look, DEALER, DEALER_PORTRAIT, mood=mood)
    for name, any_mood in product(names, (None, *Mood)):
        yield portrait(look, name, PLATE_PORTRAIT, mood=any_mood)
    for name, size in product((DEALER, *names), (SPEAKER_PORTRAIT, BUBBLE_PORTRAIT)):
        yield portrait(look, name, size)
    for name in names if has_odds else ():
        yield portrait(look, name, ODDS_PORTRAIT)


def make_room_for_results(stage: Stage) -> Iterator[object]:
    """While the last hands lie on the table."""
    for member in stage.view.members:  # faces are about to calm down
        yield portrait(stage.screen.look, member.portrait, PLATE_PORTRAIT)
    make_room(kept=0.3)  # those, the felt, and little else


def _card_shapes(stage: Stage) -> set[tuple[CardSize, int]]:
    shapes = {(stage.layout.dealer_card, 0)}
    for seat, place in enumerate(stage.director.places):
        for hands in range(1, stage.view.rules.max_hands + 1):
            slots = seat_rows(place, (2,) * hands, seat == stage.seat)[0].slots
            shapes |= {(slot.size, tilt) for slot in slots for tilt in (0, slot.tilt)}
    return shapes
