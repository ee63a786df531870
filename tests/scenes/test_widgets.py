import gc

import pygame
import pytest

from game.shell.inputs import Pad
from scenes.dialogs import Confirm, Menu, MenuItem, Message
from scenes.fields.text_entry import TextEntry
from scenes.screen import Screen
from scenes.widgets.button import Button, SpriteButton
from scenes.widgets.choice import Choice
from scenes.widgets.elements import manager
from scenes.widgets.slider import Slider
from scenes.widgets.toggle import Toggle
from scenes.widgets.widget import Shortcut, Widget
from sounds.cues import Cue
from sprites.chips import chip
from tests.driver import Driver
from tests.shell.rig import mouse_event


class Sampler(Screen):
    """One of each widget. What they do is noted in `done`."""

    def __init__(self, services):
        super().__init__(services)
        self.done = []

    def build(self):
        note = self.done.append
        deal, hit = Shortcut("enter", Pad.A), Shortcut("h", Pad.X)
        self.add(Button((200, 100, 196, 68), "Deal", lambda: note("deal"), shortcut=deal))
        self.add(Button((420, 100, 196, 68), "Hit", lambda: note("hit"), shortcut=hit))
        self.add(
            Button(
                (640, 100, 196, 68),
                "Split",
                lambda: note("split"),
                shortcut=Shortcut("p"),
                disabled_reason="Only a pair can be split.",
            )
        )
        self.add(SpriteButton((1000, 110, 40, 40), "Five", chip(self.look, 5, 40), lambda: note(5)))
        self.add(Choice((200, 300, 600, 64), "Pace", {1: "Slow", 2: "Fast", 3: "Wild"}, 2, note))
        self.add(Toggle((200, 400, 600, 64), "Banter", True, note))
        self.add(Slider((200, 500, 600, 64), "Volume", 50, note))
        self.entry = self.add(
            TextEntry(
                (200, 600, 600, 64),
                "Chat",
                note,
                placeholder="Say something",
                max_length=80,
                shortcut=Shortcut("t"),
            )
        )


class Tablelike(Sampler):
    clicks_move_focus = False


@pytest.fixture
def game():
    with Driver((1024, 600), reduced_motion=True) as game:
        yield game


@pytest.fixture
def screen(game):
    return game.show(Sampler(game.services))


def paste(game, monkeypatch, text):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: text)
    game.press("ctrl+v")


def test_a_button_works_by_mouse_finger_key_and_pad(game, screen):
    game.click("Hit")
    game.tap("Hit")
    game.press("h", "enter")
    game.pad("X", "A")
    assert screen.done == ["hit"] * 6
    assert game.mixer.cues == [Cue.CLICK] * 6


def test_a_press_that_slides_off_or_loses_the_window_is_no_click(game, screen):
    hit, deal = game.widget("Hit").area.center, game.widget("Deal").area.center
    game.drag(hit, deal)
    game.frame(mouse_event(pygame.MOUSEBUTTONDOWN, hit))
    assert game.widget("Hit").held
    game.frame(pygame.Event(pygame.WINDOWFOCUSLOST), mouse_event(pygame.MOUSEBUTTONUP, hit))
    assert screen.done == []


def test_hover_redraws_once_and_then_all_is_still(game, screen):
    game.hover("Hit")
    x, y = game.widget("Hit").area.center
    assert game.widget("Hit").hovered
    assert not game.frame(mouse_event(pygame.MOUSEMOTION, (x + 1, y)))


@pytest.mark.parametrize(
    "ask",
    [
        lambda game: game.hover("Split"),
        lambda game: game.tap("Split"),
        lambda game: game.press("p"),
        lambda game: game.press("tab", "tab"),
        lambda game: game.pad("right", "right", "A"),
    ],
    ids=["hover", "touch", "shortcut", "focus", "pad"],
)
def test_a_disabled_button_says_why(game, screen, ask):
    assert not game.sees("Only a pair")
    ask(game)
    assert game.sees("Only a pair can be split.")
    assert screen.done == []


def test_a_reason_and_a_toast_go_by_themselves(game, screen):
    game.press("p")
    screen.toast("Link copied")
    game.advance(1)
    assert game.sees("Link copied")
    game.advance(3)
    assert not game.sees("Only a pair")
    assert not game.sees("Link copied")


def test_a_button_changes_without_a_rebuild(game, screen):
    hit = game.widget("Hit")
    hit.label = "Hit"
    assert not screen.changed
    hit.label = "Twist"
    assert game.frame()
    assert game.sees("Twist")
    hit.visible = False
    game.press("h")
    game.click_at(hit.area.center)
    assert screen.done == []


def test_the_focus_outlasts_new_wording_and_a_newcomer_in_front(game):
    class Reworded(Screen):
        is_french = False

        def build(self):
            if self.is_french:
                self.add(Button((0, 0, 300, 90), "Stand", int, key="newcomer"))
            for row, label in enumerate(
                ("Carte", "Rester") if self.is_french else ("Hit", "Stand")
            ):
                self.add(Button((0, 100 + 100 * row, 300, 90), label, int))

    screen = game.show(Reworded(game.services))
    game.click("Stand")
    screen.is_french = True
    screen.rebuild()
    assert game.focused == "Rester"


def test_a_rebuild_in_mid_click_neither_loses_the_click_nor_makes_one(game, screen):
    for pressed, released in ("Hit", "Hit"), ("Hit", "Deal"):
        game.frame(mouse_event(pygame.MOUSEBUTTONDOWN, game.widget(pressed).area.center))
        screen.rebuild()
        game.frame(mouse_event(pygame.MOUSEBUTTONUP, game.widget(released).area.center))
    assert screen.done == ["hit"]


def test_hints_follow_the_device(game, screen):
    assert "H" in game.texts()
    game.pad("Y")
    assert "X" in game.texts()
    game.tap_at((5, 5))
    assert not {"H", "X"} & set(game.texts())


def test_a_small_target_is_44_pixels_to_a_finger(game, screen):
    x, y = game.widget("Five").area.center
    for offset in (-21, 21, 24):
        game.tap_at((x + offset, y + offset))
    assert screen.done == [5, 5]


def test_enter_keeps_its_meaning_after_a_click_but_follows_a_moved_focus(game):
    screen = game.show(Tablelike(game.services))
    game.click("Five")
    game.press("enter", "tab", "enter")
    game.click("Five")
    game.press("enter")
    assert screen.done == [5, "deal", "hit", 5, "deal"]


def test_the_focus_ring_shows_for_keys_and_not_for_the_mouse(game, screen):
    by_keys = len(screen.draw())
    game.move_to((5, 5))
    assert len(screen.draw()) == by_keys - 1


def test_tab_stops_once_in_a_choice_and_arrows_do_not_select(game, screen):
    game.press("tab", "tab", "tab", "tab")
    assert game.focused == "Pace: Fast"
    game.press("right")
    assert screen.done == []
    game.press("space", "tab", "space")
    assert screen.done == [3, False]


def test_a_slider_drags_past_its_ends_and_steps(game, screen):
    game.drag(game.widget("Volume").area.center, (1000, 20))
    game.press("right", "left")
    assert screen.done == [100, 95]


def test_typing_is_not_taken_for_shortcuts(game, screen):
    game.press("t", "h", "space")
    game.type("hi there")
    game.press("backspace", "home", "delete")
    game.type("H")
    game.press("enter")
    assert screen.done == ["Hi ther"]


@pytest.mark.parametrize(
    ("pasted", "kept"),
    [
        (" two\nlines\r\n", "two lines"),
        ("a\u200b\x00\u202e\ud800b", "ab"),
        ("\u200b", ""),
        ("<img src=x> pygame-gui.OK", "<img src=x> pygame-gui.OK"),
        ("W" * 2000, "W" * 80),
        ("运城 é", "运城 é"),
    ],
    ids=["newlines", "controls", "nothing visible", "markup", "too long", "other scripts"],
)
def test_any_paste_is_kept_as_plain_text(game, screen, monkeypatch, pasted, kept):
    game.click("Chat")
    paste(game, monkeypatch, pasted)
    assert screen.entry.text == kept
    assert game.sees(kept[-10:])
    game.press("ctrl+a")
    game.type("x")
    assert screen.entry.text == "x"


def test_focus_and_typed_text_outlast_a_resize(game, screen):
    game.click("Chat")
    game.type("half a tho")
    game.resize((1400, 900))
    game.type("ught")
    assert screen.entry.text == "half a thought"


def test_a_pad_and_a_finger_get_a_keyboard_on_screen(game, screen):
    game.tap("Chat", "Shift", "h", "Shift", "i", "Done")
    game.pad("A", "A", "right", "A", "X", "Y", "Start")
    assert screen.done == ["Hi", "Hig "]


def test_a_dialog_takes_all_input_and_closes_before_it_calls_back(game, screen):
    tops = []
    ask = Confirm(game.services, "Leave?", "Sure?", "Leave", lambda: tops.append(game.top))
    game.show(ask)
    game.press("h")
    game.click_at(screen.entry.area.midleft)
    game.press("enter")
    assert (screen.done, tops) == ([], [screen])


def test_enter_and_escape_both_decline_a_risky_question(game, screen):
    for key in ("enter", "escape"):
        game.show(Confirm(game.services, "Wipe?", "", "Wipe", lambda: 1 / 0, risky=True))
        game.press(key)
        assert game.top is screen


def test_a_menu_works_by_pad(game, screen):
    items = [MenuItem("Resume"), MenuItem("Leave", lambda: screen.done.append("left"))]
    game.show(Menu(game.services, "Paused", items))
    game.pad("up", "A")
    assert screen.done == ["left"]


def test_a_message_grows_with_its_text_but_never_off_the_screen(game, screen):
    short, endless = (
        game.show(Message(game.services, "Note", "word " * count)) for count in (3, 3000)
    )
    assert short.box.h < endless.box.h <= 1080


def test_screens_that_come_and_go_leave_nothing_behind(game, screen):
    def census():
        gc.collect()
        widgets = sum(isinstance(thing, Widget) for thing in gc.get_objects())
        return widgets, len(manager().get_sprite_group().sprites())

    before = census()
    for _ in range(5):
        game.show(Sampler(game.services)).rebuild()
        game.click("Hit")
        game.press("escape")
    assert census() == before
