"""The main loop: events in, time passes, and a frame goes out only if something changed."""

import signal
import time
from collections.abc import Callable, Iterable

import pygame

from game.shell.attention import Attention
from game.shell.budget import FrameBudget, shorten_thread_turns
from game.shell.devices import Devices
from game.shell.inputs import Device, Input, Press
from game.shell.memory import return_memory
from game.shell.presenter import Presenter
from game.shell.scene import SceneStack
from game.shell.window import Window

FRAME_RATE = 60
DOZES_AFTER = 2.0
DOZING_FRAME_GAP = 0.1
DOZING_POLL_RATE = 45
"""Looking for input is most of what a still screen costs. A key is still shown in two frames."""
LONGEST_FRAME = 0.5
TIDIES_AFTER = 0.03
"""Seconds of stillness after a change of screen, when what the last one held is given back."""
FULLSCREEN_KEY = "f11"

_CLOSE_EVENTS = (pygame.QUIT, pygame.WINDOWCLOSE)
_EXPOSE_EVENTS = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED)


def is_frame_due(still_for: float, since_last_frame: float) -> bool:
    """A screen that has long been still is updated less often. Input is always seen at once."""
    return still_for < DOZES_AFTER or since_last_frame >= DOZING_FRAME_GAP


class App:
    """Owns the scene stack, and runs it in a window. Times are seconds on a monotonic clock.

    Whoever runs the game unattended can set these:

    - `closable`: False refuses the window's close button. Signals and `quit` still work.
    - `on_close`: what that button does, in place of `quit`.
    - `input_filter`: sees every input first, and returns False to swallow it.
    - `on_frame`: called with the time, once a frame, before the scenes are updated.
    - `on_error`: given any exception that a frame raises, instead of the loop ending.
    """

    def __init__(self, window: Window) -> None:
        self.window = window
        self.stack = SceneStack(window.surface.size)
        self.presenter = Presenter(window, self.stack)
        self.devices = Devices()
        self.budget = FrameBudget()
        self._attention = Attention()
        self._is_stalled = self._keeps_awake = False
        self.now = 0.0
        self.running = True
        self.closable = True
        self.on_close: Callable[[], None] = self.quit
        self.input_filter: Callable[[Input], bool] | None = None
        self.on_frame: Callable[[float], None] | None = None
        self.on_error: Callable[[Exception], None] | None = None

    @property
    def device(self) -> Device:
        """The device that the player used last."""
        return self.devices.last_used

    @property
    def is_attended(self) -> bool:
        """False while minimised, or while another program has the focus over a full screen.

        A plain window without the focus is still in sight, and a kiosk plays to nobody.
        It is also False for the time that a stalled loop has missed.
        """
        if self._is_stalled:
            return False
        if self.window.mode_locked:
            return True
        is_behind = self.window.fullscreen and not self._attention.has_focus
        return not (self._attention.is_minimised or is_behind)

    def quit(self) -> None:
        self.running = False

    def keep_frames_short(self) -> None:
        """For frames that are shown by the real clock."""
        self.budget.turn_on()
        shorten_thread_turns()

    def frame(self, now: float, events: Iterable[pygame.Event] = ()) -> bool:
        """One step of the loop. Says whether it put a new picture on the window."""
        self.now = now
        self.budget.begin_frame()
        try:
            for event in events:
                self._take(event)
            if repeat := self.devices.repeated(now):
                self._deliver(repeat)
            if self.on_frame:
                self.on_frame(now)
            for scene in self.stack:
                scene.update(now)
            self._tell_desktop()
            has_drawn = self.presenter.show(now)
            self.budget.end_frame(has_drawn)
            for scene in self.stack:
                scene.after_frame(has_drawn)
            return has_drawn
        except Exception as error:
            if self.on_error is None:
                raise
            self.presenter.expose()
            self.on_error(error)
            return False

    def catch_up(self, now: float, events: Iterable[pygame.Event] = ()) -> bool:
        """A frame by the real clock, which goes on through sleep or a held title bar.

        Whatever pauses for an absent player is paused as of the start of such a gap.
        """
        if now - self.now > LONGEST_FRAME:
            self._is_stalled = True
            try:
                # A little time does pass, or a very slow machine would never get anywhere.
                self.frame(self.now + DOZING_FRAME_GAP)
            finally:
                self._is_stalled = False
        return self.frame(now, events)

    def run(self) -> int:
        """Run until told to quit or the last scene goes, close every scene, and return 0.

        The clock goes on from `now`, so scenes made beforehand see no jump in time.
        """
        handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}

        def stop(number: int, _: object) -> None:
            self.quit()
            if number == signal.SIGTERM:
                # A launcher may signal a whole group, whose leader then passes the signal on.
                # The second one must not cut the ending short.
                handlers[signal.SIGTERM] = signal.SIG_IGN

        for number in handlers:
            signal.signal(number, stop)
        self.keep_frames_short()
        clock = pygame.Clock()
        origin = time.monotonic() - self.now
        busy_at, tidied = self.now, self.stack.revision
        try:
            while self.running and self.stack:
                now, events = time.monotonic() - origin, pygame.event.get()
                if events or is_frame_due(now - busy_at, now - self.now):
                    has_drawn = self.catch_up(now, events)
                    busy_at = now if has_drawn or events else busy_at
                if tidied != self.stack.revision and now - busy_at >= TIDIES_AFTER:
                    tidied = self.stack.revision
                    return_memory()
                clock.tick(FRAME_RATE if now - busy_at < DOZES_AFTER else DOZING_POLL_RATE)
        finally:
            self.stack.clear()
            for number, handler in handlers.items():
                signal.signal(number, handler)
        return 0

    def _tell_desktop(self) -> None:
        if self.window.mode_locked:  # a kiosk has no taskbar, and is always awake
            return
        keeps_awake = any(scene.keeps_awake for scene in self.stack)
        if keeps_awake != self._keeps_awake:
            self._keeps_awake = keeps_awake
            self.window.keep_awake(keeps_awake)
        scenes = self.stack if self._attention.is_elsewhere else ()
        self.window.summon(next((scene.summons for scene in scenes if scene.summons), None))

    def _take(self, event: pygame.Event) -> None:
        self._attention.notice(event)
        if event.type in _CLOSE_EVENTS:
            if self.closable:
                self.on_close()
        elif event.type in _EXPOSE_EVENTS:
            self.presenter.expose()
        elif event.type == pygame.WINDOWDISPLAYCHANGED:
            self.window.suit_display()
        else:
            device = self.device
            for given in self.devices.read(event, self.now, self.window.size, self.stack.size):
                self._deliver(given)
            if self.device is not device:
                for scene in self.stack:
                    scene.invalidate()  # button hints and the focus ring follow the device

    def _deliver(self, given: Input) -> None:
        if self.input_filter and not self.input_filter(given):
            return
        if isinstance(given, Press) and given.key == FULLSCREEN_KEY:
            self.window.set_fullscreen(not self.window.fullscreen)
        elif scene := self.stack.top:
            scene.receive(given)
