"""Firefox, worked by touch through WebDriver BiDi, which needs no geckodriver."""

import base64
import json
import re
import shutil
import socket
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from websockets.sync.client import connect

from tests.browsers.browser import (
    PATIENCE,
    PHONE,
    PROBES,
    Browser,
    key_actions,
    program,
    tap_actions,
)
from tests.desktop import wait_for


class Firefox(Browser):
    def __init__(self, held: ExitStack, home: Path) -> None:
        super().__init__(held, home)
        binary = shutil.which("firefox") or program("firefox-esr", "firefox-esr")
        deaf = held.enter_context(socket.socket())
        deaf.bind(("127.0.0.1", 0))
        (home / "user.js").write_text(_preferences(deaf.getsockname()[1]), encoding="utf-8")
        flags = "--headless", "--no-remote", "--profile", home, "--remote-debugging-port", 0
        log = self._start(binary, *flags, "about:blank")
        listening = re.compile(r"BiDi listening on (ws://\S+)\n")
        url = wait_for(lambda: listening.search(log.read_text("utf-8")), "Firefox", PATIENCE)[1]
        self._line = held.enter_context(connect(f"{url}/session", proxy=None, max_size=None))
        self._errors: list[str] = []
        self.version = self._call("session.new", capabilities={})["capabilities"]["browserVersion"]
        self._call("session.subscribe", events=["log.entryAdded"])
        self._tab = self._call("browsingContext.create", type="tab")["context"]
        viewport = dict(zip(("width", "height"), PHONE, strict=True))
        self._call("browsingContext.setViewport", context=self._tab, viewport=viewport)

    def visit(self, url: str) -> None:
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def probe(self, name: str, *arguments: object) -> Any:
        call = f"{name}(...{json.dumps(arguments)})"
        source = f"(() => {{ {PROBES}; return JSON.stringify({call}); }})()"
        target = {"context": self._tab}
        answer = self._call("script.evaluate", expression=source, target=target, awaitPromise=False)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def screenshot(self) -> bytes:
        picture = self._call("browsingContext.captureScreenshot", context=self._tab)
        return base64.b64decode(picture["data"])

    def errors(self) -> list[str]:
        """With the console's, which are read on the way to any answer."""
        return [*super().errors(), *self._errors]

    def tap(self, x: int, y: int) -> None:
        self._call("input.performActions", context=self._tab, actions=tap_actions(x, y, "touch"))

    def type(self, text: str) -> None:
        self._call("input.performActions", context=self._tab, actions=key_actions(text))

    def _call(self, method: str, **parameters: object) -> Any:
        self._line.send(json.dumps({"id": 1, "method": method, "params": parameters}))
        while (message := json.loads(self._line.recv(PATIENCE)))["type"] == "event":
            if message["params"]["level"] == "error":
                self._errors.append(message["params"]["text"])
        assert message["type"] == "success", f"{method}: {message.get('message')}"
        return message["result"]


def _preferences(deaf_port: int) -> str:
    """A proxy on loopback that never answers keeps its background requests on this computer."""
    preferences = {
        "network.proxy.type": 1,
        "network.proxy.http": "127.0.0.1",
        "network.proxy.http_port": deaf_port,
        "network.proxy.ssl": "127.0.0.1",
        "network.proxy.ssl_port": deaf_port,
        "network.proxy.failover_direct": False,
        "network.proxy.allow_bypass": False,
        "network.dns.disabled": True,
        "network.trr.mode": 5,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
        # As on a phone: a finger that cannot hover, and scroll bars that take no room.
        "dom.w3c_touch_events.enabled": 1,
        "ui.primaryPointerCapabilities": 1,
        "ui.allPointerCapabilities": 1,
        "ui.useOverlayScrollbars": 1,
    }
    return "".join(f'user_pref("{k}", {json.dumps(v)});\n' for k, v in preferences.items())
