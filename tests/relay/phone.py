"""A seat that is played as the page plays it: from pictures and its own frames alone."""

import json
from contextlib import suppress

from websockets.exceptions import WebSocketException

from game.net import protocol
from game.net.protocol import Feature, Hello, Join, SignIn
from game.room.messages import Offer, Ready
from rules.chips import Chips
from tests.relay.rig import Wire

PAGE = (Feature.PICTURES, Feature.REMATCH, Feature.PING)


class Phone:
    """It comes back by itself after a drop, and gives each command twice."""

    def __init__(self, link, dice):
        self._link, self._dice = link, dice
        self._wire = self._token = self._answered = None
        self.pictures = []
        self.own = {}
        self._connect()

    def play(self):
        """Read what has come, and answer any prompt."""
        try:
            if self._wire is None:
                self._connect()
            self._read()
            self._answer()
        except (WebSocketException, OSError, EOFError):
            self.close()

    def close(self):
        if self._wire:
            self._wire.close()
        self._wire, self._answered = None, None

    def _connect(self):
        self._wire = wire = Wire(self._link)
        wire.ask(Hello(protocol.VERSION, None, PAGE))
        self._token = self._token or wire.ask(SignIn()).token
        wire.send(Join(self._token, "halo"))
        self.own = {}
        while not self.own:
            self._take(wire.hear_json())

    def _read(self):
        with suppress(TimeoutError):
            while True:
                self._take(json.loads(self._wire.socket.recv(0)))

    def _take(self, frame):
        if frame["type"] == "Rejected":
            raise ConnectionRefusedError(frame["reason"])
        if frame["type"] == "Picture":
            self.pictures.append(frame)
        elif frame["type"] == "Own":
            self.own = frame

    def _answer(self):
        betting, prompt = self.own.get("betting"), self.own.get("prompt")
        if betting and not betting.get("is_ready"):
            number = betting["round"]
            question, commands = ("bet", number), [Offer(number, Chips.of(10)), Ready(number)]
        elif prompt is not None:
            offered = [one["command"] for one in self.own["actions"] if "command" in one]
            question, commands = ("move", prompt), [json.dumps(self._dice.choice(offered))]
        else:
            return
        if question != self._answered:
            self._answered = question
            for command in commands * 2:
                self._wire.send(command)
