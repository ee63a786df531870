"""Runs the game unattended: it sees every input first, and decides when a visit starts and ends."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.shell.app import App
from game.shell.inputs import Device, Input, Pointer, PointerPhase, Press, Scroll
from game.shell.scene import Scene
from game.speech.keys import Ask
from game.store.kiosk_settings import KioskSettings
from scenes.kiosk.buttons import EveryButton, is_operator_chord
from scenes.kiosk.cabinet import Cabinet
from scenes.kiosk.faults import Faults, Interval
from scenes.kiosk.keypad import Keypad
from scenes.kiosk.memory import preload, steady_the_heap
from scenes.kiosk.operator import CornerHold, OperatorPanel
from scenes.kiosk.pin_lock import PinLock
from scenes.kiosk.results import VisitResults
from scenes.kiosk.router import KioskRouter
from scenes.kiosk.still_there import ASKING_SECONDS, StillThere
from scenes.kiosk.welcome import Welcome
from scenes.navigator import Place
from scenes.online.local_relay import LocalRelay
from sounds.mixer import Mixer

if TYPE_CHECKING:
    from scenes.kiosk.phone_room import PhoneRoom

POINTER_SECONDS = 3.0
RESULTS_IDLE_SECONDS = 25
"""Most people walk away from their results, and the next should not find them there."""
WAKING_SECONDS = 0.35
"""The second half of a double tap is still part of the press that woke the screen."""


class Kiosk:
    """`overrides` are preferences from flags, and win over the operator's file."""

    def __init__(
        self,
        app: App,
        mixer: Mixer,
        settings: KioskSettings,
        overrides: dict[str, object],
        seed: int | None,
        cabinet: Cabinet | None = None,
        start_relay: Callable[[], LocalRelay] | None = None,
    ) -> None:
        house = {"theme": settings.theme, "volume": settings.volume, **overrides}
        self.router = KioskRouter(app, mixer, house, seed, cabinet)
        self.phones: PhoneRoom | None = None
        if settings.phones and start_relay:
            from scenes.kiosk import phone_room  # no other kiosk loads network code

            self.phones = phone_room.PhoneRoom(start_relay)
        self._corner = CornerHold()
        self.has_visitor = False
        self._app = app
        self._idle_seconds = settings.idle_seconds
        self._lock = PinLock(settings.pin) if settings.pin else None
        self._faults = Faults()
        self._resumes_at: float | None = None
        self._last_input_at = self._woken_at = self._left_at = self._results_at = -math.inf
        self._waking_key_is_held = False
        self._pointer_until = -math.inf
        self._shows_pointer = True

    def open(self) -> None:
        """Lock the window. The attract loop starts with the first frame."""
        app = self._app
        steady_the_heap()
        self.router.services.worker.submit(preload)
        app.closable = False
        app.window.mode_locked = True
        app.window.keep_awake(True)
        app.devices = EveryButton()
        app.input_filter, app.on_frame, app.on_error = self._admits, self._watch, self._recover
        self._resumes_at = app.now
        app.stack.reset(Scene())

    def close(self) -> None:
        app = self._app
        app.input_filter = app.on_frame = app.on_error = None
        app.window.keep_awake(False)
        app.window.show_pointer(True)
        self.router.close()
        if self.phones:
            self.phones.close()
        self.router.cabinet.book.close()

    def _admits(self, given: Input) -> bool:
        app = self._app
        if isinstance(given, Press) and given.repeat:
            # A jammed key is not a visitor.
            return not (self._waking_key_is_held or self._is_waiting())
        if isinstance(given, Pointer):
            self._corner.follow(given, app.stack.size, app.now)
            if given.phase is PointerPhase.GONE:
                return True
        self._pointer_until = app.now + POINTER_SECONDS if app.device is Device.MOUSE else -math.inf
        if is_operator_chord(given):
            self._let_operator_out()
            return False
        if self._is_waiting():
            if not _is_deliberate(given) or app.now < self._left_at + WAKING_SECONDS:
                return False
            self._wake()
        self._last_input_at = app.now
        if isinstance(given, Press) and given.key == Ask.SWITCH:
            return True  # whoever needs it cannot see that it has only woken the screen
        is_waking = app.now < self._woken_at + WAKING_SECONDS
        if isinstance(given, Press):
            self._waking_key_is_held = is_waking
        return not is_waking or isinstance(app.stack.top, Keypad)

    def _is_waiting(self) -> bool:
        return not self.has_visitor or isinstance(self._app.stack.top, StillThere)

    def _wake(self) -> None:
        self._woken_at = self._app.now
        if self.has_visitor:
            self._app.stack.pop()
        else:
            self._resumes_at = None
            self.has_visitor = True
            self.router.go(Place.LOBBY)

    def _let_operator_out(self) -> None:
        app = self._app
        if self._lock is None:
            app.quit()  # before anything that could fail, so that a faulty kiosk can be left
            return
        self._ask_for_pin(Keypad(self.router.services, self._lock, app.quit))

    def _ask_for_pin(self, keypad: Keypad) -> None:
        app = self._app
        if self._is_waiting():
            self._wake()
        self._last_input_at = app.now
        if not isinstance(app.stack.top, Keypad):
            app.stack.push(keypad)

    def _open_panel(self) -> None:
        router, stack = self.router, self._app.stack
        stack.pop()
        stack.push(OperatorPanel(router.services, router.cabinet, self._app.quit))

    def _watch(self, now: float) -> None:
        stack = self._app.stack
        if self._shows_pointer != (now < self._pointer_until):
            self._shows_pointer = not self._shows_pointer
            self._app.window.show_pointer(self._shows_pointer)
        if self._corner.take(now) and self._lock and not self._has_operator():
            purpose = "Enter it to see visits, or to close"
            self._ask_for_pin(Keypad(self.router.services, self._lock, self._open_panel, purpose))
        if self.phones and self._resumes_at is None:
            self._watch_phones(self.phones, now)
        if self.router.is_done or (self._resumes_at is not None and now >= self._resumes_at):
            self._attract()
        elif self.has_visitor and not (self._has_operator() or self._shows_phones()):
            asks_at = self._asks_at(now)
            question = stack.top
            if isinstance(question, StillThere):
                if now >= question.ends_at:
                    self._attract()
            elif now >= asks_at:
                stack.push(StillThere(self.router.services, now + ASKING_SECONDS))

    def _asks_at(self, now: float) -> float:
        asks_at = self._last_input_at + self._idle_seconds
        if not isinstance(self._app.stack.top, VisitResults):
            self._results_at = now
            return asks_at
        return min(asks_at, max(self._results_at, self._last_input_at) + RESULTS_IDLE_SECONDS)

    def _has_operator(self) -> bool:
        return any(isinstance(scene, Keypad | OperatorPanel) for scene in self._app.stack)

    def _shows_phones(self) -> bool:
        return self.router.channel is not None and self.router.channel.is_screen

    def _watch_phones(self, phones: PhoneRoom, now: float) -> None:
        """The screen goes to whoever starts first. The port is shut while the cabinet has it."""
        router = self.router
        if self._shows_phones():
            if not phones.is_alive(now):
                router.done()
        elif self.has_visitor and router.channel:
            phones.shut()
        else:
            phones.keep_open(now)
            is_free = not self.has_visitor or isinstance(self._app.stack.top, Welcome)
            if phones.channel and phones.has_company and is_free:
                router.forget_visitor()
                self.has_visitor = True
                router.enter_room(phones.channel)
        router.cabinet.invitation = phones.invitation

    def _attract(self) -> None:
        if self.phones and self._shows_phones():
            self.phones.shut()
        if self.router.is_done:
            self._left_at = self._app.now
        self._resumes_at = None
        self.has_visitor = False
        self.router.forget_visitor()
        self.router.next_demo()

    def _recover(self, error: Exception) -> None:
        """Never raises, and never leaves the stack empty: either would end the program."""
        now, stack = self._app.now, self._app.stack
        self._faults.note(error)
        self.has_visitor = False
        is_first = self._resumes_at is None
        if is_first:
            self._resumes_at = now + self._faults.pause_after(now)
        try:
            stack.reset(Scene())
            if self.phones:
                self.phones.shut()
            if is_first:
                self.router.forget_visitor()
                stack.reset(Interval(self.router.services))
        except Exception as further:
            self._faults.note(further)


def _is_deliberate(given: Input) -> bool:
    """A mouse that is only nudged is not."""
    if isinstance(given, Pointer):
        return given.phase is PointerPhase.DOWN
    return isinstance(given, Press | Scroll)
