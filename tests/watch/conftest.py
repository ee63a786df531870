import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from game.relay.watch.picture import picture_frame
from tests.watch.rig import PATIENCE, LoopbackRelay

QUIET_CHROMIUM = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
]
TELL_OF_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) => console.error("CSP", event.blockedURI));
"""

expect.set_options(timeout=PATIENCE * 1000)


# Not for the whole run: Playwright keeps an event loop going, which would stop `asyncio.run`.
@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None and not os.environ.get("CI"):
        pytest.skip("There is no chromium on PATH.")
    assert chromium, "CI must have chromium on PATH."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET_CHROMIUM)


@pytest.fixture
def relay(tmp_path):
    relay = LoopbackRelay(tmp_path)
    yield relay
    relay.stop()


@pytest.fixture
def faults():
    return []


@pytest.fixture
def page(browser, relay, faults):
    """Every test fails on a script error, a breach of the policy, or a request to another host."""

    def check_request(request):
        if f"://127.0.0.1:{relay.port}/" not in request.url or request.headers.get("referer"):
            faults.append(f"request for {request.url} with {request.headers}")

    def check_response(response):
        if "/static/" in response.url and response.status not in (200, 304):
            faults.append(f"{response.status} for {response.url}")

    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        context.add_init_script(TELL_OF_VIOLATIONS)
        context.on("request", check_request)
        context.on("response", check_response)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", lambda note: note.text.startswith("CSP") and faults.append(note.text))
        yield context.new_page()
    assert faults == []


@pytest.fixture
def show(page, relay):
    """Shows chosen views, since a relay cannot be made to deal chosen cards. It serves the page."""
    lines = []
    page.route_web_socket("**/watch", lambda line: lines.append(line))
    page.goto(relay.link)
    while not lines:
        page.evaluate("new Promise(requestAnimationFrame)")

    def show(view, clock=None):
        frame = view if isinstance(view, str) else picture_frame(view, clock, 0.4).decode()
        lines[-1].send(frame)

    return show
