"""A relay in a process of its own, which can be killed. Run as a module, this is that relay."""

import re
import socket
import subprocess
import sys
import threading
from pathlib import Path

from game.net.links import RelayAddress
from tests.paths import CHECKOUT

LONGEST_LIFE = 600.0


class RelayProcess:
    def __init__(self, *arguments):
        self._process = subprocess.Popen(
            [sys.executable, *map(str, arguments)],
            cwd=CHECKOUT,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        self._reaper = threading.Timer(LONGEST_LIFE, self._process.kill)
        self._reaper.daemon = True
        self._reaper.start()
        self.log = ""
        while not (listening := re.search(r"listening on http://(\S+):(\d+)", self.log)):
            line = self._process.stderr.readline()
            assert line, self.log
            self.log += line
        self.address = RelayAddress(listening[1], int(listening[2]))

    @classmethod
    def with_no_beats(cls, folder, port=0):
        return cls("-m", __name__, folder, port)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()

    def ignore_log(self):
        """For a long run, which a full pipe would stop."""
        self._process.stderr, pipe = None, self._process.stderr
        threading.Thread(target=pipe.read, daemon=True).start()

    def kill(self):
        if self._process.returncode is None:
            self._process.kill()
            self._wait()

    def terminate(self):
        """The exit status."""
        self._process.terminate()
        return self._wait()

    def _wait(self):
        self.log += self._process.communicate()[1] or ""
        self._reaper.cancel()
        return self._process.returncode


def _serve_with_no_beats(folder, port):
    import logging

    from game.relay.database import open_in_folder
    from game.relay.service import run_until_stopped
    from game.relay.settings import Limits, Settings
    from game.room.pace import Speed

    logging.basicConfig(level=logging.INFO)
    settings = Settings(limits=Limits(max_message_rate=1000), speed=Speed.INSTANT)
    listener = socket.create_server(("127.0.0.1", int(port)))
    run_until_stopped(open_in_folder(Path(folder)), settings, listener)


if __name__ == "__main__":
    _serve_with_no_beats(*sys.argv[1:])
