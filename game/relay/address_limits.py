"""Works out where a connection comes from, and counts what each address holds."""

import asyncio
import ipaddress
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from game.net.protocol import Cause, RejectedError
from game.relay.allowances import MINUTE, Allowances, Holdings
from game.relay.clock import Clock
from game.relay.settings import Settings
from game.relay.turns import Turns

IpAddress = ipaddress.IPv4Address | ipaddress.IPv6Address

IPV6_HOUSEHOLD_PREFIX = 64
SPARE_SOCKETS = 64
"""Beyond an address's connections: for fetching pages, and for being told of the limit."""
LEAST_SHARE = 4
CONNECTIONS_TO_A_TURN = 50
"""An address that may hold more connections gets a larger share of each pass."""


class AddressLimits:
    """Addresses live here, in memory. They are never stored or logged."""

    def __init__(self, settings: Settings, clock: Clock) -> None:
        self._limits, self._proxies, self._clock = settings.limits, settings.trusted_proxies, clock
        self._sockets: Counter[str] = Counter()
        self._connections: Counter[str] = Counter()
        self._requests = Allowances(self._limits.max_requests_per_address, MINUTE)
        self._unplaced: Holdings[asyncio.Transport] = Holdings()
        self.connections = 0
        share = self._limits.max_connections_per_address // CONNECTIONS_TO_A_TURN
        self.turns = Turns(max(LEAST_SHARE, share))

    def address_of(self, peer: str, forwarded_for: Sequence[str] = ()) -> str:
        """Each trusted proxy vouches for the hop before it. Anything earlier may be forged."""
        hops = ",".join(forwarded_for).split(",") if forwarded_for else []
        address = _parse(peer)
        while hops and self._is_proxy(address) and (earlier := _parse(hops.pop())):
            address = earlier
        if isinstance(address, ipaddress.IPv6Address):
            return str(ipaddress.IPv6Network((int(address), IPV6_HOUSEHOLD_PREFIX), strict=False))
        return str(address)

    def count_socket(self, peer: str) -> bool:
        """Whether a new socket may stay. Either way, `release_socket` must follow."""
        address = self.address_of(peer)
        self._sockets[address] += 1
        most = self._limits.max_connections_per_address + SPARE_SOCKETS
        return self._sockets[address] <= most or self._is_proxy(_parse(peer))

    def release_socket(self, peer: str) -> None:
        _release(self._sockets, self.address_of(peer))

    def let_in(self, peer: str, socket: asyncio.Transport) -> None:
        """Past the limit, the socket longest without a place goes: the new one may hold a seat."""
        address = self.address_of(peer)
        self._unplaced.add(address, socket)
        is_over = not self.count_socket(peer) and self._unplaced.count(address) > SPARE_SOCKETS
        if is_over and (oldest := self._unplaced.take(address)):
            oldest.abort()

    def note_placed(self, peer: str, socket: asyncio.Transport) -> None:
        """It is in a room, or has closed."""
        self._unplaced.discard(self.address_of(peer), socket)

    def allows_request(self, address: str) -> bool:
        return self._requests.take(address, self._clock.now())

    def why_crowded(self, address: str) -> str | None:
        if self._connections[address] >= self._limits.max_connections_per_address:
            return "Your network has too many connections to this relay."
        if self.connections >= self._limits.max_connections:
            return "This relay is full. Try again later."
        return None

    def why_not_connect(self, address: str) -> str | None:
        """Asking counts as a request."""
        if not self.allows_request(address):
            return "Your network is connecting too often. Wait a minute."
        return self.why_crowded(address)

    @contextmanager
    def connection_from(self, address: str) -> Iterator[None]:
        """Raises RejectedError past a limit."""
        if reason := self.why_not_connect(address):
            raise RejectedError(Cause.LIMIT, reason)
        with self.counting(address):
            yield

    @contextmanager
    def counting(self, address: str) -> Iterator[None]:
        """Counts a connection, even past a limit."""
        self._connections[address] += 1
        self.connections += 1
        try:
            yield
        finally:
            _release(self._connections, address)
            self.connections -= 1

    def _is_proxy(self, address: IpAddress | None) -> bool:
        return address is not None and any(address in network for network in self._proxies)


def _parse(text: str) -> IpAddress | None:
    """Some proxies add the port."""
    text = text.strip()
    for candidate in (text, text.rpartition(":")[0]):
        with suppress(ValueError):
            address = ipaddress.ip_address(candidate.strip("[]"))
            return getattr(address, "ipv4_mapped", None) or address
    return None


def _release(counts: Counter[str], address: str) -> None:
    counts[address] -= 1
    if not counts[address]:
        del counts[address]
