import pytest

from game.net.links import Link
from game.net.protocol import Cause
from game.relay import live_room
from game.relay.watch.assets import CONTENT_SECURITY_POLICY, asset
from game.relay.watch.picture import picture_frame
from game.room.messages import ChangeAvatar, Say, Start
from tests.relay.tables import started

NO_ROOM = "a" * 26


def test_the_invitation_serves_the_page_and_an_unknown_room_serves_it_as_not_found(relay):
    for name, status in ((relay.player().link.room, 200), (NO_ROOM, 404), ("short", 404)):
        response = relay.get(f"/r/{name}?utm_source=chat")
        assert (response.status, response.body) == (status, asset("page.html")[0])


@pytest.mark.parametrize(
    "path", ["/", "/healthz", "/robots.txt", f"/r/{NO_ROOM}", "/static/page.html", "/x"]
)
def test_every_page_has_the_guarding_headers(relay, path):
    headers = relay.get(path).headers
    assert headers["Content-Security-Policy"] == CONTENT_SECURITY_POLICY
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
    monkeypatch.setattr(live_room, "picture_frame", lambda *args: made.append(args[2]) or b"{}")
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
