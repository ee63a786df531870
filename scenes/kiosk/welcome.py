"""A visitor's first screen, in place of the lobby: the games, and today's best scores."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from rules.cards import Card
from rules.rulesets import STARTING_STACK, TOURNAMENT
from scenes.kiosk.boards import paint_best, paint_phone_card
from scenes.kiosk.cabinet import ARCADE_NAME, ARCADE_ROUNDS, Cabinet
from scenes.kiosk.done import DONE
from scenes.navigator import Place
from scenes.screen import Screen
from scenes.services import Services
from scenes.widgets.button import Button, Callback
from scenes.widgets.grid import grid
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
from sprites.look import GRID_HEIGHT, GRID_WIDTH, Look, upright
from sprites.portraits import CHARACTERS, portrait
from sprites.shapes import polar
from sprites.spoken import spoken_as
from sprites.text import BODY, HEADLINE, SPEECH

_MARGIN = 30
_WORDS_HEIGHT = 112
_PLATE_HEIGHT = 100
_RIVAL_ANGLES = (198, 234, 270, 306, 342)


@dataclass(frozen=True, slots=True)
class _Layout:
    grid: tuple[int, int]
    venue: FRect
    logo_y: float
    door: FRect
    other_games: FRect
    side: FRect
    buttons: FRect


_WIDE = _Layout(
    (GRID_WIDTH, GRID_HEIGHT),
    venue=FRect(1010, 36, 810, 110),
    logo_y=92,
    door=FRect(100, 232, 1080, 560),
    other_games=FRect(100, 812, 1080, 104),
    side=FRect(1220, 232, 600, 684),
    buttons=FRect(400, 944, 1120, 80),
)
_TALL = _Layout(
    (GRID_HEIGHT, GRID_WIDTH),
    venue=FRect(50, 30, 980, 110),
    logo_y=196,
    door=FRect(40, 340, 1000, 680),
    other_games=FRect(40, 1042, 1000, 120),
    side=FRect(40, 1184, 1000, 540),
    buttons=FRect(40, 1750, 1000, 104),
)


class Welcome(Screen):
    """On an upright screen it has an upright grid."""

    def __init__(
        self,
        services: Services,
        cabinet: Cabinet | None = None,
        play: Callback | None = None,
        done: Callback | None = None,
    ) -> None:
        super().__init__(services)
        self._cabinet = cabinet or Cabinet()
        self._play = play or partial(services.navigator.go, Place.TOURNAMENT)
        self._done = done or partial(services.navigator.go, Place.LOBBY)
        self._shown: object = None

    def look_for(self, size: tuple[int, int]) -> Look:
        look = super().look_for(size)
        return upright(look, 0, 0, _TALL.grid[0]) if look.is_upright else look

    def build(self) -> None:
        navigator, layout = self.services.navigator, self._layout
        detail = (
            f"{ARCADE_ROUNDS} rounds against five AI rivals. Can you make today’s best?\n"
            "New to blackjack? It teaches you as you play."
        )
        self.add(Door(layout.door, ARCADE_NAME, detail, self._paint_rivals, self._play))
        solo, contest = grid(layout.other_games, 2, 2, 20)
        start = partial(navigator.new_solo, self.preferences.guests)
        self.add(Button(solo, "Solo table", start, detail="No clock, with a coach", icon="spade"))
        start, detail = partial(navigator.go, Place.TOURNAMENT), f"{TOURNAMENT.round_limit} rounds"
        self.add(Button(contest, "Tournament", start, detail=f"The full {detail}", icon="crown"))
        rules, settings, done = grid(layout.buttons, 3, 3, 20)
        self.add(Button(rules, "How to play", navigator.help))
        self.add(Button(settings, "Settings", partial(navigator.go, Place.SETTINGS)))
        self.add(Button(done, DONE, self._done))

    def update(self, now: float) -> None:
        super().update(now)
        if self._shown != (shown := (self._cabinet.best, self._cabinet.invitation)):
            self._shown = shown
            self.invalidate()

    def spoken_intro(self) -> list[str]:
        return [f"Here are {STARTING_STACK} chips to play with"]

    def paint(self, canvas: Canvas) -> None:
        layout, venue = self._layout, self._cabinet.venue
        width, height = layout.grid
        is_tall, middle = layout is _TALL, width / 2
        canvas.fill_window(room_backdrop(self.services.look(self.size)))
        venue.paint(canvas, layout.venue)
        x = 510 if venue and not is_tall else middle
        y = layout.logo_y - (50 if is_tall and not venue else 0)
        canvas.put(logo_line(self.look, 76), x, y)
        greeting, y = f"Welcome. Here are {STARTING_STACK} chips to play with.", layout.door.y - 48
        canvas.text(greeting, middle, y, SPEECH.sized(40), anchor="center")
        self._paint_side(canvas, FRect(layout.side), is_tall)
        self.paint_notice(canvas, middle, height - 28)

    @property
    def _layout(self) -> _Layout:
        return _TALL if self.look.is_upright else _WIDE

    def _paint_side(self, canvas: Canvas, box: FRect, is_tall: bool) -> None:
        best, invitation = self._cabinet.best, self._cabinet.invitation
        if invitation is None:
            paint_best(canvas, box, best, *((5, 2) if is_tall else (10, 1)))
        elif is_tall:
            paint_best(canvas, box.move_to(w=520), best, 8)
            paint_phone_card(canvas, box.move_to(w=460, right=box.right), invitation)
        else:
            paint_best(canvas, box.move_to(h=240), best, 3)
            paint_phone_card(canvas, box.move_to(h=428, bottom=box.bottom), invitation)

    def _paint_rivals(self, canvas: Canvas, box: FRect) -> None:
        look, x, size = canvas.look, box.centerx, box.h / 380
        for name, angle in zip(CHARACTERS, _RIVAL_ANGLES, strict=False):
            across, down = polar(0, 0, 1, angle)
            place = x + 262 * across, box.y + (312 + 228 * down) * size
            canvas.put(portrait(look, name, 120 * size), *place)
            canvas.put(tag(look, "AI"), place[0], place[1] + 58 * size)
        canvas.put(portrait(look, self.preferences.avatar, 136 * size), x, box.bottom - 84 * size)
        crown = icon(look, "crown", 64 * size, look.theme.metal_light)
        canvas.put(crown, x, box.bottom - 178 * size)
        canvas.put(showpiece(look, Card("As"), 84, 10), box.x + 68, box.y + 86)
        canvas.put(showpiece(look, Card("Kh"), 84, -10), box.x + 116, box.y + 90)
        for value, count, left, up in ((100, 8, 62, 50), (25, 4, 104, 18)):
            stack = chip_stack(look, (value,) * count, 72)
            canvas.put(stack, box.right - left, box.bottom - up, "midbottom")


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
        felt = FRect(inner.topleft, (inner.w, inner.h - _WORDS_HEIGHT - _PLATE_HEIGHT))
        plate = FRect(inner.x, inner.bottom - _PLATE_HEIGHT, inner.w, _PLATE_HEIGHT)
        canvas.put(panel(look, *self.rect.size, lit=self.hovered), *self.rect.center)
        canvas.put(felt_swatch(look, *felt.size), *felt.center)
        with spoken_as(canvas):
            self._picture(canvas, felt)
        canvas.paragraph(
            self._detail, inner.x, felt.bottom + 10, inner.w, BODY.sized(28), None, "center"
        )
        canvas.put(button_face(look, *plate.size, True, self.hovered, self.held), *plate.center)
        canvas.text(self.name, *plate.center, HEADLINE.sized(44), look.theme.ink, "center", plate.w)
