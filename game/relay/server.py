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
from game.relay.address_limits import AddressLimits
from game.relay.allowances import DAY
from game.relay.batching import Batching
from game.relay.clock import Clock, Timer
from game.relay.connections import Connections
from game.relay.health import Health
from game.relay.keep_alive import PING_SECONDS as PING_SECONDS
from game.relay.keep_alive import KeepAlive
from game.relay.reports import expire_reports
from game.relay.rooms import Rooms
from game.relay.settings import Settings
from game.relay.visitor import Visitor

log = logging.getLogger(__name__)

SWEEP_SECONDS = 1.0
CENSUS_SWEEPS = 600
CLOSE_SECONDS = 1.0
LISTEN_BACKLOG = 1024
ACCEPTS_IN_PASS = 16

_SOCKET_PATH = re.compile(rf"/r/({ROOM_ID})/(play|watch)")


class Relay:
    """Make it, start it and stop it on the one thread that uses its database."""

    def __init__(
        self,
        database: sqlite3.Connection,
        settings: Settings,
        clock: Clock | None = None,
        batching: Batching | None = None,
        keep_alive: KeepAlive | None = None,
    ) -> None:
        # Not on the rooms' clock, which may be made to leap: an answer takes real time.
        self._keep_alive = keep_alive or KeepAlive(Clock())
        self._batching = batching
        self._settings, self._limits = settings, settings.limits
        self._clock = clock or Clock()
        self._addresses = AddressLimits(settings, self._clock)
        self.rooms = Rooms(database, settings, self._clock, self._after_commit)
        self._database, self._health = database, Health(database, settings, self._clock)
        self._connections = Connections(
            database, settings, self._clock, self.rooms, self._addresses, self._health
        )
        self.visitors: set[Visitor] = set()
        """Every open socket, from before its request is read."""
        self._server: Server | None = None
        self._sweeper: Timer | None = None

    async def start(self, listener: socket.socket) -> None:
        """Resume the saved rooms, and serve."""
        self.rooms.resume()
        new_visitor = partial(
            Visitor,
            doorkeeper=self._addresses,
            limits=self._limits,
            clock=self._clock,
            everyone=self.visitors,
            keep_alive=self._keep_alive,
        )
        self._server = await serve(
            self._receive,
            sock=listener,
            backlog=ACCEPTS_IN_PASS,
            create_connection=cast(type[ServerConnection], new_visitor),
            process_request=self._answer,
            compression=None,
            server_header=None,
            max_size=self._limits.max_message_bytes,
            write_limit=self._limits.max_backlog_bytes,
            ping_interval=None,
            close_timeout=CLOSE_SECONDS,
            logger=SILENT_LOG,
        )
        # asyncio has one number for the length of the queue and for how much it takes at once.
        listener.listen(LISTEN_BACKLOG)
        self._sweep(0)
        if mail_check := self._health.check_mail_if_due():
            await mail_check

    async def stop(self, cause: Cause | None = None) -> None:
        """With no cause, the rooms stay saved and their visitors try to come back."""
        assert self._server is not None
        assert self._sweeper is not None
        self._sweeper.cancel()
        self._health.close()
        self.rooms.close(cause)
        self._server.close()
        try:
            await asyncio.wait_for(self._server.wait_closed(), CLOSE_SECONDS)
        except TimeoutError:
            for visitor in list(self.visitors):
                visitor.transport.abort()

    def _after_commit(self, rooms: int) -> None:
        if self._batching:
            self._batching.count(rooms)
            if not (self.rooms.has_work or self._addresses.turns.has_work):
                self._batching.let_work_gather()

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets the request go on to become a websocket."""
        visitor = cast(Visitor, connection)
        forwarded_for = request.headers.get_all("X-Forwarded-For")
        visitor.address = self._addresses.address_of(visitor.peer, forwarded_for)
        path = _path_of(request)
        if _SOCKET_PATH.fullmatch(path):
            return None
        if request.method not in ("GET", "HEAD"):
            response = pages.plain(HTTPStatus.METHOD_NOT_ALLOWED, "Only GET and HEAD are served.\n")
            response.headers["Allow"] = "GET, HEAD"
        elif path == pages.HEALTH_PATH and self.rooms.can_write and (fault := self._health.fault()):
            response = pages.plain(HTTPStatus.SERVICE_UNAVAILABLE, f"{fault}\n")
        elif pages.is_always_served(path, self.rooms) or self._addresses.allows_request(
            visitor.address
        ):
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
        await self._connections.receive(cast(Visitor, connection), match[1], match[2] == "watch")

    def _sweep(self, number: int) -> None:
        due = self._clock.now() + SWEEP_SECONDS
        self._sweeper = self._clock.call_at(due, partial(self._sweep, number + 1))
        self._health.check_mail_if_due()
        if self._settings.members:
            self._settings.members.current()  # so that a bad edit is logged at once
        try:
            self.rooms.sweep()
            if number % CENSUS_SWEEPS == 0:
                self._take_stock()
        except sqlite3.Error as error:
            self.rooms.note_failed_write(error)
            self._health.note_storage_fault(error)

    def _take_stock(self) -> None:
        if self._addresses.connections:
            log.info("%d rooms, %d connections", len(self.rooms), self._addresses.connections)
        too_old = self._clock.date() - self._limits.report_days * DAY
        if expired := expire_reports(self._database, too_old):
            log.info("old reports deleted: %d", expired)


def _path_of(request: Request) -> str:
    return request.path.partition("?")[0]


def _header(request: Request, name: str) -> str:
    return ",".join(request.headers.get_all(name))
