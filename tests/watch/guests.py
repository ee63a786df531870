"""People's browsers, each with storage of its own, and what they do on the page."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.watch.rig import PATIENCE

# The address bar's popups cost a second for each context. Naming any features replaces Playwright's
# own list, so those of its choices that keep the browser off the network or steady are repeated.
UNWANTED_FEATURES = """
WebUIOmniboxPopup WebUIOmniboxAimPopup AimEnabled AvoidUnnecessaryBeforeUnloadCheckSync
DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter
NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch Translate
"""
QUIET_CHROMIUM = [
    f"--disable-features={','.join(UNWANTED_FEATURES.split())}",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
]
A_DAY = 86_400
TELL_OF_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) => console.error("CSP", event.blockedURI));
"""


class Guests:
    def __init__(self, browser):
        self.faults = []
        self.addresses = []
        """Of every request and websocket."""
        self._browser, self._contexts = browser, []

    def phone(self, width=390, height=844, **options):
        return self._open(width, height, has_touch=True, is_mobile=True, **options)

    def laptop(self, width=1280, height=720, **options):
        return self._open(width, height, **options)

    def close(self):
        for context in self._contexts:
            context.close()

    def _open(self, width, height, **options):
        context = self._browser.new_context(viewport={"width": width, "height": height}, **options)
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE * 1000)
        context.add_init_script(TELL_OF_VIOLATIONS)
        context.on("request", self._check_request)
        context.on("response", self._check_response)
        context.on("weberror", lambda error: self.faults.append(str(error.error)))
        context.on("console", self._check_note)
        page = context.new_page()
        page.on("websocket", lambda line: self.addresses.append(line.url))
        return page

    def _check_request(self, request):
        self.addresses.append(request.url)
        if urlsplit(request.url).hostname != "127.0.0.1" or request.headers.get("referer"):
            self.faults.append(f"request for {request.url} with {request.headers}")

    def _check_response(self, response):
        if "/static/" in response.url and response.status not in (200, 304):
            self.faults.append(f"{response.status} for {response.url}")

    def _check_note(self, note):
        if note.text.startswith("CSP"):
            self.faults.append(note.text)


def button(page, name):
    """The one whose accessible name starts with these words."""
    return page.get_by_role("button", name=re.compile(rf"^{re.escape(name)}\b"))


def lines(page):
    return page.locator(".line:visible .said")


def tap(page, *names):
    for name in names:
        button(page, name).tap()


def sit_down(page, link):
    """Returns the name that the guest is given."""
    page.goto(link)
    button(page, "Take a seat").click()
    return own_name(page)


def own_name(page):
    expect(page.locator("#own-name")).to_be_visible()
    return page.locator("#own-name").text_content()


def stop_time(page):
    """The page's time will pass only by `page.clock.run_for`."""
    assert page.url == "about:blank", "a page that has loaded may have set real timers"
    page.clock.install(time=0)
    page.clock.pause_at(A_DAY)


def until(page, is_so):
    """For what happens in this process, such as a routed websocket's frames."""
    for _ in range(PATIENCE * 50):
        if is_so():
            return
        page.wait_for_timeout(20)
    raise TimeoutError
