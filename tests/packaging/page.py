"""Checks that a packaged relay serves the same page as the checkout."""

import re
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

from game.relay.watch.assets import asset
from game.relay.watch.cut_fonts import CUTS, LICENCE
from sounds.cues import Cue
from tests.desktop import PATIENCE


def fetch(url: str) -> bytes:
    with build_opener(ProxyHandler({})).open(url, timeout=PATIENCE) as response:
        return response.read()


def check_the_page_is_whole(link: str) -> None:
    page = fetch(link).decode()
    assert asset("symbols.svg")[0].decode() in page
    (static,) = re.findall(r'src="([^"]*)page\.js"', page)
    sounds = (f"sound-{cue.value}.wav" for cue in Cue)
    for name in ("page.js", "page.css", *CUTS, LICENCE, *sounds, "Lato-Regular.ttf"):
        assert fetch(urljoin(link, static + name)) == asset(name)[0], name
