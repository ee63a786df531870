"""The attract loop's screens: real games between AI characters, in silence."""

import math

from pygame import FRect

from game.channels.local import LocalChannel
from game.room.messages import Message
from game.room.pace import Speed
from game.shell.memory import trim_heap
from scenes.kiosk.cabinet import Cabinet
from scenes.kiosk.lessons import Teacher
from scenes.kiosk.memory import release_memory
from scenes.kiosk.signs import UPRIGHT_CAPTION, Captions, Signs, paint_plate
from scenes.kiosk.upright import GAP, UprightResults, UprightTable
from scenes.services import Services
from scenes.table.felt import Air, Felt
from scenes.table.plates import Plates
from scenes.table.stage import Part
from scenes.table.standings import Standings
from scenes.table.table_talk import Bubble
from scenes.table.title_odds import TitleOdds
from scenes.widgets.button import Callback
from sounds.cues import Cue
from sprites.canvas import Canvas

SOLO_ROUNDS = 8
RESULTS_SECONDS = 12.0
SETTLING_SECONDS = 2.0
"""By then the screen before has faded out, and nothing holds on to it."""
TRIMMING_SECONDS = 1.0
"""Once visits have left gaps in the heap, the odds' large arrays leave those pages in use."""
LEAST_FRAME_GAP = 0.025
"""Skips every other frame at 60 Hz: the loop runs all day, and nobody is aiming at anything."""

_RESULTS_INVITATION = FRect(900, 940, 956, 88)


class DemoChannel(LocalChannel):
    """A room that can wait between steps while its cards go on moving."""

    _waits_until = -math.inf

    def set_speed(self, speed: Speed) -> None:
        """The captions are timed for the usual pace."""

    def wait_until(self, time: float) -> None:
        self._waits_until = time

    def _receive(self, time: float) -> list[Message]:
        return [] if time < self._waits_until else super()._receive(time)


class DemoTable(UprightTable):
    """A whole tournament, or a few rounds of a game that has no last one."""

    panels = FRect(30, UPRIGHT_CAPTION.bottom + GAP, 1020, 580)
    table_ends_at = UPRIGHT_CAPTION.y + 56  # the caption covers where a player's controls would be

    def __init__(
        self,
        services: Services,
        channel: DemoChannel,
        teacher: Teacher,
        then: Callback,
        cabinet: Cabinet | None = None,
    ) -> None:
        self._cabinet = cabinet or Cabinet()
        self.venue = self._cabinet.venue
        self._demo, self._teacher, self._then = channel, teacher, then
        self._updated_at = self._trims_at = -math.inf
        self._settled_at = services.app.now + SETTLING_SECONDS
        self._released_in_round = 0
        super().__init__(services, channel)

    @property
    def title(self) -> str:
        return (
            "A tournament of AI rivals" if self.stage.view.rules.has_title else "AI guests at play"
        )

    def make_parts(self) -> list[Part]:
        stage = self.stage
        beside = Standings(stage) if stage.layout.has_side_panel else Bubble(stage)
        self.captions = Captions(stage, self._teacher, self._demo.wait_until)
        return [
            Felt(stage),
            Plates(stage),
            Air(stage),
            beside,
            *([TitleOdds(stage)] if stage.view.rules.has_title else []),
            self.captions,
            Signs(stage, self.title, self._cabinet, self.free_panel),
        ]

    def default_focus(self) -> None:
        return None

    def play(self, cue: Cue) -> None:
        """Whoever works beside a kiosk should not have to hear it all day."""

    def update(self, now: float) -> None:
        if now - self._updated_at < LEAST_FRAME_GAP:
            return
        self._updated_at = now
        number = self.stage.table.round
        if number != self._released_in_round and now >= self._settled_at:
            self._released_in_round = number
            release_memory()  # as a round opens, no card is moving
        elif now >= self._trims_at:
            self._trims_at = now + TRIMMING_SECONDS
            trim_heap()
        if self.stage.view.rules.has_title or number <= SOLO_ROUNDS:
            super().update(now)
        else:
            self.finish()

    def finish(self) -> None:
        self._then()


class DemoResults(UprightResults):
    def __init__(self, services: Services, channel: DemoChannel, then: Callback) -> None:
        super().__init__(services, channel)
        self._then = then
        self._ends_at = self.now + RESULTS_SECONDS

    def play(self, cue: Cue) -> None:
        """The loop is silent."""

    def build(self) -> None:
        """There are no buttons: any press starts a visit."""

    def update(self, now: float) -> None:
        super().update(now)
        if now >= self._ends_at:
            self._then()

    def paint_over(self, canvas: Canvas) -> None:
        paint_plate(canvas, _RESULTS_INVITATION, "Press anything to play")
