import sys

import pygame
import pytest

from game.shell.inputs import Intent
from game.shell.keyboard import key_press

pytestmark = pytest.mark.usefixtures("rig")


@pytest.mark.parametrize(
    ("letter", "place", "name"),
    [("'", "W", "w"), (";", "Q", "q"), ("ห", "S", "s"), ("'", "Q", "'"), ("è", "T", None)],
    ids=["Hebrew", "Greek", "Thai", "Dvorak", "BÉPO"],
)
def test_a_key_goes_by_its_place_only_where_the_layout_is_not_latin(letter, place, name):
    assert key_press(ord(letter), getattr(pygame, f"KSCAN_{place}"), 0).key == name


@pytest.mark.parametrize(
    ("platform", "mods", "name", "intent"),
    [
        ("linux", 0, "left", Intent.LEFT),
        ("win32", 0, "left", Intent.LEFT),
        ("win32", pygame.KMOD_NUM, "4", None),
        ("darwin", 0, "4", None),
    ],
)
def test_the_keypad_follows_num_lock_where_there_is_one(monkeypatch, platform, mods, name, intent):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        press = key_press(pygame.K_KP4, pygame.KSCAN_KP4, mods)
    assert (press.key, press.intent) == (name, intent)
