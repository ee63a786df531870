import os
import shutil
from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.watch.guests import QUIET_CHROMIUM, Guests
from tests.watch.rig import PATIENCE, LoopbackRelay
from tests.watch.stand_in import StandIn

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
def guests(browser, relay):
    """Every test fails on a script error, a breach of the policy, or a request to another host."""
    with closing(Guests(browser)) as guests:
        yield guests
    assert guests.faults == []


@pytest.fixture
def page(guests):
    return guests.laptop()


@pytest.fixture
def phone(guests):
    return guests.phone()


@pytest.fixture
def show(page, relay):
    """Shows chosen views to a spectator."""
    return StandIn(page, relay).show
