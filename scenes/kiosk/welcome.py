"""A visitor's first screen, in place of the lobby: two doors, and nothing to continue."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from rules.cards import Card
from rules.rulesets import STARTING_STACK, TOURNAMENT
from scenes.navigator import Place
from scenes.screen import Screen
from scenes.widgets.button import Button, Callback
from scenes.widgets.skin import felt_swatch
from scenes.widgets.widget import Widget
from sprites.backdrops import room_backdrop
from sprites.badges import tag
from sprites.canvas import Canvas
from sprites.cards import showpiece
from sprites.chips import chip_stack
from sprites.chrome import button_face, panel
from sprites.icons import icon
from sprites.logo import logo_line
from sprites.look import GRID_WIDTH
from sprites.portraits import CHARACTERS, portrait
from sprites.shapes import polar
from sprites.text import BODY, HEADLINE, SPEECH

_MIDDLE = GRID_WIDTH / 2
_SOLO_DOOR = FRect(180, 250, 750, 640)
_TOURNAMENT_DOOR = FRect(990, 250, 750, 640)
_HELP = FRect(_MIDDLE - 380, 928, 350, 84)
_SETTINGS = FRect(_MIDDLE + 30, 928, 350, 84)
_MARGIN = 30
_PICTURE_HEIGHT = 380
_PLATE_HEIGHT = 100
_RIVAL_ANGLES = (198, 234, 270, 306, 342)


class Welcome(Screen):
    def build(self) -> None:
        navigator = self.services.navigator
        solo = "You against the dealer, at your own pace.\nNew to blackjack? Start here."
        rounds = TOURNAMENT.round_limit
        contest = (
            f"{rounds} timed rounds against five AI rivals.\nThe highest stack takes the title."
        )
        start_solo = partial(navigator.new_solo, self.preferences.guests)
        start_contest = partial(navigator.go, Place.TOURNAMENT)
        self.add(Door(_SOLO_DOOR, "Solo table", solo, _paint_hand, start_solo))
        self.add(Door(_TOURNAMENT_DOOR, "Tournament", contest, self._paint_rivals, start_contest))
        self.add(Button(_HELP, "How to play", navigator.help))
        self.add(Button(_SETTINGS, "Settings", partial(navigator.go, Place.SETTINGS)))

    def paint(self, canvas: Canvas) -> None:
        canvas.fill_window(room_backdrop(self.look))
        canvas.put(logo_line(self.look, 76), _MIDDLE, 96)
        greeting = f"Welcome. Here are {STARTING_STACK} chips: where will you sit?"
        canvas.text(greeting, _MIDDLE, 190, SPEECH.sized(42), anchor="center")
        self.paint_notice(canvas)

    def _paint_rivals(self, canvas: Canvas, box: FRect) -> None:
        look, x = canvas.look, box.centerx
        for name, angle in zip(CHARACTERS, _RIVAL_ANGLES, strict=False):
            across, down = polar(0, 0, 1, angle)
            place = x + 262 * across, box.y + 312 + 228 * down
            canvas.put(portrait(look, name, 120), *place)
            canvas.put(tag(look, "AI"), place[0], place[1] + 58)
        canvas.put(portrait(look, self.preferences.avatar, 136), x, box.bottom - 84)
        canvas.put(icon(look, "crown", 64, look.theme.metal_light), x, box.bottom - 178)


class Door(Widget):
    """A picture, a name and a line about it, all one target."""

    def __init__(
        self,
        rect: FRect,
        name: str,
        detail: str,
        picture: Callable[[Canvas, FRect], None],
        on_click: Callback,
    ) -> None:
        super().__init__(rect, name)
        self._detail = detail
        self._picture = picture
        self._on_click = on_click

    def activate(self) -> None:
        self._on_click()

    def paint(self, canvas: Canvas, focused: bool) -> None:
        look, inner = canvas.look, self.rect.inflate(-2 * _MARGIN, -2 * _MARGIN)
        felt = FRect(inner.topleft, (inner.w, _PICTURE_HEIGHT))
        plate = FRect(inner.x, inner.bottom - _PLATE_HEIGHT, inner.w, _PLATE_HEIGHT)
        canvas.put(panel(look, *self.rect.size, lit=self.hovered), *self.rect.center)
        canvas.put(felt_swatch(look, *felt.size), *felt.center)
        self._picture(canvas, felt)
        canvas.paragraph(
            self._detail, inner.x, felt.bottom + 10, inner.w, BODY.sized(28), None, "center"
        )
        canvas.put(button_face(look, *plate.size, True, self.hovered, self.held), *plate.center)
        canvas.text(self.name, *plate.center, HEADLINE.sized(44), look.theme.ink, "center", plate.w)


def _paint_hand(canvas: Canvas, box: FRect) -> None:
    look, (x, y) = canvas.look, box.center
    canvas.put(showpiece(look, Card("As"), 210, 10), x - 80, y)
    canvas.put(showpiece(look, Card("Kh"), 210, -10), x + 80, y)
    for value, count, across, up in (
        (100, 9, -272, 70),
        (5, 3, -222, 24),
        (25, 8, 272, 70),
        (10, 4, 222, 24),
    ):
        canvas.put(chip_stack(look, (value,) * count, 92), x + across, box.bottom - up, "midbottom")
