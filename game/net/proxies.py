"""Which of this computer's proxies, if any, leads to a relay."""

import re
import urllib.request

from websockets.proxy import get_proxy
from websockets.uri import parse_uri

from game.net.links import Link

USUAL_SOCKS_PORT = 1080


def proxy_for(link: Link) -> str | None:
    """From the environment or the system's settings, in a spelling that websockets accepts."""
    relay = link.relay
    # Left to itself, the library sends even loopback through the proxy.
    if relay.is_local or urllib.request.proxy_bypass(f"{relay.host}:{relay.port}"):
        return None
    settings = urllib.request.getproxies()
    # It also overlooks `all_proxy`, which is where a SOCKS proxy is usually named.
    proxy = get_proxy(parse_uri(link.socket_url)) or settings.get("all")
    if not proxy:
        return None
    scheme, _, address = proxy.strip().rstrip("/").rpartition("://")
    if not scheme:
        scheme = "socks" if proxy == settings.get("socks") else "http"
    scheme = scheme.lower()
    if scheme == "socks":  # as Windows and GNOME write it
        scheme = "socks5h"
    if scheme.startswith("socks") and not re.search(r":\d+$", address):
        address += f":{USUAL_SOCKS_PORT}"
    return f"{scheme}://{address}"
