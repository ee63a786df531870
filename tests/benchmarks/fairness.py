"""How long one address, inside the default limits, can keep another room's command waiting.

The relay, the flood (from 127.0.0.2) and the player (from 127.0.0.1) are three processes.
"""

import asyncio
import multiprocessing
import sys
import tempfile
import time
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.sync.client import connect as connect_and_wait

from game.net import protocol
from game.net.links import new_opening, room_id_for
from game.room.chat import BURST, MAX_CHAT_LENGTH
from game.room.messages import ChangeAvatar, Say
from tests.benchmarks.report import judge, percentile
from tests.relay.process import RelayProcess

TARGET_MS = 100
FLOODER = ("127.0.0.2", 0)
SECONDS = 4.0
"""Of the player's commands, from just before each flood."""
BETWEEN_COMMANDS = 0.04
BURST_MESSAGES = 60
LONGEST_SCENE = 120


def play(port, orders):
    """A command every 40 ms, each timed to its update."""
    opening = new_opening()
    url = f"ws://127.0.0.1:{port}/r/{room_id_for(opening)}/play"
    with connect_and_wait(url, proxy=None) as line:

        def ask(frame):
            line.send(protocol.encode(frame), text=True)
            return protocol.decode_reply(line.recv(LONGEST_SCENE))

        ask(protocol.Hello(1, opening))
        ask(protocol.Join(ask(protocol.SignIn()).token, "halo"))
        orders.send("seated")
        orders.recv()
        waits, end = [], time.monotonic() + SECONDS
        while (began := time.monotonic()) < end:
            assert ask(ChangeAvatar("ab"[len(waits) % 2])).events
            waits.append(1000 * (time.monotonic() - began))
            time.sleep(BETWEEN_COMMANDS)
        orders.send(waits)


class Crowd:
    """Connections from the one address. Each reads all that it is sent, and ignores it."""

    def __init__(self, port):
        self.port, self.lines, self._readers = port, [], []

    async def enter(self, opening, seat=True, features=()):
        url = f"ws://127.0.0.1:{self.port}/r/{room_id_for(opening)}/play"
        options = {"proxy": None, "compression": None, "ping_interval": None, "max_queue": None}
        line = await connect(url, local_addr=FLOODER, **options)

        async def ask(frame):
            await line.send(protocol.encode(frame), text=True)
            return await line.recv()

        await ask(protocol.Hello(1, opening, features))
        token = seat and protocol.decode_reply(await ask(protocol.SignIn())).token
        answer = await ask(protocol.Join(token, "halo") if seat else protocol.Watch())
        assert "Rejected" not in answer[:20], answer
        self.lines.append(line)
        self._readers.append(asyncio.create_task(_ignore(line)))
        return line

    async def rooms(self, count, spectators=0, features=()):
        """The seats of so many full rooms."""
        openings = [new_opening() for _ in range(count)]
        six_each = (self.enter(one, features=features) for one in openings for _ in range(6))
        seats = await asyncio.gather(*six_each)
        await asyncio.gather(
            *(self.enter(one, False, features) for one in openings for _ in range(spectators))
        )
        return seats

    async def fetch(self, path):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port, local_addr=FLOODER)
        writer.write(f"GET {path} HTTP/1.1\r\nHost: x\r\nAccept-Encoding: gzip\r\n\r\n".encode())
        assert b" 429 " not in (await reader.read())[:20]
        writer.close()

    def hang_up(self, lines=None):
        for line in self.lines if lines is None else lines:
            line.transport.abort()


async def _ignore(line):
    with suppress(Exception):
        while True:
            await line.recv(decode=False)


def _frames(messages):
    """Masked with zeroes, ready to be written in one go."""
    bodies = [protocol.encode(message) for message in messages]
    return b"".join(
        b"\x81"
        + (bytes([0x80 | len(one)]) if len(one) < 126 else b"\xfe" + len(one).to_bytes(2))
        + bytes(4)
        + one
        for one in bodies
    )


def _change_avatars(seats, count=BURST_MESSAGES):
    for place, line in enumerate(seats):
        own = "uvwxyz"[place % 6]
        line.transport.write(_frames(ChangeAvatar(own + "ab"[n % 2]) for n in range(count)))


async def nothing(crowd, begin):
    await begin()


async def avatars(crowd, begin):
    """198 seats each send their burst of 60 commands"""
    seats = await crowd.rooms(33)
    await begin()
    _change_avatars(seats)


async def phones(crowd, begin):
    """the same from 198 browsers"""
    seats = await crowd.rooms(33, features=("pictures",))
    await begin()
    _change_avatars(seats)


async def audience(crowd, begin):
    """12 seats send the longest chat and their burst, to 188 spectators"""
    seats = await crowd.rooms(2, spectators=94)
    await begin()
    words = [Say(chr(0x1F600 + n) * MAX_CHAT_LENGTH) for n in range(BURST)]
    for line in seats:
        line.transport.write(_frames(words))
    _change_avatars(seats, BURST_MESSAGES - BURST)


async def pings(crowd, begin):
    """198 connections each send 200 kB of empty pings"""
    seats = await crowd.rooms(33)
    await begin()
    for line in seats:
        line.transport.pause_reading()
        line.transport.write(b"\x89\x80\0\0\0\0" * 33_000)


async def arrivals(crowd, begin):
    """200 arrive at once in two rooms, and then half of them go at once"""
    await begin()
    await crowd.rooms(2, spectators=94)
    crowd.hang_up(crowd.lines[::2])


async def pages(crowd, begin):
    """2,800 requests for pages and files, 200 at a time"""
    await crowd.enter(opening := new_opening())
    await begin()
    room = f"/r/{room_id_for(opening)}"

    async def browse(number):
        paths = (room, "/x" * number, f"{room}/code.svg?at=x.test", "/static/Lato-Bold.ttf")
        for turn in range(14):
            await crowd.fetch(paths[turn % len(paths)])

    await asyncio.gather(*map(browse, range(1, 201)))


async def _flood(scene, port, orders):
    async def begin():
        await asyncio.sleep(2.5)  # for each connection's allowance to fill again
        orders.send("go")
        await asyncio.sleep(0.2)

    crowd = Crowd(port)
    async with asyncio.timeout(LONGEST_SCENE):
        await scene(crowd, begin)
        waits = await asyncio.to_thread(orders.recv)
    crowd.hang_up()
    return waits


def measure(scene):
    with (
        tempfile.TemporaryDirectory() as folder,
        RelayProcess("main.py", "relay", "--port", 0, "--data-dir", folder) as relay,
    ):
        relay.ignore_log()
        orders, theirs = multiprocessing.Pipe()
        player = multiprocessing.get_context("spawn").Process(
            target=play, args=(relay.address.port, theirs), daemon=True
        )
        player.start()
        theirs.close()
        try:
            orders.recv()
            return asyncio.run(_flood(scene, relay.address.port, orders))
        finally:
            player.kill()


def main():
    quiet = f"{max(measure(nothing)):.0f} ms"
    results = []
    for scene in (avatars, phones, audience, pings, arrivals, pages):
        waits = measure(scene)
        figure = f"slowest {max(waits):.0f} ms, median {percentile(waits, 0.5):.1f} ms"
        is_met = max(waits) <= TARGET_MS
        results.append(judge(scene.__doc__, figure, quiet, f"{TARGET_MS} ms", is_met))
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
