"""A text field, worked with the events that other layouts and input methods send."""

import pygame
import pytest

from sprites.canvas import TextItem
from tests.scenes.test_widgets import game, screen
from tests.shell.rig import key_event
from tests.sprites.test_system_fonts import JOINED

__all__ = ["game", "screen"]

CTRL, COMMAND = pygame.KMOD_LCTRL, pygame.KMOD_LGUI


@pytest.fixture
def entry(game, screen):
    game.click("Chat")
    return screen.entry


@pytest.fixture
def clipboard(monkeypatch):
    held = ["21"]
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[-1])
    monkeypatch.setattr(pygame.scrap, "put_text", held.append)
    return held


def strike(game, place, letter, mods=0, types=None):
    """The key in this place, on a layout where it is `letter`."""
    key = {"key": ord(letter), "scancode": getattr(pygame, f"KSCAN_{place}"), "mod": mods}
    text = typed(types or letter)
    game.frame(pygame.Event(pygame.KEYDOWN, key), text, pygame.Event(pygame.KEYUP, key))


def typed(text):
    return pygame.Event(pygame.TEXTINPUT, text=text)


def composing(text, start=0):
    return pygame.Event(pygame.TEXTEDITING, text=text, start=start, length=len(text))


def caret_after_click(game, entry, x):
    game.click_at((x, entry.area.centery))
    return entry.caret


@pytest.mark.parametrize("mods", [CTRL, COMMAND], ids=["ctrl", "command"])
@pytest.mark.parametrize("letters", ["мфсч", "ωαψχ"], ids=["Russian", "Greek"])
def test_clipboard_chords_work_and_type_nothing(game, entry, clipboard, letters, mods):
    keys = dict(zip("VACX", letters, strict=True))
    for place in "VVACVVAX":
        strike(game, place, keys[place], mods)
    assert (entry.text, clipboard) == ("", ["21", "2121", "21212121"])
    strike(game, "V", keys["V"])
    assert entry.text == keys["V"]


@pytest.mark.parametrize("mods", [pygame.KMOD_RALT, CTRL | pygame.KMOD_RALT, pygame.KMOD_MODE])
def test_altgr_types(game, entry, clipboard, mods):
    strike(game, "V", "v", mods, types="@")
    assert entry.text == "@"


def test_shift_insert_pastes_and_a_right_click_does_on_the_field_alone(game, screen, clipboard):
    for name in "Hit", "Chat":
        place = game.widget(name).area.center
        click = {"pos": place, "button": pygame.BUTTON_RIGHT, "touch": False}
        game.frame(
            *(pygame.Event(k, click) for k in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        )
    game.press("shift+insert")
    assert (screen.entry.text, screen.done) == ("2121", [])


@pytest.mark.parametrize("cluster", [*JOINED, "ที่", "ی\u200c"], ids=ascii)
def test_a_cluster_is_typed_stepped_over_selected_and_erased_whole(game, entry, clipboard, cluster):
    game.type("a" + cluster * 4)
    game.press("backspace", "left", "delete", "shift+left", "ctrl+x")
    assert (entry.text, clipboard[-1]) == ("a" + cluster, cluster)


def test_a_full_field_takes_no_part_of_a_cluster(game, entry, clipboard):
    clipboard.append("a" * 77 + JOINED[0])
    game.press("ctrl+v")
    assert entry.text == "a" * 77


def test_ctrl_moves_and_erases_by_words(game, entry):
    game.type("hit me again")
    game.press("ctrl+left", "ctrl+backspace", "shift+end")
    game.type("it")
    assert entry.text == "hit it"


def test_right_to_left_text_starts_on_the_right_and_left_goes_onward(game, screen, entry):
    game.type("שלום 21")
    (line,) = (i for i in screen.draw() if isinstance(i, TextItem) and i.words == (entry.text,))
    assert entry.rect.right - line.body.right == pytest.approx(16, abs=2)
    assert caret_after_click(game, entry, entry.area.right - 2) == 0
    game.press("left", "left", "shift+left", "backspace")
    assert entry.text == "שלם 21"


def test_an_unfinished_word_shows_at_the_caret_but_is_not_yet_text(game, entry):
    game.type("ab")
    game.press("left")
    game.frame(composing("わたしはぶらっくじゃ"), composing("っく", start=10))
    assert game.sees("aわたしはぶらっくじゃっくb")
    assert entry.text == "ab"
    game.frame(typed("私"))
    assert game.sees("a私b")


@pytest.mark.parametrize("key_comes_first", [True, False])
@pytest.mark.parametrize(("key", "word"), [("enter", "今日"), ("escape", "")])
def test_the_key_that_ends_a_word_does_nothing_else(
    game, screen, entry, monkeypatch, key, word, key_comes_first
):
    monkeypatch.setattr(screen, "back", lambda: screen.done.append("closed"))
    game.frame(composing("きょう"))
    game.press("down", "tab", "backspace")
    stroke = [key_event(pygame.KEYDOWN, key), key_event(pygame.KEYUP, key)]
    ending = [composing(""), *([typed(word)] if word else [])]
    game.frame(*(stroke + ending if key_comes_first else ending + stroke))
    assert (entry.text, screen.done, game.focused) == (word, [], "Chat")
    game.press(key)
    assert screen.done == [word or "closed"]


def test_a_word_that_is_left_unfinished_holds_no_key_back(game, screen, entry):
    game.frame(composing("きょう"), pygame.Event(pygame.WINDOWFOCUSLOST))
    game.press("enter")
    game.frame(composing("きょう"))
    game.click("Hit", "Chat")
    game.press("enter")
    assert screen.done == ["", "hit", ""]


def test_the_input_method_is_on_only_in_a_field_and_told_where_the_caret_is(
    game, screen, monkeypatch
):
    calls, places = [], []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    game.press("h", "t")
    game.type("twenty-one")
    game.press("tab")
    assert calls == ["on", "off"]
    assert all(screen.entry.area.contains(place) for place in places)
    assert places[-1][0] > places[0][0] + 40
