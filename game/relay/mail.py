"""Sends a sign-in code over SMTP. It blocks, so the relay calls it on another thread."""

import re
import smtplib
from email.message import EmailMessage
from email.utils import formatdate, make_msgid, parseaddr

from game.net.sockets import tls_context
from game.relay.settings import Smtp

SMTP_SECONDS = 15.0
MAX_ADDRESS_LENGTH = 254

_ATOM = r"[a-z0-9!#$%&'*+/=?^_`{|}~-]+"
_ADDRESS = re.compile(rf"{_ATOM}(\.{_ATOM})*@[a-z0-9-]+(\.[a-z0-9-]+)+")


def tidy_address(typed: str) -> str | None:
    """One plain address in lower case, or None if that is not what was typed."""
    name, _, domain = typed.strip().strip("<>").lower().rpartition("@")
    try:
        address = f"{name}@{domain.encode('idna').decode('ascii')}"
    except UnicodeError:
        return None
    # A mail header would decode "=?...?=" into some other address.
    is_plain = _ADDRESS.fullmatch(address) and "=?" not in address
    return address if is_plain and len(address) <= MAX_ADDRESS_LENGTH else None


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
    with _connect(smtp, domain) as server:
        if smtp.security == "starttls":
            server.starttls(context=tls_context())
        if smtp.user:
            server.login(smtp.user, smtp.password)
        server.send_message(message, sender, [address])


def _connect(smtp: Smtp, own_name: str) -> smtplib.SMTP:
    if smtp.security == "tls":
        context = tls_context()
        return smtplib.SMTP_SSL(
            smtp.host, smtp.port, own_name, timeout=SMTP_SECONDS, context=context
        )
    return smtplib.SMTP(smtp.host, smtp.port, own_name, timeout=SMTP_SECONDS)
