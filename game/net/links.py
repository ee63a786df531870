"""Relay addresses and invitation links, as people type and paste them."""

import base64
import hashlib
import ipaddress
import posixpath
import re
import secrets
import unicodedata
from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

import idna

USUAL_PORT = 1717
ROOM_ID_BYTES = 16
ROOM_ID = "[a-z2-7]{26}"
"""Base 32, so that no id ends in punctuation or minds its letter case."""
SHORT_ID_LENGTH = 8
"""So much of its id leads to a shared screen's waiting room, for as long as that is open."""
MAX_PASTE_LENGTH = 2000
MAX_HOST_LENGTH = 253
MAX_LABEL_LENGTH = 63
MOST_WRAPPINGS = 4
"""A link may pass through several filters and redirectors, each of which encodes it again."""

# `\w` leaves out marks, such as the vowel signs of Hindi, Tamil and Thai.
_MARKS = "".join(c for c in map(chr, range(0x300, 0x1800)) if unicodedata.category(c)[0] == "M")
_LETTER = rf"\w{_MARKS}"
_SITE = (
    rf"(?<![{_LETTER}.@-])(?:[a-z]{{2,8}}://)?"
    rf"(?:\[[0-9a-f:.]+\]|\w(?:[{_LETTER}.-]*[{_LETTER}])?)(?::\d+)?"
)
_FOLDER = r"(?:/[\w.~-]+)"
_ROOM = rf"/r/((?a:{ROOM_ID}))(?![a-z0-9])"
_LINK = re.compile(rf"({_SITE}{_FOLDER}*?){_ROOM}", re.IGNORECASE)
_RELAY = re.compile(rf"{_SITE}{_FOLDER}*", re.IGNORECASE)
_SCHEMES = {"http": False, "ws": False, "https": True, "wss": True}
_WEB_PORTS = {False: 80, True: 443}
_LOCAL_ENDINGS = (".local", ".localhost", ".lan", ".home.arpa", ".internal")
_NOT_AN_ADDRESS = "That is not a relay's address. One looks like relay.example.org."


class LinkError(ValueError):
    """The message is written for the player."""


@dataclass(frozen=True)
class RelayAddress:
    """`str` gives the one spelling under which a relay is shown and remembered."""

    host: str
    port: int
    is_secure: bool = False
    prefix: str = ""
    """The path under which a proxy serves the relay, such as ``/blackjack``."""

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        port = "" if self.port == _WEB_PORTS[self.is_secure] else f":{self.port}"
        return f"{'https' if self.is_secure else 'http'}://{host}{port}{self.prefix}"

    @property
    def to_type(self) -> str:
        """Without the scheme, unless a port would make a browser take it for http."""
        needs_scheme = self.is_secure and self.port != _WEB_PORTS[True]
        return str(self) if needs_scheme else str(self).partition("://")[2]

    @property
    def is_loopback(self) -> bool:
        """Whether each computer takes it to mean itself."""
        if address := _as_ip(self.host):
            return address.is_loopback or address.is_unspecified
        return self.host.rpartition(".")[2] == "localhost"

    @property
    def is_local(self) -> bool:
        """Whether it is on this computer or its own network, where no web proxy can reach."""
        if address := _as_ip(self.host):
            return not address.is_global
        return "." not in self.host or self.host.endswith(_LOCAL_ENDINGS)


@dataclass(frozen=True)
class Link:
    """`str` gives the invitation."""

    relay: RelayAddress
    room: str

    def __str__(self) -> str:
        return f"{self.relay}/r/{self.room}"

    @property
    def short_address(self) -> str:
        """For typing into a browser."""
        return f"{self.relay.to_type}/r/{self.room[:SHORT_ID_LENGTH]}"

    @property
    def socket_url(self) -> str:
        return f"ws{str(self).removeprefix('http')}/play"


def new_opening() -> str:
    """The secret with which a host opens a room."""
    return secrets.token_urlsafe(2 * ROOM_ID_BYTES)


def room_id_for(opening: str) -> str:
    """The host knows the id before the room exists, so a proxy can route even the opening.

    Since it is a hash, nobody can choose an id, or open a room at someone else's old link.
    """
    digest = hashlib.sha256(opening.encode("ascii")).digest()[:ROOM_ID_BYTES]
    return base64.b32encode(digest).decode("ascii").rstrip("=").lower()


def parse_link(pasted: str) -> Link:
    """The first invitation in some text. Raises LinkError if there is none."""
    text = _unwrap(pasted)
    match = _LINK.search(text)
    if not (match and "://" in match[1]):
        # Mail programs break long links across lines.
        whole = re.search(r"https?://.*", text, re.IGNORECASE | re.DOTALL)
        breaks = r"\s*\n\s*" if match else r"\s+"
        match = (whole and _LINK.search(re.sub(breaks, "", whole[0]))) or match
    if match:
        return Link(_relay_at(match[1]), match[2].lower())
    if "/r/" in text.lower():
        raise LinkError("That link is cut short or mistyped. Copy the whole of it.")
    raise LinkError("That is not an invitation link. One looks like https://example.org/r/…")


def parse_relay(typed: str) -> RelayAddress:
    """A relay's address, alone or as part of an invitation. Raises LinkError if there is none."""
    if link := _LINK.search(_unwrap(typed)):
        return _relay_at(link[1])
    text = _tidy(typed)
    found = list(_RELAY.finditer(text))
    if len(found) > 1:
        found = [one for one in found if "://" in one[0]] or [
            one for one in found if re.search(r"[.:]|^localhost$", one[0])
        ]
    if len(found) != 1 or re.match(r"@|:\S", text[found[0].end() :]):
        raise LinkError(_NOT_AN_ADDRESS)
    return _relay_at(found[0][0].rstrip("./"))


def _tidy(text: str) -> str:
    """Without the invisible characters that chat programs slip into links."""
    text = unicodedata.normalize("NFKC", text[:MAX_PASTE_LENGTH])
    return "".join(c for c in text if unicodedata.category(c) != "Cf")


def _unwrap(text: str) -> str:
    """Tidy, and with any link that is percent-encoded inside another spelt out."""
    text = _tidy(text)
    for _ in range(MOST_WRAPPINGS):
        text = unquote(text)
    return _tidy(text)


def _relay_at(address: str) -> RelayAddress:
    scheme, _, rest = address.lstrip("_").rpartition("://")
    if scheme and scheme.lower() not in _SCHEMES:
        raise LinkError("A relay's address starts with http:// or https://.")
    try:
        parts = urlsplit(f"//{rest}")
        # Not `hostname` for a name: Python's lower case of a last sigma is another domain.
        is_ipv6 = rest.startswith("[")
        host = parts.hostname or "" if is_ipv6 else _ascii_name(parts.netloc.partition(":")[0])
        port, prefix = parts.port, _plain_path(parts.path)
    except ValueError:
        raise LinkError(_NOT_AN_ADDRESS) from None
    is_bad_number = re.fullmatch(r"[\d.]+", host) and not _as_ip(host)
    if not 0 < len(host) <= MAX_HOST_LENGTH or port == 0 or is_bad_number:
        raise LinkError(_NOT_AN_ADDRESS)
    if scheme:
        is_secure = _SCHEMES[scheme.lower()]
        return RelayAddress(host, port or _WEB_PORTS[is_secure], is_secure, prefix)
    # With no scheme, a public name means a TLS proxy, and anything else a bare relay.
    bare = RelayAddress(host, port or USUAL_PORT, False, prefix)
    if port == _WEB_PORTS[True] or not (port or bare.is_local or _as_ip(host)):
        return RelayAddress(host, _WEB_PORTS[True], True, prefix)
    return bare


def _ascii_name(name: str) -> str:
    """As a browser spells it, so that both reach the same host. Raises ValueError."""
    labels = idna.uts46_remap(name, std3_rules=False).split(".")
    # The strict rules would also refuse an underscore, which local names often have.
    labels = [label if label.isascii() else idna.alabel(label).decode() for label in labels]
    if not all(re.fullmatch(rf"[a-z0-9_-]{{1,{MAX_LABEL_LENGTH}}}", label) for label in labels):
        raise ValueError(name)
    if labels[0].startswith("-") or labels[-1].endswith("-"):
        raise ValueError(name)
    return ".".join(labels)


def _plain_path(path: str) -> str:
    """With `.` and `..` resolved. Raises ValueError for one that would not read back the same."""
    path = posixpath.normpath(path or "/").rstrip("/")
    if not path.isascii() or path.endswith(".") or re.search(_ROOM, path, re.IGNORECASE):
        raise ValueError(path)
    return path


def _as_ip(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None
