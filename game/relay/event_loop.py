"""The event loop that a relay runs on."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from socket import socket
from typing import Any, TypeVar

T = TypeVar("T")

_CLIENT_HAS_GONE = (64, 1236)
"""Windows' ERROR_NETNAME_DELETED and ERROR_CONNECTION_ABORTED."""


def run(main: Coroutine[Any, Any, None]) -> None:
    with asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(main)


async def accept_patiently(accept: Callable[[], Awaitable[T]]) -> T:
    """A client that resets while it is being accepted is no fault of the listener's."""
    while True:
        try:
            return await accept()
        except OSError as error:
            has_gone = getattr(error, "winerror", None) in _CLIENT_HAS_GONE
            if not (has_gone or isinstance(error, ConnectionError)):
                raise


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        """Python's own closes the listener for good on any error in accepting."""

        def accept(self, listener: socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(accept_patiently(partial(super().accept, listener)))

    def new_loop() -> asyncio.AbstractEventLoop:
        # Not the selector loop, which on Windows holds only 512 sockets.
        return asyncio.ProactorEventLoop(_Proactor())

else:

    def new_loop() -> asyncio.AbstractEventLoop:
        try:
            import uvloop
        except ImportError:  # the executable leaves it out, for its size
            return asyncio.new_event_loop()
        return uvloop.new_event_loop()
