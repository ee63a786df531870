"""The lessons of a first game, and the word of warning in Practice."""

import shutil

import pytest

from game.room.pace import Speed
from game.store.preferences import TextSize
from game.store.store import DATABASE_NAME
from rules.houses import parse_house
from rules.rulesets import SOLO
from rules.view import TableView
from scenes.coach import first_game
from scenes.coach.lessons import first_game_topics, own_lesson
from scenes.navigator import Place
from sprites.canvas import Canvas, words_in
from tests.driver import Driver
from tests.scenes.seated import sit, until, until_turn
from tests.scenes.waiting import assert_fits_fingers
from tests.tables import DATA


@pytest.fixture
def game():
    with Driver((1024, 600), speed=Speed.INSTANT) as driver:
        yield driver


def topic(game):
    return next(part for part in game.top.parts if isinstance(part, first_game.FirstGame)).topic


def read_all(game):
    read = []
    while topic(game):
        read.append(topic(game))
        game.press("g")
    return read


def move(game, key):
    game.press(key)
    game.advance(0.5)


def test_each_thing_is_taught_once_as_it_comes_up(game):
    sit(game, "Ts 6h 9d Tc 3s  As 6h 7d Tc 3s  8s 6h 8d Tc 3s")
    assert game.sees("Get closer to 21")
    assert_fits_fingers(game)
    assert read_all(game) == ["aim", "bets"]
    move(game, "enter")
    assert read_all(game) == ["hit"]
    move(game, "s")
    assert game.sees("and stands on a soft 17")
    assert read_all(game) == ["dealer_draws", "push", "chart"]
    move(game, "enter")
    assert read_all(game) == ["soft", "double"]
    move(game, "s")
    assert read_all(game) == []
    move(game, "enter")
    assert read_all(game) == ["split"]


def test_a_lesson_never_holds_up_a_move_and_one_not_shown_comes_later(game):
    sit(game, "6s 6h 4d Tc 2s " * 2)
    shown = []
    for key in ("enter", "s", "enter", "s"):
        shown.append(topic(game))
        move(game, key)
    assert shown == ["aim", "hit", "dealer_draws", "double"]
    assert (topic(game), game.store.rounds_played()) == ("bets", 2)


def test_a_house_teaches_its_own_rules(game):
    sit(game, "Ts Ah 6d 7c", house="6D H17 LS")
    move(game, "enter")
    assert topic(game) == "insure"
    move(game, "n")
    assert read_all(game) == ["hit", "surrender"]
    move(game, "s")
    assert game.sees("and draws on a soft 17")


def test_the_lessons_can_be_skipped_for_good_and_turned_on_again(tmp_path):
    with Driver(folder=tmp_path) as game:
        sit(game)
        game.click("Skip lessons")
        assert not game.sees("Get closer")
    with Driver(folder=tmp_path) as game:
        sit(game)
        assert topic(game) is None
        game.router.go(Place.SETTINGS)
        game.advance(0.3)
        game.click("Teach me as I play", "Back")
        assert game.sees("Get closer")


def test_a_player_of_the_first_release_is_left_alone(tmp_path):
    shutil.copy(DATA / "formats/games-1.sqlite3", tmp_path / DATABASE_NAME)
    shutil.copy(DATA / "formats/preferences-1.json", tmp_path / "preferences.json")
    with Driver(folder=tmp_path) as game:
        sit(game)
        assert topic(game) is None
        game.router.go(Place.SETTINGS)
        game.frame()
        assert not game.widget("Teach me as I play").value


def test_a_newcomer_who_starts_with_a_tournament_is_taught_at_the_solo_table(game):
    sit(game, tournament=True)
    assert topic(game) is None
    until(game, game.store.rounds_played, step=1)
    sit(game)
    assert topic(game) == "aim"


def test_the_card_steps_aside_for_a_guests_split_hands(game):
    sit(game, "Ts Ts Ts Ts 8s 6h 9d 9d 9d 9d 8d Tc Kd Kh 5s", guests=4)
    game.press("enter")
    until_turn(game)
    assert topic(game) == "hit"
    move(game, "s")
    assert len(game.top.stage.table.seats[4].hands) == 2
    assert topic(game) is None


def test_every_lesson_fits_its_card_with_the_largest_text(game):
    game.services.change(text_size=TextSize.LARGEST)
    look = sit(game).look
    for rules in (SOLO, parse_house("H17 D9 6:5")):
        for name in first_game_topics():
            lesson, canvas = own_lesson(name, TableView(rules, [])), Canvas(look)
            first_game.paint_lesson(canvas, lesson)
            assert " ".join(words_in(canvas.items)) == f"{lesson.heading.upper()} {lesson.text}"


def test_practice_says_that_the_chart_does_not_win(game):
    game.router.open()
    game.click("Practice")
    assert game.sees("The chart makes you lose more slowly. It does not make you win.")
