"""A relay on a thread inside the game, for friends on the local network."""

import asyncio
import ipaddress
import socket
import threading
from collections.abc import Iterable
from concurrent.futures import Future
from contextlib import closing

import ifaddr

from game.net.links import USUAL_PORT, RelayAddress
from game.net.protocol import Cause
from game.relay.database import open_in_memory
from game.relay.server import Relay
from game.relay.settings import Settings
from game.store.files import cause_of

EVERY_INTERFACE = "0.0.0.0"
LOOPBACK = "127.0.0.1"
STOP_SECONDS = 3.0
_VIRTUAL_ADAPTERS = ("docker", "br-", "virbr", "veth", "vmnet", "vbox", "tun", "utun", "wg")
_VIRTUAL_MAKERS = ("virtual", "vmware", "hyper-v", "vpn")


class HostingError(Exception):
    """The message is written for the player."""


class EmbeddedRelay:
    """Serves from the moment it is made. It stores nothing, so its rooms end with it."""

    def __init__(self, bind: str = EVERY_INTERFACE, port: int = USUAL_PORT) -> None:
        """Takes any free port if this one is in use. Raises HostingError."""
        listener = _listen(bind, port)
        port = listener.getsockname()[1]
        is_everywhere = bind == EVERY_INTERFACE
        self.address = RelayAddress(LOOPBACK if is_everywhere else bind, port)
        """Where this game reaches it."""
        shared_host = lan_address(ifaddr.get_adapters()) if is_everywhere else bind
        self.public_address = RelayAddress(shared_host or LOOPBACK, port)
        """What its invitations name."""
        self._stop: Future[None] = Future()
        self._thread = threading.Thread(
            target=lambda: asyncio.run(self._serve(listener)), name="relay", daemon=True
        )
        self._thread.start()

    def close(self) -> None:
        """End every room and tell its guests. A guest who does not answer costs a second."""
        if not self._stop.done():
            self._stop.set_result(None)
        self._thread.join(STOP_SECONDS)

    async def _serve(self, listener: socket.socket) -> None:
        with closing(open_in_memory()) as database:
            settings = Settings(public_url=str(self.public_address), has_operator=False)
            relay = Relay(database, settings)
            await relay.start(listener)
            await asyncio.wrap_future(self._stop)
            await relay.stop(Cause.CLOSED)


def lan_address(adapters: Iterable[ifaddr.Adapter]) -> str | None:
    """The likeliest address on a home or office network. Nothing is sent to find it."""
    ranked = []
    for adapter in adapters:
        name = adapter.nice_name.lower()
        is_virtual = name.startswith(_VIRTUAL_ADAPTERS) or any(w in name for w in _VIRTUAL_MAKERS)
        for address in (
            ipaddress.ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)
        ):
            if not (address.is_loopback or address.is_link_local):
                is_homely = str(address).startswith("192.168.")
                ranked.append((is_virtual, not address.is_private, not is_homely, str(address)))
    return min(ranked)[-1] if ranked else None


def _listen(bind: str, port: int) -> socket.socket:
    try:
        try:
            return socket.create_server((bind, port))
        except OSError:
            return socket.create_server((bind, 0))
    except OSError as error:
        raise HostingError(f"This computer cannot host a room: {cause_of(error)}.") from None
