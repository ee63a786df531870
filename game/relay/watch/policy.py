"""What a browser may load and connect to while it shows the page."""

import re
from urllib.parse import urlsplit

CONTENT_SECURITY_POLICY = "; ".join(
    (
        # Not 'none': some browsers check a drawing's <use> against the default alone.
        "default-src 'self'",
        "object-src 'none'",
        "frame-src 'none'",
        "worker-src 'none'",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        "require-trusted-types-for 'script'",
    )
)

# All that a policy can name. It has no way to write an IPv6 address, which is left to 'self'.
_HOST = re.compile(r"(?=.{1,260}\Z)[a-z0-9-]+(?:\.[a-z0-9-]+)*\.?(?::[0-9]{1,5})?", re.A | re.I)


def content_security_policy(host: str, public_url: str | None = None) -> str:
    """`host` is the request's Host header, as sent. A proxy may have replaced it with its own.

    The websocket's hosts are named because 'self' does not cover ``ws:`` on iOS 15.
    """
    named = (each.lower() for each in (host, _host_of(public_url or "")) if _HOST.fullmatch(each))
    sockets = "".join(f" ws://{each} wss://{each}" for each in dict.fromkeys(named))
    return f"{CONTENT_SECURITY_POLICY}; img-src 'self' data:; connect-src 'self'{sockets}"


def _host_of(url: str) -> str:
    try:
        name, colon, port = urlsplit(url).netloc.partition(":")
        return name.encode("idna").decode("ascii") + colon + port
    except ValueError:
        return ""
