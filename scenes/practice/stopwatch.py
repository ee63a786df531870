"""Times a player only while they can see what they are being timed on."""

from scenes.screen import Screen


class Stopwatch:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._last: float | None = None
        self.seconds = 0.0

    def update(self, is_running: bool) -> None:
        """Call it every frame, and at the moments when it starts or stops."""
        screen = self._screen
        if self._last is not None and self._is_watched:
            self.seconds += screen.now - self._last
        self._last = screen.now if is_running and self._is_watched else None

    @property
    def _is_watched(self) -> bool:
        """A listener is not timed while the question is being read."""
        services = self._screen.services
        return not (self._screen.covered or services.speech.has_news) and services.app.is_attended
