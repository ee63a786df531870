"""The table, over a record instead of a room."""

from collections.abc import Sequence
from itertools import cycle

from game.captions import table_title
from game.channels.replay import ReplayChannel
from game.channels.timeline import ROUNDS_CHECKED_FIRST
from game.room.openings import LOCAL_NAME
from game.room.pace import Speed
from rules.records import Record
from scenes.dialogs import Menu, MenuItem, Message
from scenes.navigator import Place
from scenes.replay.checking import Checking
from scenes.replay.commentary import Commentary
from scenes.replay.transport import Transport
from scenes.services import Services
from scenes.table.felt import Air, Felt
from scenes.table.header import Header
from scenes.table.plates import Plates
from scenes.table.stage import Part
from scenes.table.standings import Standings
from scenes.table.title_odds import TitleOdds
from scenes.table_scene import TableScene
from scenes.widgets.widget import Widget
from sprites.portraits import AVATARS, CHARACTERS


class ReplayScene(TableScene):
    leads_to_results = False

    def __init__(
        self,
        services: Services,
        record: Record,
        portraits: Sequence[str] | None = None,
        own_seat: int | None = None,
        at_round: int = 1,
    ) -> None:
        """Raises RecordError if the record's seats or first bets break a rule."""
        # Only a game from the history comes with its portraits, and needs no checking.
        self._needs_checking = portraits is None and len(record.rounds) > ROUNDS_CHECKED_FIRST
        own_seat = _seat_called_you(record) if own_seat is None else own_seat
        portraits = portraits or _cast(record, own_seat, services.preferences.avatar)
        self.replay = ReplayChannel(record, portraits, own_seat, services.worker)
        self.replay.set_speed(services.preferences.speed)
        self.replay.is_playing = self.replay.speed is not Speed.INSTANT  # or it would be over
        if at_round > 1:
            self.replay.seek(at_round)
        self.replay.poll(services.app.now)
        super().__init__(services, self.replay)

    @property
    def title(self) -> str:
        rules = self.stage.view.rules
        if rules.is_house:
            return table_title(rules)
        return "Tournament replay" if rules.has_title else "Solo replay"

    @property
    def allows_hints(self) -> bool:
        return False

    def make_parts(self) -> list[Part]:
        stage = self.stage
        self.transport = Transport(stage, self.replay)
        return [
            *(Felt(stage), Plates(stage), Air(stage)),
            *(
                [Standings(stage), TitleOdds(stage, self.replay.record)]
                if stage.layout.has_side_panel
                else []
            ),
            self.transport,
            Commentary(stage, self.replay, self.transport),
            Header(stage, self.title),
            *([Checking(stage, self.replay.record)] if self._needs_checking else []),
        ]

    def enter(self) -> None:
        """A replay's speed is its own, and outlasts a visit to the settings."""
        speed = self.replay.speed
        super().enter()
        self.replay.set_speed(speed)

    def finish(self) -> None:
        """The last hands stay on the table."""

    def ended(self, reason: str) -> None:
        self.open(Message(self.services, "The replay cannot go on", reason, self.dismiss))

    def default_focus(self) -> Widget | None:
        return self.transport.play

    def menu(self) -> None:
        navigator = self.services.navigator
        items = [
            MenuItem("Back to the replay"),
            MenuItem("Settings", lambda: navigator.go(Place.SETTINGS)),
            MenuItem("How to play", self.help),
            MenuItem("Leave the replay", self.dismiss),
        ]
        self.open(Menu(self.services, "Paused", items))


def _seat_called_you(record: Record) -> int | None:
    seats = enumerate(record.seats)
    return next((n for n, seat in seats if seat.name == LOCAL_NAME and not seat.ai), None)


def _cast(record: Record, own_seat: int | None, avatar: str) -> list[str]:
    """A record names no portraits. Our characters get their own, and the rest are shared out."""
    names = [seat.name.lower() for seat in record.seats]
    characters = cycle([name for name in CHARACTERS if name not in names])
    avatars = cycle([other for other in AVATARS if other != avatar])

    def portrait_for(seat: int) -> str:
        if record.seats[seat].ai:
            return names[seat] if names[seat] in CHARACTERS else next(characters)
        return avatar if seat == own_seat else next(avatars)

    return [portrait_for(seat) for seat in range(len(names))]
