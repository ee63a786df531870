"""One room's worth of clients: six players, a spectator in the game and one in a browser."""

import asyncio
import random
import time
import zlib

from websockets.asyncio.client import ClientConnection, connect
from websockets.frames import Opcode

from game.net import protocol
from game.net.links import new_opening, room_id_for
from game.room import events, messages
from rules.chips import Chips
from rules.events import BettingOpened, TurnStarted
from rules.strategy import basic_strategy

PLAYERS = 6
CHIP_CLICKS = (25, 35, 40)
CLICK_SECONDS = (0.3, 1.5)
DECISION_SECONDS = (0.8, 3.0)
CHAT_CHANCE = 0.1
"""For each player in each round."""


class Connection(ClientConnection):
    """Hands frames straight on. Waking a task for each would make this process the bottleneck."""

    hear = None

    def process_event(self, event):
        if self.hear and event.opcode is Opcode.TEXT:
            self.hear(bytes(event.data))
        else:
            super().process_event(event)


async def dial(port, path):
    url = f"ws://127.0.0.1:{port}{path}"
    return await connect(
        url,
        proxy=None,
        compression=None,
        ping_interval=None,
        open_timeout=60,
        close_timeout=1,
        create_connection=Connection,
    )


async def drain(socket, hear=lambda frame: None):
    # Any frames that came before this began are waiting in the library's queue.
    while socket.recv_messages.frames:
        hear(await socket.recv(decode=False))
    socket.hear = hear
    await socket.wait_closed()


async def _ask(socket, frame):
    await socket.send(protocol.encode(frame), text=True)
    return protocol.decode_reply(await socket.recv())


class Listener:
    """Keeps a checksum of the game as it hears it, and times the answers to its commands."""

    def __init__(self, socket, member):
        self.socket, self.member = socket, member
        self.checksum = None
        self.awaited = []
        self.delays = []

    async def give(self, command, sign_of_answer):
        self.awaited.append((sign_of_answer.encode(), time.perf_counter()))
        await self.socket.send(protocol.encode(command), text=True)

    def hear(self, frame):
        if self.checksum is not None:
            self.checksum = zlib.crc32(frame, self.checksum)
        elif b'"GameStarted"' in frame:
            self.checksum = 0
        if self.awaited and self.awaited[0][0] in frame:
            self.delays.append(time.perf_counter() - self.awaited.pop(0)[1])


class Company:
    """Only the spectator decodes the game. It prompts the players, which spares this process."""

    def __init__(self, number, tasks):
        self._opening = new_opening()
        self.room = room_id_for(self._opening)
        self.listeners = []
        self.script = []
        """When the spectators heard what, for the baseline to send again."""
        self.is_playing = True
        self._chance = random.Random(number)
        self._tasks = tasks

    async def gather(self, port):
        for number in range(PLAYERS + 1):
            socket = await dial(port, f"/r/{self.room}/play")
            await _ask(socket, protocol.Hello(protocol.VERSION, None if number else self._opening))
            if number < PLAYERS:
                token = (await _ask(socket, protocol.SignIn())).token
                snapshot = await _ask(socket, protocol.Join(token, "newsboy"))
            else:
                snapshot = await _ask(socket, protocol.Watch())
            self.listeners.append(listener := Listener(socket, snapshot.you))
            self._tasks.create_task(drain(socket, listener.hear if snapshot.you else self._follow))
        self.view = snapshot.view
        self._tasks.create_task(drain(await dial(port, f"/r/{self.room}/watch"), self._see))

    async def start(self):
        await self.listeners[0].give(messages.Start(), '"GameStarted"')

    def _see(self, picture):
        self.script.append((time.monotonic(), f"/r/{self.room}/watch", len(picture)))

    def _follow(self, frame):
        self.listeners[-1].hear(frame)
        self.script.append((time.monotonic(), f"/r/{self.room}/play", frame))
        for event in protocol.decode_reply(frame).events:
            events.fold(self.view, event)
            if isinstance(event, events.GameStarted | BettingOpened):
                for seat in range(PLAYERS):
                    self._tasks.create_task(self._bet(seat, self.view.table.round))
            elif isinstance(event, TurnStarted):
                self._tasks.create_task(self._decide(event.turn))

    async def _bet(self, seat, round_number):
        answer = f'"Offered","seat":{seat},'
        commands = [(messages.Offer(round_number, Chips.of(bet)), answer) for bet in CHIP_CLICKS]
        if self._chance.random() < CHAT_CHANCE:
            member = self.view.members[seat].id
            commands.append((messages.Say("Good luck, everyone"), f'"chat","member":{member},'))
        for command, sign in (*commands, (messages.Ready(round_number), answer)):
            await self._give(seat, CLICK_SECONDS, command, sign)

    async def _decide(self, turn):
        command = messages.Act(turn.prompt, basic_strategy(self.view.table))
        await self._give(turn.seat, DECISION_SECONDS, command, f'"Acted","seat":{turn.seat},')

    async def _give(self, seat, thinking, command, sign_of_answer):
        await asyncio.sleep(self._chance.uniform(*thinking))
        if self.is_playing:
            player = next(one for one in self.listeners if one.member == self.view.members[seat].id)
            await player.give(command, sign_of_answer)
