"""Whether a newcomer could get in just now, found by trying."""

import asyncio
import logging
import math
import secrets
import smtplib
import sqlite3

from game.relay import mail
from game.relay.allowances import MINUTE
from game.relay.clock import Clock
from game.relay.settings import Settings, Smtp
from game.store.database import is_damage
from game.store.files import cause_of

log = logging.getLogger(__name__)

STORAGE_SECONDS = 1.0
"""The least time between trials, however often the health is asked for."""
MAIL_SECONDS_WHILE_DOWN = 30.0
MAIL_SECONDS_WHILE_UP = 10 * MINUTE

DAMAGED = "the database is damaged"
NO_ACCOUNTS = "accounts cannot be saved"
NO_MAIL = "sign-in codes cannot be sent"


class Health:
    def __init__(self, database: sqlite3.Connection, settings: Settings, clock: Clock) -> None:
        self._database, self._clock = database, clock
        self._smtp = settings.email.smtp if settings.email else None
        self._storage_fault: str | None = None
        self._storage_due = self._mail_due = -math.inf
        self._can_mail = True
        self._mail_check: asyncio.Task[None] | None = None

    def fault(self) -> str | None:
        now = self._clock.now()
        if self._storage_fault != DAMAGED and now >= self._storage_due:
            self._storage_fault, self._storage_due = None, now + STORAGE_SECONDS
            try:
                self._try_signing_in()
            except sqlite3.Error as error:
                self.note_storage_fault(error)
        return self._storage_fault or (None if self._can_mail else NO_MAIL)

    def note_storage_fault(self, error: sqlite3.Error) -> None:
        """Damage does not mend itself, so it is not tried again."""
        if is_damage(error) and self._storage_fault != DAMAGED:
            log.error("%s: stop the relay, and use `soft17 restore`", DAMAGED)
            self._storage_fault = DAMAGED
        self._storage_fault = self._storage_fault or NO_ACCOUNTS

    def note_mail(self, can_mail: bool) -> None:
        if can_mail and not self._can_mail:
            log.info("the mail server is answering again")
        self._can_mail = can_mail
        wait = MAIL_SECONDS_WHILE_UP if can_mail else MAIL_SECONDS_WHILE_DOWN
        self._mail_due = self._clock.now() + wait

    def check_mail_if_due(self) -> asyncio.Task[None] | None:
        """The check that is under way, if any. No room waits for it."""
        if self._smtp and self._mail_check is None and self._clock.now() >= self._mail_due:
            self._mail_check = asyncio.create_task(self._check_mail(self._smtp))
        return self._mail_check

    def close(self) -> None:
        if self._mail_check:
            self._mail_check.cancel()

    async def _check_mail(self, smtp: Smtp) -> None:
        try:
            await asyncio.to_thread(mail.check_server, smtp)
        except (OSError, ValueError) as error:
            if self._can_mail:
                server = f"the mail server {smtp.host}, port {smtp.port},"
                log.error("%s %s, so %s", server, _complaint(error), NO_MAIL)
            self.note_mail(False)
        else:
            self.note_mail(True)
        finally:
            self._mail_check = None

    def _try_signing_in(self) -> None:
        """Writes what a sign-in writes and takes it out again, from the disk and not the cache."""
        database, trial = self._database, f"trial {secrets.token_hex(4)}"
        database.execute("PRAGMA shrink_memory")
        with database:
            database.execute("INSERT INTO accounts VALUES (?, '', NULL, 0, NULL)", (trial,))
            database.execute("INSERT INTO tokens VALUES (randomblob(32), ?, 0)", (trial,))
            database.execute("INSERT INTO members VALUES (?1, 0, ?1)", (trial,))
            database.execute("DELETE FROM members WHERE slot = ?", (trial,))
            database.execute("DELETE FROM accounts WHERE id = ?", (trial,))


def _complaint(error: Exception) -> str:
    if isinstance(error, smtplib.SMTPAuthenticationError):
        return f"refuses the user name or the password ({error.smtp_code})"
    if isinstance(error, smtplib.SMTPSenderRefused):
        return f"refuses the sender ({error.smtp_code})"
    return f"does not answer as it should ({cause_of(error)})"
