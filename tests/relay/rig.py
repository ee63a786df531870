"""A real relay on a thread, on loopback, with a clock that moves only when it is told to."""

import asyncio
import heapq
import http.client
import itertools
import json
import socket
import time
from contextlib import ExitStack, closing
from dataclasses import dataclass, field

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from game.net import protocol
from game.net.links import Link, RelayAddress, new_opening, room_id_for
from game.net.sockets import SILENT_LOG
from game.relay.clock import Clock
from game.relay.database import open_in_folder
from game.relay.event_loop import new_loop
from game.relay.keep_alive import KeepAlive
from game.relay.live_room import slot_for
from game.relay.server import Relay
from game.relay.settings import Limits, Settings
from game.room.events import fold
from game.room.messages import Refusal, Rematch, Snapshot, Update
from tests.relay.loop_thread import PATIENCE, LoopThread


def wait_until(condition, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never came to pass"
        time.sleep(0.002)
    return result


@dataclass(order=True)
class _Timer:
    when: float
    number: int
    callback: object = field(compare=False)

    def cancel(self):
        self.callback = lambda: None


class ManualClock(Clock):
    def __init__(self):
        self._now = 1000.0
        self._timers = []
        self._numbers = itertools.count()

    def now(self):
        return self._now

    def call_at(self, when, callback):
        timer = _Timer(when, next(self._numbers), callback)
        heapq.heappush(self._timers, timer)
        return timer

    async def advance(self, seconds, until):
        end = self._now + seconds
        while self._timers and self._timers[0].when <= end:
            if until():
                return
            timer = heapq.heappop(self._timers)
            self._now = max(self._now, timer.when)
            timer.callback()
            await asyncio.sleep(0)
        self._now = end


class RunningRelay:
    def __init__(self, folder, port=0, settings=None, **limits):
        self.folder = folder
        self.clock, self._line_clock = ManualClock(), ManualClock()
        self.wires = []
        listener = socket.create_server(("127.0.0.1", port))
        self.address = RelayAddress(*listener.getsockname())
        self._loop = LoopThread(new_loop())
        self._loop.run(self._start(listener, Settings(limits=Limits(**limits), **settings or {})))

    async def _start(self, listener, settings):
        self.database = open_in_folder(self.folder)
        self.relay = Relay(self.database, settings, self.clock, None, KeepAlive(self._line_clock))
        await self.relay.start(listener)

    def call(self, function):
        """Run something on the relay's own thread."""

        async def call():
            return function()

        return self._loop.run(call())

    def advance(self, seconds, until=lambda: False):
        self._loop.run(self.clock.advance(seconds, until))

    def age_lines(self, seconds):
        """Time as the keep-alive counts it, which `advance` leaves alone."""
        self._loop.run(self._line_clock.advance(seconds, lambda: False))

    def live(self, link):
        return self.call(lambda: self.relay.rooms.find(slot_for(link.room)))

    def view(self, link):
        return self.call(self.live(link).room.view.copy)

    def ban(self, link, member):
        room = self.live(link)
        (account,) = (name for name, one in room.room.state.accounts.items() if one == member)

        def ban():
            with self.relay.rooms.changing(room) as now:
                room.ban(account, now)

        self.call(ban)

    def advance_to_prompt(self, link):
        """Deal on until a player has to bet or decide, or the game is over."""
        room = self.live(link).room
        self.advance(60, lambda: room.wake_at - self.clock.now() > 5)

    def stop(self):
        if self._loop.is_closed:
            return
        self._loop.run(self.relay.stop())
        self.call(self.database.close)
        self._loop.close()
        for wire in self.wires:
            wire.close()

    def get(self, path, method="GET", headers=None):
        with closing(http.client.HTTPConnection("127.0.0.1", self.address.port, PATIENCE)) as web:
            web.request(method, path, headers=headers or {})
            response = web.getresponse()
            response.body = response.read()
            return response

    def dial(self, link, path="play", **options):
        self.wires.append(Wire(Link(self.address, link.room), path, **options))
        return self.wires[-1]

    def knock(self, link=None, features=(), **options):
        """Connected and greeted. With no link, for a new room."""
        opening = None if link else new_opening()
        wire = self.dial(link or Link(self.address, room_id_for(opening)), **options)
        wire.greeting = wire.ask(protocol.Hello(protocol.VERSION, opening, features))
        return wire

    def player(self, link=None, token=None, **options):
        """`answer` is the snapshot, or why there is none. With no link, the host of a new room."""
        wire = self.knock(link, **options)
        wire.token = token or wire.ask(protocol.SignIn()).token
        wire.answer = wire.ask(protocol.Join(wire.token, "newsboy"))
        return wire

    def screen(self, link=None, token=None):
        """With no link, the shared screen of a new room."""
        wire = self.knock(link)
        wire.token = token or wire.ask(protocol.SignIn()).token
        wire.answer = wire.ask(protocol.Present(wire.token))
        return wire

    def spectator(self, link, **options):
        wire = self.knock(link, **options)
        wire.answer = wire.ask(protocol.Watch())
        return wire


class Wire:
    """A bare client, which keeps every frame that it hears."""

    def __init__(self, link, path="play", **options):
        self.link = link
        self.frames = []
        self.view = self.you = self.clock = None
        self._stack = ExitStack()
        url = link.socket_url.removesuffix("play") + path
        options = {"max_queue": None, "close_timeout": 1, "ping_interval": None} | options
        self.socket = self._stack.enter_context(
            connect(url, proxy=None, logger=SILENT_LOG, **options)
        )

    @property
    def seat(self):
        return self.view.seat_of(self.you)

    def send(self, frame):
        self.socket.send(
            frame if isinstance(frame, str | bytes) else protocol.encode(frame).decode()
        )

    def hear_json(self):
        self.frames.append(self.socket.recv(PATIENCE))
        return json.loads(self.frames[-1])

    def hear(self):
        self.hear_json()
        reply = protocol.decode_reply(self.frames[-1])
        if isinstance(reply, Snapshot):
            self.view, self.you, self.clock = reply.view.copy(), reply.you, reply.clock
        elif isinstance(reply, Update):
            self.clock = reply.clock
            for event in reply.events:
                fold(self.view, event)
        return reply

    def ask(self, frame):
        try:
            self.send(frame)
        except ConnectionClosed:
            return self.hear()
        return self.hear()

    def expect(self, kind):
        """The next reply of a kind, after any updates."""
        while not isinstance(reply := self.hear(), kind):
            assert isinstance(reply, Update), reply
        return reply

    def until(self, condition):
        while not condition(self.view):
            assert isinstance(reply := self.hear(), Update), reply

    def refusal(self, frame):
        self.send(frame)
        return self.expect(Refusal)

    def catch_up(self):
        """Hear all that the room has published so far, by way of a command that it refuses."""
        self.refusal(Rematch(-1))

    def rejection(self):
        """The cause, once the relay has also closed the connection."""
        rejected = self.expect(protocol.Rejected)
        self.wait_closed()
        return rejected.cause

    def wait_closed(self):
        try:
            while True:
                self.hear_json()
        except ConnectionClosed as closed:
            return closed.rcvd.code if closed.rcvd else None

    def close(self):
        self._stack.close()
