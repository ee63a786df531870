import gzip
import html
import io
import json
import re
from urllib.parse import quote

import pytest
import segno

from game.net.links import Link
from game.net.protocol import Cause, Hello, Join, SignIn
from game.relay import live_room, picture_feed
from game.relay.watch.assets import CONTENT_SECURITY_POLICY, asset
from game.relay.watch.picture import picture_frame
from game.room.messages import ChangeAvatar, Say, Start
from tests.relay.tables import started

NO_ROOM = "a" * 26


def facts_in(response):
    return json.loads(html.unescape(re.search(r'data-facts="([^"]*)"', response.body.decode())[1]))


def follow(relay, path):
    """The address at which a browser ends up, and what it is served there."""
    while (response := relay.get(path)).status == 302:
        # Not urljoin, which would drop the empty segments that a browser keeps.
        parts = path.split("/")[:-1]
        for part in response.headers["Location"].split("/"):
            parts = parts[:-1] if part == ".." else [*parts, part]
        path = "/".join(parts)
    return f"{relay.address}{path}", response


def test_the_invitation_serves_the_page(relay):
    room = relay.player().link.room
    response = relay.get(f"/r/{room}?utm_source=chat")
    facts = facts_in(response)
    assert (response.status, facts["place"]) == (200, "room")
    assert "blackjack" in facts["about"]


@pytest.mark.parametrize(
    "form", ["//r/{}", "/R/{}", "/r/{}/)", "/r//{}", "/r/{}/.", "/r/{}%29", "/r/{}/play/"]
)
def test_a_mangled_link_leads_to_its_room(relay, form):
    link = relay.player().link
    url, response = follow(relay, form.format(link.room))
    assert (url, response.status) == (str(link), 200)


@pytest.mark.parametrize(
    ("path", "status", "root"),
    [
        ("/", 200, "./"),
        ("/r", 404, "./"),
        ("/r/", 404, "../"),
        (f"/r/{NO_ROOM}", 404, "../"),
        ("/r/cutshort/", 404, "../../"),
        ("/r/cut/", 404, "../../"),
        ("/a/b/c/d", 404, "../../../"),
    ],
)
def test_any_other_address_gets_the_page_with_a_way_to_its_files(relay, path, status, root):
    response = relay.get(path)
    assert (response.status, facts_in(response)["place"]) == (
        status,
        "front" if status == 200 else "lost",
    )
    assert f'"{root}static/page.css"'.encode() in response.body


def test_the_policy_names_the_websocket_for_a_browser_that_needs_it(relay):
    policy = relay.get("/", headers={"Host": "cards.test:8080"}).headers["Content-Security-Policy"]
    assert "connect-src 'self' ws://cards.test:8080 wss://cards.test:8080" in policy


@pytest.mark.parametrize("path", ["/", "/static/page.js"])
def test_text_is_compressed_for_a_browser_that_takes_it(relay, path):
    squeezed = relay.get(path, headers={"Accept-Encoding": "gzip, deflate"})
    assert squeezed.headers["Content-Encoding"] == "gzip"
    assert gzip.decompress(squeezed.body) == relay.get(path).body


def test_the_front_page_opens_a_room_within_the_limits(start_relay):
    relay = start_relay(max_rooms_per_address=1)
    answers = []
    for _ in range(2):
        response = relay.get("/opening")
        assert response.headers["Cache-Control"] == "no-store"
        given = json.loads(response.body)
        wire = relay.dial(Link(relay.address, given["room"]))
        wire.ask(Hello(1, given["opening"]))
        answers.append(wire.ask(Join(wire.ask(SignIn()).token, "halo")))
    assert answers[0].view.host == answers[0].you
    assert answers[1].cause is Cause.LIMIT


def test_a_relay_inside_a_game_opens_no_room_from_its_front_page(start_relay):
    relay = start_relay(settings={"has_operator": False})
    assert not facts_in(relay.get("/"))["opens_rooms"]
    assert relay.get("/opening").status == 404


def test_the_qr_code_holds_the_invitation_as_the_browser_reached_it(relay):
    room = relay.player().link.room
    expected = io.BytesIO()
    code = segno.make_qr(f"https://cards.test/club/r/{room}", error="l", mask=2)
    code.save(expected, kind="svg", light="white", omitsize=True, xmldecl=False)
    path = f"/r/{room}/code.svg?at="
    assert relay.get(path + quote("https://cards.test/club/", "")).body == expected.getvalue()
    assert relay.get(path + "ftp://cards.test").status == 400
    assert relay.get(f"/r/{NO_ROOM}/code.svg").status == 404


@pytest.mark.parametrize(
    "path", ["/", "/healthz", "/robots.txt", f"/r/{NO_ROOM}", "/static/page.html", "/x"]
)
def test_every_page_has_the_guarding_headers(relay, path):
    headers = relay.get(path).headers
    assert headers["Content-Security-Policy"].startswith(CONTENT_SECURITY_POLICY)
    assert headers["Referrer-Policy"] == "no-referrer"
    assert "noindex" in headers["X-Robots-Tag"]
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert "Server" not in headers


def test_robots_are_kept_out(relay):
    assert b"Disallow: /\n" in relay.get("/robots.txt").body


@pytest.mark.parametrize("name", ["", "../server.py", "%2e%2e/server.py", "/static/page.html"])
def test_only_the_pages_own_files_are_served(relay, name):
    assert relay.get(f"/static/{name}").status == 404


@pytest.mark.parametrize(
    ("name", "location"),
    [(f"{NO_ROOM}).", NO_ROOM), (NO_ROOM.upper(), NO_ROOM), (f"{NO_ROOM}/", f"../{NO_ROOM}")],
)
def test_a_link_with_stray_punctuation_is_sent_on(relay, name, location):
    response = relay.get(f"/r/{name}")
    assert (response.status, response.headers["Location"]) == (302, location)


def test_head_is_answered_and_post_is_not(relay):
    head = relay.get("/healthz", "HEAD")
    assert (head.status, head.headers["Content-Length"]) == (200, "3")
    assert relay.get("/healthz", "POST").status == 405


def test_a_browser_says_nothing_and_is_sent_the_picture_with_the_clock(relay):
    (player,) = started(relay, 1)
    relay.advance(5)
    browser = relay.dial(player.link, "watch")
    browser.hear_json()
    player.until(lambda view: view.spectators == 1)
    assert browser.frames == [picture_frame(player.view, 15.0, 0.0).decode()]


def test_a_browser_is_told_of_an_unknown_room(relay):
    assert relay.dial(Link(relay.address, NO_ROOM), "watch").rejection() is Cause.UNKNOWN_ROOM


def test_the_picture_is_made_once_for_all_browsers_and_only_if_there_are_any(relay, monkeypatch):
    made = []
    monkeypatch.setattr(picture_feed, "picture_frame", lambda *args: made.append(args[2]) or b"{}")
    host = relay.player()
    host.ask(Say("Anyone there?"))
    assert made == []
    for _ in range(3):
        relay.dial(host.link, "watch").hear_json()
    made.clear()
    host.send(Start())
    host.until(lambda view: view.table)
    host.catch_up()
    assert made == [0.2]


def test_a_burst_of_changes_is_one_picture_which_arrives_by_itself(relay):
    host = relay.player()
    browser = relay.dial(host.link, "watch")
    browser.hear_json()
    for _ in range(2):
        for avatar in ("halo", "beret") * 3:
            host.send(ChangeAvatar(avatar))
        host.send(Say(f"After {len(browser.frames)}"))
        host.catch_up()
        relay.advance(1.1 * live_room.PICTURE_SECONDS)
        browser.hear_json()
        assert browser.frames[-1] == picture_frame(host.view, None, 0.0).decode()
    assert relay.live(host.link).wake_at == float("inf")


def test_a_new_browser_does_not_wait_and_costs_the_others_no_picture(relay):
    link = relay.player().link
    browsers = []
    for count in (1, 2, 3):
        browsers.append(relay.dial(link, "watch"))
        assert browsers[-1].hear_json()["watching"] == count
    relay.advance(1)
    assert browsers[0].hear_json()["watching"] == 3


@pytest.mark.parametrize("form", ["{}", "W/{}", '"other", {}'])
def test_a_file_that_the_browser_has_is_not_sent_again(relay, form):
    font = relay.get("/static/Lato-Regular.ttf")
    known = {"If-None-Match": form.format(font.headers["ETag"])}
    again = relay.get("/static/Lato-Regular.ttf", headers=known)
    assert (again.status, again.headers["ETag"]) == (304, font.headers["ETag"])
    assert relay.get("/static/Lato-Bold.ttf", headers=known).body == asset("Lato-Bold.ttf")[0]
