"""HTTP responses, each with the headers that guard a room's link."""

import hashlib
from email.utils import formatdate
from functools import cache
from http import HTTPStatus

from websockets.datastructures import Headers
from websockets.http11 import Response

from game.relay.watch.assets import CONTENT_SECURITY_POLICY, compressed

_SQUEEZABLE = ("text/", "image/svg")


def plain(status: HTTPStatus, text: str) -> Response:
    return respond(status, text.encode(), "text/plain; charset=utf-8")


def redirect(location: str) -> Response:
    """Give a relative location, since a proxy may serve the relay under a path."""
    response = plain(HTTPStatus.FOUND, "")
    response.headers["Location"] = location
    return response


def static_file(body: bytes, content_type: str, known_tags: str, takes_gzip: bool) -> Response:
    """A browser asks each time, so that it never mixes two versions, but fetches only once."""
    tag = _tag_for(body)
    # Searched for, since there may be several, and whoever compresses puts W/ before each.
    status = HTTPStatus.NOT_MODIFIED if tag in known_tags else HTTPStatus.OK
    response = respond(status, body, content_type, takes_gzip)
    response.headers["ETag"] = f"W/{tag}" if "Content-Encoding" in response.headers else tag
    if status is HTTPStatus.NOT_MODIFIED:
        response.body = b""
    return response


def respond(
    status: HTTPStatus,
    body: bytes,
    content_type: str,
    takes_gzip: bool = False,
    policy: str = CONTENT_SECURITY_POLICY,
) -> Response:
    headers = Headers(
        {
            "Date": formatdate(usegmt=True),
            "Connection": "close",
            "Content-Type": content_type,
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding",
            "Content-Security-Policy": policy,
            "Referrer-Policy": "no-referrer",
            "X-Robots-Tag": "noindex, nofollow",
            "X-Content-Type-Options": "nosniff",
        }
    )
    if takes_gzip and content_type.startswith(_SQUEEZABLE):
        body = compressed(body)
        headers["Content-Encoding"] = "gzip"
    headers["Content-Length"] = str(len(body))
    return Response(status.value, status.phrase, headers, body)


@cache
def _tag_for(body: bytes) -> str:
    return f'"{hashlib.sha256(body).hexdigest()}"'
