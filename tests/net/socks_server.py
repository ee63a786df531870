"""A SOCKS5 proxy (RFC 1928 and 1929) on loopback. Every name leads to one local port."""

import asyncio
from contextlib import suppress

from tests.relay.go_between import GoBetween

NO_LOGIN, PASSWORD = 0, 2
CONNECT_BY_NAME = b"\x05\x01\x00\x03"


class SocksServer(GoBetween):
    def __init__(self, port, login=None):
        self.asked_for = []
        self._port, self._login = port, login
        super().__init__(port)

    async def _serve(self, from_client, to_client):
        self._writers.add(to_client)
        with suppress(OSError, asyncio.IncompleteReadError):
            if await self._admit(from_client, to_client):
                await self._connect(from_client, to_client)
        to_client.close()

    async def _admit(self, reader, writer):
        await reader.readexactly(1)
        await _field(reader)  # the methods on offer
        writer.write(bytes([5, PASSWORD if self._login else NO_LOGIN]))
        if not self._login:
            return True
        await reader.readexactly(1)
        is_right = (await _field(reader), await _field(reader)) == self._login
        writer.write(bytes([1, not is_right]))
        return is_right

    async def _connect(self, from_client, to_client):
        assert await from_client.readexactly(4) == CONNECT_BY_NAME
        name = await _field(from_client)
        self.asked_for.append((name, int.from_bytes(await from_client.readexactly(2))))
        from_relay, to_relay = await asyncio.open_connection("127.0.0.1", self._port)
        self._writers.add(to_relay)
        to_client.write(b"\x05\x00\x00\x01" + bytes(6))
        await asyncio.gather(
            self._pump(from_client, to_relay, bytearray()),
            self._pump(from_relay, to_client, bytearray()),
        )


async def _field(reader):
    (length,) = await reader.readexactly(1)
    return (await reader.readexactly(length)).decode()
