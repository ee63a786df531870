from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from unittest import mock

import pytest

from game.store.store import Store
from rules.coaching.advice import advise
from rules.hands import Action
from rules.strategy import Cell, HandKind
from scenes.lobby import Lobby
from scenes.practice.drill import Drill
from scenes.practice.screen import Practice
from scenes.table.action_bar import SHORTCUTS
from tests.coaching.games import typed
from tests.driver import Driver
from tests.scenes.waiting import assert_fits_fingers, until_worked_out
from tests.store.filling import career, catch_up, file_record
from tests.store.playing import open_game, play_rounds


@pytest.fixture
def game(tmp_path):
    with Driver((1024, 600), folder=tmp_path, reduced_motion=True) as game:
        game.router.open()
        yield game


def answer(game, is_right, use):
    drill = game.top.drill
    game.advance(0.3, step=0.15)
    hint = advise(drill.question)
    move = hint.best if is_right else list(hint.values)[-1]
    use(move)
    until_worked_out(game, lambda: drill.verdict)
    game.advance(0.3, step=0.15)
    return hint


def test_the_drill_keeps_its_own_score_and_leaves_real_play_alone(game):
    view = play_rounds(open_game(game.store), 3).view
    catch_up(game.store)
    before = career(game.store)
    game.show(Practice(game.services, b"key"))
    assert_fits_fingers(game)
    hint = answer(game, True, lambda move: game.press(SHORTCUTS[move].key))
    assert game.sees(f"Right: {hint.best}")
    assert game.sees(hint.reason)
    game.pad("B", "A")
    answer(game, True, lambda move: game.pad(SHORTCUTS[move].pad))
    assert game.top.drill.streak == 2
    game.tap("Next hand")
    hint = answer(game, False, game.click)
    assert game.sees(f"Better to {hint.best}")
    assert game.sees("2 of 3")
    game.pad("Start")
    assert isinstance(game.top, Lobby)
    assert (game.store.load("solo").view, career(game.store)) == (view, before)
    game.show(Practice(game.services))
    assert game.sees("best 2")
    assert game.sees("66.7% of 3 hands")


def test_a_doubled_press_answers_nothing(game):
    drill = game.show(Practice(game.services, b"key")).drill
    answer(game, True, game.click)
    game.pad("A", "A")
    game.press("enter")
    assert (drill.move, drill.asked) == (None, 1)


def test_a_habit_at_the_table_comes_up_most():
    with closing(Store(None)) as store:
        file_record(store, typed(*[((5,), "As 9h 7d Tc", "stand")] * 4))
        catch_up(store)
        drill, cells = Drill(store, mock.Mock(), b"key"), Counter()
        for _ in range(60):
            cells[drill.question.cell] += 1
            drill.deal_next()
    assert cells.most_common(1)[0][0] == Cell(HandKind.SOFT, 18, 9)


def test_a_hand_missed_in_the_drill_comes_back():
    with closing(Store(None)) as store, ThreadPoolExecutor(1) as worker:
        drill = Drill(store, worker, b"key")
        missed = drill.question.cell
        drill.answer(Action.STAND if drill.question.chart is not Action.STAND else Action.HIT)
        worker.submit(int).result()
        assert drill.update()
        later, cells = Drill(store, mock.Mock(), b"other"), Counter()
        for _ in range(100):
            cells[later.question.cell] += 1
            later.deal_next()
    assert cells.most_common(1)[0][0] == missed
