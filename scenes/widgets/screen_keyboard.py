"""Moved to ``scenes.fields.screen_keyboard``."""

from scenes.fields.screen_keyboard import PLAIN as PLAIN
from scenes.fields.screen_keyboard import SHIFTED as SHIFTED
from scenes.fields.screen_keyboard import ScreenKeyboard as ScreenKeyboard
