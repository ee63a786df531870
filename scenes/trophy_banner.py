"""The banner that tells of a trophy just won."""

from collections import deque

from pygame import FRect

from game.club.trophies import Trophy
from game.speech.queue import Kind
from scenes.navigator import Place
from scenes.screen import Screen
from sounds.cues import Cue
from sprites.canvas import OPAQUE, Canvas
from sprites.chrome import panel
from sprites.medals import medal
from sprites.spoken import spoken_as
from sprites.text import BODY, NAME

SHOWN_SECONDS = 4.0
_FADE_SECONDS = 0.25
SIZE = (490, 124)


class Announcer:
    """It shows one trophy at a time, at `corner`, and fades rather than moves."""

    def __init__(self, screen: Screen, corner: tuple[float, float]) -> None:
        self._screen, self._box = screen, FRect(corner, SIZE)
        self._waiting: deque[Trophy] = deque()
        self._showing: Trophy | None = None
        self._since = 0.0
        self._alpha = 0

    def collect(self, rounds_shown: int | None = None) -> None:
        """At a table, say how many rounds the viewer has seen to their end."""
        services = self._screen.services
        if services.navigator.offers(Place.TROPHIES):
            self._waiting += services.store.achievements.take_news(rounds_shown)

    @property
    def has_news(self) -> bool:
        return bool(self._showing or self._waiting)

    def update(self) -> None:
        screen = self._screen
        if self._showing is None and self._waiting and not screen.covered:
            self._showing, self._since = self._waiting.popleft(), screen.now
            screen.play(Cue.NATURAL)
            news = f"Trophy: {self._showing.name}. {self._showing.how}"
            screen.services.speech.say(news, Kind.NOTICE)
        if self._showing is None:
            return
        age = screen.now - self._since
        alpha = round(OPAQUE * min(age, SHOWN_SECONDS - age, _FADE_SECONDS) / _FADE_SECONDS)
        if age >= SHOWN_SECONDS:
            self._showing = None
        if alpha != self._alpha or self._showing is None:
            self._alpha = alpha
            screen.invalidate()

    def close(self) -> None:
        """Whatever has not been read is left for the next screen."""
        is_read = self._screen.now - self._since > SHOWN_SECONDS / 2
        unread = [*([self._showing] if self._showing and not is_read else []), *self._waiting]
        self._screen.services.store.achievements.put_back(unread)

    def paint(self, canvas: Canvas) -> None:
        if (trophy := self._showing) is None:
            return
        look, box = canvas.look, self._box
        banner = Canvas(look)
        banner.put(panel(look, *box.size, lit=True), *box.center)
        banner.put(medal(look, trophy.emblem, 92), box.x + 66, box.centery)
        left, room = box.x + 126, box.w - 146
        name, colour = f"Trophy: {trophy.name}", look.theme.metal_light
        with spoken_as(banner):
            banner.text(name, left, box.y + 32, NAME.sized(27), colour, max_width=room)
            banner.paragraph(trophy.how, left, box.y + 52, room, BODY, max_lines=2)
        if self._alpha >= OPAQUE:
            canvas.items += banner.items
        elif self._alpha > 0:
            canvas.items += [(*item[:3], self._alpha) for item in banner.items]
