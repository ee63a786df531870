"""The two servers that the relay benchmark compares, each run in a process of its own."""

import asyncio
import gc
import logging
import resource
import socket
import sys
import time
from collections import defaultdict
from contextlib import closing
from typing import NamedTuple

from websockets.asyncio.server import broadcast, serve

PLENTY = 10**6


class Meter(NamedTuple):
    """A server's figures so far."""

    cpu_seconds: float
    peak_mib: float
    full_collections: list[float]
    """The seconds that each took."""


def allow_open_files():
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65536), most))


def run_relay(orders, folder):
    """As ``soft17 relay``, with room for every client to come from one address."""
    from game.relay import event_loop
    from game.relay.batching import Batching
    from game.relay.database import open_in_folder
    from game.relay.huge_pages import prefer_huge_pages
    from game.relay.server import Relay
    from game.relay.service import collect_little_and_often
    from game.relay.settings import Limits, Settings

    limits = Limits(
        max_connections=PLENTY,
        max_connections_per_address=PLENTY,
        max_requests_per_address=PLENTY,
        max_rooms=PLENTY,
        max_rooms_per_address=PLENTY,
        max_sign_ins_per_address=PLENTY,
    )

    async def main():
        with closing(open_in_folder(folder)) as database:
            relay = Relay(database, Settings(limits=limits), batching=Batching())
            await relay.start(listener := socket.create_server(("127.0.0.1", 0)))
            collect_little_and_often()
            prefer_huge_pages()
            await _obey(orders, listener)
            await relay.stop()

    logging.basicConfig(level=logging.WARNING)
    allow_open_files()
    event_loop.run(main())


def run_bare(orders, script):
    """Plays a script of (seconds, path, frame or its length) to whoever is at each path."""
    listeners = defaultdict(list)

    async def join(connection):
        listeners[connection.request.path].append(connection)
        await connection.wait_closed()

    async def play():
        began = time.monotonic()
        for seconds, path, frame in script:
            if (wait := began + seconds - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            broadcast(listeners[path], b" " * frame if isinstance(frame, int) else frame, text=True)

    async def main():
        listener = socket.create_server(("127.0.0.1", 0))
        async with serve(join, sock=listener, backlog=1024, compression=None, close_timeout=1):
            await _obey(orders, listener, play)

    allow_open_files()
    asyncio.run(main())


async def _obey(orders, listener, play=None):
    """Give the port, then a Meter after each order, until one says to stop."""
    pauses = []

    def time_collection(phase, facts):
        if facts["generation"] == 2:
            pauses.append(time.perf_counter() - (pauses.pop() if phase == "stop" else 0))

    gc.callbacks.append(time_collection)
    orders.send(listener.getsockname()[1])
    while (order := await asyncio.to_thread(orders.recv)) != "stop":
        if order == "play":
            await play()
        elif order == "collect":
            gc.collect()
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        mib = peak / (2**20 if sys.platform == "darwin" else 2**10)
        orders.send(Meter(time.process_time(), mib, pauses))
