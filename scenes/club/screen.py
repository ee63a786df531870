"""The club: the circuit's ladder, the record against each rival, and today's deal."""

from functools import partial

from pygame import FRect

from game.club.circuit import MATCHES, Match
from game.club.occasions import CIRCUIT_SLOT, occasion_of
from game.club.progress import Progress
from game.club.trophies import TROPHIES
from game.room.bots.characters import CHARACTERS
from scenes.club.backs import BackPicker
from scenes.club.daily import DailyPanel
from scenes.club.match import MatchCard
from scenes.navigator import Place
from scenes.page import CONTENT, SECTION_HEADER, SECTION_MARGIN, Page, paint_section
from scenes.widgets.button import Button, Callback
from scenes.widgets.grid import grid
from sprites.canvas import Canvas
from sprites.card_backs import CARD_BACKS
from sprites.cards import back_sample
from sprites.chrome import button_face
from sprites.medals import medal
from sprites.portraits import portrait
from sprites.spoken import spoken_as
from sprites.text import BODY, LABEL, NAME
from sprites.themes import mix

_LADDER = FRect(CONTENT.x, CONTENT.y, 1260, 668)
_RECORD = FRect(CONTENT.x, _LADDER.bottom + 16, _LADDER.w, CONTENT.bottom - _LADDER.bottom - 16)
_DAILY = FRect(_LADDER.right + 20, CONTENT.y, CONTENT.right - _LADDER.right - 20, _LADDER.h)
_PRIZES = FRect(_DAILY.x, _RECORD.y, _DAILY.w, _RECORD.h)
_NOTE = BODY.sized(21)


class _Rung(Button):
    def __init__(
        self, rect: FRect, match: Match, progress: Progress, is_under_way: bool, show: Callback
    ) -> None:
        super().__init__(rect, match.name, show, key=match.id)
        self._match, self._progress, self._is_under_way = match, progress, is_under_way
        self.about = "" if progress.is_open(match) else "locked"

    def paint(self, canvas: Canvas, focused: bool) -> None:
        look, rect, match, progress = canvas.look, self.rect, self._match, self._progress
        is_open = progress.is_open(match)
        face = button_face(look, *rect.size, self.primary, self.hovered, self.held, is_open)
        canvas.put(face, *rect.center)
        ink, muted, trim = self._colours()
        if not is_open:
            ink = trim = muted = mix(look.theme.panel_bottom, look.theme.muted, 0.85)
        x, y = rect.x + 62, rect.centery
        canvas.put(portrait(look, match.rival.character, 92, not is_open), x, y)
        if progress.has_won(match):
            emblem = "crown" if progress.has_title(match) else "check"
            canvas.put(medal(look, emblem, 46), x + 30, y + 32)
        right = rect.right - 14
        if match.reward:
            right = canvas.put(back_sample(look, match.reward, 26), right, y - 34, "midright").left
        left = rect.x + 122
        state = "Under way" if self._is_under_way else f"Match {match.number}"
        canvas.text(state, left, y - 34, LABEL, trim, max_width=right - left)
        room = rect.right - 12 - left
        canvas.text(
            match.name, left, y, NAME.sized(27), ink, max_width=room - 30 * bool(match.reward)
        )
        goal = f"You beat {match.rival.name}" if progress.has_won(match) else match.short_goal
        canvas.text(goal, left, y + 33, _NOTE, muted, max_width=room)


class Club(Page):
    title = "The club"

    def build(self) -> None:
        services = self.services
        self._progress = progress = services.store.achievements.progress
        saved = services.store.game_under_way(CIRCUIT_SLOT)
        under_way = saved and occasion_of(saved.id)
        inner = _LADDER.inflate(-2 * SECTION_MARGIN, -SECTION_HEADER - 26)
        inner.top = _LADDER.y + SECTION_HEADER
        for cell, match in zip(grid(inner, len(MATCHES), 3, 14), MATCHES, strict=True):
            rung = _Rung(cell, match, progress, match == under_way, partial(self._show, match))
            self.add(rung).primary = match == (under_way or progress.next_match)
        self._daily = DailyPanel(self, _DAILY)
        upper, lower = grid(_PRIZES, 2, 1, 16)
        won = f"{sum(one.id in progress.trophies for one in TROPHIES)} of {len(TROPHIES)} won"
        trophies = partial(services.navigator.go, Place.TROPHIES)
        self.add(Button(upper, "Trophies", trophies, detail=won, icon="crown"))
        backs = sum(bool(match.reward) and progress.has_won(match) for match in MATCHES)
        won = f"{backs} of {len(CARD_BACKS)} won on the circuit"
        self.add(Button(lower, "Card backs", self._pick_back, detail=won, icon="diamond"))
        super().build()

    def update(self, now: float) -> None:
        super().update(now)
        if self._daily.day != self.services.today():
            self.rebuild()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        won = f"{self._progress.matches_won} of {len(MATCHES)} won"
        for box, heading, note in (
            (_LADDER, "The circuit", won),
            (_RECORD, "Your record", "Times you finished ahead – behind"),
        ):
            paint_section(canvas, box, heading)
            x, muted = box.right - SECTION_MARGIN, self.look.theme.muted
            canvas.text(note, x, box.y + 44, _NOTE, muted, "midright")
        self._paint_record(canvas)
        self._daily.paint(canvas)

    def _paint_record(self, canvas: Canvas) -> None:
        theme, y = self.look.theme, _RECORD.y + 140
        cells = grid(_RECORD.inflate(-52, 0), len(CHARACTERS), len(CHARACTERS), 0)
        for cell, character in zip(cells, CHARACTERS.values(), strict=True):
            ahead, behind = self._progress.record_against(character.id)
            has_met = bool(ahead or behind)
            canvas.put(portrait(self.look, character.id, 68, not has_met), cell.x + 36, y)
            left, room = cell.x + 77, cell.w - 78
            colour = theme.good if ahead > behind else theme.loss if behind > ahead else None
            score = f"{ahead} – {behind}" if max(ahead, behind) < 10 else f"{ahead}–{behind}"
            name = character.name
            with spoken_as(canvas, f"{name}: you finished ahead {ahead}, behind {behind}"):
                canvas.text(name, left, y - 17, BODY, theme.muted, max_width=room)
                canvas.text(score, left, y + 15, NAME.sized(27), colour, max_width=room)

    def _show(self, match: Match) -> None:
        self.open(MatchCard(self.services, match))

    def _pick_back(self) -> None:
        self.open(BackPicker(self.services))
