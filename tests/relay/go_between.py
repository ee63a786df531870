"""A TCP proxy on loopback, which can end TLS, cut its lines, or go silent."""

import asyncio
from contextlib import suppress

from game.net.links import RelayAddress
from tests.relay.loop_thread import LoopThread


class GoBetween:
    def __init__(self, port, tls=None, choose_port=None):
        """`choose_port` picks a relay from the request's first bytes."""
        self.is_silent = False
        self.sent_to_clients = []
        """The bytes of each connection."""
        self._choose_port = choose_port or (lambda request: port)
        self._writers = set()
        self._loop = LoopThread(asyncio.new_event_loop())
        self._server = self._loop.run(asyncio.start_server(self._serve, "127.0.0.1", 0, ssl=tls))
        self.address = RelayAddress(*self._server.sockets[0].getsockname(), is_secure=bool(tls))

    def cut(self):
        self._loop.run(self._cut())

    def frames(self):
        """Every whole text frame that clients were sent."""
        for stream in self.sent_to_clients:
            data, at = bytes(stream).partition(b"\r\n\r\n")[2], 0
            while at + 2 <= len(data):
                extra = {126: 2, 127: 8}.get(data[at + 1], 0)
                start = at + 2 + extra
                end = start + (int.from_bytes(data[at + 2 : start]) if extra else data[at + 1])
                if end <= len(data) and data[at] == 0x81:
                    yield data[start:end]
                at = end

    def close(self):
        self._loop.run(self._stop())
        self._loop.close()

    async def _cut(self):
        for writer in self._writers:
            writer.transport.abort()

    async def _stop(self):
        self._server.close()
        await self._cut()
        if others := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(others, timeout=1)

    async def _serve(self, from_client, to_client):
        self._writers.add(to_client)
        with suppress(OSError, asyncio.IncompleteReadError):
            request = await from_client.readuntil(b"\r\n\r\n")
            port = self._choose_port(request)
            from_relay, to_relay = await asyncio.open_connection("127.0.0.1", port)
            self._writers.add(to_relay)
            to_relay.write(request)
            self.sent_to_clients.append(heard := bytearray())
            await asyncio.gather(
                self._pump(from_client, to_relay, bytearray()),
                self._pump(from_relay, to_client, heard),
            )
        to_client.close()

    async def _pump(self, reader, writer, kept):
        with suppress(OSError):
            while data := await reader.read(65536):
                if not (self.is_silent or writer.is_closing()):
                    kept += data
                    writer.write(data)
        if not self.is_silent:
            writer.close()
