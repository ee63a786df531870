import pytest

from game.room.pace import Speed
from rules.coaching.review import review_game
from rules.record_reader import read_record
from rules.records import Record, SeatRecord
from scenes.lobby import Lobby
from tests.coaching.games import play, typed
from tests.driver import Driver
from tests.scenes.seated import until
from tests.scenes.waiting import assert_fits_fingers, until_worked_out
from tests.store.filling import with_name
from tests.tables import DATA


@pytest.fixture
def game():
    with Driver((1024, 600), reduced_motion=True) as game:
        game.router.open()
        yield game


def watch(game, record, **options):
    game.router.replay(record, **options)
    game.frame()
    return game.top


def test_the_controls_work_by_mouse_keys_pad_and_touch_and_nothing_is_saved(game):
    scene = watch(game, play(30)[0])
    assert_fits_fingers(game)
    game.click("Pause")
    game.press("pagedown")
    game.pad("RB")
    game.tap("Next round")
    game.pad("LB")
    assert game.sees("Round 3 of 30")
    game.press("g", "2", "7", "enter")
    game.advance(1)
    assert (scene.stage.table.round, game.sees("Paused")) == (27, True)
    game.pad("LT")
    assert_fits_fingers(game)
    game.tap("+10", "−1", "Go")
    game.pad("RT", "RT", "A")
    until(game, lambda: game.sees("End of the record"))
    game.press("enter")
    game.frame()
    assert scene.stage.table.round == 1
    game.pad("B")
    assert isinstance(game.top, Lobby)
    assert (game.store.rounds_played(), game.store.games_under_way()) == (0, [])
    assert game.services.preferences.speed == "normal"


def test_next_mistake_visits_each_in_turn_with_its_cost(game):
    record, _ = play(700, slips=0.004)
    mistakes = [(one.round, slip) for one in review_game(record, 0) for slip in one.mistakes]
    assert len(mistakes) > 1
    scene = watch(game, record)
    for number, decision in mistakes:
        game.press("m")
        until_worked_out(game, lambda: not (scene.transport.search or scene.replay.seeking))
        table = scene.stage.table
        assert (table.round, tuple(table.hand_of(table.turn).cards)) == (number, decision.cards)
        assert scene.transport.mistake.decision == decision
        assert game.sees(f"chose to {decision.move}")
        assert game.sees("Cost")
    game.press("m")
    until_worked_out(game, lambda: game.sees("No mistakes from here"))


def test_a_tournament_plays_to_its_last_hands_and_stays_there(game):
    scene = watch(game, read_record((DATA / "records/crowded.json").read_bytes()))
    assert_fits_fingers(game)
    game.press("f", "f")
    until(game, lambda: scene.replay.is_at_end)
    game.advance(3, step=0.5)
    assert game.top is scene
    assert [len(seat.hands) for seat in scene.stage.table.seats] == [4] * 6


def test_a_game_that_is_over_can_be_watched_again(game):
    record = typed(((5,), "Ts Th 8d Tc", "stand"))
    record.seats = [SeatRecord("Bot", ai=True, stack=7.5)]
    scene = watch(game, record)
    until(game, lambda: game.sees("Game over"), step=0.3)
    game.advance(3, step=0.5)
    game.click("Again")
    until(game, lambda: scene.stage.table.turn, step=0.3)


@pytest.mark.parametrize("name", ["", "\x00\u200b\ud800<img src=x>", "W" * 100_000], ids=len)
def test_any_name_can_sit_at_the_table(game, name):
    scene = watch(game, with_name(play(1)[0], name))
    until(game, lambda: scene.stage.table.turn, step=0.3)
    assert game.sees("Round 1 of 1")


@pytest.mark.parametrize(("rules", "stack"), [("solo", 10**12), ("tournament", 0)])
def test_a_record_with_no_rounds_says_so(game, rules, stack):
    watch(game, Record(rules=rules, seats=[SeatRecord("Ann", stack=stack)]), at_round=4)
    game.press("m", "g", "s", "pagedown", "pageup", "p")
    assert game.sees("No rounds")


def test_at_instant_speed_a_replay_starts_paused(game):
    game.services.change(speed=Speed.INSTANT)
    scene = watch(game, play(41)[0])
    game.advance(2)
    assert scene.stage.table.round == 1
    assert game.sees("Paused")
