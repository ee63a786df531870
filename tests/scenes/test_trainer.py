from threading import Event

import pygame
import pytest

from game.shell.presenter import FADE_SECONDS
from game.store.preferences import TextSize
from rules.coaching.index_drill import count_plays
from rules.coaching.scores import OWN_CHART, Exercise
from rules.hands import Action
from rules.houses import parse_house
from rules.rulesets import SOLO
from rules.strategy import Cell, HandKind
from scenes.practice.countdown import CountDown
from scenes.practice.index_plays import IndexPlays
from scenes.practice.index_quiz import IndexQuiz
from scenes.practice.indices import IndexList
from scenes.practice.keypad import ERASE, Entry
from scenes.practice.menu import PracticeMenu
from scenes.practice.report import Report
from scenes.practice.screen import Practice
from scenes.practice.timed import TEST_HANDS, TEST_SECONDS, TimedTest
from scenes.practice.true_count import TrueCount
from tests.coaching.games import typed
from tests.driver import Driver
from tests.scenes.waiting import assert_fits_fingers, until_worked_out
from tests.store.filling import catch_up, file_record

HOUSE = parse_house("H17 LS")
KEY_NAMES = {"-": "Minus", ".": "Point"}


@pytest.fixture
def game():
    with Driver((1024, 600), reduced_motion=True, text_size=TextSize.LARGEST) as game:
        game.router.open()
        game.click("Practice")
        yield game


def arrive(game, screen):
    until_worked_out(game, lambda: isinstance(game.top, screen))
    assert_fits(game)
    return game.top


def assert_fits(game):
    assert_fits_fingers(game)
    assert not [line for line in game.texts() if line.endswith("…")]


def pause(game):
    """Longer than a new prompt stays locked."""
    game.frame(seconds=0.3)


def play(game, is_right):
    drill = game.top.drill
    asked, chart = drill.asked, drill.question.chart
    pause(game)
    wrong = Action.HIT if chart is Action.STAND else Action.STAND
    cell = drill.question.cell
    game.click(chart if is_right else wrong)
    until_worked_out(game, lambda: drill.asked > asked)
    return cell


def tap_in(game, number):
    pause(game)
    game.tap(*(KEY_NAMES.get(key, key) for key in f"{number:g}"), "Check")


def test_one_press_starts_a_drill(game):
    assert_fits(game)
    game.press("enter")
    assert isinstance(game.top, Practice)


def test_a_drill_keeps_to_its_topic(game):
    game.click("Pairs")
    for _ in range(4):
        assert play(game, True).kind is HandKind.PAIR
        pause(game)
        game.press("enter")


def test_a_table_with_no_surrender_offers_one_with_and_remembers_it(game):
    game.services.change(practice_house="H17")
    game.press("escape")
    game.click("Practice", "Surrender", "Add surrender")
    assert arrive(game, Practice).rules == HOUSE
    assert game.widget("Surrender")
    game.press("escape", "escape")
    game.click("Practice")
    assert game.sees("6D H17 LS")


def test_the_picker_chooses_the_table(game):
    game.click("Choose a house", "The Back Room", "Choose")
    assert game.sees("The Back Room")
    game.click("This room’s rules")
    assert (game.top.rules, game.services.preferences.practice_house) == (SOLO, "")


def test_a_house_that_cannot_be_read_falls_back_to_this_room(game):
    game.services.change(practice_house="9D")
    assert game.show(PracticeMenu(game.services)).rules is SOLO


def test_my_mistakes_come_from_games_and_drills_at_this_table_alone(game):
    assert not game.widget("My mistakes").enabled
    file_record(game.store, typed(((5,), "As 9h 7d Tc", "stand")))
    catch_up(game.store)
    game.show(Practice(game.services, b"key", among={Cell(HandKind.HARD, 11, 6)}))
    play(game, False)
    game.press("escape")
    assert game.sees("2 hands from")
    assert game.sees("0.0% of 1 hand")
    game.click("My mistakes")
    assert game.top.drill.question.cell in {Cell(HandKind.SOFT, 18, 9), Cell(HandKind.HARD, 11, 6)}
    game.services.change(practice_house="H17 LS")
    game.show(PracticeMenu(game.services))
    assert not game.widget("My mistakes").enabled
    assert game.sees("Nothing to chart yet")


def test_no_frame_waits_for_the_indices_and_the_wait_can_be_cancelled(game):
    busy = Event()
    game.services.worker.submit(busy.wait, 60)
    game.click("Count plays")
    pause(game)
    assert game.sees("Working it out")
    game.press("enter")
    game.pad("B")
    busy.set()
    assert isinstance(game.top, PracticeMenu)


def test_a_timed_test_ends_in_a_score_and_a_drill_of_its_misses(game):
    game.show(TimedTest(game.services, SOLO, b"key"))
    pause(game)
    game.press("enter")
    cells = [play(game, number > 1) for number in range(TEST_HANDS)]
    report = arrive(game, Report)
    assert len(set(cells)) == TEST_HANDS
    assert game.sees("28 of 30")
    assert {decision.cell for _, decision in report.misses} == set(cells[:2])
    game.click("Test again")
    assert game.top is report, "a click meant for the last hand"
    game.frame(seconds=1)
    game.click("Drill just these")
    assert play(game, True) in cells[:2]
    game.press("escape", "escape")
    assert game.sees("best 28 of 30")
    game.click("All scores", "Scores: Timed test")
    assert game.sees("93.3%")


def test_a_drills_first_cards_wait_for_the_screen_to_fade_in(game):
    game.services.change(reduced_motion=False)
    drill = game.show(Practice(game.services))
    first = drill.draw()
    game.frame(seconds=FADE_SECONDS * 0.8)
    assert drill.draw() == first
    game.frame(seconds=FADE_SECONDS * 0.8)
    assert drill.draw() != first


def test_a_test_that_was_never_answered_is_not_praised(game):
    game.click("Timed test")
    pause(game)
    game.click("Start")
    game.frame(seconds=TEST_SECONDS + 1)
    arrive(game, Report)
    assert (game.sees("No answers"), game.sees("No wrong answers")) == (True, False)


def test_the_tests_clock_runs_only_in_sight_and_then_runs_out(game):
    game.click("Timed test")
    game.frame(seconds=500)
    game.click("Start")
    test = game.top
    play(game, True)
    game.press("f1")
    game.frame(seconds=500)
    game.press("escape")
    game.frame(pygame.Event(pygame.WINDOWMINIMIZED))
    game.frame(seconds=500)
    game.frame(pygame.Event(pygame.WINDOWRESTORED))
    assert test.seconds_left > TEST_SECONDS - 10
    game.frame(seconds=TEST_SECONDS)
    game.pad("B")
    assert game.sees("1 of 30")
    assert game.sees("Time ran out on 29 hands")


@pytest.mark.parametrize(
    ("keys", "number"),
    [
        *(("3½", 3.5), ("½", 0.5), ("−2", -2), ("2−", -2), ("−−2", 2), ("−+2", 2), ("007", 7)),
        *((".759", 0.75), ("1234", 12), ("2½5.½", 2.5), ("1..5½", 1.5), ("3.", 3), ("−", None)),
        *((["1", "2", ERASE], 1), (["−", "1", ERASE, ERASE, "4"], 4), ([ERASE], None)),
    ],
)
def test_any_keys_make_a_number_or_nothing(keys, number):
    entry = Entry()
    for key in keys:
        entry.type(key)
    assert entry.number == number


def test_a_deck_is_counted_down_and_only_a_right_count_sets_the_best_time(game):
    screen = game.show(CountDown(game.services, b"key"))
    for seconds, error in ((20, 0), (5, 1)):
        pause(game)
        game.click("Cards: In pairs", "Start")
        assert_fits(game)
        game.frame(seconds=seconds)
        seen = []
        while screen.is_turning:
            seen += screen.showing
            game.pad("A")
        assert tuple(seen) == screen.deck.shown
        game.frame(seconds=100)
        tap_in(game, screen.deck.count + error)
        assert game.sees("Not quite" if error else "Right")
        assert_fits(game)
        pause(game)
        game.press("enter")
    assert game.sees("1 of 2")
    game.press("escape")
    assert game.sees("best 20.")


def test_a_tray_gives_no_figure_away_and_a_poor_estimate_is_put_right(game):
    tray = game.show(TrueCount(game.services, SOLO, b"key")).tray
    assert not game.sees(str(tray.discards))
    assert not game.sees("Running count")
    game.press("enter", "9", "h", "enter")
    assert game.sees("Not quite: it is nearer")
    assert_fits(game)
    game.press(*str(tray.true_count(tray.nearest)), "enter")
    assert game.sees("1 of 2 right")
    assert_fits(game)
    (score,) = game.store.scores(Exercise.TRUE_COUNT, OWN_CHART)
    assert (score.asked, score.right) == (2, 1)


def test_a_pad_works_the_keypad(game):
    screen = game.show(TrueCount(game.services, SOLO, b"key"))
    pause(game)
    game.pad("A", "X", "down", "A", "RB", "LB")
    assert screen.entry.number == -2.5
    game.pad("Y")
    assert game.sees("What is the true count?")


def test_the_count_plays_are_listed_and_drilled_with_insurance(game):
    game.services.change(practice_house="H17 LS")
    game.show(PracticeMenu(game.services))
    game.click("Count plays")
    insurance = arrive(game, IndexList).plays[0]
    assert game.sees("Insure from +3 up")
    drill = game.show(IndexPlays(game.services, HOUSE, [insurance], b"key"))
    for _ in range(4):
        pause(game)
        game.press("i" if drill.true_count >= 3 else "n")
        assert game.sees("Right: at")
        pause(game)
        game.press("enter")
    assert game.sees("4 of 4")
    game.show(IndexQuiz(game.services, HOUSE, [insurance], b"key"))
    tap_in(game, 2)
    assert game.sees("The index is +3")
    assert game.sees("0 of 1 right")


def test_every_count_play_fits_its_panel(game):
    for one in count_plays(HOUSE):
        if one.needs_three_cards or Action.SURRENDER is one.index.at_or_above:
            game.show(IndexPlays(game.services, HOUSE, [one], b"key"))
            pause(game)
            game.press("h")
            assert_fits(game)


def test_the_lesson_leads_to_a_first_count(game):
    game.click("How Hi-Lo works")
    assert_fits(game)
    game.press("enter")
    assert isinstance(game.top, CountDown)
