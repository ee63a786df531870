"""Who a token belongs to, and who is banned. Only hashes of tokens are stored."""

import hashlib
import hmac
import secrets
import sqlite3
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from msgspec import Struct

from game.net.protocol import REASONS, Cause
from game.relay.names import NAMES, new_name

TOKEN_BYTES = 32
ACCOUNT_ID_BYTES = 6
MAX_REASON_LENGTH = 120
MAX_CONTACT_LENGTH = 80
"""With these two, a ban's notice fits in the frame that carries it."""


class Account(NamedTuple):
    id: str
    """For the operator alone: it is in the log and in reports, and never in a frame."""
    name: str
    has_email: bool
    is_banned: bool


class Listing(Struct, frozen=True):
    """An account as the operator sees it."""

    id: str
    name: str
    sign_in: Literal["device", "email"]
    made_at: datetime
    is_banned: bool
    ban_reason: str | None


def hash_of_mailbox(key: bytes, email: str) -> bytes:
    """``ann+2@`` is ``ann@``, or a tag would get round both a ban and the limit on codes."""
    name, _, domain = email.rpartition("@")
    return hmac.digest(key, f"{name.partition('+')[0] or name}@{domain}".encode(), "sha256")


def hash_of_domain(key: bytes, email: str) -> bytes:
    return hash_of_mailbox(key, f"@{email.rpartition('@')[2]}")


def new_account_id() -> str:
    return secrets.token_hex(ACCOUNT_ID_BYTES)


def issue_token(
    database: sqlite3.Connection, email_hash: bytes | None, when: float, name: str | None = None
) -> str:
    """A new token, for the account with this address or else for a new account.

    A new account gets the `name` that is wished for only if that is a generated one.
    """
    token = secrets.token_urlsafe(TOKEN_BYTES)
    with database:
        query = "SELECT id FROM accounts WHERE email_hash = ?"
        known = database.execute(query, (email_hash,)).fetchone()
        account = known[0] if known else new_account_id()
        if not known:
            values = (account, name if name in NAMES else new_name(), email_hash, when)
            database.execute("INSERT INTO accounts VALUES (?, ?, ?, ?, NULL)", values)
        database.execute("INSERT INTO tokens VALUES (?, ?, ?)", (_hash(token), account, when))
    return token


def account_for(database: sqlite3.Connection, token: str) -> Account | None:
    row = database.execute(
        "SELECT id, name, email_hash IS NOT NULL, banned_at IS NOT NULL "
        "FROM tokens JOIN accounts ON accounts.id = tokens.account WHERE hash = ?",
        (_hash(token),),
    ).fetchone()
    return Account(row[0], row[1], bool(row[2]), bool(row[3])) if row else None


def set_name(database: sqlite3.Connection, account: str, name: str) -> None:
    with database:
        database.execute("UPDATE accounts SET name = ? WHERE id = ?", (name, account))


def note_domain(database: sqlite3.Connection, account: str, domain_hash: bytes) -> None:
    with database:
        database.execute("INSERT OR REPLACE INTO domains VALUES (?, ?)", (account, domain_hash))


def hashes_of(database: sqlite3.Connection, account: str) -> set[bytes]:
    """Of its email address and of that address's domain, as far as they are known."""
    query = "SELECT email_hash, hash FROM accounts LEFT JOIN domains ON account = id WHERE id = ?"
    return {one for one in database.execute(query, (account,)).fetchone() or () if one}


def account_with(database: sqlite3.Connection, email_hash: bytes) -> str | None:
    row = database.execute("SELECT id FROM accounts WHERE email_hash = ?", (email_hash,)).fetchone()
    return str(row[0]) if row else None


def delete_unless_banned(database: sqlite3.Connection, account: str) -> None:
    with database:
        database.execute("DELETE FROM accounts WHERE id = ? AND banned_at IS NULL", (account,))


def list_accounts(database: sqlite3.Connection, only: str | None = None) -> list[Listing]:
    """Oldest first."""
    rows = database.execute(
        "SELECT id, name, email_hash, made_at, banned_at, reason FROM accounts "
        "LEFT JOIN ban_reasons ON account = id WHERE ?1 IS NULL OR id = ?1 ORDER BY made_at, id",
        (only,),
    )
    return [
        Listing(
            account,
            name,
            "email" if email_hash else "device",
            datetime.fromtimestamp(int(made_at), UTC),
            banned_at is not None,
            reason,
        )
        for account, name, email_hash, made_at, banned_at, reason in rows
    ]


def set_ban(
    database: sqlite3.Connection, account: str, when: float | None, reason: str | None = None
) -> str | None:
    """Ban an account, or with no date lift its ban. Returns its name, if there is one."""
    with database:
        database.execute("UPDATE accounts SET banned_at = ? WHERE id = ?", (when, account))
        row = database.execute("SELECT name FROM accounts WHERE id = ?", (account,)).fetchone()
        if when is None:
            database.execute("DELETE FROM ban_reasons WHERE account = ?", (account,))
        elif row and reason:
            database.execute("INSERT OR REPLACE INTO ban_reasons VALUES (?, ?)", (account, reason))
    return str(row[0]) if row else None


def ban_notice(database: sqlite3.Connection, account: str, contact: str | None) -> str:
    """What a banned player is told."""
    query = "SELECT reason FROM ban_reasons WHERE account = ?"
    row = database.execute(query, (account,)).fetchone()
    reason = f" The reason given: “{row[0][:MAX_REASON_LENGTH]}”" if row else ""
    return f"{REASONS[Cause.BANNED]}{reason}{contact_words(contact)}"


def contact_words(contact: str | None) -> str:
    """To end a notice with. No full stop follows, which would spoil an address."""
    return f" Contact: {contact[:MAX_CONTACT_LENGTH]}" if contact else ""


def banned_accounts(database: sqlite3.Connection) -> set[str]:
    rows = database.execute("SELECT id FROM accounts WHERE banned_at IS NOT NULL")
    return {account for (account,) in rows}


def _hash(token: str) -> bytes:
    # A token is 256 random bits, so a slow or salted hash would add nothing.
    return hashlib.sha256(token.encode()).digest()
