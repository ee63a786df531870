"""Decides what is said next, and what is no longer worth saying.

The voice is given one thing at a time, so all that waits can still be dropped or put off.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

from game.speech.pronounce import USUAL_WORDS_A_MINUTE, pronounceable, seconds_to_say
from game.speech.voice import Voice

PASSING_SECONDS = 1.0
ANSWERING_SECONDS = 0.4
"""After a key, the voice is kept free this long for whatever the key brings."""
MOST_NOTICES = 6
MOST_TRIES = 2

_STARTING_SECONDS = 0.3
"""A voice that is not speaking yet may be about to."""
_MOST_OVERRUN = 3
"""Times the guess. A voice that claims to be speaking for longer is not believed."""


class Kind(IntEnum):
    """In the order in which they get the voice."""

    NEWS = 0
    """What has just happened. It is dropped when the player moves on."""
    NOTICE = 1
    """A message, which keeps until there is time for it."""
    PASSING = 2
    """It is said at once or not at all, and news cuts it short."""


@dataclass(slots=True, eq=False)
class _Speech:
    text: str
    kind: Kind
    topic: str | None
    since: float
    """When it began to wait, and later when it began to be said."""
    tries: int = 0


class SpeechQueue:
    """While it is off, or has no voice, it takes nothing in and is never busy."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.words_a_minute = USUAL_WORDS_A_MINUTE
        self.is_on = False
        self._clock = clock
        self._open_voice: Callable[[], Voice] | None = None
        self._voice: Voice | None = None
        self._waiting: list[_Speech] = []
        self._current: _Speech | None = None
        self._seconds = math.inf
        self._hushed_at = -math.inf

    @property
    def is_busy(self) -> bool:
        return bool(self._current or self._waiting)

    @property
    def has_news(self) -> bool:
        """Whether news is being said, or waits to be."""
        return any(one and one.kind is Kind.NEWS for one in (self._current, *self._waiting))

    def use(self, open_voice: Callable[[], Voice]) -> None:
        """The voice is opened only once speech is turned on."""
        self._open_voice = open_voice

    def turn_on(self, greeting: str) -> None:
        if self.is_on or self._open_voice is None:
            return
        self._voice, self.is_on = self._voice or self._open_voice(), True
        self.interrupt(greeting)

    def turn_off(self, farewell: str) -> None:
        self._waiting.clear()
        self._cut()
        self.say(farewell)
        self.update()
        self._current, self.is_on = None, False

    def say(self, text: str, kind: Kind = Kind.NEWS, topic: str | None = None) -> None:
        """In its turn."""
        if not (self.is_on and self._voice and (text := pronounceable(text))):
            return
        if kind is Kind.NEWS and self._current and self._current.kind is Kind.PASSING:
            self._cut()
        self._waiting.append(_Speech(text, kind, topic, self._clock()))
        self._waiting.sort(key=lambda one: one.kind)
        for old in [one for one in self._waiting if one.kind is Kind.NOTICE][:-MOST_NOTICES]:
            self._waiting.remove(old)

    def interrupt(self, text: str, topic: str | None = None) -> None:
        """Ahead of all but news on the same topic. A notice that is cut short is begun again."""
        current = self._current
        if current and not (topic and current.topic == topic):
            self._cut()
            if current.kind is Kind.NOTICE and current.tries < MOST_TRIES:
                self._waiting.insert(0, current)
        self._keep(lambda one: one.kind is Kind.NOTICE or bool(topic and one.topic == topic))
        self.say(text, topic=topic)

    def hush(self) -> None:
        """The player has moved on. Only the notices that have not been begun are kept."""
        self._hushed_at = self._clock()
        self._cut()
        self._keep(lambda one: one.kind is Kind.NOTICE)

    def drop(self, topic: str) -> None:
        if self._current and self._current.topic == topic:
            self._cut()
        self._keep(lambda one: one.topic != topic)

    def update(self) -> str | None:
        """Give the voice its next words if it is free. If it has just failed, say why."""
        voice, now = self._voice, self._clock()
        if voice is None or not self.is_on:
            return None
        if fault := voice.fault(now):
            self.close()
            return fault
        if self._current and self._is_over(now - self._current.since, voice.is_speaking):
            self._current = None
        self._keep(lambda one: one.kind is not Kind.PASSING or now - one.since < PASSING_SECONDS)
        is_kept_free = now - self._hushed_at < ANSWERING_SECONDS and not self.has_news
        if self._waiting and not (self._current or is_kept_free):
            self._current = speech = self._waiting.pop(0)
            speech.since, speech.tries = now, speech.tries + 1
            self._seconds = seconds_to_say(speech.text, self.words_a_minute)
            voice.say(speech.text, self.words_a_minute)
        return None

    def close(self) -> None:
        """Turning it off and on opens a voice afresh."""
        if self._voice:
            self._voice.close()
        self._voice = self._current = None
        self._waiting.clear()

    def _is_over(self, elapsed: float, is_speaking: bool | None) -> bool:
        if is_speaking is None:
            return elapsed >= self._seconds
        return elapsed >= (_MOST_OVERRUN * self._seconds if is_speaking else _STARTING_SECONDS)

    def _cut(self) -> None:
        """The voice is stopped even if it ought to have finished, since that is only a guess."""
        self._current = None
        if self._voice and self.is_on:
            self._voice.stop()

    def _keep(self, is_wanted: Callable[[_Speech], bool]) -> None:
        self._waiting = list(filter(is_wanted, self._waiting))
