"""The tournament table and its results, on a fake clock."""

import pytest

from game.room.pace import Speed
from game.store.preferences import Coaching
from scenes.results.screen import Results
from sounds.cues import Cue
from tests.driver import Driver
from tests.scenes.seated import sit, until, until_turn
from tests.tables import chips


@pytest.fixture
def game():
    with Driver(speed=Speed.INSTANT, coaching=Coaching.ALWAYS, show_count=True) as driver:
        yield driver


def test_the_betting_window_counts_down_and_warns_of_a_small_bet(game):
    table = sit(game, tournament=True)
    game.press("1", "2")
    game.advance(6, step=0.5)
    assert game.sees("14 s to bet")
    assert game.sees("A bet under 10 sits this round out")
    game.advance(14.5, step=0.5)
    assert game.sees("Round 2")
    assert table.stage.table.seats[0].stack == chips(1000)


def test_a_decision_has_a_clock_a_warning_and_then_stands(game):
    table = sit(game, "Ts 7h 9d Td", tournament=True)
    game.press("3", "enter")
    until_turn(game)
    game.advance(4, step=0.5)
    assert game.sees("Auto-stand in 11 s")
    assert Cue.WARNING not in game.mixer.cues
    game.advance(11, step=0.5)
    assert Cue.WARNING in game.mixer.cues
    assert table.stage.view.ledger.recent[0].moves == "stand"


def test_there_are_no_hints_in_a_tournament(game):
    sit(game, "Ts 7h 6d Td", tournament=True)
    game.press("3", "enter")
    until_turn(game)
    game.services.worker.submit(int).result()
    game.frame()
    assert not any(game.sees(word) for word in ("Coach", "Best", "Running"))


def test_an_open_menu_pauses_the_clock(game):
    sit(game, tournament=True)
    game.advance(5, step=0.5)
    game.press("escape")
    game.advance(120, step=10)
    game.press("escape")
    assert game.sees("15 s to bet")
    assert game.sees("Round 1")


def test_a_bust_lowers_the_standings_as_its_card_lands(game):
    game.services.change(speed=Speed.NORMAL)
    table = sit(game, "Ts Th 7h 6d 6h Td Kc Kd", guests=1, tournament=True)
    game.press("5", "enter")
    until_turn(game)
    game.press("h")
    game.advance(0.2)
    assert table.stage.table.seats[table.stage.seat].score == chips(1000)
    game.advance(0.15)
    assert table.stage.table.seats[table.stage.seat].score == chips(900)
    assert game.sees("behind")


def test_a_player_out_of_chips_skips_to_the_results_and_a_rematch(game):
    game.services.change(speed=Speed.SLOW)
    sit(game, guests=3, stack=9.5, tournament=True)
    game.click("Skip to the end")
    until(game, lambda: isinstance(game.top, Results), seconds=8)
    until(game, lambda: game.sees("(AI) wins"), seconds=3)
    assert game.sees("Unranked")
    game.click("Rematch")
    game.frame()
    game.click("Start")
    game.frame()
    assert game.sees("Round 1")
    assert [seat.stack for seat in game.top.stage.table.seats] == [chips(1000)] * 4


def test_nobody_wins_if_nobody_played(game):
    sit(game, tournament=True)
    until(game, lambda: isinstance(game.top, Results), seconds=600, step=5)
    assert game.sees("No winner")


def test_a_tournament_resumes_with_a_full_clock(tmp_path):
    with Driver(folder=tmp_path, speed=Speed.INSTANT) as game:
        game.router.open("tournament")
        game.advance(50, step=1)
        assert game.sees("Round 3")
    with Driver(folder=tmp_path) as game:
        game.router.open("tournament")
        game.frame()
        assert game.sees("Round 3")
        assert game.sees("20 s to bet")


def test_the_button_says_beforehand_what_a_small_bet_or_none_will_do(game):
    table = sit(game, tournament=True)
    button = table.tray.deal
    assert (button.label, button.enabled) == ("Sit out", True)
    game.click("Chip 5", "Ready")
    assert (game.sees("The smallest bet is 10"), table.stage.view.ready) == (True, [False])
    game.click("Chip 5")
    assert (button.label, button.enabled) == ("Ready", True)
    game.click("Clear", "Sit out")
    until(game, lambda: game.sees("Round 2"), seconds=5)
    assert table.stage.table.seats[0].stack == chips(1000)


def test_last_rounds_cards_are_dimmed_and_named_while_the_next_bets_are_made(game):
    def brightness():
        game.advance(0.5, step=1 / 60)
        slot = table.director.rows(0)[0].slots[0]
        return sum(game.screenshot().get_at(table.look.point(slot.x - 30, slot.y + 50))[:3])

    table = sit(game, "Ts 7h 9d Td", tournament=True)
    game.press("3", "enter")
    until_turn(game)
    bright = brightness()
    assert not game.sees("Previous round")
    game.press("s")
    until(game, lambda: table.stage.can_bet)
    assert (brightness() < 0.9 * bright, game.sees("Previous round")) == (True, True)
