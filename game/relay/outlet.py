"""The writing half of a connection. Most frames go straight to the socket, round the transport."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from typing import Any

from websockets.asyncio.server import ServerConnection
from websockets.protocol import State

_SOCKETS_ARE_FILES = sys.platform != "win32"


class Outlet(ServerConnection):
    __slots__ = ("descriptor", "is_open")

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.is_open = False
        self.descriptor: int | None = None
        """The socket's, while it is open and nothing is waiting in the transport."""

    def connection_lost(self, exc: Exception | None) -> None:
        """The socket is closed next, and its number may then be given to anything."""
        self.is_open, self.descriptor = False, None
        super().connection_lost(exc)

    def send_data(self) -> None:
        """The library comes here to write, and after each change of state."""
        self.is_open, self.descriptor = self.protocol.state is State.OPEN, None
        super().send_data()

    def write(self, frames: bytes) -> None:
        """Whole websocket frames."""
        write_to_all((self,), frames)

    def write_through_transport(self, data: bytes) -> None:
        transport, self.descriptor = self.transport, None
        if self.is_open and not transport.is_closing():
            transport.write(data)
            is_clear = not (transport.get_write_buffer_size() or transport.is_closing())
            if is_clear and _SOCKETS_ARE_FILES:
                self.descriptor = transport.get_extra_info("socket").fileno()


def write_to_all(outlets: Iterable[Outlet], frames: bytes) -> None:
    """Not a method of each, which a busy relay would spend a fiftieth of its time looking up."""
    length = len(frames)
    for outlet in outlets:
        try:
            sent = 0 if outlet.descriptor is None else os.write(outlet.descriptor, frames)
        except OSError:
            sent = 0  # the transport knows what to do with a full or a broken socket
        if sent < length:
            outlet.write_through_transport(frames[sent:])
