"""What the game needs of a voice."""

from typing import Protocol


class Voice(Protocol):
    """No call may block or raise."""

    @property
    def is_speaking(self) -> bool | None:
        """None if it cannot tell, as most screen readers cannot."""

    def fault(self, now: float) -> str | None:
        """Why it will say nothing more, once that is so."""

    def say(self, text: str, words_a_minute: int) -> None:
        """After whatever it is saying. A screen reader keeps its own rate."""

    def stop(self) -> None: ...

    def close(self) -> None: ...
