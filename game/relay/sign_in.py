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
from game.relay.allowances import HOUR, MINUTE, Allowance, Allowances, Holdings
from game.relay.clock import Clock
from game.relay.health import Health
from game.relay.settings import EmailSettings, Settings

log = logging.getLogger(__name__)

CODE_DIGITS = 8
CODE_MINUTES = 10
CODE_TRIES = 5
TICKET_BYTES = 16
NETWORKS_TO_FILL_A_MAILBOX = 10
"""One address can use up only its own codes for a mailbox. So many together use up all."""
TOO_MANY = "There have been too many sign-ins from your network. Try again later."
NOT_A_MEMBER = "This relay is for members, and that address is not on its list."


@dataclass
class _SentCode:
    code: str
    email_hash: bytes
    domain_hash: bytes
    expires_at: float
    tries_left: int = CODE_TRIES


class SignInDesk:
    """Whatever it refuses, it refuses with a RejectedError."""

    def __init__(
        self,
        database: sqlite3.Connection,
        settings: Settings,
        clock: Clock,
        health: Health | None = None,
    ) -> None:
        self._database, self._email, self._clock = database, settings.email, clock
        self._settings, self._health = settings, health or Health(database, settings, clock)
        limits = settings.limits
        self._by_address = Allowances(limits.max_sign_ins_per_address, HOUR)
        self._by_email_and_address = Allowances(limits.max_codes_per_email, HOUR)
        self._by_email = Allowances(limits.max_codes_per_email * NETWORKS_TO_FILL_A_MAILBOX, HOUR)
        self._emails = Allowance(limits.max_emails, HOUR, clock.now())
        self._codes: dict[str, _SentCode] = {}
        """By ticket, so that a stranger who knows an address cannot use up its owner's tries."""
        self._unused: Holdings[str] = Holdings()
        """The device accounts of the last hour that have never had a seat."""
        self._made: dict[str, tuple[str, float]] = {}
        """Where and when each of those was made, oldest first."""
        self._members: tuple[frozenset[str], set[bytes]] = frozenset(), set()

    def account_for(self, token: str) -> accounts.Account | None:
        """None for a token that is unknown, or whose account would not get one today."""
        account = accounts.account_for(self._database, token)
        if account is None:
            return None
        if account.is_banned:
            notice = accounts.ban_notice(self._database, account.id, self._settings.contact)
            raise RejectedError(Cause.BANNED, notice)
        if self._email is None:
            return account
        return account if self._admits(accounts.hashes_of(self._database, account.id)) else None

    def sign_in_device(self, address: str, name: str | None = None) -> str:
        """Past the limit, it replaces the address's oldest sign-in that never sat down."""
        if self._email:
            raise RejectedError(Cause.SIGN_IN_NEEDED, "This relay signs players in by email.")
        now = self._clock.now()
        while self._made and next(iter(self._made.values()))[1] + HOUR <= now:
            self.note_used(next(iter(self._made)))
        if not self._by_address.take(address, now):
            if (unused := self._unused.take(address)) is None:
                raise RejectedError(Cause.LIMIT, TOO_MANY)
            del self._made[unused]
            accounts.delete_unless_banned(self._database, unused)
        token = accounts.issue_token(self._database, None, self._clock.date(), name)
        account = self._account_id(token)
        self._unused.add(address, account)
        self._made[account] = address, now
        return token

    def note_used(self, account: str) -> None:
        if made := self._made.pop(account, None):
            self._unused.discard(made[0], account)

    async def send_code(self, address: str, typed: str) -> str:
        """Returns the ticket to submit with the code."""
        settings = self._email_settings()
        if (email := mail.tidy_address(typed)) is None:
            raise RejectedError(Cause.BAD_EMAIL, "That is not an email address.")
        email_hash, now = accounts.hash_of_mailbox(settings.key, email), self._clock.now()
        domain_hash, mailbox = accounts.hash_of_domain(settings.key, email), email_hash.hex()
        if not self._by_address.take(address, now):
            raise RejectedError(Cause.LIMIT, TOO_MANY)
        if not self._admits({email_hash, domain_hash}):
            contact = accounts.contact_words(self._settings.contact)
            raise RejectedError(Cause.BAD_EMAIL, NOT_A_MEMBER + contact)
        if not (
            self._by_email_and_address.take(f"{mailbox} {address}", now)
            and self._by_email.take(mailbox, now)
            and self._emails.take(now)
        ):
            raise RejectedError(Cause.LIMIT, "Too many codes have been sent. Try again later.")
        code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        await self._deliver(settings, email, code)
        ticket = secrets.token_urlsafe(TICKET_BYTES)
        self._codes = {key: sent for key, sent in self._codes.items() if sent.expires_at > now}
        self._codes[ticket] = _SentCode(code, email_hash, domain_hash, now + CODE_MINUTES * MINUTE)
        return ticket

    def redeem_code(self, ticket: str, typed: str) -> str:
        sent = self._codes.pop(ticket, None)
        if sent is None or sent.expires_at <= self._clock.now():
            raise RejectedError(Cause.CODE_EXPIRED)
        digits = "".join(str(unicodedata.decimal(c)) for c in typed if c.isdecimal())
        if hmac.compare_digest(digits, sent.code):
            token = accounts.issue_token(self._database, sent.email_hash, self._clock.date())
            accounts.note_domain(self._database, self._account_id(token), sent.domain_hash)
            return token
        sent.tries_left -= 1
        if not sent.tries_left:
            raise RejectedError(Cause.CODE_EXPIRED)
        self._codes[ticket] = sent
        raise RejectedError(Cause.WRONG_CODE)

    def _email_settings(self) -> EmailSettings:
        if self._email is None:
            raise RejectedError(Cause.MALFORMED, "This relay does not sign players in by email.")
        return self._email

    def _account_id(self, token: str) -> str:
        account = accounts.account_for(self._database, token)
        assert account is not None
        return account.id

    def _admits(self, hashes: set[bytes]) -> bool:
        """Given those of an email address and of its domain. A device has neither."""
        if self._settings.members is None:
            return bool(hashes)
        if (members := self._settings.members.current()) is not self._members[0]:
            key = self._email_settings().key
            self._members = members, {accounts.hash_of_mailbox(key, one) for one in members}
        return not hashes.isdisjoint(self._members[1])

    async def _deliver(self, settings: EmailSettings, email: str, code: str) -> None:
        letter = settings.smtp, email, code, CODE_MINUTES, self._settings.public_url
        try:
            await asyncio.to_thread(mail.send_code, *letter)
        except smtplib.SMTPRecipientsRefused:
            log.info("the mail server refused a recipient")
            raise RejectedError(Cause.BAD_EMAIL) from None
        except (OSError, ValueError) as error:
            number = getattr(error, "smtp_code", None) or getattr(error, "errno", None) or ""
            log.error("a sign-in code could not be sent: %s %s", type(error).__name__, number)
            # One letter that is refused, as for a full mailbox, says nothing of the next.
            self._health.note_mail(isinstance(error, smtplib.SMTPDataError))
            reason = "The relay could not send the email. Try again later."
            raise RejectedError(Cause.TRY_LATER, reason) from None
        self._health.note_mail(True)
