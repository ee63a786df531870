"""Opens a websocket to a relay, and says in plain words why it could not."""

import logging
import socket
import ssl
from functools import cache

import certifi
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidHandshake, InvalidStatus, ProxyError, WebSocketException

from game.net.links import Link
from game.net.protocol import MAX_REPLY_BYTES, Cause, RejectedError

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
    """The system's authorities and certifi's, since a frozen game may not find the system's."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


async def open_socket(link: Link) -> ClientConnection:
    """Raises RejectedError, with the cause UNREACHABLE."""
    try:
        return await _ConnectWithoutRedirects(
            link.socket_url,
            ssl=tls_context() if link.relay.is_secure else None,
            # Left to itself, the library sends even loopback through the web proxy.
            proxy=None if link.relay.is_local else True,
            compression=None,
            user_agent_header=None,
            open_timeout=OPEN_SECONDS,
            close_timeout=CLOSE_SECONDS,
            ping_interval=None,
            max_size=MAX_REPLY_BYTES,
            logger=SILENT_LOG,
        )
    except (OSError, WebSocketException, ImportError, ValueError) as error:
        raise RejectedError(Cause.UNREACHABLE, _explain(error, link)) from None


def _explain(error: Exception, link: Link) -> str:
    relay = link.relay
    match error:
        case ssl.SSLCertVerificationError():
            return f"The certificate of {relay.host} cannot be trusted, so nothing was sent."
        case ssl.SSLError():
            return f"{relay.host} does not take secure connections there. Try http:// instead."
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
