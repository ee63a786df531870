"""Teaches a newcomer each rule as it comes up, on a card that never holds up the game."""

from pygame import FRect

from game.room.events import Event
from game.shell.inputs import Pad
from rules.events import Acted, BetsPlaced
from scenes.coach.lessons import Lesson, first_game_topics, own_lesson, own_topics
from scenes.services import Services
from scenes.table.stage import Part, Stage
from scenes.widgets.button import Button
from scenes.widgets.layer import Layer
from scenes.widgets.widget import Shortcut
from sprites.canvas import Canvas
from sprites.chrome import panel, rule
from sprites.text import BODY, MENU, line_height, wrap

CARD = FRect(24, 68, 436, 330)
"""Left of the discards, and above the nearest guest's unsplit hand."""

_MARGIN = 22
_TEXT = FRect(CARD.x + _MARGIN, CARD.y + 70, CARD.w - 2 * _MARGIN, 186)
_BUTTONS = FRect(_TEXT.x, CARD.bottom - 68, _TEXT.w, 52)
_NEXT_WIDTH = 152
_TEXT_STYLES = tuple(BODY.sized(size) for size in (24, 22, 20, 17))


def lessons_left(services: Services) -> tuple[str, ...]:
    """Whoever played before there were lessons has none to come."""
    left = services.preferences.lessons_left
    if left is None:
        return () if services.store.rounds_played() else first_game_topics()
    return left


def set_teaching(services: Services, is_on: bool) -> None:
    services.change(lessons_left=first_game_topics() if is_on else ())


class FirstGame(Part):
    """A lesson is done with once it is dismissed, or the player moves while it is showing."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.topic: str | None = None
        self._layer = Layer(self._paint)
        services = stage.screen.services
        # Settled at any first table, since its own rounds would soon pass for an old history.
        if services.preferences.lessons_left is None and lessons_left(services):
            set_teaching(services, True)

    def build(self) -> None:
        add = self.stage.screen.add
        left = _BUTTONS.move_to(w=_NEXT_WIDTH)
        right = _BUTTONS.move_to(w=_BUTTONS.w - _NEXT_WIDTH - 10, x=left.right + 10)
        self._next = add(Button(left, "OK", self._learn, shortcut=Shortcut("g", Pad.LT)))
        self._skip = add(Button(right, "Skip lessons", self._stop, shortcut=Shortcut("k")))

    def notice(self, event: Event) -> None:
        is_own_move = isinstance(event, Acted) and event.seat == self.stage.seat
        if self.topic and (is_own_move or isinstance(event, BetsPlaced)):
            self._tick_off()

    def refresh(self) -> None:
        due = self._due()
        topic = self.topic if self.topic in due else next(iter(due), None)
        if topic != self.topic:
            self.topic = topic
            self.stage.screen.invalidate()
        self._next.visible = self._skip.visible = topic is not None
        self._next.label = "Next" if len(due) > 1 else "OK"

    def paint(self, canvas: Canvas) -> None:
        self._layer.paint(canvas, self.topic)

    @property
    def _left(self) -> tuple[str, ...]:
        return self.stage.screen.preferences.lessons_left or ()

    def _due(self) -> list[str]:
        stage, left = self.stage, self._left
        if not left or stage.seat is None or not stage.view.rules.allows_hints:
            return []
        last = len(stage.table.seats) - 1
        is_crowded = stage.director.places[last].foot[0] < CARD.right and any(
            row.box.top < CARD.bottom for row in stage.director.rows(last)
        )
        due = [] if is_crowded else own_topics(stage.table, stage.seat)
        return [topic for topic in due if topic in left and (topic != "chart" or "hit" not in left)]

    def _tick_off(self) -> None:
        left = tuple(topic for topic in self._left if topic != self.topic)
        self.topic = None
        self.stage.screen.services.change(lessons_left=left)

    def _learn(self) -> None:
        self._tick_off()
        self.refresh()

    def _stop(self) -> None:
        screen = self.stage.screen
        set_teaching(screen.services, False)
        screen.toast("The lessons are off. Settings can start them again.")
        self.refresh()

    def _paint(self, canvas: Canvas) -> None:
        if self.topic:
            paint_lesson(canvas, own_lesson(self.topic, self.stage.table))


def paint_lesson(canvas: Canvas, lesson: Lesson) -> None:
    look, theme = canvas.look, canvas.look.theme
    canvas.put(panel(look, *CARD.size, lit=True), *CARD.center)
    heading = MENU.sized(24)
    canvas.text(lesson.heading, _TEXT.x, CARD.y + 34, heading, theme.metal_light, max_width=_TEXT.w)
    canvas.put(rule(look, _TEXT.w), CARD.centerx, CARD.y + 60)
    for style in _TEXT_STYLES:
        room = int(_TEXT.h / line_height(look, style))
        if len(wrap(look, lesson.text, style, _TEXT.w)) <= room:
            break
    canvas.paragraph(lesson.text, *_TEXT.topleft, _TEXT.w, style, max_lines=room)
