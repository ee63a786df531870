"""The room that phones join: it is opened, watched and replaced with nobody to look after it."""

from __future__ import annotations

import logging
import math
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from msgspec import structs

from game.net.links import Link, new_opening, room_id_for
from game.room.events import Event, Spoke
from game.room.members import Line, LineKind
from game.room.messages import Message, SetFormat, Snapshot, Update
from game.store.sign_ins import SignIns
from game.store.store import Store
from rules.formats import Clocks
from scenes.kiosk.cabinet import PhoneInvitation
from scenes.online.local_relay import LocalRelay
from scenes.online.visit import Visit

log = logging.getLogger(__name__)

PHONE_ROUNDS = 5
"""With several people to wait for, that is about as long as the kiosk's own game."""
RETRY_SECONDS = 15.0
SILENCE_SECONDS = 20.0
"""For this long, the relay may be out of reach or every phone away."""
RENEWAL_SECONDS = 600.0
"""An unused room is replaced, which follows a change of network and ends old links."""
OFFLINE_RENEWAL_SECONDS = 60.0


class ChatlessVisit(Visit):
    """What a stranger types is dropped as it arrives, so that no screen could show it."""

    def _receive(self, time: float) -> list[Message]:
        messages = super()._receive(time)
        for message in messages:
            if isinstance(message, Snapshot):
                message.view.lines = [line for line in message.view.lines if not _is_typed(line)]
        return [
            structs.replace(one, events=list(filter(_may_show, one.events)))
            if isinstance(one, Update)
            else one
            for one in messages
        ]


def _is_typed(line: Line) -> bool:
    return line.kind is LineKind.CHAT


def _may_show(event: Event) -> bool:
    return not (isinstance(event, Spoke) and _is_typed(event.line))


def _stop(relay: Future[LocalRelay]) -> None:
    if relay.exception() is None:
        relay.result().close()


class PhoneRoom:
    """Each room has a relay of its own, so nothing that its guests did outlasts it."""

    def __init__(self, start_relay: Callable[[], LocalRelay]) -> None:
        self.channel: ChatlessVisit | None = None
        self._start_relay = start_relay
        self._store = Store(None)
        # One thread, so that a relay has let go of its port before the next one asks for it.
        self._worker = ThreadPoolExecutor(1, "phone room")
        self._relay: Future[LocalRelay] | None = None
        self._opens_at = -math.inf
        self._opened_at = self._well_at = 0.0
        self._has_asked_format = False
        self._trouble = ""

    @property
    def invitation(self) -> PhoneInvitation | None:
        channel = self.channel
        if channel is None or channel.status or not self._has_format:
            return None
        return PhoneInvitation(str(channel.invitation), channel.address_to_type, channel.is_shared)

    @property
    def has_company(self) -> bool:
        view = self.channel and self.channel.view
        return bool(view and self._has_format and any(one.is_present for one in view.players))

    def keep_open(self, now: float) -> None:
        """Call it every frame while the room is on offer, but not on the screen."""
        if (channel := self.channel) is None:
            self._open(now)
            return
        channel.poll(now)
        if channel.view and not self._has_asked_format:
            self._has_asked_format = True
            channel.send(SetFormat(PHONE_ROUNDS, Clocks.USUAL), now)
        if self.invitation:
            self._well_at = now
        if channel.ended or now - self._well_at >= SILENCE_SECONDS:
            self._fail(channel.ended or "The relay does not answer.", now)
        elif self._is_stale(channel, now):
            self.shut()

    def is_alive(self, now: float) -> bool:
        """Call it every frame while the room is on the screen, which polls it."""
        if self.channel is None or self.channel.ended:
            return False
        if self.has_company and not self.channel.status:
            self._well_at = now
        return now - self._well_at < SILENCE_SECONDS

    def shut(self) -> None:
        """End the room and close the port."""
        channel, relay, self.channel, self._relay = self.channel, self._relay, None, None
        if relay:
            self._worker.submit(_stop, relay)
        if channel:
            channel.close()

    def close(self) -> None:
        self.shut()
        self._worker.shutdown()
        self._store.close()

    def seat_spectator(self, visit: Visit) -> None:
        """A shared screen takes no seat."""

    def explain_ending(self, visit: Visit) -> None:
        """Nobody is there to read it, and `is_alive` ends the room."""

    @property
    def _has_format(self) -> bool:
        view = self.channel and self.channel.view
        return bool(view and view.rules.round_limit == PHONE_ROUNDS)

    def _is_stale(self, channel: Visit, now: float) -> bool:
        """Whoever has just scanned the code is given time to sit down."""
        life = RENEWAL_SECONDS if channel.is_shared else OFFLINE_RENEWAL_SECONDS
        is_watched = channel.view is not None and channel.view.spectators > 0
        return not self.has_company and now - self._opened_at >= life * (1 + is_watched)

    def _open(self, now: float) -> None:
        if self._relay is None:
            if now >= self._opens_at:
                self._relay = self._worker.submit(self._start_relay)
        elif self._relay.done():
            if error := self._relay.exception():
                self._fail(str(error), now)
                return
            relay, opening = self._relay.result(), new_opening()
            self.channel = ChatlessVisit(
                self,
                Link(relay.address, room_id_for(opening)),
                self._store,
                SignIns(self._store),
                opening=opening,
                local_relay=relay,
                is_screen=True,
            )
            self._opened_at = self._well_at = now
            self._has_asked_format = False

    def _fail(self, trouble: str, now: float) -> None:
        if trouble != self._trouble:
            log.warning("Phones cannot join, and the kiosk will keep trying: %s", trouble)
        self._trouble, self._opens_at = trouble, now + RETRY_SECONDS
        self.shut()
