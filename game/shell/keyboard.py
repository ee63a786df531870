"""Keys to presses, on any keyboard layout."""

import sys
from string import ascii_lowercase

import pygame

from game.shell.inputs import MOVES, Intent, Press

CHORD = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
PASTE = Press(code=pygame.K_v, mods=pygame.KMOD_LCTRL)

_NAMES = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    pygame.K_KP_PERIOD: ".",
    **{getattr(pygame, f"K_KP{digit}"): str(digit) for digit in range(10)},
}
# Digits go by place, because AZERTY's top row gives & é " ' unless Shift is held.
_DIGIT_AT = {getattr(pygame, f"KSCAN_{digit}"): str(digit) for digit in range(10)}
_LETTER_AT = {getattr(pygame, f"KSCAN_{letter.upper()}"): letter for letter in ascii_lowercase}
_LAST_LATIN_LETTER = 0x24F
# Greek and Hebrew put these marks where Q and W are. No Latin layout does.
_MARKS_FOR_LETTERS = {(";", pygame.KSCAN_Q), ("/", pygame.KSCAN_Q), ("'", pygame.KSCAN_W)}
_WITHOUT_NUM_LOCK = {
    pygame.K_KP0: pygame.K_INSERT,
    pygame.K_KP1: pygame.K_END,
    pygame.K_KP2: pygame.K_DOWN,
    pygame.K_KP3: pygame.K_PAGEDOWN,
    pygame.K_KP4: pygame.K_LEFT,
    pygame.K_KP5: pygame.K_CLEAR,
    pygame.K_KP6: pygame.K_RIGHT,
    pygame.K_KP7: pygame.K_HOME,
    pygame.K_KP8: pygame.K_UP,
    pygame.K_KP9: pygame.K_PAGEUP,
    pygame.K_KP_PERIOD: pygame.K_DELETE,
}
_INTENTS = {
    "up": Intent.UP,
    "down": Intent.DOWN,
    "left": Intent.LEFT,
    "right": Intent.RIGHT,
    "tab": Intent.NEXT,
    "enter": Intent.CONFIRM,
    "space": Intent.CONFIRM,
    "escape": Intent.BACK,
    "f1": Intent.HELP,
}
_ERASERS = (pygame.K_BACKSPACE, pygame.K_DELETE)


def key_press(code: int, scancode: int, mods: int) -> Press:
    code = _meant(code, scancode, mods)
    if mods & CHORD:
        return Press(code=code, mods=mods)
    name = _key_name(code, scancode)
    intent = _INTENTS.get(name)
    if intent is Intent.NEXT and mods & pygame.KMOD_SHIFT:
        intent = Intent.PREVIOUS
    return Press(intent, key=name or None, code=code, mods=mods)


def is_command(mods: int) -> bool:
    """Whether Ctrl or Command is held. Windows may report AltGr, which types, as Ctrl with Alt."""
    is_held = mods & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    return bool(is_held and not mods & (pygame.KMOD_ALT | pygame.KMOD_MODE))


def repeat_of(press: Press) -> Press | None:
    """What holding this down sends. Only moving about and erasing text repeat."""
    if press.intent in MOVES or press.code in _ERASERS:
        return Press(press.intent, repeat=True, code=press.code, mods=press.mods)
    return None


def _meant(code: int, scancode: int, mods: int) -> int:
    # A Mac has no Num Lock, and its keypad always gives digits.
    if code in _WITHOUT_NUM_LOCK and not mods & pygame.KMOD_NUM and sys.platform != "darwin":
        return _WITHOUT_NUM_LOCK[code]
    # A Cyrillic or Greek layout has no H to press, so the key in its place stands in.
    is_latin = 0 < code <= _LAST_LATIN_LETTER and (chr(code), scancode) not in _MARKS_FOR_LETTERS
    if scancode in _LETTER_AT and not is_latin:
        return ord(_LETTER_AT[scancode])
    return code


def _key_name(code: int, scancode: int) -> str:
    name = _DIGIT_AT.get(scancode) or _NAMES.get(code) or pygame.key.name(code)
    return name if name.isascii() else ""
