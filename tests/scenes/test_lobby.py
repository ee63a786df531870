from itertools import combinations
from unittest import mock

import pytest
from pygame import FRect

from game.channels.local import LocalChannel
from game.room.bots.policy import Level
from game.room.openings import solo_room, tournament_room
from game.room.pace import Speed
from game.room.state import Keys
from game.store.preferences import TextSize
from game.store.sign_ins import SignIns
from scenes.lobby import Lobby, greeting, lay_out
from scenes.navigator import Place
from sprites.canvas import TextItem
from tests.driver import Driver
from tests.online.player import Player, check_screen
from tests.scenes.seated import sit


@pytest.fixture
def game():
    """Notes where the lobby leads instead of going there."""
    with Driver((1024, 600), reduced_motion=True) as game:
        game.router.new_solo, game.router.resume = mock.Mock(), mock.Mock()
        yield game


def save(game, state):
    LocalChannel(state, 0, Speed.INSTANT, game.store.save).start(0)


def save_solo(game):
    save(game, solo_room(Keys.fresh(1), "newsboy", 4))


def test_enter_starts_a_first_game_at_once(game):
    game.show(Lobby(game.services))
    assert not game.sees("Continue")
    game.press("enter")
    game.router.new_solo.assert_called_once_with(2)


def test_enter_continues_a_game_under_way(game):
    save_solo(game)
    game.show(Lobby(game.services))
    assert game.sees("Solo · 4 guests · 1,000 chips")
    game.press("enter")
    game.router.resume.assert_called_once_with("solo")


@pytest.mark.parametrize(
    "choose_no_guests_and_play",
    [
        lambda game: game.click("Guests: 0", "Solo table"),
        lambda game: game.tap("Guests: 0", "Solo table"),
        lambda game: game.press("right", "enter", "enter"),
        lambda game: game.pad("right", "A", "A"),
    ],
    ids=["mouse", "touch", "keyboard", "pad"],
)
def test_guests_can_be_picked_with_any_device(game, choose_no_guests_and_play):
    game.show(Lobby(game.services))
    choose_no_guests_and_play(game)
    game.router.new_solo.assert_called_once_with(0)
    assert game.services.preferences.guests == 0


@pytest.mark.parametrize("entry", ["Restart", "Solo table"])
def test_a_new_game_asks_first_and_enter_does_not_end_the_old_one(game, entry):
    save_solo(game)
    game.show(Lobby(game.services))
    game.click(entry)
    assert game.sees("This ends the solo game under way, in which you have 1,000 chips.")
    game.press("enter")
    game.router.new_solo.assert_not_called()
    game.click(entry, "Guests: 1", "Restart")
    game.router.new_solo.assert_called_once_with(1)


def test_both_saved_games_can_be_resumed(game):
    save_solo(game)
    save(game, tournament_room(Keys.fresh(1), "newsboy", Level.NORMAL))
    game.show(Lobby(game.services))
    assert game.sees("Under way: round 1 of 20")
    game.click("Tournament", "Continue", "Solo table", "Continue")
    assert game.router.resume.call_args_list == [mock.call("tournament"), mock.call("solo")]


def test_only_places_on_offer_are_listed(game):
    game.router.offers = lambda place: place is Place.HISTORY
    game.show(Lobby(game.services))
    names = [widget.name for widget in game.widgets if ":" not in widget.name]
    assert names == ["Solo table", "How to play", "Change avatar", "My record"]
    game.click("My record")
    assert [widget.name for widget in game.widgets] == ["History", "Change avatar", "Cancel"]


@pytest.mark.parametrize("doors", range(1, 6))
def test_any_number_of_entries_fits_the_column(doors):
    for links in range(8):
        places = lay_out(doors, links)
        assert len(places) == doors + links
        assert all(FRect(57, 391, 726, 626).contains(place) for place in places)
        assert not any(one.colliderect(other) for one, other in combinations(places, 2))


def test_the_fullest_lobby_has_room_for_a_finger_on_everything(tmp_path):
    with Player(folder=tmp_path, text_size=TextSize.LARGEST) as game:
        save_solo(game)
        SignIns(game.store).remember_seat(f"http://127.0.0.1:1/r/{'a' * 26}")
        game.router.go(Place.LOBBY)
        game.frame()
        assert [name for name in game.names if ":" not in name] == [
            *("Continue", "Restart", "Solo table", "Tournament", "The club", "Play online"),
            *("Rejoin", "House table", "Practice", "How to play", "Settings"),
            *("Change avatar", "My record", "Quit"),
        ]
        check_screen(game)
        inks = {
            item.words: item[0].get_bounding_rect(128).move(item[1:3])
            for item in game.top.draw()
            if isinstance(item, TextItem)
        }
        for door in map(game.widget, ("Continue", "Tournament", "The club", "Play online")):
            label, detail = inks[door.label.upper(),], inks[door.detail,]
            gaps = label.top - door.area.top, detail.top - label.bottom
            assert min(*gaps, door.area.bottom - detail.bottom) >= 4, door.name


@pytest.mark.parametrize("house", [None, "6D RSA LS"])
def test_a_long_summary_fits_beside_restart(house):
    with Player(text_size=TextSize.LARGEST) as game:
        sit(game, guests=4, stack=12_345.5, house=house)
        game.press("m", "enter")
        game.advance(0.5)
        game.router.go(Place.LOBBY)
        game.frame()
        check_screen(game)


def test_the_avatar_can_be_changed(game):
    lobby = game.show(Lobby(game.services))
    game.click("Change avatar", "Avatar: Beret", "Done")
    assert (game.top, game.services.preferences.avatar) == (lobby, "beret")


def test_escape_does_not_quit_but_quit_does(game):
    lobby = game.show(Lobby(game.services))
    game.press("escape")
    assert (game.top, game.app.running) == (lobby, True)
    game.click("Quit")
    assert not game.app.running


def test_a_notice_from_the_store_waits_to_be_read(game):
    game.store.notify("The settings file is damaged.")
    game.show(Lobby(game.services))
    game.advance(30, step=1)
    assert game.sees("The settings file is damaged.")


def test_the_greeting_follows_the_hour():
    assert [greeting(hour)[5:] for hour in (2, 5, 12, 18)] == [
        "evening",
        "morning",
        "afternoon",
        "evening",
    ]
