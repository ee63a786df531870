"""One room's worth of clients: six players, a spectator in the game and one in a browser.

They use picows and timers, since a task and a Python parser for each would be the bottleneck.
"""

import asyncio
import random
import time
import zlib

from picows import WSListener, WSMsgType, ws_connect

from game.net import protocol
from game.net.links import new_opening, room_id_for
from game.room import events, messages
from rules.chips import Chips
from rules.events import BettingOpened, GameEnded, TurnStarted
from rules.strategy import basic_strategy

PLAYERS = 6
CHIP_CLICKS = (25, 35, 40)
CLICK_SECONDS = (0.3, 1.5)
DECISION_SECONDS = (0.8, 3.0)
RESULTS_SECONDS = (5.0, 10.0)
CHAT_CHANCE = 0.1
"""For each player in each round."""
PAGE_PATIENCE = 0.9
"""Seconds of silence, after which a seated page asks whether its line is alive."""


class Client(WSListener):
    """Until it is given something to `hear` with, its frames wait to be asked for."""

    def __init__(self):
        self._unasked = asyncio.Queue()
        self.hear = self._unasked.put_nowait

    def on_ws_connected(self, transport):
        self.socket = transport

    def on_ws_frame(self, transport, frame):
        if frame.msg_type == WSMsgType.TEXT:
            self.hear(frame.get_payload_as_bytes())
        elif frame.msg_type == WSMsgType.CLOSE:
            transport.disconnect()

    def send(self, frame):
        self.socket.send(WSMsgType.TEXT, protocol.encode(frame))

    async def ask(self, frame):
        self.send(frame)
        return await self._unasked.get()

    def listen(self, hear):
        while not self._unasked.empty():
            hear(self._unasked.get_nowait())
        self.hear = hear


async def dial(port, path):
    _, client = await ws_connect(
        Client, f"ws://127.0.0.1:{port}{path}", websocket_handshake_timeout=60
    )
    return client


class Game:
    """Keeps a checksum of the game as it hears it, and times the answers to its commands."""

    features = ()

    def __init__(self, client):
        self.client = client
        self.checksum = None
        self.awaited = []
        self.delays = []

    def give(self, command, sign_of_answer):
        self.awaited.append((sign_of_answer.encode(), time.perf_counter()))
        self.client.send(command)

    def hear(self, frame):
        if self.checksum is not None:
            self.checksum = zlib.crc32(frame, self.checksum)
        elif b'"GameStarted"' in frame:
            self.checksum = 0
        self.note_answer(frame)

    def note_answer(self, frame):
        if self.awaited and self.awaited[0][0] in frame:
            self.delays.append(time.perf_counter() - self.awaited.pop(0)[1])


class Page(Game):
    """A seat in a browser. Its answer is the frame of its own that counts the command."""

    features = (protocol.Feature.PICTURES,)

    def __init__(self, client):
        super().__init__(client)
        self._given, self._heard_at = 0, time.monotonic()
        self._check_line()

    def give(self, command, sign_of_answer):
        self._given += 1
        super().give(command, f'"heard":{self._given},')

    def hear(self, frame):
        self._heard_at = time.monotonic()
        self.note_answer(frame[:60])

    def _check_line(self):
        wait = self._heard_at + PAGE_PATIENCE - time.monotonic()
        if wait < 0.01:
            self.client.send(protocol.Ping())
            wait = PAGE_PATIENCE
        if not self.client.socket.is_disconnected:
            asyncio.get_running_loop().call_later(wait, self._check_line)


class Company:
    """Only the spectator decodes the game. It prompts the players, which spares this process."""

    def __init__(self, number, seat_kind=Game):
        self._opening = new_opening()
        self.room = room_id_for(self._opening)
        self.players = []
        self.script = None
        """While a list, when the spectators heard what, for the baseline to send again."""
        self.is_playing = True
        self._chance = random.Random(number)
        self._seat_kind = seat_kind

    async def gather(self, port):
        for number in range(PLAYERS):
            client = await dial(port, f"/r/{self.room}/play")
            opening = None if number else self._opening
            await client.ask(protocol.Hello(protocol.VERSION, opening, self._seat_kind.features))
            token = protocol.decode_reply(await client.ask(protocol.SignIn())).token
            await client.ask(protocol.Join(token, "newsboy"))
            self.players.append(player := self._seat_kind(client))
            client.listen(player.hear)
        self.spectator = Game(client := await dial(port, f"/r/{self.room}/play"))
        await client.ask(protocol.Hello(protocol.VERSION))
        self.view = protocol.decode_reply(await client.ask(protocol.Watch())).view
        members = (member.id for member in self.view.members)
        self._by_member = dict(zip(members, self.players, strict=True))
        client.listen(self._follow)
        (await dial(port, f"/r/{self.room}/watch")).listen(self._see)

    def start(self):
        self.players[0].give(messages.Start(), '"GameStarted"')

    def _see(self, picture):
        if self.script is not None:
            self.script.append((time.monotonic(), f"/r/{self.room}/watch", len(picture)))

    def _follow(self, frame):
        self.spectator.hear(frame)
        if self.script is not None:
            self.script.append((time.monotonic(), f"/r/{self.room}/play", frame))
        for event in protocol.decode_reply(frame).events:
            events.fold(self.view, event)
            if isinstance(event, events.GameStarted | BettingOpened):
                for seat in range(PLAYERS):
                    self._bet(seat)
            elif isinstance(event, TurnStarted):
                seat = event.turn.seat
                move = messages.Act(event.turn.prompt, basic_strategy(self.view.table))
                self._give(self._at(seat), DECISION_SECONDS, [(move, f'"Acted","seat":{seat},')])
            elif isinstance(event, GameEnded):
                again = (messages.Rematch(self.view.game), '"Reopened"')
                start = (messages.Start(), '"GameStarted"')
                self._give(self.players[0], RESULTS_SECONDS, [again, start])

    def _at(self, seat):
        return self._by_member[self.view.members[seat].id]

    def _bet(self, seat):
        answer, number = f'"Offered","seat":{seat},', self.view.table.round
        commands = [(messages.Offer(number, Chips.of(bet)), answer) for bet in CHIP_CLICKS]
        if self._chance.random() < CHAT_CHANCE:
            member = self.view.members[seat].id
            commands.append((messages.Say("Good luck, everyone"), f'"chat","member":{member},'))
        self._give(self._at(seat), CLICK_SECONDS, [*commands, (messages.Ready(number), answer)])

    def _give(self, player, thinking, commands):
        """One by one, each after some thought."""

        def give_first():
            if self.is_playing:
                player.give(*commands[0])
                self._give(player, thinking, commands[1:])

        if commands:
            asyncio.get_running_loop().call_later(self._chance.uniform(*thinking), give_first)
