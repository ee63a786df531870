"""Issues tokens: at once to a device, or for a one-time code sent by email."""

import asyncio
import hmac
import logging
import secrets
import smtplib
import sqlite3
import unicodedata
from dataclasses import dataclass

from game.net.protocol import Cause, RejectedError
from game.relay import accounts, mail
from game.relay.allowances import HOUR, MINUTE, Allowance, Allowances
from game.relay.clock import Clock
from game.relay.settings import EmailSettings, Settings

log = logging.getLogger(__name__)

CODE_DIGITS = 8
CODE_MINUTES = 10
CODE_TRIES = 5
TICKET_BYTES = 16


@dataclass
class _SentCode:
    code: str
    email_hash: bytes
    expires_at: float
    tries_left: int = CODE_TRIES


class SignInDesk:
    """Whatever it refuses, it refuses with a RejectedError."""

    def __init__(self, database: sqlite3.Connection, settings: Settings, clock: Clock) -> None:
        self._database, self._email, self._clock = database, settings.email, clock
        self._public_url = settings.public_url
        limits = settings.limits
        self._by_address = Allowances(limits.max_sign_ins_per_address, HOUR)
        self._by_email = Allowances(limits.max_codes_per_email, HOUR)
        self._emails = Allowance(limits.max_emails, HOUR, clock.now())
        self._codes: dict[str, _SentCode] = {}
        """By ticket, so that a stranger who knows an address cannot use up its owner's tries."""

    def account_for(self, token: str) -> accounts.Account | None:
        """None for a token that is unknown, or that dates from before email was required."""
        account = accounts.account_for(self._database, token)
        if account and account.is_banned:
            raise RejectedError(Cause.BANNED)
        return account if account and (account.has_email or not self._email) else None

    def sign_in_device(self, address: str, name: str | None = None) -> str:
        if self._email:
            raise RejectedError(Cause.SIGN_IN_NEEDED, "This relay signs players in by email.")
        self._count(address)
        return accounts.issue_token(self._database, None, self._clock.date(), name)

    async def send_code(self, address: str, typed: str) -> str:
        """Returns the ticket to submit with the code."""
        settings = self._email_settings()
        if (email := mail.tidy_address(typed)) is None:
            raise RejectedError(Cause.BAD_EMAIL, "That is not an email address.")
        email_hash, now = _hash_of_mailbox(settings.key, email), self._clock.now()
        self._count(address)
        if not (self._by_email.take(email_hash.hex(), now) and self._emails.take(now)):
            raise RejectedError(Cause.LIMIT, "Too many codes have been sent. Try again later.")
        code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        await _deliver(settings, email, code, self._public_url)
        ticket = secrets.token_urlsafe(TICKET_BYTES)
        self._codes = {key: sent for key, sent in self._codes.items() if sent.expires_at > now}
        self._codes[ticket] = _SentCode(code, email_hash, now + CODE_MINUTES * MINUTE)
        return ticket

    def redeem_code(self, ticket: str, typed: str) -> str:
        sent = self._codes.pop(ticket, None)
        if sent is None or sent.expires_at <= self._clock.now():
            raise RejectedError(Cause.CODE_EXPIRED)
        digits = "".join(str(unicodedata.decimal(c)) for c in typed if c.isdecimal())
        if hmac.compare_digest(digits, sent.code):
            return accounts.issue_token(self._database, sent.email_hash, self._clock.date())
        sent.tries_left -= 1
        if not sent.tries_left:
            raise RejectedError(Cause.CODE_EXPIRED)
        self._codes[ticket] = sent
        raise RejectedError(Cause.WRONG_CODE)

    def _email_settings(self) -> EmailSettings:
        if self._email is None:
            raise RejectedError(Cause.MALFORMED, "This relay does not sign players in by email.")
        return self._email

    def _count(self, address: str) -> None:
        if not self._by_address.take(address, self._clock.now()):
            reason = "There have been too many sign-ins from your network. Try again later."
            raise RejectedError(Cause.LIMIT, reason)


def _hash_of_mailbox(key: bytes, email: str) -> bytes:
    """``ann+2@`` is ``ann@``, or a tag would get round both a ban and the limit on codes."""
    name, _, domain = email.rpartition("@")
    return hmac.digest(key, f"{name.partition('+')[0] or name}@{domain}".encode(), "sha256")


async def _deliver(settings: EmailSettings, email: str, code: str, relay: str | None) -> None:
    try:
        await asyncio.to_thread(mail.send_code, settings.smtp, email, code, CODE_MINUTES, relay)
    except smtplib.SMTPRecipientsRefused:
        log.info("the mail server refused a recipient")
        raise RejectedError(Cause.BAD_EMAIL) from None
    except (OSError, ValueError) as error:
        number = getattr(error, "smtp_code", None) or getattr(error, "errno", None) or ""
        log.error("a sign-in code could not be sent: %s %s", type(error).__name__, number)
        reason = "The relay could not send the email. Try again later."
        raise RejectedError(Cause.TRY_LATER, reason) from None
