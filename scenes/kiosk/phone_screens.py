"""A game on phones, as the kiosk shows it. Each screen moves on by itself."""

from math import ceil

from pygame import FRect

from game.channels.channel import Channel
from game.room.bots.characters import CHARACTERS
from game.room.members import Member
from game.room.messages import AddBot, RemoveMember, Snapshot, Start, Update
from game.room.view import RoomView
from game.shell.inputs import Pad
from scenes.dialogs import CANCEL
from scenes.kiosk.arcade import SideBoard
from scenes.kiosk.boards import paint_best, paint_phone_card
from scenes.kiosk.cabinet import Cabinet
from scenes.kiosk.done import DONE
from scenes.page import CONTENT, paint_frame
from scenes.room_screen import RoomScreen
from scenes.seats import Seats
from scenes.services import Services
from scenes.sofa.results import SofaResults
from scenes.sofa.table import SofaTable
from scenes.table.stage import Part
from scenes.table.table_talk import SideTalk
from scenes.widgets.button import Button, Callback
from scenes.widgets.widget import Shortcut
from sprites.canvas import Canvas
from sprites.text import FIGURE, NAME

GATHERING_SECONDS = 30.0
NEWCOMER_SECONDS = 15.0
"""The least that is left when someone sits down."""
LONGEST_GATHERING = 75.0
STARTING_SECONDS = 10.0
"""A start that has not come by then never will."""
RESULTS_SECONDS = 30.0
LEAST_SEATS = 4

_CODE = FRect(CONTENT.x, CONTENT.y, 656, CONTENT.h)
_SEATS = FRect(_CODE.right + 20, CONTENT.y, CONTENT.right - _CODE.right - 20, 668)
_START = FRect(CONTENT.right - 400, CONTENT.bottom - 160, 400, 108)


class Gathering(RoomScreen):
    """A waiting room whose host is a countdown."""

    def __init__(
        self, services: Services, channel: Channel, cabinet: Cabinet, done: Callback
    ) -> None:
        super().__init__(services, channel)
        self._cabinet, self._done = cabinet, done
        self._seats = Seats(self, _SEATS)
        self._starts_at = self.now + GATHERING_SECONDS
        self._latest_start = self.now + LONGEST_GATHERING
        self._headcount, self._seconds = len(self._company), 0
        self._is_starting = False
        for member in self.view.members:
            if member.is_ai:  # left from the last game, in a seat that a newcomer may want
                self.send(RemoveMember(member.id))

    @property
    def view(self) -> RoomView:
        assert self.channel.view is not None
        return self.channel.view

    def build(self) -> None:
        start = Shortcut(pad=Pad.START)
        self.add(Button(_START, "Start now", self._start, primary=True, shortcut=start))
        self.add(Button((CONTENT.x, 28, 240, 68), DONE, self.back, shortcut=CANCEL))

    def back(self) -> None:
        self._done()

    def follow(self, message: Snapshot | Update) -> None:
        if len(self._company) > self._headcount and not self._is_starting:
            later = max(self._starts_at, self.now + NEWCOMER_SECONDS)
            self._starts_at = min(later, self._latest_start)
        self._headcount = len(self._company)
        self.invalidate()

    def update(self, now: float) -> None:
        super().update(now)
        if self.view.table:
            self.services.navigator.enter_room(self.channel)
        elif now >= self._starts_at + STARTING_SECONDS:
            self._done()
        elif now >= self._starts_at:
            self._start()
        elif self._seconds != (seconds := ceil(self._starts_at - now)):
            self._seconds = seconds
            self.invalidate()

    def paint(self, canvas: Canvas) -> None:
        theme, left, room = self.look.theme, _SEATS.x + 24, _START.x - _SEATS.x - 48
        paint_frame(canvas, "Play on your phone")
        if invitation := self._cabinet.invitation:
            paint_phone_card(canvas, _CODE, invitation)
        self._seats.paint(canvas)
        count = "Starting" if self._is_starting else f"Starts in {self._seconds} s"
        canvas.text(count, left, _START.y + 22, FIGURE.sized(64), theme.metal_light)
        terms = f"{self.view.rules.round_limit} rounds. AI rivals make up the numbers."
        canvas.text(terms, left, _START.y + 90, NAME.sized(28), max_width=room)
        self.paint_notice(canvas)

    @property
    def _company(self) -> list[Member]:
        return [one for one in self.view.players if one.is_present and not one.is_asked]

    def _start(self) -> None:
        """An empty seat would hold up every round, so only those who are here play."""
        company = self._company
        if self._is_starting or not company:
            return
        self._is_starting, self._starts_at = True, self.now
        for member in self.view.players:
            if member not in company:
                self.send(RemoveMember(member.id))
        for character in list(CHARACTERS)[: max(0, LEAST_SEATS - len(company))]:
            self.send(AddBot(character))
        self.send(Start())
        self.invalidate()


class PhoneTable(SofaTable):
    """The scores to beat take the place of the chat."""

    def __init__(self, services: Services, channel: Channel, cabinet: Cabinet) -> None:
        self._cabinet = cabinet
        super().__init__(services, channel)

    def make_parts(self) -> list[Part]:
        parts = [part for part in super().make_parts() if not isinstance(part, SideTalk)]
        return [*parts, SideBoard(self.stage, self._cabinet)]


class PhoneResults(SofaResults):
    """A rematch that a phone asks for opens the next gathering."""

    def __init__(
        self, services: Services, channel: Channel, cabinet: Cabinet, done: Callback
    ) -> None:
        super().__init__(services, channel)
        self._cabinet, self._done = cabinet, done
        self._ends_at = self.now + RESULTS_SECONDS

    def choices(self) -> list[tuple[str, Callback, Shortcut]]:
        return [(DONE, self.back, Shortcut("d", Pad.B))]

    def back(self) -> None:
        self._done()

    def update(self, now: float) -> None:
        super().update(now)
        if now >= self._ends_at and self in self.services.app.stack:
            self._done()

    def paint_below_chart(self, canvas: Canvas, box: FRect) -> None:
        names = [player.name for player in self.view.players]
        paint_best(canvas, box, self._cabinet.best, 5, 2, names)
