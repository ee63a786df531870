"""The operator's PIN, and the wait that follows a wrong one."""

import hmac
import logging
import math

log = logging.getLogger(__name__)

FIRST_WAIT = 2.0
LONGEST_WAIT = 300.0


class PinLock:
    """Each wrong try doubles the wait. It outlives keypads and visits, so neither resets it."""

    def __init__(self, pin: str) -> None:
        self._pin = pin
        self._next_wait = FIRST_WAIT
        self._shut_until = -math.inf

    def seconds_to_wait(self, now: float) -> int:
        return math.ceil(max(0.0, self._shut_until - now))

    def opens(self, digits: str, now: float) -> bool:
        """During a wait, even the right PIN is refused."""
        if self.seconds_to_wait(now):
            return False
        if hmac.compare_digest(digits, self._pin):
            return True
        log.warning("A wrong PIN was entered. The keypad is shut for %d s.", self._next_wait)
        self._shut_until = now + self._next_wait
        self._next_wait = min(2 * self._next_wait, LONGEST_WAIT)
        return False
