"""Past the limits on connections, a seat's holder still gets in, and spectators give way."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.net.protocol import Cause, Rejected, RejectedError
from game.relay.address_limits import SPARE_SOCKETS, AddressLimits
from game.relay.allowances import Holdings
from game.relay.visitor import Visitor

GAVE_WAY = "Your network has too many connections to this relay, and players come first."


class Overflow:
    def __init__(self, addresses: AddressLimits) -> None:
        self._addresses = addresses
        self._refusals: dict[Visitor, str] = {}
        self._at_the_door: Holdings[Visitor] = Holdings()
        self._spectators: Holdings[Visitor] = Holdings()

    @contextmanager
    def hearing(self, visitor: Visitor, refusal: str) -> Iterator[None]:
        """Hear a visitor out, who would otherwise be refused at once."""
        address = visitor.address
        self._refusals[visitor] = refusal
        self._at_the_door.add(address, visitor)
        is_thronged = self._at_the_door.count(address) > SPARE_SOCKETS
        if is_thronged and (oldest := self._at_the_door.take(address)):
            oldest.dismiss(Rejected(Cause.LIMIT, self._refusals[oldest]))
        try:
            yield
        finally:
            del self._refusals[visitor]
            self._at_the_door.discard(address, visitor)

    @contextmanager
    def watching(self, spectator: Visitor) -> Iterator[None]:
        self._spectators.add(spectator.address, spectator)
        try:
            yield
        finally:
            self._spectators.discard(spectator.address, spectator)

    def check_spectator(self, visitor: Visitor) -> None:
        """Raises RejectedError."""
        if refusal := self._refusals.get(visitor):
            raise RejectedError(Cause.LIMIT, refusal)

    def check_newcomer(self, visitor: Visitor) -> None:
        """Raises RejectedError, unless there is space or a spectator could give way."""
        address = visitor.address
        if not (self._addresses.why_crowded(address) and self._spectators.count(address)):
            self.check_spectator(visitor)

    def make_way_for(self, player: Visitor) -> None:
        is_crowded = player in self._refusals and self._addresses.why_crowded(player.address)
        if is_crowded and (newest := self._spectators.take(player.address, newest=True)):
            newest.dismiss(Rejected(Cause.LIMIT, GAVE_WAY))
