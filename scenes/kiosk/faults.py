"""What a kiosk does about errors: log each kind sparingly, and rest longer while they recur."""

import logging
import math
import traceback
from collections import Counter

from scenes.screen import Screen
from sprites.backdrops import room_backdrop
from sprites.canvas import Canvas
from sprites.logo import logo_stacked
from sprites.look import GRID_WIDTH
from sprites.text import SPEECH

log = logging.getLogger(__name__)

FIRST_PAUSE = 1.0
LONGEST_PAUSE = 30.0
HEALTHY_SECONDS = 60.0
"""Running for this long after a pause makes the next error a first one again."""


class Faults:
    def __init__(self) -> None:
        self._counts: Counter[tuple[type, str, int]] = Counter()
        self._pause = 0.0
        self._resumed_at = -math.inf

    def note(self, error: Exception) -> None:
        """Log an error in full the first time, and in a line the 10th, the 100th and so on."""
        places = [
            (frame.f_code.co_filename, line)
            for frame, line in traceback.walk_tb(error.__traceback__)
        ]
        kind = type(error), *(places[-1] if places else ("", 0))
        self._counts[kind] += 1
        count = self._counts[kind]
        if count == 1:
            log.error("An error stopped a scene, so the attract loop starts again", exc_info=error)
        elif math.log10(count).is_integer():
            log.error("%s at %s:%d has now happened %d times", kind[0].__name__, *kind[1:], count)

    def pause_after(self, now: float) -> float:
        """How long to wait before trying again: not at all, unless the last try soon failed."""
        if now - self._resumed_at >= HEALTHY_SECONDS:
            self._pause = 0.0
        else:
            self._pause = min(max(2 * self._pause, FIRST_PAUSE), LONGEST_PAUSE)
        self._resumed_at = now + self._pause
        return self._pause


class Interval(Screen):
    """Stands in for the attract loop during a pause."""

    def paint(self, canvas: Canvas) -> None:
        middle = GRID_WIDTH / 2
        canvas.fill_window(room_backdrop(self.look))
        canvas.put(logo_stacked(self.look), middle, 460)
        canvas.text(
            "The table will open again shortly.", middle, 680, SPEECH.sized(44), None, "center"
        )
