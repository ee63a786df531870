"""A relay on a thread inside the game, for friends on the local network or beyond a tunnel."""

import asyncio
import errno
import socket
import threading
from collections.abc import Iterable
from concurrent.futures import Future
from contextlib import closing

import ifaddr

from game.net.links import USUAL_PORT, RelayAddress
from game.net.protocol import Cause
from game.relay import event_loop
from game.relay.database import open_in_memory
from game.relay.lan import lan_address as lan_address
from game.relay.lan import lan_addresses
from game.relay.server import Relay
from game.relay.settings import Settings
from game.store.files import cause_of

EVERY_INTERFACE = "0.0.0.0"
LOOPBACK = "127.0.0.1"
STOP_SECONDS = 3.0


class HostingError(Exception):
    """The message is written for the player."""


class EmbeddedRelay:
    """Serves from the moment it is made. It stores nothing, so its rooms end with it."""

    def __init__(
        self,
        bind: str = EVERY_INTERFACE,
        port: int = USUAL_PORT,
        *,
        may_move: bool = True,
        public_address: RelayAddress | None = None,
        adapters: Iterable[ifaddr.Adapter] | None = None,
    ) -> None:
        """If it `may_move`, it takes any free port when this one is in use. Raises HostingError.

        `public_address` is that of a tunnel or a forwarded port which leads here.
        """
        listener = _listen(bind, port, may_move)
        port = listener.getsockname()[1]
        is_everywhere = bind == EVERY_INTERFACE
        self.address = RelayAddress(LOOPBACK if is_everywhere else bind, port)
        """Where this game reaches it."""
        if adapters is None:
            adapters = ifaddr.get_adapters() if is_everywhere else ()
        self.addresses = {public_address: "Public address"} if public_address else {}
        """Where friends may reach it, each with the name of its network, the likeliest first."""
        for host, name in lan_addresses(adapters).items():
            self.addresses.setdefault(RelayAddress(host, port), name)
        self.public_address = next(iter(self.addresses), self.address)
        """What its invitations name. The host may choose another of the `addresses`."""
        self._settings = Settings(public_url=str(self.public_address), has_operator=False)
        self._stop: Future[None] = Future()
        self._thread = threading.Thread(
            target=lambda: event_loop.run(self._serve(listener)), name="relay", daemon=True
        )
        self._thread.start()

    def close(self) -> None:
        """End every room and tell its guests. A guest who does not answer costs a second."""
        if not self._stop.done():
            self._stop.set_result(None)
        self._thread.join(STOP_SECONDS)

    async def _serve(self, listener: socket.socket) -> None:
        with closing(open_in_memory()) as database:
            relay = Relay(database, self._settings)
            await relay.start(listener)
            await asyncio.wrap_future(self._stop)
            await relay.stop(Cause.CLOSED)


def _listen(bind: str, port: int, may_move: bool) -> socket.socket:
    try:
        return socket.create_server((bind, port))
    except OSError as error:
        if may_move:
            return _listen(bind, 0, may_move=False)
        if error.errno == errno.EADDRINUSE:
            raise HostingError(
                f"Port {port} is in use. Close the program that has it, or choose another."
            ) from None
        where = f" on port {port}" if port else ""
        raise HostingError(f"This computer cannot host a room{where}: {cause_of(error)}.") from None
