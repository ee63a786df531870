"""Plays the relay's part on a page's websocket, since a relay cannot be made to deal chosen cards.

The frames are the relay's own, made from a staged view. The real relay serves the page.
"""

import json

import msgspec
from playwright.sync_api import expect

from game.net import protocol
from game.relay.watch.own import own_frame
from game.relay.watch.picture import picture_frame, talk_frame
from tests.watch.guests import button, until
from tests.watch.staging import waiting_room

SECRET = "s" * 16
BEAT = 0.4


class StandIn:
    def __init__(self, page, relay, member=None, link=None):
        """With a `member`, the page takes that seat. No command is answered until a `show`."""
        self.commands, self.answers_pings, self.is_down, self.address = [], True, False, ""
        self.page, self._member, self._view, self._clock = page, member, waiting_room(), None
        self._line, self._is_seated, self._heard = None, False, 0
        self.joins = 0
        relay.seat()
        page.route_web_socket("**/play", self._accept)
        page.goto(link or relay.link)
        until(page, lambda: self._line)
        if member:
            button(page, "Take a seat").click()
            expect(page.locator("#own-name")).to_be_visible()

    def show(self, view, clock=None, heard=None, suspense=0.0):
        """Unless told how many, the relay has `heard` every command."""
        if isinstance(view, str):
            self._line.send(view)
            return
        self._view, self._clock = view, clock
        self._line.send(picture_frame(view, clock, suspense + BEAT, suspense=suspense).decode())
        if self._is_seated:
            count = self._heard if heard is None else heard
            self.tell(own_frame(view, view.member(self._member), count))

    def tell(self, frame):
        self._line.send(msgspec.json.encode(frame).decode())

    def commands_so_far(self):
        """Frames and calls to the page share one pipe, so after a call none is on its way."""
        self.page.evaluate("0")
        return self.commands

    def _accept(self, line):
        self.address = line.url
        line.on_message(lambda text: self.is_down or self._hear(line, text))

    def _hear(self, line, text):
        match json.loads(text)["type"]:
            case "Hello":
                line.send(protocol.encode(protocol.Greeting(1, SECRET, "device")).decode())
            case "SignIn":
                line.send(protocol.encode(protocol.SignedIn(SECRET)).decode())
            case "Watch" | "Join" as entrance:
                self._line, self._is_seated, self._heard = line, entrance == "Join", 0
                self.joins += self._is_seated
                line.send(talk_frame(self._view).decode())
                self.show(self._view, self._clock)
            case "Ping":
                if self.answers_pings:
                    self.tell(protocol.Pong())
            case kind:
                self._heard += kind != "Report"
                self.commands.append(protocol.decode_request(text))
