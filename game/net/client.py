"""A line to one room, kept up by a thread of its own. No method waits for the network."""

import asyncio
import random
import threading
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple, NoReturn, TypeVar

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from game.net import protocol
from game.net.links import Link
from game.net.protocol import (
    Cause,
    CodeSent,
    Feature,
    Greeting,
    Missed,
    Rejected,
    RejectedError,
    Reply,
    Reported,
    RequestCode,
    SignedIn,
    SubmitCode,
)
from game.net.sockets import open_socket
from game.net.soundness import SoundnessCheck
from game.room.messages import Refusal, Snapshot, Update

T = TypeVar("T")

MAX_UNREAD = 2000
"""Past this, reading waits for the game to catch up."""
FEATURES = (Feature.REMATCH, Feature.FORMATS)
"""Those that a relay must know this client to have."""
NO_SCREENS = "This relay cannot serve a shared screen. It needs updating."


@dataclass(frozen=True)
class Patience:
    """How long the client waits, in seconds."""

    before_ping: float = 2.0
    for_pong: float = 3.0
    for_answer: float = 30.0
    """At the door, where the relay may have to send an email first."""
    first_retry: float = 0.25
    longest_retry: float = 3.0
    """Well within a decision's clock, which starts afresh when a relay restarts."""
    before_giving_up: float = 600.0


@dataclass
class ClientPlan:
    """What a client is to do. Once it has started, only its thread touches this."""

    link: Link
    avatar: str | None
    """None to watch."""
    tokens: dict[str, str]
    """By relay id, and only those issued from the link's address."""
    opening: str | None = None
    email_step: RequestCode | SubmitCode | None = None
    is_return: bool = False
    """Whether an earlier client was in the room, so that the address is known to be right."""
    is_screen: bool = False
    name: str | None = None
    """The one that this device last had, to ask a new relay for."""
    game: int | None = None
    """The game in this room whose end the player has yet to see."""


class Dropped:
    """The line is down, and the client is trying again."""


class SignInSpared:
    """No email address was asked for, since a newcomer would get no seat."""


class Credential(NamedTuple):
    """The token in use, to be kept."""

    relay: str
    token: str


News = Reply | Dropped | SignInSpared | Credential
"""A Rejected is the last."""


class Client:
    def __init__(self, errand: ClientPlan, patience: Patience) -> None:
        self._plan = errand
        self._patience = patience
        self._news: deque[tuple[News, float]] = deque()
        # Windows' usual loop would take over the signal wake-ups of the thread that made it.
        self._loop = asyncio.SelectorEventLoop()
        self._task = self._loop.create_task(self._run())
        self._outbox: asyncio.Queue[bytes | None] | None = None
        """Each connection has its own, so nothing given to one is sent on the next."""
        self._entered_at: float | None = None
        self._heard_at = 0.0
        self._has_hung_up = False
        threading.Thread(target=self._live, name="relay client", daemon=True).start()

    def take(self) -> tuple[News, float] | None:
        """The oldest news not yet taken, and its age in seconds."""
        if not self._news:
            return None
        news, when = self._news.popleft()
        return news, time.monotonic() - when

    def send(self, frame: bytes) -> bool:
        """False if the line is down."""
        if (outbox := self._outbox) is None:
            return False
        try:
            self._loop.call_soon_threadsafe(outbox.put_nowait, frame)
        except RuntimeError:
            return False
        return True

    def close(self) -> None:
        """Hang up, once what was already given to `send` has gone."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._hang_up)

    def _hang_up(self) -> None:
        self._has_hung_up = True
        if self._outbox is None:
            self._task.cancel()
        else:
            self._outbox.put_nowait(None)
            self._loop.call_later(self._patience.for_pong, self._task.cancel)

    def _live(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            try:
                runner.get_loop().run_until_complete(self._task)
            except asyncio.CancelledError:
                pass
            except Exception:
                self._tell(RejectedError(Cause.UNREACHABLE).frame)
                raise

    def _tell(self, news: News) -> None:
        self._news.append((news, time.monotonic()))

    async def _run(self) -> None:
        """Only a line that has been up is dialled again: a wrong address is told at once."""
        patience = self._patience
        delay = patience.first_retry
        dropped_at = time.monotonic() if self._plan.is_return else None
        while True:
            self._entered_at = None
            try:
                await self._visit()
            except RejectedError as error:
                ending = error.frame
            if self._has_hung_up:
                return None
            now = time.monotonic()
            if self._entered_at is not None:
                dropped_at = now
                # A line that drops as soon as it is up earns no fresh haste.
                if now - self._entered_at > patience.first_retry:
                    delay = patience.first_retry
            is_patient = dropped_at is not None and now - dropped_at < patience.before_giving_up
            if not (is_patient and ending.cause.may_pass):
                return self._tell(ending)
            self._tell(Dropped())
            # Scattered, so that a restarted relay is not met by everyone at once.
            await asyncio.sleep(delay * random.uniform(0.5, 1.0))
            delay = min(patience.longest_retry, 2 * delay)

    async def _visit(self) -> NoReturn:
        """One connection, which ends in a RejectedError."""
        socket = await open_socket(self._plan.link)
        self._heard_at = time.monotonic()
        watchdog = asyncio.create_task(self._watch_line(socket))
        try:
            async with asyncio.timeout(self._patience.for_answer):
                snapshot = await self._enter(socket)
            await self._stay(socket, snapshot)
        except (ConnectionClosed, TimeoutError):
            raise RejectedError(Cause.UNREACHABLE) from None
        finally:
            self._outbox = None
            watchdog.cancel()
            socket.transport.abort()

    async def _enter(self, socket: ClientConnection) -> Snapshot:
        plan = self._plan
        hello = protocol.Hello(protocol.VERSION, plan.opening, FEATURES)
        greeting = await self._ask(socket, hello, Greeting)
        if greeting.version != protocol.VERSION:
            raise RejectedError(Cause.VERSION)
        self._tell(greeting)
        if plan.is_screen and Feature.SCREEN not in greeting.features:
            raise RejectedError(Cause.VERSION, NO_SCREENS)
        if plan.avatar is None and not plan.is_screen:
            return await self._ask(socket, protocol.Watch(), Snapshot)
        if greeting.relay in plan.tokens and plan.email_step is None:
            answer = await self._use_token(socket, greeting.relay)
            # A Refusal means that the relay no longer knows the token.
            if not isinstance(answer, Refusal):
                return _expect(answer, Snapshot)
        plan.tokens[greeting.relay] = await self._sign_in(socket, greeting)
        return _expect(await self._use_token(socket, greeting.relay), Snapshot)

    async def _use_token(self, socket: ClientConnection, relay: str) -> object:
        plan, token = self._plan, self._plan.tokens[relay]
        self._tell(Credential(relay, token))
        if plan.is_screen or plan.avatar is None:
            return await self._ask(socket, protocol.Present(token), object)
        answer = await self._ask(socket, protocol.Join(token, plan.avatar, plan.game), object)
        if not isinstance(answer, Missed):
            return answer
        SoundnessCheck().admit(Snapshot(answer.view, answer.you))
        if not answer.view.is_over:
            raise RejectedError(Cause.MALFORMED)
        plan.game = None
        self._tell(answer)
        return await self._hear(socket)

    async def _sign_in(self, socket: ClientConnection, greeting: Greeting) -> str:
        step, self._plan.email_step = self._plan.email_step, None
        if greeting.sign_in == "device":
            return (await self._ask(socket, protocol.SignIn(self._plan.name), SignedIn)).token
        if isinstance(step, SubmitCode):
            return (await self._ask(socket, step, SignedIn)).token
        if step is None and greeting.no_seat and not self._plan.is_screen:
            self._tell(SignInSpared())
            raise RejectedError(greeting.no_seat)
        if step is None:
            raise RejectedError(Cause.SIGN_IN_NEEDED, "This relay signs players in by email.")
        self._tell(await self._ask(socket, step, CodeSent))
        raise RejectedError(Cause.CODE_NEEDED)

    async def _stay(self, socket: ClientConnection, snapshot: Snapshot) -> NoReturn:
        check = SoundnessCheck()
        check.admit(snapshot)
        self._plan.opening = None
        self._entered_at = time.monotonic()
        self._outbox = asyncio.Queue()
        writer = asyncio.create_task(_write(socket, self._outbox))
        self._tell(snapshot)
        try:
            while True:
                self._plan.game = check.unfinished_game
                reply = await self._hear(socket)
                if isinstance(reply, Update):
                    check.admit(reply)
                elif not isinstance(reply, Refusal | Reported):
                    raise RejectedError(Cause.MALFORMED)
                self._tell(reply)
                while len(self._news) > MAX_UNREAD:
                    await asyncio.sleep(self._patience.first_retry)
        finally:
            writer.cancel()

    async def _ask(
        self, socket: ClientConnection, frame: protocol.Hello | protocol.Entrance, answer: type[T]
    ) -> T:
        # If the relay has already closed, its reason is still waiting to be read.
        with suppress(ConnectionClosed):
            await socket.send(protocol.encode(frame), text=True)
        return _expect(await self._hear(socket), answer)

    async def _hear(self, socket: ClientConnection) -> Reply:
        data = await socket.recv(decode=False)
        self._heard_at = time.monotonic()
        try:
            reply = protocol.decode_reply(data)
        except protocol.MalformedError:
            raise RejectedError(Cause.MALFORMED) from None
        if isinstance(reply, Rejected):
            raise RejectedError(reply.cause, reply.reason)
        return reply

    async def _watch_line(self, socket: ClientConnection) -> None:
        """Ping only a silent relay: a busy room is its own proof of life."""
        patience = self._patience
        with suppress(ConnectionClosed, TimeoutError):
            while True:
                silence = time.monotonic() - self._heard_at
                if silence < patience.before_ping:
                    await asyncio.sleep(patience.before_ping - silence)
                    continue
                async with asyncio.timeout(patience.for_pong):
                    await (await socket.ping())
                self._heard_at = time.monotonic()
        socket.transport.abort()


async def _write(socket: ClientConnection, outbox: asyncio.Queue[bytes | None]) -> None:
    with suppress(ConnectionClosed):
        while (frame := await outbox.get()) is not None:
            await socket.send(frame, text=True)
        await socket.close()


def _expect(reply: object, kind: type[T]) -> T:
    if not isinstance(reply, kind):
        raise RejectedError(Cause.MALFORMED)
    return reply


Errand = ClientPlan
