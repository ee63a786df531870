"""WebKitGTK's MiniBrowser on a private X server, worked by mouse through WebDriver."""

import base64
import http.client
import json
import subprocess
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from tests.browsers.browser import (
    PATIENCE,
    PHONE,
    PROBES,
    Browser,
    MissingToolError,
    free_port,
    key_actions,
    program,
    tap_actions,
)
from tests.desktop import running, wait_for

_PACKAGE = "webkit2gtk-driver"
# The toolbar sets the window's least width, which would be more than a phone's.
_NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; }"


class WebKit(Browser):
    def __init__(self, held: ExitStack, home: Path) -> None:
        super().__init__(held, home)
        driver = program("WebKitWebDriver", _PACKAGE)
        binary = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
        if binary is None:
            raise MissingToolError("MiniBrowser", _PACKAGE)
        (theme := home / ".config" / "gtk-3.0").mkdir(parents=True)
        (theme / "gtk.css").write_text(_NARROW_TOOLBAR, encoding="utf-8")
        self._port, self._session = free_port(), ""
        flags = "--host=127.0.0.1", f"--port={self._port}"
        self._start(driver, *flags, DISPLAY=self._start_display())
        wait_for(self._is_listening, "WebKit's driver", PATIENCE)
        options = {"webkitgtk:browserOptions": {"binary": str(binary), "args": ["--automation"]}}
        session = self._call("/session", {"capabilities": {"alwaysMatch": options}})
        self.version = session["capabilities"]["browserVersion"]
        self._session = f"/session/{session['sessionId']}"
        self._fit(*PHONE)

    def visit(self, url: str) -> None:
        self._call("/url", {"url": url})

    def probe(self, name: str, *arguments: object) -> Any:
        script = f"{PROBES}; return {name}(...arguments);"
        return self._call("/execute/sync", {"script": script, "args": arguments})

    def screenshot(self) -> bytes:
        return base64.b64decode(self._call("/screenshot"))

    def tap(self, x: int, y: int) -> None:
        self._call("/actions", {"actions": tap_actions(x, y, "mouse")})

    def type(self, text: str) -> None:
        self._call("/actions", {"actions": key_actions(text)})

    def _start_display(self) -> str:
        command = [program("Xvfb", "xvfb"), "-displayfd", 1, "-nolisten", "tcp"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        server = self._held.enter_context(running([*command, "-screen", 0, "800x900x24"], **pipes))
        return f":{int(server.stdout.readline())}"

    def _fit(self, width: int, height: int) -> None:
        """The window's size includes its toolbar."""
        window = self._call("/window/rect", {"width": width, "height": height})
        toolbar = window["height"] - self.probe("size")[1]
        self._call("/window/rect", {"width": width, "height": height + toolbar})

    def _is_listening(self) -> bool:
        try:
            return self._call("/status")["ready"]
        except ConnectionError:
            return False

    def _call(self, path: str, body: object = None) -> Any:
        with closing(http.client.HTTPConnection("127.0.0.1", self._port, PATIENCE)) as line:
            verb, content = ("GET", None) if body is None else ("POST", json.dumps(body))
            line.request(verb, self._session + path, content)
            response = line.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, f"{path}: {value}"
        return value
