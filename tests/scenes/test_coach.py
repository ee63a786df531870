"""The coach and the count at the solo table."""

import threading

import pytest

from game.room.pace import Speed
from game.store.preferences import Coaching
from rules.cards import parse_cards
from rules.strategy import Cell, HandKind
from scenes.coach.counting import CountQuiz
from scenes.help.screen import Help
from tests.driver import Driver
from tests.scenes.seated import sit, until, until_turn


@pytest.fixture
def game():
    with Driver(speed=Speed.INSTANT) as driver:
        yield driver


def deal(game, coaching, cards, discards=""):
    game.services.change(coaching=coaching)
    table = sit(game, cards)
    table.stage.table.discards += parse_cards(discards)
    game.press("c", "4", "enter")
    until_turn(game)
    let_coach_think(game)
    return table


def let_coach_think(game):
    game.frame()
    game.services.worker.submit(int).result()
    game.frame()


def test_always_shows_the_exact_value_of_each_legal_action(game):
    deal(game, Coaching.ALWAYS, "As 9h 7d Td")
    game.press("f")
    assert all(game.sees(words) for words in ("Hit Best −0.098", "Stand −0.183", "Double −0.285"))


def test_after_a_mistake_the_move_stands_and_its_cost_is_given(game):
    table = deal(game, Coaching.AFTER_MISTAKE, "As 9h 7d Td")
    assert not game.sees("Best")
    game.press("s")
    let_coach_think(game)
    assert table.stage.view.ledger.recent[0].moves == "stand"
    assert game.sees("Cost 8.4 chips")


@pytest.mark.parametrize(("coaching", "key"), [(Coaching.OFF, "s"), (Coaching.AFTER_MISTAKE, "h")])
def test_the_coach_is_quiet_when_off_or_after_a_good_move(game, coaching, key):
    deal(game, coaching, "As 9h 7d Td 3c")
    game.press(key)
    let_coach_think(game)
    assert not game.sees("Best")


def test_where_the_cards_seen_overturn_the_chart_following_it_is_no_mistake(game):
    deal(game, Coaching.ALWAYS, "Ts Th 6d 9d 5c", discards="2s 3s 4s 5s 2h 3h 4h 5h " * 3)
    assert game.sees("Stand Best")
    assert game.sees("Usually: hit hard 12 to 16")
    game.click("Figures")
    assert game.sees("Hit Chart")
    game.press("h")
    let_coach_think(game)
    assert not game.sees("Cost")


def test_neither_a_frame_nor_a_move_waits_for_the_odds(game):
    busy = threading.Event()
    game.services.worker.submit(busy.wait, 30)
    game.services.change(coaching=Coaching.ALWAYS)
    table = sit(game, "As 9h 7d Td")
    game.press("enter")
    until_turn(game)
    game.press("s")
    assert table.stage.view.ledger.rounds_played == 1
    assert not game.sees("Cost")
    busy.set()
    let_coach_think(game)
    assert game.sees("Cost 0.8 chips")


def test_help_opens_with_the_current_cell_lit(game):
    deal(game, Coaching.OFF, "As 9h 7d Td")
    game.press("f1")
    opened = game.top.draw()
    assert opened == game.show(Help(game.services, Cell(HandKind.SOFT, 18, 9))).draw()
    assert opened != game.show(Help(game.services, Cell(HandKind.HARD, 18, 9))).draw()


def test_the_count_leaves_out_the_hole_card(game):
    game.services.change(show_count=True)
    deal(game, Coaching.OFF, "2s 5h 3d Td")
    assert game.sees("Running +3 · true +0.5")


def test_the_quiz_comes_between_rounds_and_hides_the_count(game):
    game.services.change(show_count=True, count_quiz=True)
    table = sit(game, "As 9h Ks 9d " * 3)
    for _ in range(3):
        game.press("enter")
        game.advance(0.3)
    assert not game.sees("Running")
    until(game, lambda: isinstance(game.top, CountQuiz))
    game.click("−6")
    game.frame()
    assert game.top is table
    assert game.sees("Right: the running count is −6")


def test_dealing_at_once_does_not_dodge_the_quiz(game):
    game.services.change(count_quiz=True)
    sit(game, "As 9h Ks 9d " * 3 + "2s 7h 3s Td")
    for _ in range(4):
        game.advance(0.3)
        game.press("enter")
    assert isinstance(game.top, CountQuiz)
