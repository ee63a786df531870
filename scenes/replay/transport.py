"""A replay's controls: play, step, speed, and the jumps."""

from pygame import FRect

from game.channels.replay import ReplayChannel
from game.room.pace import Speed
from game.shell.inputs import Pad
from rules.records import RecordError
from rules.view import Phase
from scenes.replay.mistakes import Found, Moment, Search
from scenes.replay.round_picker import RoundPicker
from scenes.table.stage import Part, Stage
from scenes.widgets.button import Button, Callback
from scenes.widgets.widget import Shortcut

_SOLO_BAR = FRect(32, 972, 1440, 68)
_TOURNAMENT_BAR = FRect(16, 1000, 1508, 64)
_GAP = 10
_WIDTHS = (155, 130, 200, 155, 130, 200, 175, 295)
_NO_ROUNDS = "This record has no rounds."


class Transport(Part):
    def __init__(self, stage: Stage, channel: ReplayChannel) -> None:
        super().__init__(stage)
        self.search: Search | None = None
        self.mistake: Found | None = None
        """The one last jumped to, while its round is on the table."""
        self._channel = channel
        self._shown: object = None

    def build(self) -> None:
        screen = self.stage.screen
        area = _TOURNAMENT_BAR if self.stage.layout.has_side_panel else _SOLO_BAR
        places = iter(_places(area))

        def add(
            name: str, action: Callback, key: str, pad: Pad | None, icon: str | None = None
        ) -> Button:
            label = "" if icon in ("chevron_left", "chevron_right") else name
            shortcut = Shortcut(key, pad)
            return screen.add(
                Button(next(places), label, action, icon=icon, shortcut=shortcut, name=name)
            )

        add("Back", screen.dismiss, "b", Pad.B)
        self._previous = add(
            "Previous round", lambda: self._go_by(-1), "pageup", Pad.LB, "chevron_left"
        )
        self.play = add("Play", self._toggle, "p", Pad.A, "play")
        self.play.primary = True
        self._step = add("Step", self._step_on, "s", Pad.X)
        self._next = add("Next round", lambda: self._go_by(1), "pagedown", Pad.RB, "chevron_right")
        self._speed = add("Speed", self._change_speed, "f", Pad.RT)
        self._pick = add("Go to", self._pick_round, "g", Pad.LT)
        self._find = add("Next mistake", self._find_mistake, "m", Pad.Y)
        self._show_state()

    def update(self) -> None:
        if self.search:
            self._follow_search(self.search)
        if self.mistake and self.mistake.moment[0] != self._channel.round:
            self.mistake = None
        channel = self._channel
        state = channel.round, channel.is_playing, channel.is_at_end, channel.speed
        if state != self._shown:
            self._shown = state
            self._show_state()

    def go_to(self, number: int) -> None:
        self.search = self.mistake = None
        self._channel.seek(number)

    def _show_state(self) -> None:
        channel = self._channel
        empty = None if channel.rounds else _NO_ROUNDS
        at_end = "This is the end of the record." if channel.is_at_end else None
        self.play.label = "Pause" if channel.is_playing else "Again" if at_end else "Play"
        self.play.icon = "pause" if channel.is_playing else "undo" if at_end else "play"
        self._speed.label = channel.speed.title()
        self.play.disabled_reason = self._pick.disabled_reason = empty
        self._previous.disabled_reason = self._find.disabled_reason = empty
        self._step.disabled_reason = empty or at_end
        is_last = channel.round >= channel.rounds
        self._next.disabled_reason = empty or ("This is the last round." if is_last else None)

    def _toggle(self) -> None:
        self.search = None
        self._channel.is_playing = not self._channel.is_playing
        if self._channel.is_at_end:
            self.go_to(1)

    def _step_on(self) -> None:
        self.search = None
        self._channel.step()

    def _go_by(self, rounds: int) -> None:
        self.go_to(self._channel.round + rounds)

    def _change_speed(self) -> None:
        speeds = list(Speed)
        self._channel.set_speed(speeds[(speeds.index(self._channel.speed) + 1) % len(speeds)])

    def _pick_round(self) -> None:
        screen, channel = self.stage.screen, self._channel
        screen.open(RoundPicker(screen.services, channel.round, channel.rounds, self.go_to))

    def _find_mistake(self) -> None:
        channel, start = self._channel, self._search_start()
        channel.is_playing = False
        worker = self.stage.screen.services.worker
        mark = channel.mark_before(start[0])
        self.search = Search(worker, channel.record, self._judged_seats(), mark, start)

    def _search_start(self) -> Moment:
        """Where the table is, but past a mistake that is already showing. At the end, the start."""
        channel, table = self._channel, self.stage.table
        if channel.is_at_end:
            return 1, 0
        is_dealt = channel.seeking is None and table.phase is not Phase.BETTING
        moment = channel.round, len(table.moves) if is_dealt else 0
        if self.mistake:
            return max(moment, (self.mistake.moment[0], self.mistake.moment[1] + 1))
        return moment

    def _judged_seats(self) -> list[int]:
        """The viewer's own; failing that the humans'; failing that, everyone's."""
        if self.stage.seat is not None:
            return [self.stage.seat]
        members = self.stage.view.members
        humans = [seat for seat, member in enumerate(members) if not member.is_ai]
        return humans or list(range(len(members)))

    def _follow_search(self, search: Search) -> None:
        try:
            if not search.is_done():
                return
        except RecordError as error:
            self.stage.screen.toast(f"The record breaks a rule: {error}.")
        else:
            if search.found:
                self.mistake = search.found
                self._channel.seek(*search.found.moment)
            else:
                self.stage.screen.toast("No mistakes from here to the end.")
        self.search = None


def _places(area: FRect) -> list[FRect]:
    unit = (area.w - _GAP * (len(_WIDTHS) - 1)) / sum(_WIDTHS)
    places, x = [], area.x
    for width in _WIDTHS:
        places.append(FRect(x, area.y, width * unit, area.h))
        x += width * unit + _GAP
    return places
