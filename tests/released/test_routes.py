"""The released routes. Each test runs on the released relay too, to show what it answered."""

import http.client
import json
from contextlib import closing

import pytest
from websockets.sync.client import connect

from game.net.links import parse_link
from tests.released.guests import Client
from tests.released.release import WORKING_TREE

NO_ROOM = "a" * 26
FONTS = ("Poppins-SemiBold.ttf", "Lato-Regular.ttf", "Lato-Bold.ttf")


@pytest.fixture(scope="module", params=["released", "this"])
def link(request, tmp_path_factory):
    tree = request.getfixturevalue("release") if request.param == "released" else WORKING_TREE
    with tree.relay(tmp_path_factory.mktemp("relay")) as relay, closing(Client()) as host:
        yield parse_link(host.host(relay).link)


def fetch(link, path, method="GET", **headers):
    with closing(http.client.HTTPConnection(link.relay.host, link.relay.port, 20)) as line:
        line.request(method, path, headers=headers)
        response = line.getresponse()
        return response.status, response.headers, response.read()


def test_each_address_has_its_status(link):
    statuses = {
        "/": 200,
        "/healthz": 200,
        "/robots.txt": 200,
        f"/r/{link.room}": 200,
        f"/r/{link.room}?from=chat": 200,
        f"/r/{link.room}/": 302,
        f"/r/{link.room.upper()}).": 302,
        f"/r/{NO_ROOM}": 404,
        "/static/nothing.js": 404,
        "/nothing": 404,
    }
    for method in ("GET", "HEAD"):
        assert {path: fetch(link, path, method)[0] for path in statuses} == statuses
    assert fetch(link, "/", "POST")[0] == 405


def test_a_monitor_and_a_robot_read_the_same_words(link):
    assert fetch(link, "/healthz")[2] == b"ok\n"
    assert fetch(link, "/robots.txt")[2] == b"User-agent: *\nDisallow: /\n"


def test_the_art_and_the_fonts_are_served_and_fetched_once(link, release):
    art = release.folder / "sprites" / "art"
    drawings = [file for name in ("logo", "portraits", "room") for file in art.glob(f"{name}/*")]
    names = [f"{file.parent.name}-{file.name}" for file in drawings]
    for name in (*names, *FONTS, "symbols.svg", "table.svg"):
        status, headers, _ = fetch(link, f"/static/{name}")
        kind = "font/ttf" if name in FONTS else "image/svg+xml"
        assert (name, status, headers["Content-Type"]) == (name, 200, kind)
        assert fetch(link, f"/static/{name}", **{"If-None-Match": headers["ETag"]})[0] == 304


def test_the_play_socket_greets_and_the_watch_socket_speaks_first(link):
    with connect(link.socket_url, proxy=None) as line:
        line.send('{"type": "Hello", "version": 1}')
        greeting = json.loads(line.recv(20))
        assert greeting.keys() >= {"relay", "sign_in", "public_url"}
        assert (greeting["type"], greeting["version"]) == ("Greeting", 1)
        line.send('{"type": "Watch"}')
        assert json.loads(line.recv(20))["type"] == "Snapshot"
    with connect(link.socket_url.removesuffix("play") + "watch", proxy=None) as line:
        assert json.loads(line.recv(20))["type"] == "Picture"
