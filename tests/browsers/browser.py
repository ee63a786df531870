"""What the two engines have in common."""

import os
import shutil
import signal
import socket
import subprocess
from abc import ABC, abstractmethod
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from tests.desktop import running

PHONE = (390, 664)
"""What Safari leaves to a page on an iPhone 14."""
PATIENCE = 60.0
PROBES = Path(__file__).with_name("probes.js").read_text("utf-8").replace("\nexport ", "\n")


class MissingToolError(Exception):
    def __init__(self, program: str, package: str) -> None:
        super().__init__(f"{program} is not installed (on Debian: apt install {package})")


class Browser(ABC):
    """Opens when it is made. Everything that it starts ends with `held`."""

    version: str

    def __init__(self, held: ExitStack, home: Path) -> None:
        self._held, self._home = held, home

    @abstractmethod
    def visit(self, url: str) -> None: ...

    @abstractmethod
    def probe(self, name: str, *arguments: object) -> Any:
        """Call a function of probes.js."""

    @abstractmethod
    def screenshot(self) -> bytes: ...

    def errors(self) -> list[str]:
        """Every script error and breach of the policy on this page so far."""
        return self.probe("errors")

    @abstractmethod
    def tap(self, x: int, y: int) -> None: ...

    @abstractmethod
    def type(self, text: str) -> None: ...

    def _start(self, *command: object, **environment: str) -> Path:
        """Gives its log. Its environment is bare, so it has no proxy and no one's profile."""
        log = self._home / "browser.log"
        output = self._held.enter_context(log.open("wb"))
        bare = {"HOME": str(self._home), "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
        options = {"stdout": output, "stderr": subprocess.STDOUT, "start_new_session": True}
        process = self._held.enter_context(running(command, env=bare | environment, **options))
        self._held.callback(_end_group, process.pid)
        return log


def program(name: str, package: str) -> str:
    if path := shutil.which(name):
        return path
    raise MissingToolError(name, package)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def tap_actions(x: int, y: int, pointer: str) -> list[dict[str, Any]]:
    steps = [
        {"type": "pointerMove", "x": x, "y": y, "duration": 0},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    source = {"type": "pointer", "id": pointer, "parameters": {"pointerType": pointer}}
    return [source | {"actions": steps}]


def key_actions(text: str) -> list[dict[str, Any]]:
    keys = text.replace("\n", "\ue006")  # WebDriver's code for Return
    steps = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
    return [{"type": "key", "id": "keys", "actions": steps}]


def _end_group(leader: int) -> None:
    """A browser is many processes."""
    with suppress(ProcessLookupError):
        os.killpg(leader, signal.SIGKILL)
