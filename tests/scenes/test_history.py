"""The history, the statistics and the review: the screens that read stored games."""

import threading
from contextlib import closing
from unittest import mock

import pytest
from pygame import FRect

from game.room.pace import Speed
from game.store import exports
from game.store.preferences import TextSize
from game.store.store import Store
from rules.coaching.review import costliest, review_game
from rules.coaching.totals import Frequency, Tally, Totals
from rules.houses import parse_house
from rules.record_reader import read_record
from rules.rulesets import TOURNAMENT
from rules.strategy import Cell, HandKind
from scenes.charts.strategy import cell_rect, paint_strategy_chart
from scenes.navigator import Place
from scenes.statistics.decisions import heat_of
from scenes.statistics.fairness import verdict
from sprites.canvas import Canvas
from tests.coaching.games import play, typed
from tests.driver import Driver
from tests.scenes.seated import sit, until_turn
from tests.scenes.waiting import assert_fits_fingers, until_worked_out
from tests.store.filling import catch_up, file_record
from tests.store.playing import open_game, play_rounds


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.setattr(exports, "export_folder", lambda: tmp_path / "exports")
    with Driver((1024, 600), reduced_motion=True) as game:
        game.router.open()
        yield game


def visit(game, place):
    game.router.go(place)
    game.frame()
    return game.top


def test_with_no_games_the_screens_say_what_will_come(game):
    for place, words in ((Place.HISTORY, "No games yet"), (Place.STATISTICS, "Nothing to count")):
        visit(game, place)
        game.press("pagedown")
        assert game.sees(words)
        assert [widget.name for widget in game.widgets] == ["Back"]


def test_games_are_listed_newest_first_a_page_at_a_time(game):
    for rounds in range(1, 10):
        file_record(game.store, play(rounds)[0], room=str(rounds))
    screen = visit(game, Place.HISTORY)
    assert_fits_fingers(game)
    assert [entry.rounds for entry in screen.entries] == [9, 8, 7, 6, 5, 4, 3]
    game.pad("RB")
    assert game.sees("Page 2 of 2")
    game.tap("Replay 1")
    assert game.sees("Round 1 of 2")
    game.pad("B")
    for _ in range(2):
        game.click("Delete 1", "Delete")
    assert [entry.rounds for entry in screen.entries] == [9, 8, 7, 6, 5, 4, 3]


def test_a_row_gives_the_kind_the_company_and_the_result(game):
    view = file_record(game.store, play(20, seats=2, rules=TOURNAMENT)[0])
    play_rounds(open_game(game.store, guests=1), 2)
    visit(game, Place.HISTORY)
    result = "Won the title" if 0 in view.table.winners else "2nd of 2"
    for words in ("Solo table", "2 rounds", "(AI)", "Under way", "Online", "20 rounds", result):
        assert game.sees(words)


def test_deleting_asks_first_and_enter_says_no(game):
    view = play_rounds(open_game(game.store), 2).view
    visit(game, Place.HISTORY)
    game.click("Delete all")
    game.press("enter")
    assert game.store.rounds_played() == 2
    game.click("Delete all", "Delete")
    assert game.sees("No games yet")
    assert game.store.load("solo").view == view


def test_a_second_window_does_not_pretend_to_delete(tmp_path):
    with closing(Store(tmp_path)) as first, Driver(folder=tmp_path) as second:
        second.router.open()
        file_record(second.store, play(1)[0])
        visit(second, Place.HISTORY)
        assert not second.widget("Delete all").enabled
        assert not first.is_copy


def test_an_export_says_where_it_went_or_why_it_could_not(game, tmp_path):
    record, _ = play(3)
    file_record(game.store, record)
    visit(game, Place.HISTORY)
    (tmp_path / "exports").touch()
    game.click("Export 1", "Hands as CSV")
    until_worked_out(game, lambda: game.sees("Not exported"))
    game.press("enter")
    (tmp_path / "exports").unlink()
    game.click("Export 1", "Game record")
    until_worked_out(game, lambda: game.sees("Saved as"))
    (path,) = (tmp_path / "exports").iterdir()
    assert read_record(path.read_bytes()) == record
    assert game.top.text == f"Saved as {path.name}\nin {path.parent}"


def test_the_statistics_catch_up_and_show_every_figure(game):
    record, _ = play(120, slips=0.1)
    with mock.patch.object(game.store, "keep_up"):
        file_record(game.store, record)
    screen = visit(game, Place.STATISTICS)
    assert game.sees("Counting 120 more rounds")
    until_worked_out(game, lambda: not screen.career.unreviewed)
    assert_fits_fingers(game)
    totals = Totals.of(review_game(record, 0))
    shares = (totals.win_rate, totals.push_rate, totals.loss_rate, totals.accuracy)
    amounts = (*totals.parts.in_chips(), totals.net)
    expected = {str(totals.hands), *(f"{s:.1%}" for s in shares), *(a.signed() for a in amounts)}
    assert expected <= set(game.texts())
    game.tap("Chart: Running total")
    assert game.sees("Chips won less chips lost")
    game.pad("RB")
    assert game.sees(f"{totals.mistakes} mistakes in {totals.decisions} moves")
    game.click("Tab: Is it rigged?")
    for seen in (totals.naturals, totals.dealer_busts):
        assert game.sees("{} to {}".format(*seen.likely_range))


def test_one_round_with_no_move_and_no_dealers_play_can_be_drawn(game):
    file_record(game.store, typed(((5,), "As 9h Kd 7c", "")))
    catch_up(game.store)
    visit(game, Place.STATISTICS)
    game.press("pagedown", "pagedown")
    assert game.sees("Too early to tell")


def test_the_verdict_follows_the_evidence():
    fair, odd = Frequency(1000, 47, 47.5, 45.2), Frequency(1000, 20, 47.5, 45.2)
    assert "fair shoe" in verdict(Totals(rounds=1000, naturals=fair, dealer_busts=fair))[0]
    assert "unusual" in verdict(Totals(rounds=1000, naturals=odd, dealer_busts=fair))[0]


def test_cells_that_share_a_row_share_their_heat():
    seventeen, twenty = Cell(HandKind.HARD, 17, 10), Cell(HandKind.HARD, 20, 10)
    heat = heat_of(Totals(tallies=(Tally(seventeen, 1, 1, 3.0), Tally(twenty, 9, 0, 0.0))))
    assert heat == {seventeen: 0.1, twenty: 0.1}


def test_the_results_review_the_costliest_decisions_and_open_the_replay_there(game):
    game.services.change(speed=Speed.INSTANT)
    sit(game, "Ts 6h Kd Tc 9s  Ts 6h Kd Tc 9s")
    for key in ("s", "h"):
        game.press("enter")
        until_turn(game)
        game.press(key)
        game.advance(0.3)
    ((number, decision),) = costliest(review_game(game.router.channel.view.record(), 0), 5)
    game.router.results(game.router.channel)
    game.frame()
    game.pad("RB")
    until_worked_out(game, lambda: game.sees("Your costliest decisions"))
    assert {"Hard 20 against 6", "Hit", "Stand", f"{decision.cost:.1f}"} <= set(game.texts())
    game.click("Replay 1")
    assert game.top.stage.table.round == number == 2
    game.press("b", "escape")
    with mock.patch.object(game.router, "offers", return_value=False):
        game.click("Review")
    assert [widget.name for widget in game.widgets] == ["Back"]


def test_a_damaged_game_is_explained_by_the_replay_and_by_an_export(game):
    file_record(game.store, play(3)[0])
    spoil = "UPDATE rounds SET record = 'x' WHERE number = 2"
    game.store.attempt(lambda db: db.execute(spoil), None)
    history = visit(game, Place.HISTORY)
    game.click("Replay 1")
    game.press("pagedown")
    until_worked_out(game, lambda: game.sees("round 2: it cannot be read"))
    game.press("enter")
    assert game.top is history
    game.click("Export 1", "Game record")
    until_worked_out(game, lambda: game.sees("This game is damaged"))


def file_two_tables(game):
    """Hard 11 against an ace is doubled at both: rightly at the house, and wrongly at ours."""
    file_record(game.store, typed(((20,), "6s Ah 5d 7c 9s", "double")), room="solo")
    rounds = ((20,), "6s Ah 5d 7c 9s", "insure double"), ((20,), "6s 5h 6d Tc 9s", "stand")
    file_record(game.store, typed(*rounds, house="6D H17 LS 6:5"), room="house")
    game.store.attempt(lambda db: db.execute("UPDATE games SET is_online = 0"), None)
    catch_up(game.store)


def test_history_names_the_house_and_opens_its_review(game):
    file_two_tables(game)
    visit(game, Place.HISTORY)
    assert game.sees("6D H17 6:5 LS")
    game.click("Review 1")
    until_worked_out(game, lambda: game.sees("2 mistakes"))
    assert {"Pair of 6s against 5", "Insurance", "Insure", "Decline"} <= set(game.texts())
    game.click("Replay 2")
    assert game.sees("6D H17 6:5 LS")
    game.press("m")
    until_worked_out(game, lambda: game.sees("Insurance cost"))


@pytest.mark.parametrize("rounds", [1, 1000])
@pytest.mark.parametrize(
    "house", ["1D H17 6:5 NDAS 60%", "8D H17 6:5 D10 NDAS SP2 RSA ENHC 85%", "4D H17 NDAS RSA ENHC"]
)
def test_history_names_a_house_in_full_with_the_largest_text(game, house, rounds):
    game.services.change(text_size=TextSize.LARGEST)
    file_record(game.store, play(1, rules=parse_house(house))[0])
    game.store.attempt(lambda db: db.execute("UPDATE games SET is_online = 0"), None)
    with mock.patch("scenes.history.words.counted", return_value=f"{rounds:,} rounds"):
        visit(game, Place.HISTORY)
        assert game.sees(house)


def test_the_heat_map_shows_one_chart_at_a_time(game):
    file_two_tables(game)
    visit(game, Place.STATISTICS)
    game.press("pagedown")
    until_worked_out(game, lambda: game.sees("Hard totals"))
    assert_fits_fingers(game)
    assert all(map(game.sees, ("Chart: 6D H17 LS", "2 mistakes in 3 moves", "Insurance Wrong 1")))
    assert not game.sees("Hard 11 against ace")
    game.click("Next chart")
    assert all(map(game.sees, ("1 mistake in 1 move", "Hard 11 against ace")))
    assert not game.sees("Insurance")


@pytest.mark.parametrize(
    ("remembered", "opened"), [("2D", "H17 LS"), ("", "H17 LS"), ("H17 LS 60%", "H17 LS 60%")]
)
def test_practise_opens_the_chart_on_show(game, remembered, opened):
    file_two_tables(game)
    game.services.change(practice_house=remembered)
    visit(game, Place.STATISTICS)
    game.press("pagedown")
    game.click("Practise")
    assert game.top.rules == parse_house(opened)
    assert game.widget("My mistakes").enabled
    game.press("escape")
    game.click("Next chart", "Practise")
    assert not game.top.rules.is_house


def test_no_frame_of_the_statistics_waits_for_a_houses_chart(game):
    file_record(game.store, typed(((20,), "Ts 6h 9d Tc 9s", "stand"), house="3D H17 D9"))
    catch_up(game.store)
    busy = threading.Event()
    game.services.worker.submit(busy.wait, 30)
    visit(game, Place.STATISTICS)
    with mock.patch("scenes.house.charts.is_chart_ready", return_value=False):
        game.press("pagedown")
    assert game.sees("Working out")
    busy.set()
    until_worked_out(game, lambda: game.sees("Hard totals"))


def test_a_cell_never_met_looks_neither_mastered_nor_wrong(game):
    unmet, right, wrong = (Cell(HandKind.HARD, total, 10) for total in (12, 13, 14))
    canvas, box = Canvas(visit(game, Place.STATISTICS).look), FRect(100, 100, 1300, 620)
    paint_strategy_chart(canvas, box, heat={right: 0.0, wrong: 1.0})
    picture = canvas.flatten()
    spots = (canvas.look.rect(*cell_rect(box, cell)) for cell in (unmet, right, wrong))
    bare, green, red = (picture.get_at((spot.x + 2, spot.centery)) for spot in spots)
    assert bare == picture.get_at((0, 0))
    assert green.g > 1.5 * green.r
    assert red.r > 1.5 * red.g


def test_a_tournament_with_no_rival_is_no_title(game):
    file_record(game.store, play(20, rules=TOURNAMENT)[0])
    career = game.store.career()
    assert (career.games, career.tournaments, career.titles) == (1, 0, 0)
    visit(game, Place.HISTORY)
    assert game.sees("No rivals")


def test_an_export_can_be_cancelled_and_then_leaves_no_file(game, tmp_path):
    file_record(game.store, play(3, rules=parse_house("6D H17 LS"))[0])
    history, busy = visit(game, Place.HISTORY), threading.Event()
    game.services.worker.submit(busy.wait, 30)
    game.click("Export 1", "Hands as CSV", "Cancel")
    busy.set()
    until_worked_out(game, lambda: game.top is history)
    assert not (tmp_path / "exports").exists()
