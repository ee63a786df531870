"""Sends a sign-in code over SMTP. It blocks, so the relay calls it on another thread."""

import base64
import smtplib
from collections.abc import Iterator
from contextlib import contextmanager
from email.message import EmailMessage
from email.utils import formatdate, make_msgid, parseaddr

from game.net.sockets import tls_context
from game.relay.addresses import MAX_ADDRESS_LENGTH as MAX_ADDRESS_LENGTH
from game.relay.addresses import tidy_address as tidy_address
from game.relay.settings import Smtp

SMTP_SECONDS = 15.0
WELCOME, DONE, GO_ON = 235, 250, 334
CHECK_SECONDS = 5.0


def send_code(smtp: Smtp, address: str, code: str, minutes: int, relay: str | None = None) -> None:
    """Raises OSError, whose message may hold the address and so must not be logged."""
    sender = parseaddr(smtp.sender)[1]
    domain = sender.rpartition("@")[2]
    message = EmailMessage()
    message["From"] = smtp.sender
    message["To"] = address
    message["Subject"] = "Your Soft Seventeen sign-in code"
    message["Date"] = formatdate(usegmt=True)
    message["Message-ID"] = make_msgid(domain=domain)
    message["Auto-Submitted"] = "auto-generated"
    half = len(code) // 2
    message.set_content(
        f"Type this code into Soft Seventeen to sign in at {relay or f'the relay of {domain}'}:\n\n"
        f"    {code[:half]} {code[half:]}\n\n"
        f"It works once, for {minutes} minutes.\n"
        "If you did not ask for it, you need do nothing.\n"
    )
    with _session(smtp, SMTP_SECONDS) as server:
        server.send_message(message, sender, [address])


def check_server(smtp: Smtp) -> None:
    """Does all but send. Raises OSError, whose message holds no player's address."""
    with _session(smtp, CHECK_SECONDS) as server:
        sender = parseaddr(smtp.sender)[1]
        status, words = server.mail(sender)
        if status != DONE:
            raise smtplib.SMTPSenderRefused(status, words, sender)


@contextmanager
def _session(smtp: Smtp, seconds: float) -> Iterator[smtplib.SMTP]:
    own_name = parseaddr(smtp.sender)[1].rpartition("@")[2]
    server: smtplib.SMTP
    if smtp.security == "tls":
        context = tls_context()
        server = smtplib.SMTP_SSL(smtp.host, smtp.port, own_name, timeout=seconds, context=context)
    else:
        server = smtplib.SMTP(smtp.host, smtp.port, own_name, timeout=seconds)
    with server:
        if smtp.security == "starttls":
            server.starttls(context=tls_context())
        server.ehlo_or_helo_if_needed()
        if smtp.user:
            _log_in(server, smtp.user, smtp.password)
        yield server


def _log_in(server: smtplib.SMTP, user: str, password: str) -> None:
    """smtplib sends only ASCII, though the standard asks for UTF-8."""
    if (user + password).isascii():
        server.login(user, password)
        return
    if "PLAIN" in server.esmtp_features.get("auth", "").upper().split():
        status, words = server.docmd("AUTH PLAIN", _base64(f"\0{user}\0{password}"))
    else:
        status, words = server.docmd("AUTH LOGIN")
        for answer in (user, password):
            if status == GO_ON:
                status, words = server.docmd(_base64(answer))
    if status != WELCOME:
        raise smtplib.SMTPAuthenticationError(status, words)


def _base64(text: str) -> str:
    return base64.b64encode(text.encode("utf-8", "surrogateescape")).decode("ascii")
