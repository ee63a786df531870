"""What an operator can set. Each limit is a flag of ``soft17 relay``, with this help."""

from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network
from typing import Literal

from game.net.protocol import MAX_REQUEST_BYTES
from game.relay.members import MemberList
from game.room.pace import Speed

Security = Literal["starttls", "tls", "none"]


def _limit(default: int, meaning: str, least: int = 1) -> int:
    return field(default=default, metadata={"meaning": meaning, "least": least})


@dataclass(frozen=True)
class Limits:
    """An address is an IPv4 address or an IPv6 /64, which a whole office may share."""

    max_message_bytes: int = _limit(
        MAX_REQUEST_BYTES, "size of one message from a client", MAX_REQUEST_BYTES
    )
    max_message_rate: int = _limit(30, "messages a second on one connection")
    max_backlog_bytes: int = _limit(256 * 1024, "unsent bytes before a reader is dropped", 65536)
    max_connections: int = _limit(8000, "open connections in all")
    max_connections_per_address: int = _limit(200, "open connections from one address")
    max_requests_per_address: int = _limit(3000, "new connections a minute from one address")
    max_rooms: int = _limit(2000, "rooms in all")
    max_rooms_per_address: int = _limit(60, "rooms opened from one address, until they expire")
    max_spectators: int = _limit(100, "spectators in one room", 0)
    max_sign_ins_per_address: int = _limit(200, "sign-ins or codes an hour for one address")
    max_codes_per_email: int = _limit(5, "codes an hour for one email address, from one address")
    max_emails: int = _limit(1000, "emails an hour in all")
    max_reports_per_address: int = _limit(120, "chat reports an hour from one address")
    finished_minutes: int = _limit(60, "how long a room lasts after its game")
    abandoned_minutes: int = _limit(60, "how long a room lasts with no player connected")
    waiting_minutes: int = _limit(24 * 60, "how long a room may wait for its start")
    report_days: int = _limit(90, "how long a chat report is kept")


@dataclass(frozen=True)
class Smtp:
    host: str
    port: int
    sender: str
    security: Security = "starttls"
    user: str | None = None
    password: str = field(default="", repr=False)


@dataclass(frozen=True)
class EmailSettings:
    smtp: Smtp
    key: bytes = field(repr=False)
    """For the keyed hash of each address."""


@dataclass(frozen=True)
class Settings:
    public_url: str | None = None
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    email: EmailSettings | None = None
    """None for device sign-in."""
    limits: Limits = Limits()
    speed: Speed = Speed.NORMAL
    """Of the dealing. It is not a flag, and never changes a clock."""
    has_operator: bool = True
    """False inside a game, where nobody could read a report. It is not a flag."""
    contact: str | None = None
    """How to reach the operator, for whoever is banned or is not a member."""
    members: MemberList | None = None
    """The only email addresses that may sign in."""
