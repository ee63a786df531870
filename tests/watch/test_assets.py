"""What the relay serves for the page."""

import gzip
import html
import json
import re
import subprocess
import sys
from collections import Counter
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from game.relay.watch import assets
from game.relay.watch.assets import (
    CONTENT_SECURITY_POLICY,
    asset,
    compressed,
    content_security_policy,
    known_portrait,
    page,
)
from game.room.bots.characters import CHARACTERS
from game.room.members import AVATARS
from sounds.cues import Cue
from tests.javascript import deno
from tests.paths import CHECKOUT

SOURCES = {
    file.name: file.read_text(encoding="utf-8")
    for file in Path(assets.__file__).with_name("static").iterdir()
    if file.suffix in (".html", ".css", ".js", ".svg")
}
MOST_REQUESTS = 8
MOST_BYTES = 400_000
HEADERS_AND_FIRST_FRAMES = 15_000


class Tags(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.found = []
        self.feed(markup.decode())

    def handle_starttag(self, tag, attributes):
        self.found.append((tag, dict(attributes)))

    def values(self, *names):
        return [each[name] for _, each in self.found for name in names if name in each]


def text_of(name):
    return asset(name)[0].decode()


def first_visit():
    """Each file that a browser may fetch, before any sound."""
    body = page("../", "{}")
    linked = [url for url in Tags(body).values("href", "src") if "static/" in url]
    names = [url.removeprefix("../static/") for url in linked]
    names += re.findall(r'url\("(?!data:|#)([^"]+)"', text_of("page.css"))
    return {"page.html": body} | {name: asset(name)[0] for name in names}


def test_a_first_visit_is_small_even_uncompressed():
    files = first_visit()
    assert files.keys() >= {"page.js", "page.css", "text-regular.woff2"}
    assert len([*files, "the websocket"]) <= MOST_REQUESTS
    assert sum(map(len, files.values())) + HEADERS_AND_FIRST_FRAMES <= MOST_BYTES


def test_every_source_is_part_of_the_page():
    named = re.findall(r'(?:@import "|url\("|from "\./)([\w-]+\.\w+)', "".join(SOURCES.values()))
    assert SOURCES.keys() - set(named) == {"page.html", "main.js", "main.css"}


def test_the_joined_script_is_valid(tmp_path):
    # Without a file to run, since there is no page here: making a function only parses it.
    (parse := tmp_path / "parse.js").write_text(f"new Function({json.dumps(text_of('page.js'))});")
    run = deno("run", "--no-config", parse)
    assert (run.returncode, run.stderr) == (0, "")


def test_the_facts_arrive_as_they_were_given_and_are_never_markup():
    facts = json.dumps({"text": "\"'><script>&amp; {{symbols}} \\1 é"}, ensure_ascii=False)
    body = page("../", facts)
    assert html.escape(facts).encode() in body
    assert facts in [value for _, each in Tags(body).found for value in each.values()]
    assert [tag for tag, _ in Tags(body).found] == [tag for tag, _ in Tags(page("", "")).found]


def test_the_page_has_no_blank_left_and_leads_from_its_root():
    body = page("../../", "{}")
    assert b"{{" not in body
    assert set(Tags(body).values("src", "href")) >= {
        "../../static/page.js",
        "../../static/page.css",
    }
    (icon,) = (each["href"] for _, each in Tags(body).found if each.get("rel") == "icon")
    assert ElementTree.fromstring(unquote(icon.removeprefix("data:image/svg+xml,"))).get("viewBox")


def test_the_page_holds_every_card_and_icon_under_an_id_of_its_own():
    ids = Counter(Tags(page("../", "{}")).values("id"))
    art = CHECKOUT / "sprites" / "art"
    drawings = *art.glob("cards/*.svg"), *art.glob("icons/*.svg")
    assert ids.keys() >= {file.stem for file in drawings}
    assert [name for name, count in ids.items() if count > 1] == []


def test_every_face_and_logo_is_in_the_style_sheet():
    shown = set(re.findall(r'\[data-art="([\w-]+)"\]\{background-image', text_of("page.css")))
    faces = (*AVATARS, *CHARACTERS, "dealer", "silhouette")
    assert shown >= {"logo-line", "logo-stacked", *(f"portraits-{name}" for name in faces)}


def test_a_portrait_that_cannot_be_drawn_becomes_the_silhouette():
    assert [known_portrait(name) for name in ("halo", "ring", "unheard")] == [
        "halo",
        "silhouette",
        "silhouette",
    ]


@pytest.mark.parametrize("cue", Cue)
def test_each_cue_has_a_sound(cue):
    assert asset(f"sound-{cue.value}.wav") == (cue.takes()[0].read_bytes(), "audio/wav")


@pytest.mark.parametrize(
    "name", ["", ".", "../assets.py", "static/main.js", "/main.js", "MAIN.JS", "main.js\0"]
)
def test_nothing_else_is_served(name):
    assert asset(name) is None


def test_a_file_is_compressed_once():
    body = asset("page.js")[0]
    assert gzip.decompress(compressed(body)) == body
    assert len(compressed(body)) < len(body) / 2
    assert compressed(body) is compressed(body)


def test_no_script_turns_text_into_markup():
    sinks = re.compile(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|eval\(|DOMParser")
    assert [name for name, source in SOURCES.items() if sinks.search(source)] == []


def rules_of(policy):
    return {rule.split()[0]: rule.split()[1:] for rule in policy.split(";")}


def test_the_policy_allows_nothing_inline_or_from_elsewhere():
    fixed = rules_of(CONTENT_SECURITY_POLICY)
    assert {word for rule in fixed.values() for word in rule} == {"'self'", "'none'", "'script'"}
    assert rules_of(content_security_policy("192.168.1.5:1717")) == fixed | {
        "img-src": ["'self'", "data:"],
        "connect-src": ["'self'", "ws://192.168.1.5:1717", "wss://192.168.1.5:1717"],
    }


@pytest.mark.parametrize(
    ("host", "public_url", "named"),
    [
        ("Relay.Example", "https://relay.example/cards", ["relay.example"]),
        ("127.0.0.1:1717", "https://relay.example:8443/", ["127.0.0.1:1717", "relay.example:8443"]),
        ("", "https://bücher.example", ["xn--bcher-kva.example"]),
        ("[::1]:1717", "http://[::1]:1717", []),
    ],
)
def test_the_socket_may_go_to_the_host_asked_for_or_the_public_one(host, public_url, named):
    sockets = [f"{scheme}://{name}" for name in named for scheme in ("ws", "wss")]
    assert rules_of(content_security_policy(host, public_url))["connect-src"][1:] == sockets


@pytest.mark.parametrize(
    "host",
    ["*", "*.example", "a b", "a; script-src *", "a,b", "a\n", "a\r\nX: y", "a:*", "a:", "a" * 300],
)
def test_a_host_that_is_no_host_adds_nothing_to_the_policy(host):
    assert content_security_policy(host, "http://[") == content_security_policy("")


def test_serving_the_page_loads_neither_the_sprites_nor_the_sounds():
    program = (
        "import sys; from game.relay.watch import assets, picture;"
        "assert assets.page('', '') and assets.asset('page.css');"
        "assert assets.asset('portraits-dealer.svg') and assets.asset('sound-win.wav');"
        "assert not {'pygame', 'sprites', 'sounds', 'fontTools'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", program], check=True, cwd=CHECKOUT)
