"""The results of a tournament, or of a solo game that has ended or been left."""

from functools import partial

from pygame import FRect

from game.channels.channel import Channel
from game.room.messages import Rematch, Snapshot, Update
from game.shell.inputs import Input, Pad, Scroll
from game.store.history import room_game_of
from scenes.charts.stacks import LINE_COLOURS, Series, paint_stacks_chart
from scenes.page import SECTION_MARGIN, paint_section
from scenes.pickers import NewSolo
from scenes.results.podium import paint_standings
from scenes.results.review import Review
from scenes.results.solo_summary import paint_summary
from scenes.room_screen import RoomScreen
from scenes.services import Services
from scenes.talk.panel import TalkPanel
from scenes.widgets.button import Button, Callback
from scenes.widgets.grid import grid
from scenes.widgets.layer import Layer
from scenes.widgets.widget import Shortcut
from sounds.cues import Cue
from sprites.backdrops import results_backdrop
from sprites.canvas import Canvas
from sprites.chrome import rule
from sprites.text import BODY, CAPTION, FIGURE, LABEL

_PANEL = FRect(900, 48, 956, 856)
_BUTTONS = FRect(900, 940, 956, 88)
_CHAT_HEIGHT = 300
_HIGHLIGHTS_HEIGHT = 152


class Results(RoomScreen):
    def __init__(self, services: Services, channel: Channel) -> None:
        super().__init__(services, channel)
        view = channel.last_game or channel.view
        assert view is not None
        self.view = view.copy()
        self.seat = view.seat_of(channel.you)
        self._wants_rematch = self._has_heard_of_rematch = False
        self._still = Layer(self._paint_still)
        self._panel, self._talk = FRect(_PANEL), None
        if channel.link:
            self._panel.h -= _CHAT_HEIGHT + 16
            box = FRect(_PANEL.x, self._panel.bottom + 16, _PANEL.w, _CHAT_HEIGHT + 20)
            self._talk = TalkPanel(self, channel, box, lambda: channel.view or self.view)
        if self.view.table and self.seat in self.view.table.winners:
            self.play(Cue.FANFARE)

    def choices(self) -> list[tuple[str, Callback, Shortcut]]:
        """The buttons, the main one first."""
        lobby = ("Lobby", self.back, Shortcut("l", Pad.B))
        if not self.view.rules.has_title:
            restart = ("Restart", lambda: self.open(NewSolo(self.services)), Shortcut("r", Pad.Y))
            if self.view.is_over:
                return [restart, lobby]
            play_on = partial(self.services.navigator.enter_room, self.channel)
            return [("Play on", play_on, Shortcut("p", Pad.X)), lobby]
        if self.seat is None and not self.online:
            return [lobby]
        return [("Rematch", self._rematch, Shortcut("r", Pad.Y)), lobby]

    def build(self) -> None:
        choices = self.choices()
        if self.seat is not None:
            choices.insert(1, ("Review", self._review, Shortcut("v", Pad.RB)))
        cells = grid(_BUTTONS, len(choices), len(choices), 18)
        for cell, (label, action, shortcut) in zip(cells, choices, strict=True):
            self.add(Button(cell, label, action, primary=cell is cells[0], shortcut=shortcut))
        if self._talk:
            self._talk.build()

    def is_paused(self) -> bool:
        """A solo hand left unfinished stays as it was left."""
        return not self.view.is_over or self.covered

    def follow(self, message: Snapshot | Update) -> None:
        if self._talk:
            self._talk.refresh()
            self.invalidate()

    def ended(self, reason: str) -> None:
        self.toast(reason)

    def update(self, now: float) -> None:
        super().update(now)
        latest = self.channel.view
        if latest is None or latest.game == self.view.game:
            return
        if self._wants_rematch or latest.table:
            self.services.navigator.enter_room(self.channel)
        elif (host := latest.member(latest.host)) and not self._has_heard_of_rematch:
            self._has_heard_of_rematch = True
            self.toast(f"{host.name} has opened a rematch.")

    def handle(self, event: Input) -> None:
        if isinstance(event, Scroll) and self._talk:
            self._talk.scroll(event.steps)
        super().handle(event)

    def back(self) -> None:
        self.go_to_lobby()

    def paint(self, canvas: Canvas) -> None:
        self._still.paint(canvas, self.view.id)
        if self._talk:
            self._talk.paint(canvas)

    def _review(self) -> None:
        self.open(Review(self.services, room_game_of(self.view)))

    def _rematch(self) -> None:
        if self.online and self.channel.ended:
            self.online.explain_ending()
            return
        self._wants_rematch = True
        if self.seat is None:
            self.toast("You will go to the waiting room as soon as a player opens a rematch.")
        else:
            self.send(Rematch(self.view.game))

    def _paint_still(self, canvas: Canvas) -> None:
        view, panel = self.view, self._panel
        canvas.fill_window(results_backdrop(self.look))
        if view.rules.has_title:
            paint_standings(canvas, view, self.channel.you)
        else:
            paint_summary(canvas, view, self.seat or 0)
        paint_section(canvas, panel, "How the chips moved")
        muted = self.look.theme.muted
        right = panel.right - SECTION_MARGIN
        canvas.text("Stack after each round", right, panel.y + 44, BODY, muted, "midright")
        has_highlights = self.seat is not None and not self._talk
        chart = FRect(panel.x + 24, panel.y + 122, panel.w - 36, panel.h - 136)
        chart.h -= _HIGHLIGHTS_HEIGHT if has_highlights else 0
        paint_stacks_chart(
            canvas, chart, [point.round for point in view.ledger.points], self._series()
        )
        if has_highlights:
            self._paint_highlights(canvas)
        self.paint_notice(canvas)

    def _series(self) -> list[Series]:
        view = self.view
        winners = view.table.winners if view.table else []
        # Gold, the first colour, goes to a winner.
        seats = sorted(range(len(view.members)), key=lambda seat: seat not in winners)
        return [
            Series(
                view.members[seat].name,
                view.members[seat].portrait,
                view.members[seat].is_ai,
                self.look.theme.text if seat == self.seat else colour,
                seat == self.seat or seat in winners,
                tuple(point.stacks[seat] for point in view.ledger.points),
            )
            for seat, colour in zip(seats, LINE_COLOURS, strict=False)
        ]

    def _paint_highlights(self, canvas: Canvas) -> None:
        theme, ledger = self.look.theme, self.view.ledger
        tally = ledger.tallies[self.seat or 0]
        peak_at = f"after round {tally.peak_round:,}" if tally.peak_round else "at the start"
        best = (
            (tally.best_gain.signed(), f"in round {tally.best_round:,}")
            if tally.best_round
            else ("–", "")
        )
        highlights = (
            ("Your peak", str(tally.peak), peak_at),
            ("Your best round", *best),
            ("Rounds gained", f"{tally.rounds_gained:,}", f"of {ledger.rounds_played:,}"),
        )
        box = self._panel.inflate(-2 * SECTION_MARGIN, 0)
        top = box.bottom - _HIGHLIGHTS_HEIGHT
        canvas.put(rule(self.look, box.w), box.centerx, top)
        for cell, (label, figure, detail) in zip(grid(box, 3, 3, 0), highlights, strict=True):
            canvas.text(label, cell.centerx, top + 34, LABEL, theme.metal, "center", cell.w - 12)
            canvas.text(figure, cell.centerx, top + 74, FIGURE, None, "center", cell.w - 12)
            canvas.text(detail, cell.centerx, top + 114, CAPTION, theme.muted, "center")
