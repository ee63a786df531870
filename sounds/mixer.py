"""The game's way to make a sound. No call but `close` waits for the device or the disk."""

import atexit
import logging
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import NamedTuple

import pygame

from sounds.cues import Cue
from sounds.speaker import Speaker

VOLUME_RANGE_DB = 30
# pygame holds the GIL while it opens the device, so that is best done under a still lobby.
OPENING_DELAY = 1.0  # seconds
TOO_LATE = 0.5  # seconds after which a cue no longer matches the picture

log = logging.getLogger(__name__)


class _Play(NamedTuple):
    cue: Cue
    asked_at: float


class _SetGain(NamedTuple):
    gain: float


class _ForgetTakes:
    pass


_Request = _Play | _SetGain | _ForgetTakes


def gain_for(volume: float) -> float:
    """The amplitude for a volume of 0 to 1. Equal steps sound equal, and 0 is silence."""
    if not 0 <= volume <= 1:
        raise ValueError(f"volume must be from 0 to 1, not {volume}")
    return 10 ** ((volume - 1) * VOLUME_RANGE_DB / 20) if volume else 0.0


class Mixer:
    """Plays cues from a thread of its own, at full volume until told otherwise.

    The device opens shortly after launch, or at the first cue if that is sooner, and stays
    shut while the game is muted. With no device, everything works in silence.
    Use one Mixer at a time, and close it before `pygame.quit`.
    """

    def __init__(self) -> None:
        self._requests: SimpleQueue[_Request | None] = SimpleQueue()
        # Only the thread touches these three.
        self._gain = 1.0
        self._speaker: Speaker | None = None
        self._has_tried_device = False
        self._thread = Thread(target=self._serve, name="sounds", daemon=True)
        self._thread.start()
        atexit.register(self.close)

    def play(self, cue: Cue) -> None:
        """Sound a cue. Cues that come together share the loudness of one."""
        self._requests.put(_Play(cue, time.monotonic()))

    def set_volume(self, volume: float, muted: bool) -> None:
        """Set the volume, from 0 to 1, of sounds playing and to come."""
        gain = gain_for(volume)
        self._requests.put(_SetGain(0.0 if muted else gain))

    def forget_takes(self) -> None:
        """Give back the memory of the sounds played so far, before a long silence."""
        self._requests.put(_ForgetTakes())

    def close(self) -> None:
        """Give the device back. Later calls, to this or any method, make no sound."""
        atexit.unregister(self.close)
        self._requests.put(None)
        self._thread.join()

    def _serve(self) -> None:
        while request := self._next_request():
            try:
                if isinstance(request, _Play):
                    self._play(request)
                elif isinstance(request, _SetGain):
                    self._set_gain(request.gain)
                elif self._speaker:
                    self._speaker.forget_takes()
            except (pygame.error, OSError) as error:
                log.warning("Could not play a sound: %s", error)
        self._shut_device()

    def _next_request(self) -> _Request | None:
        if self._wants_device():
            with suppress(Empty):
                return self._requests.get(timeout=OPENING_DELAY)
            self._open_device()
        return self._requests.get()

    def _play(self, request: _Play) -> None:
        if self._wants_device():
            self._open_device()
        if self._speaker and time.monotonic() - request.asked_at < TOO_LATE:
            self._speaker.play(request.cue, request.asked_at)

    def _set_gain(self, gain: float) -> None:
        self._gain = gain
        if not gain:
            self._shut_device()
        elif self._speaker:
            self._speaker.set_gain(gain)

    def _wants_device(self) -> bool:
        return self._gain > 0 and not self._has_tried_device

    def _open_device(self) -> None:
        self._has_tried_device = True
        try:
            self._speaker = Speaker(self._gain)
        except pygame.error as error:
            log.info("Playing without sound: %s", error)

    def _shut_device(self) -> None:
        if self._speaker:
            self._speaker.close()
        self._speaker = None
        self._has_tried_device = False
