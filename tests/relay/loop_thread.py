"""An event loop on a thread of its own, for a server that a plain test talks to."""

import asyncio
import threading

PATIENCE = 20.0
"""Real seconds before a test gives up. Nothing waits this long unless it is failing."""


class LoopThread:
    def __init__(self, loop):
        self._loop = loop
        self._thread = threading.Thread(target=loop.run_forever, daemon=True)
        self._thread.start()

    @property
    def is_closed(self):
        return self._loop.is_closed()

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    def close(self):
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join(PATIENCE)
        self._loop.close()
