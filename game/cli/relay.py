"""``soft17 relay``: the server for online rooms."""

import argparse
import dataclasses
import ipaddress
import logging
import os
import socket
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from email.utils import parseaddr
from pathlib import Path

import filelock

from game.cli.console import CommandError, add_data_dir, whole_number
from game.cli.relay_data import database_path, explained, lock_of, short_text
from game.net.links import USUAL_PORT, LinkError, parse_relay
from game.relay import database
from game.relay.accounts import MAX_CONTACT_LENGTH
from game.relay.addresses import tidy_address
from game.relay.members import MemberList, MembersError
from game.relay.service import run_until_stopped
from game.relay.settings import EmailSettings, Limits, Security, Settings, Smtp
from game.store.files import UnreadableError, cause_of

PASSWORD_VARIABLE = "SOFT17_SMTP_PASSWORD"
SMTP_PORTS = {"starttls": 587, "tls": 465, "none": 25}
LAST_PORT = 65535


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host", default="127.0.0.1", metavar="H", help="where to listen (default: 127.0.0.1)"
    )
    parser.add_argument(
        "--port",
        type=whole_number(0, LAST_PORT),
        default=USUAL_PORT,
        metavar="P",
        help=f"0 for any free one (default: {USUAL_PORT})",
    )
    add_data_dir(parser)
    parser.add_argument(
        "--public-url", type=_public_url, metavar="URL", help="the address that invitations name"
    )
    parser.add_argument(
        "--trusted-proxy",
        type=_network,
        action="append",
        default=[],
        metavar="ADDRESS",
        help="believe X-Forwarded-For from this address or network; may be repeated",
    )
    parser.add_argument(
        "--contact",
        type=short_text(MAX_CONTACT_LENGTH),
        metavar="TEXT",
        help="how to reach you, shown to whoever is banned or is not a member",
    )
    email = parser.add_argument_group(
        "email sign-in", f"The password is read from the variable {PASSWORD_VARIABLE}."
    )
    email.add_argument("--smtp-host", metavar="H", help="sign players in by email, not by device")
    email.add_argument("--smtp-from", metavar="SENDER", help="the address that codes come from")
    email.add_argument("--smtp-security", choices=SMTP_PORTS, help="(default: starttls)")
    email.add_argument("--smtp-port", type=whole_number(1, LAST_PORT), metavar="P")
    email.add_argument("--smtp-user", metavar="NAME")
    email.add_argument(
        "--members", type=Path, metavar="FILE", help="let in only these addresses or @domains"
    )
    email.add_argument(
        "--new-email-key",
        action="store_true",
        help=f"go on although {database.KEY_NAME} is lost: accounts start afresh, and bans end",
    )
    limits = parser.add_argument_group("limits")
    for limit in dataclasses.fields(Limits):
        limits.add_argument(
            f"--{limit.name.replace('_', '-')}",
            type=whole_number(limit.metadata["least"], 10**9),
            default=limit.default,
            metavar="N",
            help=f"{limit.metadata['meaning']} (default: {limit.default:,})",
        )


def run(arguments: argparse.Namespace) -> None:
    path = database_path(arguments)
    folder = path.parent
    smtp = _smtp(arguments)
    limits = Limits(
        **{one.name: getattr(arguments, one.name) for one in dataclasses.fields(Limits)}
    )
    members = _members(getattr(arguments, "members", None), smtp)
    with _claim(folder), _listen(arguments.host, arguments.port) as listener, explained(path):
        _check_storage(path)
        with closing(database.open_in_folder(folder)) as connection:
            is_key_new = getattr(arguments, "new_email_key", False)
            email = EmailSettings(smtp, _key(folder, connection, is_key_new)) if smtp else None
            settings = Settings(
                arguments.public_url,
                tuple(arguments.trusted_proxy),
                email,
                limits,
                contact=getattr(arguments, "contact", None),
                members=members,
            )
            logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
            run_until_stopped(connection, settings, listener)


def _members(path: Path | None, smtp: Smtp | None) -> MemberList | None:
    if path and not smtp:
        raise CommandError("--members needs email sign-in: give --smtp-host and --smtp-from")
    try:
        return MemberList(path) if path else None
    except MembersError as error:
        raise CommandError(f"{path} {error}") from None


def _check_storage(path: Path) -> None:
    try:
        if path.exists():
            database.check_whole(path)
    except UnreadableError as error:
        advice = "use `soft17 restore`, or move it away to start afresh"
        raise CommandError(f"{path} {error}, and is left as it is: {advice}") from None


def _key(folder: Path, connection: sqlite3.Connection, may_be_new: bool) -> bytes:
    path = folder / database.KEY_NAME
    with explained(path):
        if not may_be_new and (fault := database.why_not_key(folder, connection)):
            raise CommandError(
                f"{path} {fault}, so no account or ban would be recognised: "
                "put it back, or give --new-email-key once to go on without them"
            )
        key = database.email_key(folder)
    database.note_key(connection, key)
    return key


@contextmanager
def _claim(folder: Path) -> Iterator[None]:
    """Two relays on one folder would deal the same rooms twice."""
    lock = lock_of(folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except filelock.Timeout:
        raise CommandError(f"another relay is already using {folder}") from None
    except OSError as error:
        raise CommandError(f"{folder} cannot be written to: {cause_of(error)}") from None
    try:
        yield
    finally:
        lock.release()


def _listen(host: str, port: int) -> socket.socket:
    host = host.strip("[]")
    is_ipv6 = ":" in host
    try:
        return socket.create_server(
            (host, port),
            family=socket.AF_INET6 if is_ipv6 else socket.AF_INET,
            dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6(),
        )
    except (OSError, TypeError) as error:
        cause = cause_of(error).partition(" (while")[0]
        raise CommandError(f"cannot listen on {host}, port {port}: {cause}") from None


def _smtp(arguments: argparse.Namespace) -> Smtp | None:
    sender, user = arguments.smtp_from, arguments.smtp_user
    if not arguments.smtp_host:
        if sender or user or arguments.smtp_port or arguments.smtp_security:
            raise CommandError("the --smtp flags need --smtp-host")
        return None
    if not (sender and sender.isprintable() and tidy_address(parseaddr(sender)[1])):
        raise CommandError("--smtp-host needs an email address in --smtp-from")
    security: Security = arguments.smtp_security or "starttls"
    password = os.environ.get(PASSWORD_VARIABLE, "")
    if user and not password:
        raise CommandError(f"--smtp-user needs a password in the variable {PASSWORD_VARIABLE}")
    if user and security == "none":
        raise CommandError("--smtp-security none would send the password in the clear")
    port = arguments.smtp_port or SMTP_PORTS[security]
    return Smtp(arguments.smtp_host, port, sender, security, user, password)


def _public_url(text: str) -> str:
    try:
        return str(parse_relay(text))
    except LinkError:
        raise argparse.ArgumentTypeError(f"{text!r} is not like https://example.org") from None


def _network(text: str) -> ipaddress.IPv4Network | ipaddress.IPv6Network:
    try:
        return ipaddress.ip_network(text, strict=False)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not an IP address or network") from None
