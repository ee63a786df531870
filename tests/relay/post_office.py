"""A real SMTP server on loopback."""

import email
import email.policy
import re
import socket
import threading

from aiosmtpd.controller import Controller

from game.relay.settings import EmailSettings, Smtp
from tests.relay.rig import PATIENCE


class PostOffice:
    def __init__(self, **options):
        self.letters = []
        self.is_open = threading.Event()
        self.is_open.set()
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self._controller = Controller(
            self,
            "127.0.0.1",
            self.port,
            server_hostname="localhost",
            ready_timeout=PATIENCE,
            **options,
        )

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *error):
        self.is_open.set()
        self._controller.stop()

    def settings(self, security="none", **login):
        smtp = Smtp("127.0.0.1", self.port, "Relay <relay@example.org>", security, **login)
        return {"email": EmailSettings(smtp, key=b"k" * 32)}

    def code(self):
        """As it is written in the latest letter."""
        letter = email.message_from_bytes(self.letters[-1].content, policy=email.policy.default)
        return re.search(r"\d{4} \d{4}", letter.get_content())[0]

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if address.startswith("nobody"):
            return f"550 {address} is unknown here"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if envelope.rcpt_tos[0].startswith("full"):
            return f"452 the mailbox of {envelope.rcpt_tos[0]} is full"
        self.letters.append(envelope)
        self.is_open.wait(PATIENCE)
        return "250 OK"
