"""Who a token belongs to, and who is banned. Only hashes of tokens are stored."""

import hashlib
import secrets
import sqlite3
from typing import NamedTuple

from game.relay.names import NAMES, new_name

TOKEN_BYTES = 32
ACCOUNT_ID_BYTES = 6


class Account(NamedTuple):
    id: str
    """For the operator alone: it is in the log and in reports, and never in a frame."""
    name: str
    has_email: bool
    is_banned: bool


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
        account = known[0] if known else secrets.token_hex(ACCOUNT_ID_BYTES)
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


def set_ban(database: sqlite3.Connection, account: str, when: float | None) -> str | None:
    """Ban an account, or with no date lift its ban. Returns its name, if there is one."""
    with database:
        database.execute("UPDATE accounts SET banned_at = ? WHERE id = ?", (when, account))
        row = database.execute("SELECT name FROM accounts WHERE id = ?", (account,)).fetchone()
    return str(row[0]) if row else None


def banned_accounts(database: sqlite3.Connection) -> set[str]:
    rows = database.execute("SELECT id FROM accounts WHERE banned_at IS NOT NULL")
    return {account for (account,) in rows}


def _hash(token: str) -> bytes:
    # A token is 256 random bits, so a slow or salted hash would add nothing.
    return hashlib.sha256(token.encode()).digest()
