"""The history, the statistics and the review: the screens that read stored games."""

from contextlib import closing
from unittest import mock

import pytest

from game.room.pace import Speed
from game.store import exports
from game.store.store import Store
from rules.coaching.review import costliest, review_game
from rules.coaching.totals import Frequency, Tally, Totals
from rules.record_reader import read_record
from rules.rulesets import TOURNAMENT
from rules.strategy import Cell, HandKind
from scenes.navigator import Place
from scenes.statistics.decisions import heat_of
from scenes.statistics.fairness import verdict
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
