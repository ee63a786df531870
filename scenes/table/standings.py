"""The live standings, with the round and the gap to the leader."""

import math
from functools import partial

from pygame import FRect

from game.captions import gap_words, rival_words
from game.club.circuit import Match
from game.club.occasions import occasion_of
from game.room.events import Event
from rules.events import HandSettled
from rules.standings import standings
from rules.view import Phase
from scenes.table.stage import Part, Stage
from scenes.table.winnings import pouring_seconds
from scenes.widgets.layer import Layer
from sprites.badges import tag
from sprites.canvas import Canvas
from sprites.chrome import bar, panel
from sprites.icons import icon
from sprites.portraits import portrait
from sprites.text import BODY, CAPTION, LABEL, MENU, NAME, Face, TextStyle, least_width
from sprites.themes import mix
from sprites.tween import Tween, ease_in_out, lerp

PANEL = FRect(1544, 16, 360, 500)
_MARGIN = 20
_FIRST_ROW = 166
_ROW_PITCH = 56
_SLIDE_SECONDS, _ARROW_SECONDS = 0.55, 3.0
_IN_PLAY = " in play"
_SCORE_STYLE = TextStyle(Face.BOLD, 21)
_DETAIL_STYLE = CAPTION.sized(16)


def against_rival(stage: Stage) -> str | None:
    """In a circuit match that is won by passing one seat, whoever leads."""
    match = occasion_of(stage.view.id)
    if not isinstance(match, Match) or match.needs_title or stage.seat is None:
        return None
    rival = [member.portrait for member in stage.view.members].index(match.rival.character)
    return rival_words(stage.view, stage.seat, rival)


class _Row:
    """A seat's place in the list, counted from 0, and its way there from the one before."""

    def __init__(self, layer: Layer, place: int) -> None:
        self.layer, self.place = layer, place
        self.position: float = place
        self.climb: int = 0
        """How many places it has just risen. It shows an arrow until this is 0 again."""
        self.is_sliding = False
        self._origin: float = place
        self._slide = Tween(-math.inf, 0)

    def move(self, place: int, now: float, seconds: float) -> None:
        if place != self.place:
            self._origin, self._slide = self.position, Tween(now, seconds, ease_in_out)
            self.climb, self.place, self.is_sliding = self.place - place, place, True

    def update(self, now: float) -> bool:
        """Say whether it looks different."""
        was_sliding, self.is_sliding = self.is_sliding, not self._slide.is_done(now)
        self.position = lerp(self._origin, self.place, self._slide.progress(now))
        if now >= self._slide.start_time + _ARROW_SECONDS:
            self.climb = 0
        return was_sliding or not self.climb


class Standings(Part):
    """Rows slide past each other, and keep an arrow for a while. Reduced motion has the arrow."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._layer = Layer(self._paint, stage.put_off)
        self._states: dict[int, object] = {}
        self._ranks: dict[int, tuple[int | None, str]] = {}
        self._against_rival = against_rival(stage)
        self.restart()

    def restart(self) -> None:
        self._standings = standings(self.stage.table)
        self._rows = {
            row.seat: _Row(Layer(partial(self._paint_row, row.seat), self.stage.put_off), place)
            for place, row in enumerate(self._standings)
        }
        self._take_ranks()
        self._back_to_front = list(self._rows.items())
        self._paid_at = -math.inf
        self._is_due = False

    def notice(self, event: Event) -> None:
        stage = self.stage
        if not isinstance(event, HandSettled):
            return
        # The gaps are untrue from now until the rows have moved.
        self._ranks = {seat: (rank, "") for seat, (rank, _) in self._ranks.items()}
        seconds = 0 if stage.is_calm else pouring_seconds(stage.table.seats[event.seat].net)
        self._paid_at = max(self._paid_at, stage.time + seconds * min(1, stage.director.tempo))

    def update(self) -> None:
        now = self.stage.time
        if self._is_due and now >= self._paid_at:
            self._move_rows(now)
        for row in self._rows.values():
            if row.climb and row.update(now):
                self.stage.screen.invalidate()

    def refresh(self) -> None:
        stage, table = self.stage, self.stage.table
        self._standings = standings(table)
        self._against_rival = against_rival(stage)
        # The payouts come in a ripple, and the rows wait for the last chip so as to move only once.
        self._is_due = table.phase is not Phase.DEALER
        self._states = {
            row.seat: (row.score, self._activity(row.seat), stage.view.members[row.seat].portrait)
            for row in self._standings
        }

    def paint(self, canvas: Canvas) -> None:
        self._layer.paint(canvas, (self.stage.table.round, self._against_rival))
        look, theme = canvas.look, canvas.look.theme
        for seat, row in self._back_to_front:
            drop = row.position * _ROW_PITCH
            y = _FIRST_ROW + drop
            if row.is_sliding:
                wash = mix(theme.panel_top, theme.good, 0.2 if row.climb > 0 else 0)
                canvas.put(bar(look, PANEL.w - 20, _ROW_PITCH - 2, wash, 4), PANEL.centerx, y)
            row.layer.paint(canvas, (self._ranks[seat], self._states[seat]), drop)
            if row.climb:
                name, colour = ("up", theme.good) if row.climb > 0 else ("down", theme.loss)
                arrow = icon(look, f"chevron_{name}", 22, colour)
                canvas.put(arrow, PANEL.x + _MARGIN + 6, y + (-18 if row.climb > 0 else 18))

    def _move_rows(self, now: float) -> None:
        stage, self._is_due = self.stage, False
        seconds = 0 if stage.is_calm else _SLIDE_SECONDS * min(1, stage.director.tempo)
        for place, row in enumerate(self._standings):
            self._rows[row.seat].move(place, now, seconds)
        # A row that climbs passes over those that it overtakes.
        self._back_to_front.sort(key=lambda one: (one[1].climb, one[1].place))
        self._take_ranks()
        stage.screen.invalidate()

    def _take_ranks(self) -> None:
        """With the gaps. They change only as the rows move, so that the numbers stay in order."""
        rows = self._standings
        self._ranks = {row.seat: (row.rank, gap_words(row, rows)) for row in rows}

    def _paint(self, canvas: Canvas) -> None:
        look, theme, table = canvas.look, canvas.look.theme, self.stage.table
        left, right = PANEL.x + _MARGIN, PANEL.right - _MARGIN
        last = table.rules.round_limit or table.round
        canvas.put(panel(look, *PANEL.size), *PANEL.center)
        end = canvas.text(f"Round {table.round}", left, 56, MENU.sized(30)).right
        canvas.text(f"of {last}", end + 8, 58, BODY, theme.muted)
        unlit = mix(theme.panel_top, theme.muted, 0.2)
        for number in range(1, last + 1):
            is_now = number == table.round
            colour = (
                theme.metal_light if is_now else theme.metal_dark if number < table.round else unlit
            )
            pip = bar(look, max(2, (right - left + 4) / last - 4), 12 if is_now else 6, colour, 0)
            canvas.put(pip, left + (number - 1) * (right - left + 4) / last, 88, "midleft")
        canvas.text("Live standings", left, 120, LABEL, theme.metal, max_width=240)
        canvas.text("Chips", right, 120, CAPTION, theme.muted, "midright")
        note, style, colour = "Chips include bets in play.", _DETAIL_STYLE, theme.muted
        if self._against_rival:
            note, style, colour = self._against_rival, NAME.sized(19), theme.metal_light
        canvas.text(note, left, PANEL.bottom - 26, style, colour, max_width=right - left)

    def _paint_row(self, seat: int, canvas: Canvas) -> None:
        """In the first place, from which it is lowered to its own."""
        row = next(row for row in self._standings if row.seat == seat)
        (rank, gap), y = self._ranks[seat], _FIRST_ROW
        look, theme = canvas.look, canvas.look.theme
        member = self.stage.view.members[row.seat]
        left, right = PANEL.x + _MARGIN, PANEL.right - _MARGIN
        if row.seat == self.stage.seat:
            wash = mix(theme.panel_top, theme.metal, 0.16)
            canvas.put(bar(look, PANEL.w - 20, _ROW_PITCH - 2, wash, 4), PANEL.centerx, y)
            canvas.put(bar(look, 3, _ROW_PITCH - 2, theme.metal, 0), PANEL.x + 10, y, "midleft")
        colour = theme.metal_light if rank == 1 else theme.muted
        canvas.text(str(rank or "–"), left + 6, y, _SCORE_STYLE, colour, "center")
        canvas.put(portrait(look, member.portrait, 44), left + 42, y)
        x = left + 72
        score = canvas.text(str(row.score), right, y - 12, _SCORE_STYLE, anchor="midright")
        room = score.left - x - (46 if member.is_ai else 8)
        name = canvas.text(member.name, x, y - 12, NAME.sized(19), max_width=room)
        if member.is_ai:
            canvas.put(tag(look, "AI"), name.right + 5, y - 12, "midleft")
        activity, room = self._activity(row.seat), right - x - 10
        if sum(least_width(look, words, _DETAIL_STYLE) for words in (activity, gap)) > room:
            activity = activity.removesuffix(_IN_PLAY)
        room -= canvas.text(gap, right, y + 13, _DETAIL_STYLE, colour, "midright").w
        canvas.text(activity, x, y + 13, _DETAIL_STYLE, theme.muted, max_width=room)

    def _activity(self, number: int) -> str:
        table = self.stage.table
        seat = table.seats[number]
        if seat.is_banned:
            return "Banned"
        if seat.in_play:
            return f"{seat.in_play}{_IN_PLAY}"
        if not table.can_afford_bet(number):
            return "Out"
        if seat.hands:
            return seat.net.signed() if seat.net else "Push"
        return "" if table.phase is Phase.BETTING or not table.playing else "Sitting out"
