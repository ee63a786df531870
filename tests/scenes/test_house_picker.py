"""Choosing a house, and keeping its game beside the solo game."""

from concurrent.futures import Future
from unittest import mock

import pytest

from game.store import exports
from game.store.preferences import TextSize
from main import main
from rules.houses import house_words, parse_house
from rules.presets import PRESETS, preset_of
from rules.rulesets import SOLO
from scenes import router
from scenes.house import charts, printing
from scenes.house.picker import HousePicker
from scenes.lobby import Lobby
from scenes.navigator import Place
from scenes.table_scene import TableScene
from tests.driver import Driver
from tests.online.player import check_screen
from tests.scenes.seated import sit, until, until_turn
from tests.scenes.waiting import until_worked_out


@pytest.fixture
def game():
    with Driver((1024, 600), text_size=TextSize.LARGEST, reduced_motion=True) as game:
        game.router.open()
        yield game


def seated(game):
    until_worked_out(game, lambda: isinstance(game.top, TableScene))
    return game.top.stage.view


def saved(game):
    return {slot: game.store.load(slot).view.id for slot in ("solo", "house")}


def begin_both(game):
    game.router.new_solo(0)
    game.router.new_house(parse_house("6D H17"), 2)
    seated(game)
    game.router.go(Place.LOBBY)
    game.frame()
    return saved(game)


def test_each_preset_is_spelt_as_its_house_is_and_named_once():
    for preset in PRESETS:
        assert (house_words(preset.rules), preset_of(preset.rules)) == (preset.words, preset)
    assert preset_of(SOLO) is None


def test_the_edge_follows_the_rules_and_says_what_each_change_did(game):
    game.click("House table", "Dealer’s soft 17: Stands · S17")
    until_worked_out(game, lambda: game.sees("0.40%") and game.sees("−0.21%"))
    game.click("Shuffle after: 50%", "Blackjack pays: 12 on 10 · 6:5")
    until_worked_out(game, lambda: game.sees("1.76%"))
    assert game.sees("+1.36% Blackjack pays: 6:5 no change Shuffle after: 50%")
    check_screen(game)


def test_no_frame_waits_for_an_edge_or_a_chart(game, monkeypatch):
    for module in (router, charts):
        monkeypatch.setattr(module, "is_chart_ready", lambda rules: False)
    game.services.worker = mock.Mock(submit=lambda *_: Future())
    game.click("House table")
    assert game.sees("Working it out")
    game.click("Chart")
    assert game.sees("Working out this house’s chart")
    game.press("escape")
    game.click("Sit down")
    game.press("enter")
    assert game.sees("Setting the table")
    game.press("escape")
    assert (type(game.top), game.store.games_under_way()) == (HousePicker, [])


def test_surrender_with_no_hole_card_is_refused_with_the_reason(game):
    game.click("House table", "The Continental", "Surrender: After the peek · LS")
    assert game.sees("late surrender comes after a peek")
    assert game.top.rules == parse_house("6D D9 ENHC")


def test_one_deck_limits_the_guests_and_says_so(game):
    game.click("House table", "Guests: 4", "Decks: 1D", "Guests: 3")
    assert game.sees("One deck split to 4 hands has cards for you and 1 guest.")
    game.click("Sit down")
    assert len(seated(game).members) == 2


@pytest.mark.parametrize(
    "choose",
    [
        lambda game: game.tap("The Back Room", "Sit down"),
        lambda game: game.press("tab", "tab", "tab", "tab", "enter", "enter"),
        lambda game: (
            game.top.focus(game.widget("The Boulevard")),
            game.pad("down", "down", *"AA"),
        ),
    ],
    ids=["touch", "keyboard", "pad"],
)
def test_a_preset_is_chosen_with_any_device(game, choose):
    game.click("House table")
    choose(game)
    assert house_words(seated(game).rules) == "2D H17 65%"


def test_the_last_choice_is_remembered_and_a_bad_one_is_not_fatal(tmp_path):
    with Driver(folder=tmp_path, house="no such house") as game:
        game.router.open()
        game.click("House table", "Split to: 2 hands · SP2")
    with Driver(folder=tmp_path) as game:
        assert game.show(HousePicker(game.services)).rules == parse_house("H17 SP2")


def test_another_screen_can_have_a_house_chosen_without_sitting_down(game):
    chosen = []
    game.show(HousePicker(game.services, chosen.append, parse_house("67%")))
    assert game.sees("67%")
    assert not game.sees("AI guests")
    game.click("Choose")
    assert (chosen, type(game.top)) == ([parse_house("67%")], Lobby)
    assert game.store.games_under_way() == []


def test_the_chart_is_saved_and_opened_or_the_failure_is_told(game, tmp_path, monkeypatch):
    monkeypatch.setattr(exports, "export_folder", lambda: tmp_path / "exports")
    monkeypatch.setattr(printing, "Thread", opener := mock.Mock())
    (tmp_path / "exports").touch()
    game.click("House table", "Blackjack pays: 12 on 10 · 6:5", "Print")
    until_worked_out(game, lambda: game.sees("Nothing could be written"))
    (tmp_path / "exports").unlink()
    game.click("OK", "Print")
    until_worked_out(game, lambda: game.sees("Saved as chart-6D-H17-6to5.html"))
    (sheet,) = (tmp_path / "exports").iterdir()
    assert "6D H17 6:5" in sheet.read_text(encoding="utf-8")
    assert [call.kwargs["args"] for call in opener.call_args_list] == [(sheet.as_uri(),)]


def test_both_games_are_kept_and_each_is_resumed(game):
    games = begin_both(game)
    assert game.sees("The Boulevard · 2 guests · 1,000 chips")
    for way, slot in (("Continue",), "house"), (("Solo table", "Continue"), "solo"):
        game.click(*way)
        assert seated(game).id == games[slot]
        game.router.go(Place.LOBBY)
    game.click("House table", "Continue")
    assert (seated(game).id, saved(game)) == (games["house"], games)


@pytest.mark.parametrize(
    ("way", "restarted"),
    [
        (("Restart", "Solo table"), "solo"),
        (("Restart", "House table"), "house"),
        (("Settings", "Restart"), "solo"),
        (("Continue", "Menu", "Settings", "Restart"), "house"),
    ],
)
def test_a_restart_ends_only_the_game_that_it_names(game, way, restarted):
    before = begin_both(game)
    game.click(*way)
    assert game.sees(f"This ends the {restarted} game under way")
    game.click("Restart")
    assert [slot for slot, one in saved(game).items() if one != before[slot]] == [restarted]


def test_going_broke_at_a_house_restarts_that_house(game):
    sit(game, "Ts Th 7s Kd", stack=10, house="6D H17")
    game.press("enter")
    until_turn(game)
    game.press("s")
    until(game, lambda: game.sees("The Boulevard · 6D H17 · 1 round"))
    game.click("Restart", "Restart")
    assert (seated(game).rules, game.store.load("solo")) == (parse_house("H17"), None)


@pytest.mark.parametrize(
    "ask_for_another",
    [
        lambda game: game.click("House table", "Dealer’s soft 17: Stands · S17", "Sit down"),
        lambda game: game.router.open("solo", house=parse_house("6D")),
    ],
    ids=["picker", "flag"],
)
def test_a_game_at_another_house_is_not_lost_without_asking(game, ask_for_another):
    games = begin_both(game)
    ask_for_another(game)
    assert game.sees("This ends the house game under way (The Boulevard · 6D H17)")
    check_screen(game)
    game.press("enter")
    assert seated(game).id == games["house"]
    game.router.open("solo", house=parse_house("6D"))
    game.click("New game")
    assert (seated(game).rules, saved(game)["solo"]) == (parse_house("6D"), games["solo"])


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["--house", "H17"], "--house goes with --start solo"),
        (["--start", "tournament", "--house", "H17"], "--house goes with --start solo"),
        (["--kiosk", "--house", "H17"], "--house goes with --start solo"),
        (["--start", "solo", "--house", "9D"], "'9D' is not a house rule"),
        (["--start", "solo", "--house", "ls enhc"], "LS and ENHC"),
        (["--start", "solo", "--house", "1D", "--guests", "2"], "--guests is at most 1"),
    ],
)
def test_a_bad_house_flag_gets_one_line(words, complaint, capsys):
    assert main(words) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert complaint in line
