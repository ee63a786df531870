"""The three-minute game, the day's scores, Done, the venue, and the operator's panel."""

import json
import shutil
from contextlib import closing
from datetime import date, timedelta

import pygame
import pytest

from game.room.names import NAMES
from game.room.pace import Speed
from game.store.kiosk_book import FILE_NAME, PLACES, KioskBook, Score
from game.store.preferences import Preferences
from scenes.kiosk.cabinet import ARCADE_NAME, Cabinet
from scenes.kiosk.kiosk import RESULTS_IDLE_SECONDS
from scenes.kiosk.operator import HOLD_SECONDS, OPEN_SECONDS
from scenes.kiosk.venue import Venue
from sprites.canvas import TextItem
from tests.online.player import check_screen
from tests.paths import FORMATS
from tests.scenes.waiting import until_worked_out

DAY = date(2026, 3, 14)
FIXTURE = FORMATS / "kiosk-book-1.json"
PIN = "0427"


@pytest.fixture
def cabinet(tmp_path):
    shutil.copy(FIXTURE, tmp_path / FILE_NAME)
    return Cabinet(book=KioskBook(tmp_path), today=lambda: DAY)


def test_the_short_game_teaches_ends_and_is_on_the_board_for_the_day(open_booth, cabinet, tmp_path):
    booth = open_booth(cabinet=cabinet, overrides={"speed": Speed.INSTANT})
    booth.arrive()
    assert booth.sees("2,050.5 Brave Otter")
    booth.click(ARCADE_NAME)
    booth.wait(1)
    assert booth.sees("Beat the dealer")
    booth.click("Next")
    assert booth.sees("press Ready")
    assert (booth.widget("Ready").enabled, booth.sees("Sit out")) == (True, False)
    booth.play_out()
    booth.wait(1)
    view = booth.top.view
    chips = view.table.seats[booth.top.seat].score
    (name,) = {score.name for score in cabinet.best} - {"Brave Otter", "Jade Wren"}
    assert (booth.showing, view.ledger.rounds_played) == ("ArcadeResults", 9)
    assert name in NAMES
    assert booth.sees(f"today, as {name}")
    booth.click("Play again")
    booth.play_out()
    assert len(cabinet.best) == 3
    booth.frame(seconds=RESULTS_IDLE_SECONDS)
    assert booth.showing == "StillThere"

    cabinet.book.close()
    with closing(KioskBook(tmp_path)) as again:
        (own,) = [score for score in again.best(DAY) if score.name == name]
        assert own.chips >= chips
        assert (again.visits(DAY, DAY), again.best(DAY + timedelta(1))) == (13, ())


@pytest.mark.parametrize(
    "way",
    [
        ["Done"],
        [ARCADE_NAME, "Done"],
        [ARCADE_NAME, "Menu", "Leave the table"],
        ["Solo table", "Done"],
        ["Solo table", "Menu", "Leave the table", "Done"],
        ["Tournament", "Menu", "Leave the table"],
    ],
    ids=" > ".join,
)
def test_the_next_visitor_inherits_nothing(open_booth, way):
    booth = open_booth()
    booth.arrive("Settings", "Theme: High contrast", "Back")
    booth.click(*way)
    assert booth.showing == ("DemoTable" if way[-1] == "Done" else "Welcome")
    assert booth.services.preferences == Preferences()
    assert booth.services.store.games_under_way() == []


def test_the_help_names_only_what_a_kiosk_has(open_booth):
    booth = open_booth()
    booth.arrive("How to play", "Topic: Controls")
    assert booth.sees("Stand")
    assert not any(map(booth.sees, ("F11", "chat")))
    booth.click("Topic: Tournaments")
    assert booth.sees("three-minute game")


def test_the_welcome_fills_an_upright_screen_and_names_the_venue(open_booth):
    logo = pygame.Surface((60, 20), pygame.SRCALPHA)
    logo.fill("magenta")
    booth = open_booth(size=(1080, 1920), cabinet=Cabinet(Venue("The Red Lion", logo)))
    assert booth.sees("The Red Lion")
    booth.arrive()
    assert booth.sees("The Red Lion")
    assert pygame.mask.from_threshold(booth.screenshot(), "magenta", (9, 9, 9)).count() > 5000
    used = booth.widgets[0].area.unionall([widget.area for widget in booth.widgets])
    assert pygame.Rect(0, 0, 1080, 1920).contains(used)
    assert (used.w > 950, used.h > 1450) == (True, True)
    booth.tap(ARCADE_NAME)
    assert booth.showing == "VisitTable"


def assert_fills_upright(booth):
    """Words reach from the top to the foot of the window, and none falls off it."""
    window = booth.window.surface.get_rect()
    items = [item for item in booth.top.draw() if isinstance(item, TextItem)]
    words = [surface.get_bounding_rect(200).move(x, y) for surface, x, y, _ in items]
    used = words[0].unionall(words + [widget.area for widget in booth.widgets])
    assert (window.contains(used), used.h > 0.85 * window.h) == (True, True), booth.showing


def test_every_game_fills_an_upright_screen_and_is_played_there_by_touch(open_booth):
    cabinet = Cabinet(Venue("The Red Lion"))
    booth = open_booth(size=(1080, 1920), cabinet=cabinet, overrides={"speed": Speed.INSTANT})
    for _ in ("solo", "tournament"):
        assert_fills_upright(booth)
        booth.router.next_demo()
        booth.frame()
    booth.arrive("Solo table")
    assert booth.sees("Beat the dealer")
    assert_fills_upright(booth)
    booth.tap("Done")
    booth.wait(1)
    booth.arrive(ARCADE_NAME)
    booth.wait(1)
    booth.tap("Next", "Max")
    assert (booth.sees("press Ready"), booth.sees("Live standings")) == (True, True)
    assert booth.top.stage.view.offers[booth.top.stage.seat].whole == 500
    assert_fills_upright(booth)
    booth.play_out()
    booth.wait(1)
    assert booth.sees("Final standings")
    assert_fills_upright(booth)
    booth.tap("Done")
    assert booth.showing == "DemoTable"


def test_settings_help_and_review_fill_an_upright_screen(open_booth):
    booth = open_booth(size=(1080, 1920), overrides={"speed": Speed.INSTANT})

    def check():
        assert_fills_upright(booth)
        check_screen(booth)

    booth.arrive("Settings", "Text size: Largest")
    check()
    booth.click("Back", "How to play")
    for topic in [widget.name for widget in booth.widgets if widget.name.startswith("Topic")]:
        booth.tap(topic)
        check()
    booth.click("Back", ARCADE_NAME)
    booth.play_out()
    booth.wait(1)
    booth.tap("Review")
    until_worked_out(booth, lambda: booth.top.story and booth.top.mistakes)
    for tab in ("The hands", "The title"):
        booth.tap(f"Review: {tab}")
        check()


def test_the_operator_reads_the_visits_and_leaves_by_touch(open_booth, cabinet):
    booth = open_booth(cabinet=cabinet, pin=PIN)
    booth.hold_corner(HOLD_SECONDS - 1)
    booth.wait(2)
    assert booth.showing == "Welcome"
    booth.hold_corner(HOLD_SECONDS + 1)
    booth.tap(*PIN, "OK")
    assert booth.sees("Today 12 Yesterday 31 Last 7 days 43 In all 1,052")
    booth.tap("Clear today’s scores", "Clear")
    assert cabinet.best == ()
    booth.frame(seconds=OPEN_SECONDS)
    assert booth.showing == "Welcome"
    booth.hold_corner(HOLD_SECONDS + 1)
    booth.tap(*PIN, "OK", "Close the kiosk")
    assert not booth.app.running


def test_without_a_pin_the_corner_is_no_way_out(open_booth):
    booth = open_booth()
    booth.hold_corner(HOLD_SECONDS + 1)
    assert (booth.showing, booth.app.running) == ("Welcome", True)


def test_the_board_keeps_each_generated_name_once_and_only_the_best():
    with closing(KioskBook(None)) as book:
        for halves, name in enumerate([*NAMES[:12], NAMES[11], "Typed Name"]):
            book.enter(Score(name, "beret", halves), DAY)
        assert [score.name for score in book.best(DAY)] == list(NAMES[11::-1][:PLACES])
        book.enter(Score(NAMES[0], "beret", 1), DAY + timedelta(1))
        assert len(book.best(DAY + timedelta(1))) == 1


def test_games_on_phones_have_a_board_of_their_own_for_the_day(cabinet, tmp_path):
    score, before = Score(NAMES[0], "beret", 9000), cabinet.best
    earlier = Score("Jade Wren", "halo", 2150)
    cabinet.book.enter(score, DAY, on_phones=True)
    cabinet.book.close()
    with closing(KioskBook(tmp_path)) as book:
        assert (book.best(DAY), book.best(DAY, on_phones=True)) == (before, (score, earlier))
        book.enter(score, tomorrow := DAY + timedelta(1))
        assert book.best(tomorrow, on_phones=True) == ()
        book.enter(score, tomorrow, on_phones=True)
        book.clear_scores()
        assert book.best(tomorrow, on_phones=True) == ()


@pytest.mark.parametrize("text", ["", "[1]", '{"format": 1, "best": 3}', '{"format": 2}'])
def test_a_book_that_cannot_be_read_is_set_aside(tmp_path, text):
    (tmp_path / FILE_NAME).write_text(text)
    with closing(KioskBook(tmp_path)) as book:
        book.count_visits(1, DAY)
    assert json.loads((tmp_path / FILE_NAME).read_text())["all_visits"] == 1
    assert [path.read_text() for path in tmp_path.glob("*.aside-*")] == [text]
