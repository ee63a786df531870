from unittest import mock

import pytest

from game.store.preferences import Preferences
from game.store.store import Store
from scenes.navigator import Place
from tests.driver import Driver

CHANGES = {
    "Theme: Claret": ("theme", "claret"),
    "Avatar: Topper": ("avatar", "topper"),
    "Text size: Largest": ("text_size", "largest"),
    "Reduced motion": ("reduced_motion", True),
    "Volume": ("volume", 0.5),
    "Mute": ("muted", True),
    "Speed: Fast": ("speed", "fast"),
    "AI banter": ("show_banter", False),
    "Dealer commentary": ("show_commentary", False),
    "Show the odds: Always": ("coaching", "always"),
    "Hi-Lo count": ("show_count", True),
    "Count quiz between rounds": ("count_quiz", True),
    "Teach me as I play": ("lessons_left", ()),
    "Full screen": ("fullscreen", True),
}


@pytest.fixture
def game(tmp_path):
    with Driver((1024, 600), folder=tmp_path) as game:
        game.router.open()
        game.click("Settings")
        yield game


def test_every_preference_has_a_control():
    remembered_elsewhere = {"format", "guests", "level", "relay"}
    remembered_elsewhere |= {"house", "practice_house", "show_figures"}
    remembered_elsewhere |= {"card_back", "clocks", "rounds"}
    remembered_elsewhere |= {"speech", "speech_pace", "spoken_seats"}  # see tests/speech
    fields = set(Preferences.__struct_fields__) - remembered_elsewhere
    assert fields == {field for field, _ in CHANGES.values()}


def test_changes_apply_at_once_and_are_kept(game, tmp_path):
    game.click(*CHANGES)
    assert (game.top.look.theme.id, game.top.look.text_scale) == ("claret", 1.3)
    assert (game.mixer.volume, game.mixer.muted) == (0.5, True)
    assert game.window.fullscreen
    assert not game.app.presenter.fades
    reopened = Store(tmp_path)
    kept = reopened.preferences.current
    reopened.close()
    assert [(field, getattr(kept, field)) for field, _ in CHANGES.values()] == [*CHANGES.values()]


def test_a_new_theme_keeps_the_focus_and_reaches_the_screen_below(game):
    game.press("right", "enter")
    assert game.focused == "Theme: Midnight"
    game.press("escape")
    assert game.top.look.theme.id == "midnight"


def test_the_full_screen_switch_follows_f11_and_obeys_a_lock(game):
    game.press("f11")
    assert game.widget("Full screen").value
    game.window.mode_locked = True
    game.press("escape")
    game.router.go(Place.SETTINGS)
    game.advance(0.3)
    game.click("Full screen")
    assert game.window.fullscreen
    assert game.sees("stay as it is")


def test_restart_lets_the_player_pick_guests_again(game):
    game.router.new_solo = mock.Mock()
    game.click("Restart", "Guests: 4", "Restart")
    game.router.new_solo.assert_called_once_with(4)
