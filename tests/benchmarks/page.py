"""The page on a slow line: taps, returns and size. ``python -m tests.benchmarks.page``."""

import asyncio
import shutil
import statistics
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from game.room.messages import Offer, Ready, Start
from rules.chips import Chips
from tests.benchmarks.report import judge
from tests.relay.go_between import GoBetween
from tests.watch.guests import QUIET_CHROMIUM, Guests, button, sit_down, tap
from tests.watch.rig import PATIENCE, LoopbackRelay

DELAY = 0.3
"""Added to each round trip, but for TCP's own handshake."""
TAP_MS, RETURN_SECONDS, MOST_REQUESTS, MOST_BYTES = 100, 3, 8, 400_000
TAPS = ("Add 25", "Add 5", "Undo", "Add 100", "Clear") * 6
OUTAGES = (0, 0.7, 1.6, 2.3, 4.1)
"""In seconds. They end at different points of the page's own cycle of pings and retries."""
MOST_MOVES = 5

# From the finger's lifting to the end of the first frame that follows a change to the page.
TIME_TAPS = """() => {
  window.taps = [];
  const actions = document.querySelector("#actions");
  addEventListener("pointerup", ({ timeStamp }) => {
    const watcher = new MutationObserver(() => {
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => taps.push(performance.now() - timeStamp)));
    });
    watcher.observe(document.querySelector(".mine .bet"), { childList: true });
    watcher.observe(actions, { subtree: true, attributeFilter: ["class"] });
  }, true);
}"""
CAN_BET = """() => document.body.dataset.connection === "live"
  && document.querySelector("#betting:not([hidden]) .chip-button:not([aria-disabled])")"""
WAKE = "document.dispatchEvent(new Event('visibilitychange'))"


class SlowLine(GoBetween):
    """Delays what it carries. Like a change of network, `kill` silences every socket for good."""

    def __init__(self, port):
        self._dead = set()
        super().__init__(port)

    def kill(self):
        self.is_silent = True
        self._dead |= self._writers

    async def _serve(self, from_client, to_client):
        await asyncio.sleep(DELAY / 2)  # for the request, which is not pumped
        await super()._serve(from_client, to_client)

    async def _pump(self, reader, writer, kept):
        later = asyncio.get_running_loop().call_later
        with suppress(OSError):
            while data := await reader.read(65536):
                if self.is_silent:
                    self._dead.add(writer)
                if writer not in self._dead:
                    kept += data
                    later(DELAY / 2, lambda data=data: writer.is_closing() or writer.write(data))
        if writer not in self._dead:
            await asyncio.sleep(DELAY)
            writer.close()


def first_visit(guests, line, link):
    page, requests = guests.phone(), []
    page.on("requestfinished", lambda request: requests.append(request.url))
    sit_down(page, link)
    page.wait_for_load_state("networkidle")
    streams = [each for each in line.sent_to_clients if not each.startswith(b"HTTP/1.1 101")]
    size = sum(map(len, streams))
    figure = f"{len(requests)} requests and {size / 1000:.0f} kB on the wire"
    is_met = len(requests) <= MOST_REQUESTS and size <= MOST_BYTES
    return page, judge("A first visit", figure, "108 and 1.7 MB", "8 and 400 kB", is_met)


def time_returns(page, line):
    devtools = page.context.new_cdp_session(page)

    def outage(seconds):
        line.kill()
        time.sleep(seconds)
        line.is_silent = False

    def dead_line(seconds):
        with page.expect_websocket():
            outage(seconds)
            return time.monotonic()

    def lock(seconds):
        with page.expect_websocket():
            devtools.send("Page.setWebLifecycleState", {"state": "frozen"})
            outage(seconds)
            began = time.monotonic()
            devtools.send("Page.setWebLifecycleState", {"state": "active"})
            page.evaluate(WAKE)
            return began

    def reload(_):
        began = time.monotonic()
        page.reload(wait_until="commit")
        return began

    for name, fault in ("a screen lock", lock), ("a reload", reload), ("a dead line", dead_line):
        waits = []
        for seconds in OUTAGES:
            time.sleep(1)
            began = fault(seconds)
            page.wait_for_function(CAN_BET, polling=20)
            waits.append(time.monotonic() - began)
        figure = f"median {statistics.median(waits):.2f} s, worst {max(waits):.2f} s"
        yield judge(f"Back after {name}", figure, None, "3 s", max(waits) <= RETURN_SECONDS)


def time_taps(page, relay, host):
    page.evaluate(TIME_TAPS)
    made = 0

    def press(name):
        nonlocal made
        tap(page, name)
        made += 1
        page.wait_for_function("(made) => taps.length >= made", arg=made, polling=50)

    for name in TAPS:
        press(name)
    relay.clock.run_at(1)
    for number in range(1, MOST_MOVES + 1):
        host.send(Offer(number, Chips.of(0)), Ready(number))
        press("Add 10")
        press("Ready")
        next_round = page.locator("#brief-round", has_text=f"Round {number + 1}/")
        expect(next_round.or_(page.locator(".calling"))).to_be_visible(timeout=PATIENCE * 1000)
        if button(page, "Stand").is_visible():
            press("Stand")
        expect(next_round).to_be_visible(timeout=PATIENCE * 1000)
    waits = page.evaluate("taps")
    figure = f"median {statistics.median(waits):.0f} ms, worst {max(waits):.0f} ms of {len(waits)}"
    return judge("From a tap to its frame", figure, None, f"{TAP_MS} ms", max(waits) <= TAP_MS)


def main():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        return "There is no chromium on PATH."
    print(f"Chromium at 390x844, with {DELAY * 1000:.0f} ms added to each round trip.", flush=True)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET_CHROMIUM)
        relay = LoopbackRelay(Path(folder))
        try:
            with closing(SlowLine(relay.port)) as line, closing(Guests(browser)) as guests:
                host = relay.seat()
                link = relay.link.replace(str(relay.port), str(line.address.port))
                page, is_small = first_visit(guests, line, link)
                # One betting window holds every outage.
                relay.clock.run_at(0.1)
                host.send(Start())
                page.wait_for_function(CAN_BET)
                results = [is_small, *time_returns(page, line), time_taps(page, relay, host)]
        finally:
            relay.stop()
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
