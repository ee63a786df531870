"""A real relay on loopback, with players who speak its protocol."""

import asyncio
import json
import socket
import threading
import time
from concurrent.futures import Future
from contextlib import ExitStack, closing

from websockets.sync.client import connect

from game.net import protocol
from game.net.links import new_opening, room_id_for
from game.relay.clock import Clock
from game.relay.database import open_in_folder
from game.relay.reports import all_reports
from game.relay.server import Relay
from game.relay.settings import Limits, Settings
from game.room.pace import Speed

PATIENCE = 15
LONGEST_NAP = 0.02
A_YEAR_IN_MINUTES = 525_600


class Stopwatch(Clock):
    """Real time, until it is told to run faster."""

    def __init__(self):
        self._pace = (0.0, time.monotonic(), 1)

    def now(self):
        reading, since, speed = self._pace
        return reading + (time.monotonic() - since) * speed

    def run_at(self, speed):
        self._pace = (self.now(), time.monotonic(), speed)

    def call_at(self, when, callback):
        async def wait():
            # In short naps, because the speed may change meanwhile.
            while (left := when - self.now()) > 0:
                await asyncio.sleep(min(left / self._pace[2], LONGEST_NAP))
            callback()

        return asyncio.create_task(wait())


class LoopbackRelay:
    def __init__(self, folder):
        self.folder, self.port, self.clock = folder, 0, Stopwatch()
        self._opening = new_opening()
        self._sockets = ExitStack()
        self.start()

    @property
    def origin(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def link(self):
        return f"{self.origin}/r/{room_id_for(self._opening)}"

    def start(self, speed=Speed.NORMAL, settings=None, **limits):
        """On the same port and database as before, if it has run before."""
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        self._stop = Future()
        # A clock that is racing to a game's end must not expire the room before it is slowed.
        limits.setdefault("finished_minutes", A_YEAR_IN_MINUTES)
        chosen = Settings(limits=Limits(**limits), speed=speed, **settings or {})
        serving = self._serve(listener, chosen)
        self._thread = threading.Thread(target=asyncio.run, args=[serving], daemon=True)
        self._thread.start()

    def restart(self, **options):
        self.stop()
        self.start(**options)

    def stop(self):
        if not self._stop.done():
            self._stop.set_result(None)
        self._thread.join(PATIENCE)
        self._sockets.close()

    def seat(self, avatar="newsboy"):
        """The first player to sit down opens the room."""
        address = self.link.replace("http", "ws", 1) + "/play"
        line = self._sockets.enter_context(connect(address, proxy=None, max_queue=None))
        return Player(line, self._opening, avatar)

    def reports(self):
        with closing(open_in_folder(self.folder)) as database:
            return all_reports(database)

    async def _serve(self, listener, settings):
        with closing(open_in_folder(self.folder)) as database:
            relay = Relay(database, settings, self.clock)
            await relay.start(listener)
            await asyncio.wrap_future(self._stop)
            await relay.stop()


class Player:
    def __init__(self, line, opening, avatar):
        self.line = line
        self.send(protocol.Hello(protocol.VERSION, opening), protocol.SignIn())
        self.send(protocol.Join(self.hear("SignedIn")["token"], avatar))
        self.name = self.hear("Snapshot")["view"]["members"][-1]["name"]

    def send(self, *frames):
        for frame in frames:
            self.line.send(protocol.encode(frame), text=True)

    def hear(self, kind):
        while (frame := json.loads(self.line.recv(PATIENCE)))["type"] != kind:
            pass
        return frame

    def await_event(self, kind):
        while True:
            for event in self.hear("Update")["events"]:
                if event["type"] == kind:
                    return event
