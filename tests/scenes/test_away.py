"""What the game does about a player, or a computer, that is not attending."""

import pygame
import pytest

from game.room.pace import Speed
from scenes.navigator import Place
from tests.driver import Driver
from tests.scenes.seated import sit, until, until_turn

AN_HOUR = 3600


@pytest.fixture
def game():
    with Driver((1024, 600), speed=Speed.INSTANT) as driver:
        yield driver


def seconds_left(game):
    return game.router.channel.seconds_left(game.app.now)


@pytest.mark.parametrize("gap", [0.6, 30, AN_HOUR])
def test_a_long_frame_is_a_pause_for_a_bet_and_for_a_decision(game, gap):
    def stall():
        before = seconds_left(game)
        game.app.catch_up(game.app.now + gap)
        assert seconds_left(game) == pytest.approx(before, abs=0.11)
        game.advance(1, step=0.5)
        assert seconds_left(game) == pytest.approx(before - 1, abs=0.11)

    table = sit(game, "Ts 7h 9d Td", tournament=True)
    stall()
    game.press("3", "enter")
    until_turn(game)
    stall()
    assert (table.stage.table.round, table.stage.table.moves) == (1, [])


def test_a_game_still_moves_on_a_machine_whose_every_frame_is_long(game):
    sit(game, tournament=True)
    before = seconds_left(game)
    for _ in range(10):
        game.app.catch_up(game.app.now + 2)
    assert seconds_left(game) == pytest.approx(before - 1, abs=0.11)


def test_the_screensaver_is_off_only_at_a_table_or_a_replay(game):
    def may_sleep():
        game.frame()
        return pygame.display.get_allow_screensaver()

    game.router.open()
    assert may_sleep()
    game.router.go(Place.TOURNAMENT)
    assert may_sleep()
    table = sit(game, "Ts 7h 9d Td", tournament=True)
    assert not may_sleep()
    game.press("3", "enter")
    until_turn(game)
    game.press("s")
    until(game, lambda: table.stage.view.ledger.recent)
    record = table.stage.view.record()
    game.router.go(Place.LOBBY)
    assert may_sleep()
    game.router.replay(record)
    assert not may_sleep()
    game.stack.pop()
    assert may_sleep()


def test_an_offline_game_calls_nobody_back(game):
    sit(game, tournament=True)
    game.frame(pygame.Event(pygame.WINDOWFOCUSLOST))
    until(game, lambda: seconds_left(game) < 19)
    assert game.window.title == "Test"
