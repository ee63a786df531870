"""The relay: one port for pages, games and browsers."""

import asyncio
import logging
import re
import socket
import sqlite3
from functools import partial
from http import HTTPStatus
from typing import cast

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.http11 import Request, Response

from game.net.links import ROOM_ID
from game.net.protocol import Cause
from game.net.sockets import SILENT_LOG
from game.relay import pages
from game.relay.clock import Clock, Timer
from game.relay.doorkeeper import Doorkeeper
from game.relay.reception import Reception
from game.relay.rooms import Rooms
from game.relay.settings import Settings
from game.relay.visitor import Visitor

log = logging.getLogger(__name__)

SWEEP_SECONDS = 1.0
CENSUS_SWEEPS = 600
PING_SECONDS = 10.0
CLOSE_SECONDS = 1.0
LISTEN_BACKLOG = 1024

_SOCKET_PATH = re.compile(rf"/r/({ROOM_ID})/(play|watch)")


class Relay:
    """Make it, start it and stop it on the one thread that uses its database."""

    def __init__(
        self, database: sqlite3.Connection, settings: Settings, clock: Clock | None = None
    ) -> None:
        self._settings, self._limits = settings, settings.limits
        self._clock = clock or Clock()
        self._doorkeeper = Doorkeeper(settings, self._clock)
        self.rooms = Rooms(database, settings, self._clock)
        self._reception = Reception(database, settings, self._clock, self.rooms, self._doorkeeper)
        self.visitors: set[Visitor] = set()
        """Every open socket, from before its request is read."""
        self._server: Server | None = None
        self._sweeper: Timer | None = None

    async def start(self, listener: socket.socket) -> None:
        """Resume the saved rooms, and serve."""
        self.rooms.resume()
        new_visitor = partial(
            Visitor,
            doorkeeper=self._doorkeeper,
            limits=self._limits,
            clock=self._clock,
            everyone=self.visitors,
        )
        self._server = await serve(
            self._receive,
            sock=listener,
            backlog=LISTEN_BACKLOG,
            create_connection=cast(type[ServerConnection], new_visitor),
            process_request=self._answer,
            compression=None,
            server_header=None,
            max_size=self._limits.max_message_bytes,
            # A ping must never wait for a full buffer, or its timeout would never start.
            write_limit=2 * self._limits.max_backlog_bytes,
            ping_interval=PING_SECONDS,
            ping_timeout=PING_SECONDS,
            close_timeout=CLOSE_SECONDS,
            logger=SILENT_LOG,
        )
        self._sweep(1)

    async def stop(self, cause: Cause | None = None) -> None:
        """With no cause, the rooms stay saved and their visitors try to come back."""
        assert self._server is not None
        assert self._sweeper is not None
        self._sweeper.cancel()
        self.rooms.close(cause)
        self._server.close()
        try:
            await asyncio.wait_for(self._server.wait_closed(), CLOSE_SECONDS)
        except TimeoutError:
            for visitor in list(self.visitors):
                visitor.transport.abort()

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets the request go on to become a websocket."""
        visitor = cast(Visitor, connection)
        forwarded_for = request.headers.get_all("X-Forwarded-For")
        visitor.address = self._doorkeeper.address_of(visitor.peer, forwarded_for)
        path = _path_of(request)
        if _SOCKET_PATH.fullmatch(path):
            return None
        if request.method not in ("GET", "HEAD"):
            response = pages.plain(HTTPStatus.METHOD_NOT_ALLOWED, "Only GET and HEAD are served.\n")
            response.headers["Allow"] = "GET, HEAD"
        elif path == pages.HEALTH_PATH or self._doorkeeper.allows_request(visitor.address):
            page_request = pages.PageRequest(
                self._settings,
                _header(request, "Host"),
                request.path.partition("?")[2],
                takes_gzip="gzip" in _header(request, "Accept-Encoding"),
            )
            known_tags = _header(request, "If-None-Match")
            response = pages.page_at(path, self.rooms, known_tags, page_request)
        else:
            response = pages.plain(
                HTTPStatus.TOO_MANY_REQUESTS, "Too many requests. Wait a minute.\n"
            )
        if request.method == "HEAD":
            response.body = b""
        return response

    async def _receive(self, connection: ServerConnection) -> None:
        assert connection.request is not None
        match = _SOCKET_PATH.fullmatch(_path_of(connection.request))
        assert match is not None
        await self._reception.receive(cast(Visitor, connection), match[1], match[2] == "watch")

    def _sweep(self, number: int) -> None:
        due = self._clock.now() + SWEEP_SECONDS
        self._sweeper = self._clock.call_at(due, partial(self._sweep, number + 1))
        try:
            self.rooms.sweep()
        except sqlite3.Error as error:
            self.rooms.note_failed_write(error)
        if number % CENSUS_SWEEPS == 0 and len(self.rooms):
            log.info("%d rooms, %d connections", len(self.rooms), self._doorkeeper.connections)


def _path_of(request: Request) -> str:
    return request.path.partition("?")[0]


def _header(request: Request, name: str) -> str:
    return ",".join(request.headers.get_all(name))
