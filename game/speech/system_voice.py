"""The player's screen reader, or else the system's voice, through the Prism library.

Every call to the library is made on one thread, since a voice may hang or take seconds to start.
"""

from __future__ import annotations

import logging
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

from game.speech.pronounce import USUAL_WORDS_A_MINUTE

if TYPE_CHECKING:
    from prism import Backend, Context

log = logging.getLogger(__name__)

NO_LIBRARY = "its library, prismatoid, cannot be loaded on this computer"
NO_VOICE = "no screen reader or system voice answers"
HUNG = "the voice has stopped answering"
PATIENCE_SECONDS = 10.0

_POLL_SECONDS = 0.03
_CLOSING_SECONDS = 0.3
_USUAL_RATE = 0.5
"""Prism's rates run from 0 to 1."""
_WORDS_A_MINUTE_IN_RATE = 550

_Order = tuple[str, int] | None
"""Something to say, with its rate; or None, to stop."""


def best_backend() -> Backend:
    return _context().create_best()


@cache
def _context() -> Context:
    """It has to outlive its backends."""
    import prism  # only a listener needs it, and it may not be installed

    return prism.Context()


class SystemVoice:
    def __init__(self, open_backend: Callable[[], Backend] = best_backend) -> None:
        self._open_backend = open_backend
        self._orders: deque[_Order] = deque()
        self._wake = threading.Event()
        self._is_closed = False
        self._fault: str | None = None
        self._is_speaking: bool | None = None
        self._words_a_minute = USUAL_WORDS_A_MINUTE
        self._call: object | None = object()
        """Stands for the call to the library that is under way."""
        self._watched: tuple[object, float] = None, 0.0
        self._thread = threading.Thread(target=self._run, name="voice", daemon=True)
        self._thread.start()

    @property
    def is_speaking(self) -> bool | None:
        return None if self._orders else self._is_speaking

    def fault(self, now: float) -> str | None:
        call = self._call
        if call is not self._watched[0]:
            self._watched = call, now
        elif call and now - self._watched[1] > PATIENCE_SECONDS:
            self._fault = self._fault or HUNG
        return self._fault

    def say(self, text: str, words_a_minute: int) -> None:
        self._order((text, words_a_minute))

    def stop(self) -> None:
        self._orders.clear()
        self._order(None)

    def close(self) -> None:
        self.stop()
        self._is_closed = True
        self._wake.set()
        if not self._fault:
            self._thread.join(_CLOSING_SECONDS)

    def _order(self, order: _Order) -> None:
        self._is_speaking = None
        self._orders.append(order)
        self._wake.set()

    def _run(self) -> None:
        try:
            self._serve()
        except (ImportError, OSError) as error:
            log.warning("Speech cannot load its library: %s", error)
            self._fault = NO_LIBRARY
        except Exception as error:
            log.warning("Speech has no voice: %r", error)
            self._fault = NO_VOICE

    def _serve(self) -> None:
        backend = self._open_backend()
        is_watching = False
        while not (self._fault or (self._is_closed and not self._orders)):
            self._call = None
            self._wake.wait(_POLL_SECONDS if is_watching else None)
            self._wake.clear()
            for order in self._take_orders():
                self._call = object()
                backend = self._obey_or_reopen(backend, order)
                is_watching = backend.features.supports_is_speaking
            if is_watching:
                self._call = object()
                self._is_speaking = is_watching = backend.speaking

    def _take_orders(self) -> Iterator[_Order]:
        """One at a time, since `stop` may withdraw the rest."""
        with suppress(IndexError):
            while True:
                yield self._orders.popleft()

    def _obey_or_reopen(self, backend: Backend, order: _Order) -> Backend:
        """A screen reader may have been closed or started again, so it gets a second try."""
        try:
            self._obey(backend, order)
        except Exception as error:
            log.info("The voice failed, and is opened again: %r", error)
            backend, self._words_a_minute = self._open_backend(), USUAL_WORDS_A_MINUTE
            self._obey(backend, order)
        return backend

    def _obey(self, backend: Backend, order: _Order) -> None:
        features = backend.features
        if order is None:
            if features.supports_stop:
                backend.stop()
            return
        text, words_a_minute = order
        if words_a_minute != self._words_a_minute and features.supports_set_rate:
            self._words_a_minute = words_a_minute
            faster = (words_a_minute - USUAL_WORDS_A_MINUTE) / _WORDS_A_MINUTE_IN_RATE
            backend.rate = _USUAL_RATE + faster
        # Output goes to a braille display as well.
        (backend.output if features.supports_output else backend.speak)(text)
