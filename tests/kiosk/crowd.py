"""Random visitors at a kiosk, and a watch on everything that they must never manage."""

import logging
import os
import random
import sys
from collections import Counter
from contextlib import ExitStack, closing
from unittest import mock

import pygame

from game.store.kiosk_settings import KioskSettings
from game.store.preferences import Preferences
from scenes.kiosk.cabinet import ARCADE_NAME
from scenes.kiosk.kiosk import Kiosk
from scenes.kiosk.still_there import ASKING_SECONDS
from sounds.mixer import Mixer
from tests.shell.rig import Rig, axis_event, key_event, mouse_event, pad_event

SETTINGS = KioskSettings(theme="midnight", volume=0.4, pin="0819274655")
HOUSE = Preferences(theme="midnight", volume=0.4)
DOORS = (None, "Solo table", ARCADE_NAME, "Tournament")
"""Taken by turns, so that even a short soak sits at every table."""
GAME_KEYS = ["enter"] * 5 + [*"hhssdprc123456", "tab", "up", "down", "left", "right", "backspace"]
ANY_KEYS = [*"abcdefghijklmnopqrstuvwxyz0123456789", *(f"f{n}" for n in range(1, 13))]
ANY_KEYS += ["escape", "enter", "space", "tab", "delete", "home", "end", "pageup", "pagedown"]
WAYS_OUT = ["alt+f4", "ctrl+q", "ctrl+w", "ctrl+c", "ctrl+v", "alt+enter", "f11", "escape"]
WAYS_OUT += ["ctrl+alt+delete", "ctrl+shift+f12"]
MODIFIERS = ["", "", "shift+", "ctrl+", "alt+", "ctrl+alt+", "ctrl+shift+"]
PAD_BUTTONS = [*"AAABXY", "LB", "RB", "LT", "RT", "Start", "Select", "up", "down", "left", "right"]
SHUT_PACKAGES = tuple(
    f"scenes.{name}" for name in ("lobby", "online", "history", "statistics", "replay", "practice")
)
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT
OUTSIDE_EVENTS = ("socket.", "subprocess.", "os.system", "os.mkdir", "os.rename", "webbrowser.")


class Watch(logging.Handler):
    """Collects errors in the log, and any use of the disk, the network or the clipboard."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self.faults = []
        self._is_on = True
        self._patches = ExitStack()
        for name in ("get_text", "put_text"):
            self._patches.enter_context(mock.patch.object(pygame.scrap, name, self._clipboard))
        logging.getLogger().addHandler(self)
        sys.addaudithook(self._audit)  # which can be silenced, but never removed

    def emit(self, record):
        self.faults.append(self.format(record))

    def close(self):
        self._is_on = False
        self._patches.close()
        logging.getLogger().removeHandler(self)
        super().close()

    def _clipboard(self, *_):
        self.faults.append("the clipboard was used")
        return ""

    def _audit(self, event, arguments):
        if not self._is_on:
            return
        if event == "open":
            is_fault = arguments[2] & WRITING and not isinstance(arguments[0], int)
        elif event == "sqlite3.connect":
            is_fault = arguments[0] != ":memory:"
        else:
            is_fault = event.startswith(OUTSIDE_EVENTS)
        if is_fault and "__pycache__" not in str(arguments):
            self.faults.append(f"{event} {arguments}")


class Crowd(Rig):
    """`faults` lists all that went wrong. `frames` counts the frames by their top scene."""

    def __init__(self, seed, size, frame_seconds):
        super().__init__(size)
        self.window.set_fullscreen(True)
        self.chance = random.Random(seed)
        self.frame_seconds = frame_seconds
        self.frames = Counter()
        self.drawn = self.inputs = self.visits = 0
        self._held = ExitStack()
        self.faults = self._held.enter_context(closing(Watch())).faults
        mixer = self._held.enter_context(closing(Mixer()))
        self.kiosk = self._held.enter_context(closing(Kiosk(self.app, mixer, SETTINGS, {}, seed)))
        self.kiosk.open()

    def close(self):
        self.stack.clear()
        self._held.close()
        self.window.close()

    def pass_time(self, seconds):
        for _ in range(round(seconds / self.frame_seconds)):
            self._step()

    def visit(self, inputs):
        """Someone arrives, presses things, and walks away."""
        ways = (self._game_key, self._widget, self._any_key, self._way_out, self._pad, self._poke)
        habits = [self.chance.random() * weight for weight in (8, 8, 1, 1, 4, 2)]
        self.visits += 1
        key = self.chance.choice(GAME_KEYS)
        self._step(key_event(pygame.KEYUP, key), *self._keys(key))  # it may have been left stuck
        if door := DOORS[self.visits % len(DOORS)]:
            self.pass_time(max(1, self.frame_seconds))
            doors = {one.name: one.area.center for one in self.top.form.shown}
            self._expect(door in doors, f"a press led to {type(self.top).__name__}")
            self._step(*self._point_at(doors.get(door, (0, 0))))
        for way in self.chance.choices(ways, habits, k=inputs):
            self.inputs += 1
            self._step(*way())
            if self.chance.random() < 0.005:
                self.pass_time(SETTINGS.idle_seconds + self.chance.uniform(0, ASKING_SECONDS))
        self.pass_time(SETTINGS.idle_seconds + ASKING_SECONDS + 4 * self.frame_seconds)
        services = self.kiosk.router.services
        self._expect(not self.kiosk.has_visitor, "the attract loop did not return")
        self._expect(services.preferences == HOUSE, "a visitor's preferences were kept")
        store = services.store
        self._expect(not (store.games_under_way() or store.rounds_played()), "a game was kept")

    def _step(self, *events):
        self.drawn += self.frame(*events, seconds=self.frame_seconds)
        scene = type(self.top)
        self.frames[scene.__name__] += 1
        self._expect(self.app.running and self.stack, "the program stopped")
        self._expect(self.window.fullscreen, "the window left full screen")
        self._expect(not scene.__module__.startswith(SHUT_PACKAGES), f"{scene} was reached")

    def _expect(self, is_so, fault):
        if not is_so and fault not in self.faults:
            self.faults.append(fault)

    def _keys(self, chord):
        events = [key_event(pygame.KEYDOWN, chord), key_event(pygame.KEYUP, chord)]
        return events[:1] if self.chance.random() < 0.01 else events  # now and then, one sticks

    def _game_key(self):
        return self._keys(self.chance.choice(GAME_KEYS))

    def _any_key(self):
        chord = self.chance.choice(MODIFIERS) + self.chance.choice(ANY_KEYS)
        return [*self._keys(chord), pygame.Event(pygame.TEXTINPUT, text=chord[-1])]

    def _way_out(self):
        if self.chance.random() < 0.1:
            return [self.finger_event(pygame.FINGERDOWN, (5, 5))]  # the operator's corner
        if self.chance.random() < 0.2:
            return [pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT)]
        return self._keys(self.chance.choice(WAYS_OUT))

    def _pad(self):
        if self.chance.random() < 0.1:
            axis = self.chance.randrange(6)
            return [axis_event(axis, self.chance.randint(-32768, 32767)), axis_event(axis, 0)]
        name = self.chance.choice(PAD_BUTTONS)
        return [pad_event(name, down=True), pad_event(name, down=False)]

    def _widget(self):
        widgets = self.top.form.shown if hasattr(self.top, "form") else []
        return self._point_at(self.chance.choice(widgets).area.center) if widgets else self._poke()

    def _poke(self):
        if self.chance.random() < 0.1:
            return [pygame.Event(pygame.MOUSEWHEEL, x=0, y=self.chance.choice((-3, -1, 1, 3)))]
        return self._point_at(tuple(self.chance.randrange(side) for side in self.window.size))

    def _point_at(self, place):
        if self.chance.random() < 0.5:
            return [self.finger_event(kind, place) for kind in (pygame.FINGERDOWN, pygame.FINGERUP)]
        kinds = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        return [mouse_event(kind, place) for kind in kinds]
