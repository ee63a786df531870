"""Everything that the relay answers over plain HTTP."""

import io
import re
from dataclasses import dataclass, field
from functools import cache
from http import HTTPStatus
from urllib.parse import parse_qs

import msgspec
from websockets.http11 import Response

from game import captions
from game.net.links import (
    ROOM_ID,
    SHORT_ID_LENGTH,
    Link,
    LinkError,
    new_opening,
    parse_relay,
    room_id_for,
)
from game.relay.live_room import slot_for
from game.relay.responses import plain, redirect, respond, static_file
from game.relay.rooms import Rooms
from game.relay.settings import Settings
from game.relay.watch.assets import asset, content_security_policy, page
from game.room.chat import MAX_CHAT_LENGTH
from game.store.exports import record_json
from rules.rulesets import TOURNAMENT

__all__ = ["HEALTH_PATH", "PageRequest", "is_always_served", "page_at", "plain"]

HEALTH_PATH = "/healthz"

_JSON = "application/json"
_ROOM_PATH = re.compile(rf"/+r/+({ROOM_ID})(?![a-z0-9])(.*)", re.IGNORECASE | re.ASCII)
_SHORT_PATH = re.compile(rf"/+r/+([a-z0-9]{{{SHORT_ID_LENGTH}}})\W*", re.IGNORECASE | re.ASCII)
_RECORD_PATH = re.compile(r"/games/([0-9]{1,9})\.json")
_LOOK_ALIKES = str.maketrans("0189", "olbg")
"""No id holds these digits, so whoever types one has misread a letter."""
_NO_SUCH_FILE = "There is no such file.\n"


@dataclass(frozen=True)
class PageRequest:
    """What a page depends on, beside its path."""

    settings: Settings = field(default_factory=Settings)
    host: str = ""
    query: str = ""
    takes_gzip: bool = False


def is_always_served(path: str, rooms: Rooms) -> bool:
    """Whatever its neighbours have used up, a phone can load the page to get back to its seat."""
    if path in (HEALTH_PATH, "/static/page.js", "/static/page.css"):
        return True
    match = _ROOM_PATH.fullmatch(path)
    return bool(match and not match[2] and rooms.exists(slot_for(match[1].lower())))


def page_at(
    path: str, rooms: Rooms, known_tags: str, request: PageRequest | None = None
) -> Response:
    """`known_tags` is the request's If-None-Match."""
    request = request or PageRequest()
    is_standalone = request.settings.has_operator
    if path == HEALTH_PATH:
        if rooms.can_write:
            return plain(HTTPStatus.OK, "ok\n")
        return plain(HTTPStatus.SERVICE_UNAVAILABLE, "rooms cannot be saved\n")
    if path == "/robots.txt":
        return plain(HTTPStatus.OK, "User-agent: *\nDisallow: /\n")
    if path.startswith("/static/"):
        if found := asset(path.removeprefix("/static/")):
            return static_file(*found, known_tags, request.takes_gzip)
        return plain(HTTPStatus.NOT_FOUND, _NO_SUCH_FILE)
    if path == "/opening" and is_standalone:
        return _opening()
    if not path.strip("/"):
        shown = None if is_standalone else rooms.on_screen()
        return _to_room(path, shown) if shown else _page(path, request, "front")
    if match := _ROOM_PATH.fullmatch(path):
        return _under_room(path, match[1].lower(), match[2], rooms, request)
    short = _SHORT_PATH.fullmatch(path)
    if short and (shown := rooms.on_screen(short[1].lower().translate(_LOOK_ALIKES))):
        return _to_room(path, shown)
    return _page(path, request, "lost")


def _under_room(path: str, room: str, rest: str, rooms: Rooms, request: PageRequest) -> Response:
    """A link that has picked up a full stop, a slash or capitals is sent on to the real one."""
    if record := _RECORD_PATH.fullmatch(rest):
        return _record(rooms, room, int(record[1]))
    if rest == "/code.svg":
        return _qr_code(rooms, room, request)
    if path != f"/r/{room}":
        return _to_room(path, room)
    return _page(path, request, "room" if rooms.exists(slot_for(room)) else "lost")


@cache
def _facts(place: str, has_operator: bool) -> str:
    facts = {
        "place": place,
        "opens_rooms": has_operator,
        "takes_reports": has_operator,
        "about": captions.ABOUT,
        "no_cash": captions.NO_CASH_VALUE,
        "guide": [{"heading": one, "text": text} for one, text in captions.guide(TOURNAMENT)],
        "max_chat": MAX_CHAT_LENGTH,
    }
    return msgspec.json.encode(facts).decode()


def _page(path: str, request: PageRequest, place: str) -> Response:
    settings = request.settings
    return respond(
        HTTPStatus.NOT_FOUND if place == "lost" else HTTPStatus.OK,
        page(_way_up(path) or "./", _facts(place, settings.has_operator)),
        "text/html; charset=utf-8",
        request.takes_gzip,
        content_security_policy(request.host, settings.public_url),
    )


def _to_room(path: str, room: str) -> Response:
    if path.startswith("/r/"):
        return redirect(_way_up(path.removeprefix("/r")) + room)
    return redirect(f"{_way_up(path)}r/{room}")


def _way_up(path: str) -> str:
    return "../" * (path.count("/") - 1)


def _opening() -> Response:
    """A browser on plain http cannot hash. Nothing is kept, and no room opens until a `Join`."""
    opening = new_opening()
    body = msgspec.json.encode({"opening": opening, "room": room_id_for(opening)})
    response = respond(HTTPStatus.OK, body, _JSON)
    del response.headers["Cache-Control"]
    response.headers["Cache-Control"] = "no-store"
    return response


def _record(rooms: Rooms, room: str, game: int) -> Response:
    view = rooms.ending(slot_for(room), game)
    if view is None:
        return plain(HTTPStatus.NOT_FOUND, "That game has not ended, or is no longer kept.\n")
    response = respond(HTTPStatus.OK, record_json(view.record()), _JSON)
    name = f"soft-seventeen-{view.id[:6]}-game-{game}.json"
    response.headers["Content-Disposition"] = f'attachment; filename="{name}"'
    return response


def _qr_code(rooms: Rooms, room: str, request: PageRequest) -> Response:
    """Only the browser knows by what address it reached the relay."""
    import segno

    if not rooms.exists(slot_for(room)):
        return plain(HTTPStatus.NOT_FOUND, _NO_SUCH_FILE)
    address = parse_qs(request.query).get("at", [request.settings.public_url or request.host])[0]
    try:
        link = Link(parse_relay(address.rstrip("/")), room)
        # Choosing among the masks would keep every room waiting eight times as long.
        code = segno.make_qr(str(link), error="l", mask=2)
    except (LinkError, segno.DataOverflowError):
        return plain(HTTPStatus.BAD_REQUEST, "`at` is not a relay's address.\n")
    drawing = io.BytesIO()
    code.save(drawing, kind="svg", light="white", omitsize=True, xmldecl=False)
    return respond(HTTPStatus.OK, drawing.getvalue(), "image/svg+xml")
