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
_BUTTON_HEIGHT = 52
_NEXT_WIDTH = 152
_TEXT_STYLES = tuple(BODY.sized(size) for size in (24, 22, 20, 17))
_UPRIGHT_STYLES = (BODY.sized(30), BODY.sized(27), *_TEXT_STYLES)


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

    card = CARD
    is_read_aloud = True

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
        words = _words_box(self.card)
        row = FRect(words.x, words.bottom + 6, words.w, _BUTTON_HEIGHT)
        left = row.move_to(w=_NEXT_WIDTH)
        right = row.move_to(w=row.w - _NEXT_WIDTH - 10, x=left.right + 10)
        if _is_upright(self.card):
            left, right = row, row.move(0, _BUTTON_HEIGHT + 10)
        self._next = add(Button(left, "OK", self._learn, shortcut=Shortcut("g", Pad.LT)))
        self._skip = add(Button(right, "Skip lessons", self._stop, shortcut=Shortcut("k")))

    def teaches(self, topic: str) -> bool:
        return self.stage.view.rules.allows_hints

    def lesson(self, topic: str) -> Lesson:
        return own_lesson(topic, self.stage.table)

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
        self.stage.director.hidden = self.card if topic else FRect()
        self._next.visible = self._skip.visible = topic is not None
        self._next.label = "Next" if len(due) > 1 else "OK"

    def paint(self, canvas: Canvas) -> None:
        self._layer.paint(canvas, self.topic)

    @property
    def _left(self) -> tuple[str, ...]:
        return self.stage.screen.preferences.lessons_left or ()

    def _due(self) -> list[str]:
        stage, left = self.stage, list(filter(self.teaches, self._left))
        if not left or stage.seat is None:
            return []
        last = len(stage.table.seats) - 1
        is_crowded = self.card.x < stage.director.places[last].foot[0] < self.card.right and any(
            self.card.top < row.box.bottom and row.box.top < self.card.bottom
            for row in stage.director.rows(last)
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
            paint_lesson(canvas, self.lesson(self.topic), self.card)


def _is_upright(card: FRect) -> bool:
    """Then its buttons lie one above the other."""
    return card.h > card.w


def _words_box(card: FRect) -> FRect:
    buttons = (_BUTTON_HEIGHT + 10) * (2 if _is_upright(card) else 1)
    return FRect(card.x + _MARGIN, card.y + 70, card.w - 2 * _MARGIN, card.h - 82 - buttons)


def paint_lesson(canvas: Canvas, lesson: Lesson, card: FRect = CARD) -> None:
    look, theme, box = canvas.look, canvas.look.theme, _words_box(card)
    canvas.put(panel(look, *card.size, lit=True), *card.center)
    heading = MENU.sized(24)
    canvas.text(lesson.heading, box.x, card.y + 34, heading, theme.metal_light, max_width=box.w)
    canvas.put(rule(look, box.w), card.centerx, card.y + 60)
    for style in _UPRIGHT_STYLES if _is_upright(card) else _TEXT_STYLES:
        room = int(box.h / line_height(look, style))
        if len(wrap(look, lesson.text, style, box.w)) <= room:
            break
    canvas.paragraph(lesson.text, *box.topleft, box.w, style, max_lines=room)
