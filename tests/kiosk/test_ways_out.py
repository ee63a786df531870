import pygame
import pytest

from scenes.kiosk.keypad import PATIENCE_SECONDS
from scenes.kiosk.pin_lock import LONGEST_WAIT, PinLock
from scenes.navigator import Place
from tests.kiosk.booth import OPERATOR_CHORD

PIN = "00427"


def test_a_visitor_has_no_way_out(open_booth):
    booth = open_booth()
    booth.arrive("Solo table")
    booth.press("f11", "alt+f4", "ctrl+q", "ctrl+f12", "shift+f12", "escape")
    booth.frame(pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT))
    assert booth.showing == "Menu"
    assert not booth.sees("Quit")
    for place in (Place.QUIT, Place.ONLINE, Place.HISTORY, Place.STATISTICS):
        assert not booth.router.offers(place)
        booth.router.go(place)
    booth.click("Settings", "Full screen")
    assert [type(scene).__name__ for scene in booth.stack] == ["VisitTable", "Settings"]
    assert booth.app.running
    assert not booth.window.fullscreen  # the mode that this window was opened in


def test_with_no_pin_the_chord_is_enough(open_booth):
    booth = open_booth()
    booth.press(OPERATOR_CHORD)
    assert not booth.app.running


@pytest.mark.parametrize("device", ["keys", "touch"])
def test_the_pin_lets_the_operator_out(open_booth, device):
    booth = open_booth(pin=PIN)
    booth.press(OPERATOR_CHORD)
    if device == "keys":
        booth.press(*PIN, "9", "backspace")
    else:
        booth.tap(*PIN, "9", "Delete")
    assert booth.app.running
    booth.press("enter")
    assert not booth.app.running


def test_neither_the_screen_nor_the_log_gives_digits_away(open_booth, caplog):
    booth, pictures = open_booth(pin=PIN), []
    booth.press(OPERATOR_CHORD)
    for digits in ("13579", PIN):
        booth.tap(*digits)
        pictures.append(pygame.image.tobytes(booth.screenshot(), "RGB"))
        booth.tap(*["Delete"] * len(digits))
    assert pictures[0] == pictures[1]
    booth.press(*"00426", "enter")
    assert "wrong PIN" in caplog.text
    assert "0042" not in caplog.text


def test_reopening_the_keypad_does_not_end_the_wait(open_booth):
    booth = open_booth(pin=PIN)
    booth.press(OPERATOR_CHORD, *"427", "enter", "escape", OPERATOR_CHORD, *PIN, "enter")
    assert booth.app.running
    assert booth.sees("Try again in 2 s")
    booth.wait(2)
    booth.press(*PIN, "enter")
    assert not booth.app.running


def test_each_wrong_pin_doubles_the_wait():
    lock, now, waits = PinLock(PIN), 0, []
    for _ in range(10):
        assert not lock.opens("1111", now)
        assert not lock.opens(PIN, now + 1)
        waits.append(lock.seconds_to_wait(now))
        now += waits[-1]
    assert waits == [2, 4, 8, 16, 32, 64, 128, 256, LONGEST_WAIT, LONGEST_WAIT]
    assert lock.opens(PIN, now)


def test_a_keypad_left_open_closes_and_the_loop_returns(open_booth):
    booth = open_booth(pin=PIN, idle_seconds=5)
    booth.press(OPERATOR_CHORD, *PIN)
    booth.frame(seconds=PATIENCE_SECONDS - 1)
    assert booth.showing == "Keypad"
    booth.advance(16, step=2)
    assert booth.showing == "DemoTable"
    booth.press(OPERATOR_CHORD, "enter")
    assert booth.app.running
