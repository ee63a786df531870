"""The real App on a fake clock, worked with the events that SDL would send."""

import pygame

from game.shell.app import FRAME_RATE, App
from game.shell.presenter import SETTLE_SECONDS
from game.shell.window import Window

KEY_ALIASES = {"enter": "return", "pageup": "page up", "pagedown": "page down"}
MODIFIERS = {"shift": pygame.KMOD_LSHIFT, "ctrl": pygame.KMOD_LCTRL, "alt": pygame.KMOD_LALT}
PAD_ALIASES = {
    "LB": "LEFTSHOULDER",
    "RB": "RIGHTSHOULDER",
    "SELECT": "BACK",
    **{way: f"DPAD_{way}" for way in ("UP", "DOWN", "LEFT", "RIGHT")},
}
TRIGGERS = {"LT": pygame.CONTROLLER_AXIS_TRIGGERLEFT, "RT": pygame.CONTROLLER_AXIS_TRIGGERRIGHT}
FULL_TILT = 32767


def key_event(kind, chord):
    """`chord` is a key's name, perhaps after modifiers: "h", "enter", "shift+tab"."""
    *modifiers, name = chord.split("+")
    name = KEY_ALIASES.get(name, name)
    code = pygame.key.key_code(name)
    scancode = getattr(pygame, f"KSCAN_{name.upper().replace(' ', '')}", code)
    mod = sum(MODIFIERS[modifier] for modifier in modifiers)
    return pygame.Event(kind, key=code, scancode=scancode, mod=mod, unicode="")


def pad_event(name, *, down, pad=0):
    """`name` is "A", "LB", "RT", "Start", "up" and so on."""
    name = name.upper()
    if name in TRIGGERS:
        return axis_event(TRIGGERS[name], FULL_TILT if down else 0, pad)
    kind = pygame.CONTROLLERBUTTONDOWN if down else pygame.CONTROLLERBUTTONUP
    button = getattr(pygame, f"CONTROLLER_BUTTON_{PAD_ALIASES.get(name, name)}")
    return pygame.Event(kind, instance_id=pad, button=button)


def axis_event(axis, value, pad=0):
    return pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=value)


def mouse_event(kind, position, *, touch=False):
    return pygame.Event(kind, pos=position, rel=(1, 1), button=pygame.BUTTON_LEFT, touch=touch)


class Rig:
    def __init__(self, size=(1280, 720)):
        self.window = Window("Test", size)
        self.app = App(self.window)
        self.stack = self.app.stack
        pygame.event.clear()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.stack.clear()
        self.window.close()

    @property
    def top(self):
        return self.stack.top

    def frame(self, *events, seconds=1 / FRAME_RATE):
        """Run one frame with these events, and say whether it presented anything."""
        return self.app.frame(self.app.now + seconds, [*events, *pygame.event.get()])

    def advance(self, seconds, step=0.05):
        for _ in range(max(1, round(seconds / step))):
            self.frame(seconds=step)

    def press(self, *chords):
        for chord in chords:
            self.frame(key_event(pygame.KEYDOWN, chord), key_event(pygame.KEYUP, chord))

    def hold(self, chord, seconds):
        self.frame(key_event(pygame.KEYDOWN, chord))
        self.advance(seconds)
        self.frame(key_event(pygame.KEYUP, chord))

    def type(self, text):
        self.frame(*(pygame.Event(pygame.TEXTINPUT, text=character) for character in text))

    def pad(self, *names):
        for name in names:
            self.frame(pad_event(name, down=True), pad_event(name, down=False))

    def move_to(self, position):
        self.frame(mouse_event(pygame.MOUSEMOTION, position))

    def click_at(self, position):
        self.drag(position, position)

    def drag(self, start, end):
        self.frame(
            mouse_event(pygame.MOUSEMOTION, start), mouse_event(pygame.MOUSEBUTTONDOWN, start)
        )
        self.frame(mouse_event(pygame.MOUSEMOTION, end), mouse_event(pygame.MOUSEBUTTONUP, end))

    def finger_event(self, kind, position, finger=1):
        width, height = self.window.size
        x, y = position[0] / width, position[1] / height
        return pygame.Event(kind, touch_id=1, finger_id=finger, x=x, y=y)

    def tap_at(self, position):
        """Touch and lift, with the mouse clicks that SDL may make up to go with a finger."""
        self.frame(
            self.finger_event(pygame.FINGERDOWN, position),
            mouse_event(pygame.MOUSEBUTTONDOWN, position, touch=True),
        )
        self.frame(
            self.finger_event(pygame.FINGERUP, position),
            mouse_event(pygame.MOUSEBUTTONUP, position, touch=True),
        )

    def scroll(self, steps):
        self.frame(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-steps))

    def resize(self, size):
        self.window.resize(size)
        self.advance(SETTLE_SECONDS + 0.1)

    def screenshot(self, path=None):
        picture = self.window.surface.copy()
        if path:
            pygame.image.save(picture, path)
        return picture
