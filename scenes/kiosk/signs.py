"""What the attract loop adds to a table: captions, and the invitation to play."""

from collections.abc import Callable

from pygame import FRect

from game.room.events import Event
from rules.cards import Card
from rules.rulesets import STARTING_STACK
from scenes.kiosk.boards import paint_best, paint_phone_card
from scenes.kiosk.cabinet import Cabinet
from scenes.kiosk.lessons import Lesson, Teacher
from scenes.kiosk.upright import FOOT, GAP, on_poster
from scenes.services import NO_CASH_VALUE
from scenes.table.stage import Part, Stage
from scenes.widgets.grid import grid
from scenes.widgets.layer import Layer
from sprites.canvas import Canvas
from sprites.cards import showpiece
from sprites.chips import chip_stack
from sprites.chrome import bar, button_face, panel
from sprites.icons import icon
from sprites.logo import logo_line
from sprites.look import Look
from sprites.text import BODY, HEADLINE, NAME, SPEECH, line_height, wrap

PAUSE_SECONDS = 3.0
"""The table waits while a caption is new, so that its example is still there to look at."""
READING_SECONDS = 6.5

UPRIGHT_CAPTION = FRect(30, 950, 1020, 200)

_SOLO_CAPTION = FRect(32, 944, 1436, 120)
_TOURNAMENT_CAPTION = FRect(16, 976, 1512, 98)
_SOLO_INVITATION = FRect(1488, 844, 400, 220)
_SHOWCASE = FRect(1544, 528, 360, 300)
_TOURNAMENT_INVITATION = FRect(1544, 844, 360, 230)
_SOLO_SHOWCASE = FRect(1544, 72, 344, 280)
_PHONE_CARD = FRect(16, 68, 290, 310)
_HEADING_COLUMN = 400
_MARGIN = 30
_TEXT_WIDTH = _SOLO_CAPTION.w - _HEADING_COLUMN - 2 * _MARGIN
_HEADING_STYLE = HEADLINE.sized(42)
_TEXT_STYLE = NAME.sized(31)
_HEADER_Y = 32


class Captions(Part):
    def __init__(self, stage: Stage, teacher: Teacher, wait_until: Callable[[float], None]) -> None:
        super().__init__(stage)
        self._teacher = teacher
        self._wait_until = wait_until
        self._layer = Layer(self._paint)
        self._show(teacher.opening(stage.view, stage.screen.now))

    def notice(self, event: Event) -> None:
        stage = self.stage
        if stage.time >= self._read_by and (
            lesson := self._teacher.lesson_for(event, stage.view, stage.screen.now)
        ):
            self._show(lesson)

    def paint(self, canvas: Canvas) -> None:
        self._layer.paint(canvas, self.lesson)

    def _show(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self._read_by = self.stage.time + READING_SECONDS
        self._wait_until(self.stage.time + PAUSE_SECONDS)

    def _paint(self, canvas: Canvas) -> None:
        if canvas.look.is_upright:
            _paint_upright_caption(on_poster(canvas), UPRIGHT_CAPTION, self.lesson)
        else:
            box = _TOURNAMENT_CAPTION if self.stage.layout.has_side_panel else _SOLO_CAPTION
            _paint_caption(canvas, box, self.lesson)


class Signs(Part):
    """The header, the invitations, and a showcase that changes with the round.

    On an upright screen, the showcase goes in the poster's `free_panel`.
    """

    def __init__(
        self,
        stage: Stage,
        title: str,
        cabinet: Cabinet | None = None,
        free_panel: FRect = _SHOWCASE,
    ) -> None:
        super().__init__(stage)
        self._free_panel = free_panel
        self._cabinet = cabinet or Cabinet()
        self._title = self._cabinet.venue.name or title
        self._layer = Layer(self._paint)

    def paint(self, canvas: Canvas) -> None:
        cabinet = self._cabinet
        self._layer.paint(canvas, (self.stage.table.round, cabinet.best, cabinet.invitation))

    def _paint(self, canvas: Canvas) -> None:
        look, layout = canvas.look, self.stage.layout
        if look.is_upright:
            self._paint_upright(on_poster(canvas), self._free_panel)
            return
        style, muted = BODY.sized(21), look.theme.muted
        logo = canvas.put(logo_line(look, 26), 32, _HEADER_Y, "midleft")
        canvas.text(self._title, logo.right + 22, _HEADER_Y, style, muted, max_width=380)
        canvas.text(NO_CASH_VALUE, layout.right, _HEADER_Y, style, muted, "midright")
        self._paint_showcase(canvas, _SHOWCASE if layout.has_side_panel else _SOLO_SHOWCASE)
        if invitation := self._cabinet.invitation:
            paint_phone_card(canvas, _PHONE_CARD, invitation)
        _paint_invitation(
            canvas, _TOURNAMENT_INVITATION if layout.has_side_panel else _SOLO_INVITATION
        )

    def _paint_upright(self, canvas: Canvas, box: FRect) -> None:
        best, invitation = self._cabinet.best, self._cabinet.invitation
        if invitation is None:
            paint_best(canvas, box, best, 8)
        elif self.stage.layout.has_side_panel:
            paint_phone_card(canvas, box, invitation)
        else:
            left, right = grid(box, 2, 2, GAP)
            paint_best(canvas, left, best, 8)
            paint_phone_card(canvas, right, invitation)
        paint_plate(canvas, FOOT, "Press anything to play")
        muted = canvas.look.theme.muted
        canvas.text(NO_CASH_VALUE, FOOT.centerx, FOOT.bottom + GAP, BODY, muted, "center")

    def _paint_showcase(self, canvas: Canvas, box: FRect) -> None:
        venue, best = self._cabinet.venue, self._cabinet.best
        if venue and (self.stage.table.round % 2 or not best):
            canvas.put(panel(canvas.look, *box.size), *box.center)
            venue.paint_card(canvas, box.inflate(-48, -48))
        elif best:
            paint_best(canvas, box, best, 5)
        elif self.stage.layout.has_side_panel:
            _paint_showcase(canvas, box)


def _paint_caption(canvas: Canvas, box: FRect, lesson: Lesson) -> None:
    look, theme = canvas.look, canvas.look.theme
    divide = box.x + _HEADING_COLUMN
    canvas.put(panel(look, *box.size), *box.center)
    middle, room = box.x + _HEADING_COLUMN / 2, _HEADING_COLUMN - 2 * _MARGIN
    canvas.text(
        lesson.heading, middle, box.centery, _HEADING_STYLE, theme.metal_light, "center", room
    )
    canvas.put(bar(look, 2, box.h - 36, theme.metal_dark), divide, box.centery)
    canvas.put(icon(look, "diamond", 18, theme.metal), divide, box.centery)
    top = box.centery - caption_lines(look, lesson) * line_height(look, _TEXT_STYLE) / 2
    canvas.paragraph(lesson.text, divide + _MARGIN, top, _TEXT_WIDTH, _TEXT_STYLE)


def _paint_upright_caption(canvas: Canvas, box: FRect, lesson: Lesson) -> None:
    inner, ink = box.inflate(-2 * _MARGIN, 0), canvas.look.theme.metal_light
    canvas.put(panel(canvas.look, *box.size), *box.center)
    canvas.text(lesson.heading, box.centerx, box.y + 46, _HEADING_STYLE, ink, "center", inner.w)
    canvas.paragraph(lesson.text, inner.x, box.y + 84, inner.w, _TEXT_STYLE, None, "center")


def caption_lines(look: Look, lesson: Lesson) -> int:
    """There is room for two."""
    return len(wrap(look, lesson.text, _TEXT_STYLE, _TEXT_WIDTH))


def paint_plate(canvas: Canvas, box: FRect, words: str) -> None:
    """One line on brass."""
    canvas.put(button_face(canvas.look, *box.size, primary=True), *box.center)
    room = box.w - 2 * _MARGIN
    canvas.text(words, *box.center, _HEADING_STYLE, canvas.look.theme.ink, "center", room)


def _paint_invitation(canvas: Canvas, box: FRect) -> None:
    look, ink = canvas.look, canvas.look.theme.ink
    x, y, room = box.centerx, box.centery, box.w - 2 * _MARGIN
    canvas.put(button_face(look, *box.size, primary=True), x, y)
    canvas.text("Press", x, y - 58, HEADLINE.sized(50), ink, "center", room)
    canvas.text("anything", x, y - 2, HEADLINE.sized(50), ink, "center", room)
    offer = f"and play with {STARTING_STACK} chips"
    canvas.text(offer, x, y + 62, NAME.sized(29), ink, "center", room)


def _paint_showcase(canvas: Canvas, box: FRect) -> None:
    look, x = canvas.look, box.centerx
    canvas.put(panel(look, *box.size), *box.center)
    canvas.put(showpiece(look, Card("As"), 124, 10), x - 46, box.y + 122)
    canvas.put(showpiece(look, Card("Kh"), 124, -10), x + 46, box.y + 122)
    canvas.put(chip_stack(look, (100,) * 5, 62), x - 126, box.y + 230, "midbottom")
    canvas.put(chip_stack(look, (25,) * 4, 62), x + 126, box.y + 230, "midbottom")
    words, room = "Could you beat them?", box.w - 2 * _MARGIN
    canvas.text(words, x, box.bottom - 40, SPEECH.sized(31), None, "center", room)
