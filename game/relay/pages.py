"""Everything that the relay answers over plain HTTP."""

import hashlib
import re
from email.utils import formatdate
from functools import cache
from http import HTTPStatus

from websockets.datastructures import Headers
from websockets.http11 import Response

from game.net.links import ROOM_ID
from game.relay.live_room import slot_for
from game.relay.rooms import Rooms
from game.relay.watch.assets import CONTENT_SECURITY_POLICY, asset

HEALTH_PATH = "/healthz"

_PLAIN_TEXT = "text/plain; charset=utf-8"
_ROOM_PAGE = re.compile(r"/r/([^/]+)(/?)")
_LEADING_ID = re.compile(rf"{ROOM_ID}(?![a-z0-9])")
_FRONT_PAGE = (
    "This is a relay for Soft Seventeen, a blackjack game with play chips only.\n"
    "To watch a game, open its invitation link. To host one, give this address to the game.\n"
)


def page_at(path: str, rooms: Rooms, known_tags: str) -> Response:
    """`known_tags` is the request's If-None-Match."""
    if path == HEALTH_PATH:
        if rooms.can_write:
            return plain(HTTPStatus.OK, "ok\n")
        return plain(HTTPStatus.SERVICE_UNAVAILABLE, "rooms cannot be saved\n")
    if path == "/":
        return plain(HTTPStatus.OK, _FRONT_PAGE)
    if path == "/robots.txt":
        return plain(HTTPStatus.OK, "User-agent: *\nDisallow: /\n")
    if path.startswith("/static/") and (found := asset(path.removeprefix("/static/"))):
        return _static_file(*found, known_tags)
    if match := _ROOM_PAGE.fullmatch(path):
        return _room_page(match[1], bool(match[2]), rooms)
    return plain(HTTPStatus.NOT_FOUND, "There is no such page.\n")


def plain(status: HTTPStatus, text: str) -> Response:
    return _response(status, text.encode(), _PLAIN_TEXT)


def _static_file(body: bytes, content_type: str, known_tags: str) -> Response:
    """A browser asks each time, so that it never mixes two versions, but fetches only once."""
    tag = _tag_for(body)
    # Searched for, since there may be several, and a proxy that compresses puts W/ before each.
    is_known = tag in known_tags
    response = _response(HTTPStatus.NOT_MODIFIED if is_known else HTTPStatus.OK, body, content_type)
    response.headers["ETag"] = tag
    if is_known:
        response.body = b""
    return response


@cache
def _tag_for(body: bytes) -> str:
    return f'"{hashlib.sha256(body).hexdigest()}"'


def _room_page(name: str, has_slash: bool, rooms: Rooms) -> Response:
    """A link that has picked up a full stop, a slash or capitals is sent on to the real one."""
    room_id = _LEADING_ID.match(name.lower())
    if room_id and (has_slash or room_id[0] != name):
        response = plain(HTTPStatus.FOUND, "")
        # Relative, since a proxy may serve the relay under a path.
        response.headers["Location"] = f"{'../' if has_slash else ''}{room_id[0]}"
        return response
    page = asset("page.html")
    assert page is not None
    is_known = room_id and rooms.exists(slot_for(room_id[0]))
    return _response(HTTPStatus.OK if is_known else HTTPStatus.NOT_FOUND, *page)


def _response(status: HTTPStatus, body: bytes, content_type: str) -> Response:
    headers = Headers(
        {
            "Date": formatdate(usegmt=True),
            "Connection": "close",
            "Content-Type": content_type,
            "Content-Length": str(len(body)),
            "Cache-Control": "no-cache",
            "Content-Security-Policy": CONTENT_SECURITY_POLICY,
            "Referrer-Policy": "no-referrer",
            "X-Robots-Tag": "noindex, nofollow",
            "X-Content-Type-Options": "nosniff",
        }
    )
    return Response(status.value, status.phrase, headers, body)
