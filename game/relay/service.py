"""Runs a relay as a process of its own, until a signal stops it."""

import asyncio
import gc
import logging
import signal
import socket
import sqlite3
import sys
from contextlib import suppress

from game.net.links import RelayAddress
from game.relay import event_loop
from game.relay.batching import Batching
from game.relay.huge_pages import prefer_huge_pages
from game.relay.server import Relay
from game.relay.settings import Settings

log = logging.getLogger(__name__)

STOP_SIGNALS = ("SIGTERM", "SIGINT", "SIGBREAK")
"""The last is Ctrl+Break, which only Windows has."""
SPARE_FILES = 1024
YOUNG_COLLECTION_SECONDS = 0.5
YOUNG_COLLECTIONS_TO_FULL = 1200
"""About ten minutes, and Python also waits for the heap to have grown by a quarter. A full
collection stops every room while it examines each connection."""


def run_until_stopped(
    database: sqlite3.Connection, settings: Settings, listener: socket.socket
) -> None:
    _allow_open_files(settings.limits.max_connections + SPARE_FILES)
    event_loop.run(_serve(Relay(database, settings, batching=Batching()), settings, listener))


def collect_little_and_often() -> None:
    """Keep the garbage collector's pauses short, for as long as the running loop lasts.

    Python collects when objects grow in number. A busy relay replaces them without growing, so
    the young would pile up for seconds and then stop every room while they were all examined.
    """
    gc.set_threshold(*gc.get_threshold()[:2], YOUNG_COLLECTIONS_TO_FULL)
    gc.collect(1)
    asyncio.get_running_loop().call_later(YOUNG_COLLECTION_SECONDS, collect_little_and_often)


async def _serve(relay: Relay, settings: Settings, listener: socket.socket) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    # Not loop.add_signal_handler, which Windows lacks. There, the sweep wakes the loop.
    for name in STOP_SIGNALS:
        if number := getattr(signal, name, None):
            signal.signal(
                number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop.set)
            )
    await relay.start(listener)
    collect_little_and_often()
    prefer_huge_pages()
    log.info("listening on %s", RelayAddress(*listener.getsockname()[:2]))
    sign_in = "email" if settings.email else "device"
    log.info("%s sign-in; %d rooms resumed", sign_in, len(relay.rooms))
    if settings.members:
        log.info("for members only (%s)", settings.members)
    await stop.wait()
    await relay.stop()
    log.info("stopped, with every room saved")


def _allow_open_files(wanted: int) -> None:
    """The usual allowance of 1,024 would run out at about 125 full rooms."""
    if sys.platform == "win32":
        return
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed == resource.RLIM_INFINITY or allowed >= wanted:
        return
    with suppress(ValueError, OSError):
        raised = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, most))
        allowed = raised
    if allowed < wanted:
        log.warning("the system allows only %d open files, which limits connections", allowed)
