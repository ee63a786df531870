"""A gamepad that exists only inside SDL, which finds, maps and reports it as it does a real one."""

import ctypes

import pygame

from game.shell.sdl import library
from tests.shell.rig import FULL_TILT, PAD_ALIASES

GAME_CONTROLLER, AXES, BUTTONS, HATS = 1, 6, 15, 0
BACKGROUND_EVENTS = b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"
STICK = {
    "left": (pygame.CONTROLLER_AXIS_LEFTX, -FULL_TILT),
    "right": (pygame.CONTROLLER_AXIS_LEFTX, FULL_TILT),
    "up": (pygame.CONTROLLER_AXIS_LEFTY, -FULL_TILT),
    "down": (pygame.CONTROLLER_AXIS_LEFTY, FULL_TILT),
}


class VirtualPad:
    """Each change is followed by a frame of the rig, which takes its events from SDL's queue."""

    def __init__(self, rig):
        self._rig, self._sdl = rig, library()
        self._sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
        self._index = None

    def __enter__(self):
        self._sdl.SDL_SetHint(BACKGROUND_EVENTS, b"1")  # an unseen window never has the focus
        return self

    def __exit__(self, *_):
        if self._index is not None:
            self._sdl.SDL_JoystickDetachVirtual(self._index)
        self._sdl.SDL_SetHint(BACKGROUND_EVENTS, b"0")

    def attach(self):
        self._index = self._sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, AXES, BUTTONS, HATS)
        assert self._index >= 0, pygame.get_error()
        self._rig.frame()
        instance = self._sdl.SDL_JoystickGetDeviceInstanceID(self._index)
        self._joystick = ctypes.c_void_p(self._sdl.SDL_JoystickFromInstanceID(instance))
        assert self._joystick, "the game did not open the pad"
        self._rig.frame()

    def detach(self):
        assert self._sdl.SDL_JoystickDetachVirtual(self._index) == 0, pygame.get_error()
        self._index = None
        self._rig.frame()

    def hold(self, name, is_down=True):
        """`name` is "A", "LB", "Start", "up" and so on."""
        button = getattr(pygame, f"CONTROLLER_BUTTON_{PAD_ALIASES.get(name.upper(), name.upper())}")
        assert self._sdl.SDL_JoystickSetVirtualButton(self._joystick, button, is_down) == 0
        self._rig.frame()

    def press(self, name):
        self.hold(name)
        self.hold(name, is_down=False)

    def flick(self, way):
        axis, tilt = STICK[way]
        for value in (tilt, 0):
            assert self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, value) == 0
            self._rig.frame()
