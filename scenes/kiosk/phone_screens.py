"""A game on phones, as the kiosk shows it. Each screen moves on by itself."""

from dataclasses import dataclass
from math import ceil

from pygame import FRect

from game.channels.channel import Channel
from game.room.bots.characters import CHARACTERS
from game.room.members import Member
from game.room.messages import AddBot, RemoveMember, Snapshot, Start, Update
from game.room.view import RoomView
from game.shell.inputs import Pad
from scenes.dialogs import CANCEL
from scenes.kiosk.boards import paint_best, paint_phone_card
from scenes.kiosk.cabinet import Cabinet
from scenes.kiosk.done import DONE
from scenes.kiosk.table import SideBoard
from scenes.kiosk.upright import UprightResults, UprightTable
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
from sprites.backdrops import room_backdrop
from sprites.canvas import Canvas
from sprites.look import Look, upright
from sprites.text import FIGURE, HEADLINE, NAME

GATHERING_SECONDS = 30.0
NEWCOMER_SECONDS = 15.0
"""The least that is left when someone sits down."""
LONGEST_GATHERING = 75.0
STARTING_SECONDS = 10.0
"""A start that has not come by then never will."""
RESULTS_SECONDS = 30.0
LEAST_SEATS = 4

_TITLE = "Play on your phone"
_BOARD_TITLE = "Best on phones"


@dataclass(frozen=True, slots=True)
class _Layout:
    code: FRect
    seats: FRect
    start: FRect
    done: FRect


_WIDE = _Layout(
    code=FRect(CONTENT.x, CONTENT.y, 656, CONTENT.h),
    seats=FRect(740, CONTENT.y, 1116, 668),
    start=FRect(CONTENT.right - 400, CONTENT.bottom - 160, 400, 108),
    done=FRect(CONTENT.x, 28, 240, 68),
)
_TALL_GRID = 360, 0, 1200
"""Its left, top and width. Its middle is that of the wide grid, where notes appear."""
_TALL = _Layout(
    code=FRect(402, CONTENT.y, 1116, 960),
    seats=FRect(402, 1104, 1116, 668),
    start=FRect(1118, 1810, 400, 108),
    done=FRect(790, 1970, 340, 84),
)


class Gathering(RoomScreen):
    """A waiting room whose host is a countdown."""

    def __init__(
        self, services: Services, channel: Channel, cabinet: Cabinet, done: Callback
    ) -> None:
        super().__init__(services, channel)
        self._cabinet, self._done = cabinet, done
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

    def look_for(self, size: tuple[int, int]) -> Look:
        look = super().look_for(size)
        return upright(look, *_TALL_GRID) if look.is_upright else look

    def build(self) -> None:
        self._layout = layout = _TALL if self.look.is_upright else _WIDE
        self._seats = Seats(self, layout.seats)
        start = Shortcut(pad=Pad.START)
        self.add(Button(layout.start, "Start now", self._start, primary=True, shortcut=start))
        self.add(Button(layout.done, DONE, self.back, shortcut=CANCEL))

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
        theme, layout = self.look.theme, self._layout
        left, room = layout.seats.x + 24, layout.start.x - layout.seats.x - 48
        if layout is _TALL:
            canvas.fill_window(room_backdrop(self.look))
            canvas.text(_TITLE, layout.code.centerx, 62, HEADLINE.sized(56), anchor="center")
        else:
            paint_frame(canvas, _TITLE)
        if invitation := self._cabinet.invitation:
            paint_phone_card(canvas, layout.code, invitation)
        self._seats.paint(canvas)
        count = "Starting" if self._is_starting else f"Starts in {self._seconds} s"
        canvas.text(count, left, layout.start.y + 22, FIGURE.sized(64), theme.metal_light)
        terms = f"{self.view.rules.round_limit} rounds. AI rivals make up the numbers."
        canvas.text(terms, left, layout.start.y + 90, NAME.sized(28), max_width=room)
        self.paint_notice(canvas, y=self.look.grid[1] - 26)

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


class PhoneTable(UprightTable, SofaTable):
    """The scores to beat take the place of the chat."""

    def __init__(self, services: Services, channel: Channel, cabinet: Cabinet) -> None:
        self._cabinet, self.venue = cabinet, cabinet.venue
        super().__init__(services, channel)

    def make_parts(self) -> list[Part]:
        parts = [part for part in super().make_parts() if not isinstance(part, SideTalk)]
        return [*parts, SideBoard(self, self._cabinet.best_on_phones, _BOARD_TITLE)]


class PhoneResults(UprightResults, SofaResults):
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
        paint_best(canvas, box, self._cabinet.best_on_phones, 5, 2, names, title=_BOARD_TITLE)
