import pygame
import pytest

from game.room.pace import Speed
from game.store.preferences import Preferences
from rules.chips import Chips
from scenes.kiosk.cabinet import ARCADE_NAME
from scenes.navigator import Place
from tests.shell.rig import key_event

SOLO_DOOR = (300, 300)


def click_other_button(booth):
    event = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=SOLO_DOOR, button=3, touch=False)
    booth.frame(event)


def double_tap(booth):
    booth.tap_at(SOLO_DOOR)
    booth.tap_at(SOLO_DOOR)


def hold_arrow(booth):
    booth.hold("down", 0.6)


PRESSES = {
    "Enter": lambda booth: booth.press("enter"),
    "F1": lambda booth: booth.press("f1"),
    "Shift": lambda booth: booth.press("left shift"),
    "held arrow": hold_arrow,
    "click": lambda booth: booth.click_at(SOLO_DOOR),
    "right click": click_other_button,
    "double tap": double_tap,
    "pad A": lambda booth: booth.pad("A"),
    "pad trigger": lambda booth: booth.pad("RT"),
    "stick click": lambda booth: booth.pad("leftstick"),
}


def test_any_press_leads_to_the_choice_of_table_and_does_nothing_else(open_booth):
    booth = open_booth(idle_seconds=1)
    for name, press in PRESSES.items():
        booth.move_to(SOLO_DOOR)
        assert booth.showing == "DemoTable", name
        press(booth)
        assert (booth.showing, booth.focused) == ("Welcome", ARCADE_NAME), name
        booth.advance(30, step=15)


@pytest.mark.parametrize(("door", "rules"), [("Solo table", "solo"), ("Tournament", "tournament")])
def test_each_choice_of_table_brings_a_fresh_stack(open_booth, door, rules):
    booth = open_booth()
    booth.arrive(door)
    first = booth.top.stage
    assert first.view.rules.name == rules
    assert first.table.seats[first.seat].score == Chips.of(1000)
    booth.router.go(Place.LOBBY)
    booth.click(door)
    assert booth.top.stage.view.id != first.view.id


def test_an_idle_visit_is_asked_and_then_wiped(open_booth):
    booth = open_booth(theme="claret", volume=0.2, overrides={"speed": Speed.FAST})
    booth.arrive("Settings", "Theme: Midnight", "Avatar: Topper", "Text size: Largest", "Mute")
    booth.click("Speed: Instant", "Reduced motion", "Back", "Solo table")
    booth.wait(1)
    for key in ("enter", "s", "s"):
        booth.press(key)
        booth.frame(seconds=0.5)
    assert booth.services.store.rounds_played() == 1
    booth.frame(seconds=59)
    assert booth.showing == "VisitTable"
    booth.frame(seconds=1)
    assert booth.sees("Still there?")
    booth.frame(seconds=9.5)
    assert "1" in booth.texts()
    booth.frame(seconds=0.5)
    assert booth.showing == "DemoTable"
    assert booth.services.preferences == Preferences(theme="claret", volume=0.2, speed=Speed.FAST)
    assert (booth.top.look.theme.id, booth.top.look.text_scale) == ("claret", 1)
    assert (booth.mixer.volume, booth.mixer.muted, booth.app.presenter.fades) == (0.2, False, True)
    assert (booth.services.store.games_under_way(), booth.services.store.rounds_played()) == ([], 0)


def test_watching_a_tournament_is_idle_and_the_answer_is_not_a_move(open_booth):
    booth = open_booth(idle_seconds=5)
    booth.arrive("Tournament")
    stage = booth.top.stage
    booth.wait(6)
    assert booth.showing == "StillThere"
    left = stage.seconds_left
    booth.wait(5)
    assert stage.seconds_left == left
    booth.press("4")
    booth.wait(4)
    assert booth.showing == "VisitTable"
    assert stage.view.offers[stage.seat] == stage.view.rules.min_bet
    booth.press("4")
    booth.wait(1)
    assert stage.view.offers[stage.seat].whole == 35


def test_a_jammed_key_does_not_keep_a_visit_going(open_booth):
    booth = open_booth(idle_seconds=2)
    booth.arrive()
    booth.frame(key_event(pygame.KEYDOWN, "down"))
    booth.wait(14)
    assert booth.showing == "DemoTable"


def test_the_pointer_shows_only_while_a_mouse_is_in_use_and_the_screen_stays_awake(open_booth):
    booth = open_booth()
    assert not pygame.display.get_allow_screensaver()
    assert not pygame.mouse.get_visible()
    booth.arrive()
    booth.move_to((5, 5))
    assert pygame.mouse.get_visible()
    booth.wait(3.5)
    assert not pygame.mouse.get_visible()
    booth.tap_at((5, 5))
    assert not pygame.mouse.get_visible()
