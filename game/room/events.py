"""What happens in a room, beside the events of its table. Every event is public."""

from msgspec import Struct, structs

from game.room.bots.policy import Level
from game.room.ledger import Ledger
from game.room.members import Line, LineKind, Member
from game.room.view import RoomView
from rules import events as table_events
from rules.chips import Chips
from rules.rulesets import Ruleset
from rules.view import Seat, TableView

LINES_KEPT = 30
"""Of each seated player's, and of the scripted ones."""
LINES_KEPT_OF_LEAVERS = 10
"""Between them all. With these limits the longest snapshot still fits in one frame."""


class RoomEvent(Struct, frozen=True, tag=True):
    def apply(self, view: RoomView) -> None:
        raise NotImplementedError


class MemberChanged(RoomEvent, frozen=True):
    """Someone sat down, dropped, came back, or changed in any other way."""

    member: Member

    def apply(self, view: RoomView) -> None:
        member = structs.replace(self.member)
        seat = view.seat_of(member.id)
        if seat is None:
            view.members.append(member)
        else:
            view.members[seat] = member
            if view.table:
                view.table.seats[seat].is_banned = member.is_banned


class MemberLeft(RoomEvent, frozen=True):
    """Only in the waiting room: after the start, a seat is kept to the end."""

    member: int

    def apply(self, view: RoomView) -> None:
        view.members = [member for member in view.members if member.id != self.member]
        if view.host == self.member:
            view.host = None


class HostChanged(RoomEvent, frozen=True):
    member: int

    def apply(self, view: RoomView) -> None:
        view.host = self.member


class LevelChanged(RoomEvent, frozen=True):
    level: Level

    def apply(self, view: RoomView) -> None:
        view.level = self.level


class FormatChanged(RoomEvent, frozen=True):
    """Only before the start, and never sent to a client that does not know of formats."""

    rules: Ruleset

    def apply(self, view: RoomView) -> None:
        view.rules = self.rules


class SpectatorsCounted(RoomEvent, frozen=True):
    count: int
    has_screen: bool = False
    """A field here, since a version 1 game would refuse an event of its own."""

    def apply(self, view: RoomView) -> None:
        view.spectators, view.has_screen = self.count, self.has_screen


class GameStarted(RoomEvent, frozen=True):
    """Opens the betting for the first round."""

    order: tuple[int, ...]
    """The members' ids, in playing order."""
    stacks: tuple[Chips, ...]

    def apply(self, view: RoomView) -> None:
        view.members.sort(key=lambda member: self.order.index(member.id))
        seats = zip(self.stacks, view.members, strict=True)
        view.table = TableView(view.rules, [Seat(stack, member.is_ai) for stack, member in seats])
        view.ledger = Ledger.open(view.table)
        view.clear_offers()


class Offered(RoomEvent, frozen=True):
    """A seat's whole bet so far, and whether it is ready for the deal."""

    seat: int
    chips: Chips
    is_ready: bool

    def apply(self, view: RoomView) -> None:
        view.offers[self.seat] = self.chips
        view.ready[self.seat] = self.is_ready


class TimedOut(RoomEvent, frozen=True):
    """Explains the stand that follows it."""

    seat: int

    def apply(self, view: RoomView) -> None:
        pass


class Spoke(RoomEvent, frozen=True):
    """A player's lines make way only for their own, since a viewer may be hiding all the rest."""

    line: Line

    def apply(self, view: RoomView) -> None:
        lines = [*view.lines, self.line]
        if self.line.kind is LineKind.CHAT:
            seated = {member.id for member in view.members}
            chat = [line for line in lines if line.kind is LineKind.CHAT]
            old = [line for line in chat if line.member == self.line.member][:-LINES_KEPT]
            old += [line for line in chat if line.member not in seated][:-LINES_KEPT_OF_LEAVERS]
        else:
            old = [line for line in lines if line.kind is not LineKind.CHAT][:-LINES_KEPT]
        for line in set(old):
            lines.remove(line)
        view.lines = lines


class Reopened(RoomEvent, frozen=True):
    """A rematch: the same company, back in the waiting room."""

    def apply(self, view: RoomView) -> None:
        view.game += 1
        view.members.sort(key=lambda member: member.id)
        view.table = None
        view.ledger = Ledger()
        view.offers = []
        view.ready = []


Event = (
    table_events.Event
    | MemberChanged
    | MemberLeft
    | HostChanged
    | LevelChanged
    | FormatChanged
    | SpectatorsCounted
    | GameStarted
    | Offered
    | TimedOut
    | Spoke
    | Reopened
)


def fold(view: RoomView, event: Event) -> None:
    """Apply one event, of the room or of its table."""
    if isinstance(event, RoomEvent):
        event.apply(view)
    else:
        assert view.table is not None
        event.apply(view.table)
        view.follow(event)
