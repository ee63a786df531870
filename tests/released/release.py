"""The real code of the first release, unpacked from git and run in processes of its own."""

import io
import os
import re
import subprocess
import sys
import tarfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.net.links import RelayAddress, parse_relay
from tests.desktop import CHECKOUT, running, tool

COMMIT = "4ae0af1"
LONGEST_LIFE = 180.0


class Release:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @classmethod
    def unpacked_in(cls, folder: Path) -> "Release":
        archive = subprocess.run(
            [tool("git"), "archive", COMMIT], cwd=CHECKOUT, capture_output=True
        )
        if archive.returncode:
            give_up = pytest.fail if os.environ.get("CI") else pytest.skip
            give_up(f"commit {COMMIT} is not in this clone; try git fetch --unshallow")
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extraction_filter = getattr(tarfile, "data_filter", None)
            files.extractall(folder)
        return cls(folder)

    @contextmanager
    def python(self, *words: object) -> Iterator[subprocess.Popen[str]]:
        """It imports this tree's packages and no others', and reaches loopback with no proxy."""
        own = {"PYTHONPATH": str(self.folder), "PYTHONUTF8": "1", "no_proxy": "*", "NO_PROXY": "*"}
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        options = {"cwd": self.folder, "env": os.environ | own, "encoding": "utf-8", **pipes}
        with running([sys.executable, "-P", *words], **options) as process:
            reaper = threading.Timer(LONGEST_LIFE, process.kill)
            reaper.start()
            try:
                yield process
            finally:
                reaper.cancel()

    def output_of(self, *words: object) -> str:
        with self.python(*words) as process:
            return finished(process)

    @contextmanager
    def relay(self, data: Path, port: int = 0) -> Iterator[RelayAddress]:
        """With no pauses in its dealing."""
        data.mkdir(exist_ok=True)
        with self.python("-m", "tests.relay.process", data, port) as process:
            log = ""
            while not (listening := re.search(r"listening on (\S+)\n", log)):
                line = process.stderr.readline()
                assert line, log
                log += line
            yield parse_relay(listening[1])
            process.terminate()
            log = process.communicate()[1]
            assert "Traceback" not in log, log


def finished(process: subprocess.Popen[str]) -> str:
    """What it printed, once it has ended well."""
    output, errors = process.communicate()
    assert process.returncode == 0, errors
    return output


WORKING_TREE = Release(CHECKOUT)
