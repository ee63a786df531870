"""Keys to presses, on any keyboard layout."""

from string import ascii_lowercase

import pygame

from game.shell.inputs import MOVES, Intent, Press

CHORD = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI

_NAMES = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    **{getattr(pygame, f"K_KP{digit}"): str(digit) for digit in range(10)},
}
# Digits go by place, because AZERTY's top row gives & é " ' unless Shift is held.
_DIGIT_AT = {getattr(pygame, f"KSCAN_{digit}"): str(digit) for digit in range(10)}
_LETTER_AT = {getattr(pygame, f"KSCAN_{letter.upper()}"): letter for letter in ascii_lowercase}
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
    if mods & CHORD:
        return Press(code=code, mods=mods)
    name = _key_name(code, scancode)
    intent = _INTENTS.get(name)
    if intent is Intent.NEXT and mods & pygame.KMOD_SHIFT:
        intent = Intent.PREVIOUS
    return Press(intent, key=name or None, code=code, mods=mods)


def repeat_of(press: Press) -> Press | None:
    """What holding this down sends. Only moving about and erasing text repeat."""
    if press.intent in MOVES or press.code in _ERASERS:
        return Press(press.intent, repeat=True, code=press.code, mods=press.mods)
    return None


def _key_name(code: int, scancode: int) -> str:
    if scancode in _DIGIT_AT:
        return _DIGIT_AT[scancode]
    name = _NAMES.get(code) or pygame.key.name(code)
    if name and name.isascii():
        return name
    # A Cyrillic or Greek layout has no H to press, so the key in its place stands in.
    return _LETTER_AT.get(scancode, "")
