"""Opens a websocket to a relay, and says in plain words why it could not."""

import logging
import socket
import ssl
from functools import cache
from typing import Any

import certifi
import truststore
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import (
    InvalidHandshake,
    InvalidProxy,
    InvalidStatus,
    ProxyError,
    WebSocketException,
)

from game.net.links import Link
from game.net.protocol import MAX_REPLY_BYTES, Cause, RejectedError
from game.net.proxies import proxy_for

OPEN_SECONDS = 8.0
CLOSE_SECONDS = 1.0

SILENT_LOG = logging.Logger("websockets", logging.CRITICAL + 1)
"""The library's own log would hold paths, addresses and whole frames."""


class _ConnectWithoutRedirects(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        # Following one would hand this relay's token to another.
        return exc


@cache
def tls_context() -> ssl.SSLContext:
    """The system's authorities and certifi's, since a frozen game may not find the system's.

    Python's default context misses the macOS Keychain, and from 3.13 refuses the many private
    authorities whose certificates leave out an extension, though browsers take them.
    """
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
    context.set_default_verify_paths()  # so that SSL_CERT_FILE counts on every system
    context.load_verify_locations(certifi.where())
    return context


async def open_socket(link: Link) -> ClientConnection:
    """Raises RejectedError, with the cause UNREACHABLE."""
    proxy = proxy_for(link)
    is_proxy_secure = proxy is not None and proxy.startswith("https:")
    options: dict[str, Any] = {"proxy_ssl": tls_context()} if is_proxy_secure else {}
    try:
        return await _ConnectWithoutRedirects(
            link.socket_url,
            ssl=tls_context() if link.relay.is_secure else None,
            proxy=proxy,
            compression=None,
            user_agent_header=None,
            open_timeout=OPEN_SECONDS,
            close_timeout=CLOSE_SECONDS,
            ping_interval=None,
            max_size=MAX_REPLY_BYTES,
            logger=SILENT_LOG,
            **options,
        )
    except (OSError, WebSocketException, ImportError, ValueError) as error:
        raise RejectedError(Cause.UNREACHABLE, _explain(error, link, proxy)) from None


def _explain(error: Exception, link: Link, proxy: str | None) -> str:
    """It never quotes the proxy's address, which may hold a password."""
    relay = link.relay
    match error:
        case ssl.SSLCertVerificationError():
            return f"The certificate of {relay.host} cannot be trusted, so nothing was sent."
        case ssl.SSLError():
            return f"{relay.host} does not take secure connections there. Try http:// instead."
        case InvalidProxy() | ValueError() if proxy:
            return "This computer's proxy setting is not one that the game understands."
        case OSError() if proxy:
            return f"{relay} cannot be reached through this computer's proxy. Is the proxy running?"
        case socket.gaierror():
            return f"{relay.host} cannot be found. Check the address and your connection."
        case ProxyError() | ImportError():
            return f"This computer's web proxy does not let the game reach {relay}."
        case InvalidStatus() if error.response.status_code >= 500:
            return f"The relay at {relay} is not running just now."
        case InvalidHandshake():
            hint = (
                "Check the address." if relay.is_secure else "Check the address, or try https://."
            )
            return f"No relay answered at {relay}. {hint}"
        case _:
            return f"The relay at {relay} cannot be reached. Check the address and your connection."
