"""One connection to the relay. Nothing here ever waits for the other end."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, auto
from http import HTTPStatus
from typing import Any

from websockets.asyncio.server import Server
from websockets.frames import DATA_OPCODES, CloseCode, Frame, Opcode
from websockets.protocol import Event, State
from websockets.server import ServerProtocol

from game.net.protocol import Cause, Feature, Rejected, Reply, encode
from game.relay.address_limits import AddressLimits
from game.relay.allowances import Allowance
from game.relay.clock import Clock
from game.relay.framing import framed, is_pong, short_message, size_as_sent
from game.relay.keep_alive import KeepAlive
from game.relay.outlet import Outlet, write_to_all
from game.relay.settings import Limits

log = logging.getLogger(__name__)

BURST_SECONDS = 2
"""A connection may send this many seconds' worth of messages at once."""
RECEIVE_BYTES = 8192
"""From one socket in one pass. asyncio would take 256 kB from each of a flood's at once."""
SLICE_BYTES = 128
"""Read at a time: a command or two."""
BYTES_TO_A_MESSAGE = 1024
REQUEST_COST = 4
"""Of answering over HTTP, in messages."""
MOST_HEARD_IN_A_RUSH = 4


class Role(Enum):
    """Who a visitor is."""

    SPECTATOR = auto()
    PLAYER = auto()
    SCREEN = auto()


class Feed(Enum):
    """How a visitor is served, whoever they are."""

    EVENTS = auto()
    PICTURES = auto()
    """For the relay's own page. Each line of talk comes once."""
    WHOLE_PICTURES = auto()
    """At ``/watch``, where each picture repeats the latest talk."""


class Visitor(Outlet):
    # What every message reads. A slot spares it two trips to memory.
    __slots__ = (
        "_addresses",
        "_answer",
        "_bytes",
        "_bytes_in_parser",
        "_clock",
        "_keep_alive",
        "_max_unread",
        "_unheard",
        "_unread",
        "account",
        "address",
        "commands_heard",
        "feed",
        "heard_at",
        "is_dismissed",
        "is_pinged",
        "messages",
        "protocol",
        "role",
    )

    def __init__(
        self,
        protocol: ServerProtocol,
        server: Server,
        *,
        doorkeeper: AddressLimits,
        limits: Limits,
        clock: Clock,
        everyone: set[Visitor],
        keep_alive: KeepAlive | None = None,
        **options: Any,
    ) -> None:
        super().__init__(protocol, server, **options)
        self.address = ""
        """The peer's, until a trusted proxy's request has named another."""
        self.account: str | None = None
        """None for a spectator."""
        self.role, self.feed = Role.SPECTATOR, Feed.EVENTS
        self.features: tuple[str, ...] = ()
        """Those that its hello named."""
        self.commands_heard = 0
        self.is_dismissed = False
        self.peer = ""
        self._addresses, self._clock, self._everyone = doorkeeper, clock, everyone
        self._max_backlog = limits.max_backlog_bytes
        burst = limits.max_message_rate * BURST_SECONDS
        self.messages = Allowance(burst, BURST_SECONDS, clock.now())
        self.excesses = Allowance(burst, BURST_SECONDS, clock.now())
        """Messages past the rate that are only refused. Past these too, the visitor goes."""
        self._bytes = Allowance(burst * limits.max_message_bytes, BURST_SECONDS, clock.now())
        self._unread, self._max_unread = bytearray(), burst * limits.max_message_bytes
        self._frames_read = self._unheard = 0
        self._bytes_in_parser = 0
        """Of a frame that has not all arrived."""
        self._closing: asyncio.Task[None] | None = None
        self._answer: Callable[[bytes], None] | None = None
        self._keep_alive = keep_alive or KeepAlive(Clock())
        self.heard_at, self.is_pinged = 0.0, False

    @property
    def knows_formats(self) -> bool:
        """The first release's game refuses any rules but the default ones."""
        return self.feed is not Feed.EVENTS or Feature.FORMATS in self.features

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        with suppress(AttributeError):
            transport.max_size = RECEIVE_BYTES  # type: ignore[attr-defined]
        self.peer = (transport.get_extra_info("peername") or ("",))[0]
        self._everyone.add(self)
        self._keep_alive.add(self)
        self.address = self._addresses.address_of(self.peer)
        self._addresses.let_in(self.peer, self.transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._unread.clear()
        self._keep_alive.remove(self)
        super().connection_lost(exc)
        self._everyone.discard(self)
        self._addresses.note_placed(self.peer, self.transport)
        self._addresses.release_socket(self.peer)

    def data_received(self, data: bytes) -> None:
        self.heard_at, self.is_pinged = self._keep_alive.now(), False
        # Pings and fragments never reach the limit on messages, so bytes have one too.
        if len(self._unread) < self._max_unread and self._bytes.take(self._clock.now(), len(data)):
            if self._unread:
                self._unread += data
            elif not self._read_at_once(data):
                self._unread += data
                self._addresses.turns.ask(self.address, self._read_a_little)
        elif self.state is State.OPEN:
            self.transport.pause_reading()
            self.dismiss(Rejected(Cause.LIMIT, "You are sending too much."))
        elif self.is_dismissed:
            self.transport.pause_reading()
        else:
            self.transport.abort()

    def process_event(self, event: Event) -> None:
        self._frames_read += 1 if self.request else REQUEST_COST
        if not isinstance(event, Frame):
            self._bytes_in_parser = 0
            return super().process_event(event)
        self._bytes_in_parser -= size_as_sent(event)
        if event.fin and event.opcode in DATA_OPCODES:
            if self._answer and not self._unheard and event.opcode is not Opcode.CONT:
                # Whole, and with none before it: the library's queue would only add work.
                return None if self.is_dismissed else self._answer(bytes(event.data))
            self._unheard += 1
        return super().process_event(event)

    def pause_writing(self) -> None:
        """The backlog is past its limit. Only a page or a file may wait for its reader."""
        super().pause_writing()
        if self.response is None or self.response.status_code == HTTPStatus.SWITCHING_PROTOCOLS:
            self.drop_if_stalled()

    async def hear(self) -> bytes:
        """The next message. Raises ConnectionClosed, and hears nothing once dismissed."""
        while True:
            if self._unheard > MOST_HEARD_IN_A_RUSH:
                await self.wait_for_turn()
            data = await self.recv(decode=False)
            self._unheard -= 1
            if not self.is_dismissed:
                return data

    async def hear_all(self, answer: Callable[[bytes], None]) -> None:
        """Hand on each message, in order, until ConnectionClosed. `answer` must not raise."""
        self._answer = answer
        try:
            while True:
                answer(await self.hear())
        finally:
            self._answer = None

    async def wait_for_turn(self) -> None:
        await self._addresses.turns.wait(self.address)

    async def finish(self) -> None:
        """Wait for the close that `dismiss` began."""
        if self._closing:
            await self._closing

    def tell(self, reply: Reply) -> None:
        self.write(framed(encode(reply)))

    def dismiss(self, rejected: Rejected | None = None) -> None:
        """Close. With no reason given, the client takes it for a dropped line and comes back."""
        self.is_dismissed = True
        if self._closing is None:
            if rejected:
                self.tell(rejected)
            code = CloseCode.NORMAL_CLOSURE if rejected else CloseCode.SERVICE_RESTART
            self._closing = asyncio.create_task(self.close(code))

    def drop_if_stalled(self) -> None:
        """The library would buffer for a stalled reader without limit."""
        if self.transport.get_write_buffer_size() > self._max_backlog:
            log.info("dropped a connection that had stopped reading")
            self.transport.abort()

    def _read_at_once(self, data: bytes) -> bool:
        """A lone command or pong, with nothing before it. False leaves it to the library."""
        if self._answer is None or self._unheard or self._bytes_in_parser or self.is_dismissed:
            return False
        message = short_message(data)
        if message is None:
            return is_pong(data) and self._addresses.turns.take(self.address)
        is_in_order = self.is_open and self.protocol.current_size is None
        if not (is_in_order and self._addresses.turns.take(self.address)):
            return False
        self._answer(message)
        return True

    def _read_a_little(self) -> tuple[float, bool]:
        if self.transport.is_closing():
            self._unread.clear()
        data, before = bytes(self._unread[:SLICE_BYTES]), self._frames_read
        del self._unread[:SLICE_BYTES]
        if data:
            self._bytes_in_parser += len(data)
            super().data_received(data)
        return self._frames_read - before + len(data) / BYTES_TO_A_MESSAGE, bool(self._unread)


def deliver(visitors: Sequence[Visitor], frame: bytes) -> None:
    write_to_all(visitors, framed(frame))
