import pytest

from game.room.openings import bots_room
from game.room.state import Keys
from game.store.history import room_game_of
from game.title_words import chance_words, choice_words
from rules.formats import tournament_rules
from rules.records import Record, RoundRecord, SeatRecord
from rules.rulesets import TOURNAMENT
from scenes.kiosk.attract import DemoChannel, DemoTable
from scenes.kiosk.lessons import Teacher
from scenes.navigator import Place
from scenes.practice.last_round import LastRound
from scenes.practice.menu import PracticeMenu
from scenes.results.review import Review
from scenes.table.title_odds import TitleOdds
from tests.bots.test_title_odds import TOO_SMALL, arena_game, last_round
from tests.driver import Driver
from tests.scenes.waiting import assert_fits_fingers, until_worked_out
from tests.store.filling import catch_up, file_record


@pytest.fixture
def game():
    with Driver((1024, 600), reduced_motion=True) as game:
        game.router.open()
        yield game


def review(game, record):
    view = file_record(game.store, record)
    catch_up(game.store)
    screen = game.show(Review(game.services, room_game_of(view)))
    until_worked_out(game, lambda: screen.story)
    return screen


def test_a_last_bet_that_could_not_catch_the_leader_is_shown_with_the_better_one(game):
    review(game, TOO_SMALL)
    assert all(map(game.sees, ("Odds of the title", "Bet 20 · 0%", "Ines ends on 1,250")))
    assert_fits_fingers(game)
    game.click("Review: The hands")
    assert game.sees("No chips wasted")
    assert not game.sees("Not one mistake")
    game.tap("Review: The title", "Replay 1")
    assert game.sees("Tournament replay")


def test_a_title_that_was_out_of_reach_is_not_praised(game):
    review(game, last_round((20, 50), "Ts Th 9c Td 9h 8s", "stand stand", (100, 3000)))
    assert game.sees("Out of reach by the end")


def test_a_double_that_the_title_needed_is_no_mistake_in_the_statistics(game):
    """The leader sits the last round out, and still counts."""
    seats = [SeatRecord("You"), SeatRecord("Ines", True, 1150)]
    rounds = [
        RoundRecord((10, 10), "Ts Th Tc Td Kh Ks", "stand stand"),
        RoundRecord((100, 0), "Ts 7c 8d Ks 2h", "double"),
    ]
    screen = review(game, Record.under(tournament_rules(2), seats, rounds))
    assert (game.store.totals().decisions, game.store.totals().mistakes) == (2, 0)
    assert all(isinstance(costly.slip.chosen, int) for costly in screen.story.costly)


def test_a_replay_shows_the_chances_and_follows_a_jump(game):
    game.router.replay(arena_game(), own_seat=0)
    game.frame()
    (part,) = [part for part in game.top.parts if isinstance(part, TitleOdds)]
    until_worked_out(game, lambda: part.odds)
    opening = part.odds
    assert game.sees("Odds of the title")
    game.top.replay.seek(5)
    until_worked_out(game, lambda: game.top.stage.table.round == 5 and part.odds != opening)
    until_worked_out(game, lambda: part.odds)
    assert {chance_words(chance) for chance in part.odds} <= set(game.texts())


def test_the_attract_loop_shows_them(game):
    channel = DemoChannel(bots_room(TOURNAMENT, Keys.fresh(1), 6), game.app.now)
    channel.start(game.app.now)
    channel.poll(game.app.now)
    game.show(DemoTable(game.services, channel, Teacher(), lambda: None))
    until_worked_out(game, lambda: game.sees("Odds of the title"))


def test_a_seat_alone_has_no_odds_to_show(game):
    alone = [RoundRecord((10,), "Ts 9c Td 8s", "stand")]
    game.router.replay(Record.under(tournament_rules(5), [SeatRecord("You")], alone), own_seat=0)
    game.advance(0.5)
    game.services.worker.submit(int).result()
    game.advance(0.5)
    assert game.sees("Tournament replay")
    assert not game.sees("Odds of the title")


def test_puzzles_are_marked_explained_and_their_score_is_kept(game):
    game.router.go(Place.PRACTICE)
    game.frame()
    game.click("The last round")
    assert isinstance(game.top, LastRound)
    screen = game.show(LastRound(game.services, b"key"))
    for is_right in (True, False):
        until_worked_out(game, lambda: screen.puzzle and screen.answer is None)
        game.advance(1)
        game.press("enter")
        puzzle = screen.puzzle
        choice = next(one for one in puzzle.odds if (one == puzzle.best) == is_right)
        game.click(choice_words(choice))
        assert ("NOT QUITE" in game.texts()) != is_right
        assert chance_words(puzzle.odds[puzzle.best]) in game.texts()
        game.advance(1)
        game.pad("A")
    assert game.sees("1 of 2 right")

    game.show(PracticeMenu(game.services))
    assert game.sees("play for the title · 50.0%")
    game.tap("All scores", "Scores: The last round")
    assert game.sees("1 of 2 right")
    assert_fits_fingers(game)
