"""Where a replay has got to, the latest moves, and what a mistake cost."""

from collections import deque

from pygame import FRect

from game.captions import announcement
from game.channels.replay import ReplayChannel
from game.room.events import Event
from rules.events import Acted, BetsPlaced
from rules.view import Phase
from scenes.coach.corner import Corner
from scenes.replay.mistakes import Found
from scenes.replay.transport import Transport
from scenes.speech.reading import lines_in
from scenes.table.captions import labelled_name
from scenes.table.readouts import CORNER, status_of
from scenes.table.stage import Part, Stage
from scenes.talk.lines import SPEAKER_PORTRAIT
from scenes.widgets.layer import Layer
from scenes.widgets.widget import Shortcut
from sprites.badges import PillKind, pill
from sprites.canvas import Canvas
from sprites.chrome import bar, panel, rule
from sprites.portraits import portrait
from sprites.text import BODY, CAPTION, LABEL, NAME
from sprites.themes import mix

_SIDE = FRect(1544, 528, 360, 536)
_MARGIN = 24
_MOVES_FROM = 214
_BELOW_PROGRESS = FRect(1544, 750, 360, 314)
_MOVE_PITCH = 48
_MOST_MOVES = 7
_HIGHEST_BANNER = 372


class Commentary(Part):
    def __init__(self, stage: Stage, channel: ReplayChannel, transport: Transport) -> None:
        super().__init__(stage)
        self._channel, self._transport = channel, transport
        self._box = _SIDE if stage.layout.has_side_panel else CORNER
        self._moves: deque[Acted] = deque(maxlen=_MOST_MOVES)
        self._layer = Layer(self._paint, stage.put_off)
        self._state: object = None

    def build(self) -> None:
        box = _BELOW_PROGRESS if self.stage.layout.has_side_panel else None
        self._corner = Corner(self.stage.screen, Shortcut("w"), box)
        self.stage.screen.add(self._corner.switch).visible = self._mistake is not None

    def restart(self) -> None:
        self._moves.clear()

    def notice(self, event: Event) -> None:
        if isinstance(event, BetsPlaced):
            self._moves.clear()
        elif isinstance(event, Acted):
            self._moves.append(event)

    def update(self) -> None:
        channel, search = self._channel, self._transport.search
        state = (
            *(self.stage.director.revision, channel.seeking, channel.is_playing),
            *(channel.rounds_mapped, search and search.round, self._mistake),
        )
        if state != self._state:
            self._state = state
            self._corner.switch.visible = self._mistake is not None
            self.stage.screen.invalidate()

    def paint(self, canvas: Canvas) -> None:
        self._layer.paint(canvas, (self._state, self._corner.state))

    def spoken_news(self) -> list[str]:
        """The moves are spoken as at any table, so this is only what a replay adds."""
        if found := self._mistake:
            verdict = Canvas(self.stage.screen.look)
            self._corner.paint(verdict, found.hint, found.decision, found.decision)
            return [self._choice() or "", *lines_in(verdict.items)]
        is_busy = self._channel.seeking or self._transport.search
        return [self._words()[0]] if is_busy or self._channel.is_at_end else []

    @property
    def _mistake(self) -> Found | None:
        is_busy = self._channel.seeking or self._transport.search
        return None if is_busy else self._transport.mistake

    def _choice(self) -> str | None:
        """The mistake in words, while the table is still waiting for it."""
        found, table = self._mistake, self.stage.table
        if found is None or (table.round, len(table.moves)) != found.moment:
            return None
        return (
            f"{labelled_name(self.stage.view.members[found.seat])} chose to {found.decision.move}"
        )

    def _words(self) -> tuple[str, str]:
        channel, stage = self._channel, self.stage
        if channel.seeking:
            return f"Finding round {channel.seeking:,}…", f"Up to round {channel.rounds_mapped:,}"
        if search := self._transport.search:
            return "Looking for a mistake…", f"Up to round {search.round:,}"
        if choice := self._choice():
            return "A mistake", choice
        if not channel.rounds:
            return "No rounds", "This record only sets the table."
        if stage.view.is_over and stage.view.rules.has_title:
            return announcement(stage.view, channel.you)
        if channel.is_at_end:
            return "Game over" if stage.view.is_over else "End of the record", ""
        return ("Betting", "") if stage.table.phase is Phase.BETTING else status_of(stage)

    def _paint(self, canvas: Canvas) -> None:
        if self.stage.layout.has_side_panel:
            self.stage.screen.paint_notice(canvas, 1020, 32)
        else:
            self.stage.screen.paint_notice(canvas, y=1063)
        if self._mistake:
            self._paint_mistake(canvas, self._mistake)
        else:
            self._paint_progress(canvas, self._box)

    def _paint_progress(self, canvas: Canvas, box: FRect) -> None:
        look, theme, channel = canvas.look, canvas.look.theme, self._channel
        left, width = box.x + _MARGIN, box.w - 2 * _MARGIN
        number = min(self.stage.table.round, channel.rounds)
        headline, detail = self._words()
        canvas.put(panel(look, *box.size), *box.center)
        canvas.text("Replay", left, box.y + 34, LABEL.sized(19), theme.metal)
        state = "Playing" if channel.is_playing else "" if channel.is_at_end else "Paused"
        canvas.text(state, left + width, box.y + 34, CAPTION, theme.muted, "midright")
        canvas.put(rule(look, width), box.centerx, box.y + 56)
        canvas.text(headline, left, box.y + 88, NAME.sized(27), theme.metal_light, max_width=width)
        canvas.text(detail, left, box.y + 124, BODY.sized(20), max_width=width)
        done = round(width * number / max(channel.rounds, 1))
        for length, colour in (
            (width, mix(theme.panel_top, theme.muted, 0.3)),
            (done, theme.metal),
        ):
            canvas.put(bar(look, length, 6, colour, 3), left, box.y + 160, "midleft")
        where = f"Round {number:,} of {channel.rounds:,}"
        canvas.text(where, left, box.y + 187, CAPTION, theme.muted, max_width=width)
        room = max(0, int((box.h - _MOVES_FROM - 12) // _MOVE_PITCH))
        for row, move in enumerate(list(self._moves)[-room:] if room else ()):
            member = self.stage.view.members[move.seat]
            y = box.y + _MOVES_FROM + (row + 0.5) * _MOVE_PITCH
            canvas.put(portrait(look, member.portrait, SPEAKER_PORTRAIT), left + 18, y)
            action = canvas.text(
                move.action.title(), left + width, y, NAME, theme.metal_light, "midright"
            )
            canvas.text(
                labelled_name(member), left + 46, y, BODY, max_width=action.left - left - 56
            )

    def _paint_mistake(self, canvas: Canvas, found: Found) -> None:
        if self.stage.layout.has_side_panel:
            self._paint_progress(canvas, self._box.move_to(h=_MOVES_FROM))
        self._corner.paint(canvas, found.hint, found.decision, found.decision)
        if not self.stage.layout.has_side_panel and (choice := self._choice()):
            self._paint_banner(canvas, f"Round {found.moment[0]:,} · {choice}")

    def _paint_banner(self, canvas: Canvas, words: str) -> None:
        """Under the felt's lettering, or above a split that reaches that far."""
        stage = self.stage
        tops = (row.box.top for seat in stage.table.playing for row in stage.director.rows(seat))
        is_split = any(len(seat.hands) > 1 for seat in stage.table.seats)
        y = max(min(tops) - 26, _HIGHEST_BANNER) if is_split else stage.layout.banner_y
        banner = pill(canvas.look, words, PillKind.LOSS, 27, max_width=880)
        canvas.put(banner, stage.layout.dealer[0], y)
