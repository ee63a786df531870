from contextlib import closing

import pygame
import pytest
from msgspec import structs

from game.cli.replay import open_record
from game.room.pace import Speed
from game.store import games_file
from game.store.backups import places
from game.store.exports import record_json
from game.store.kept_seat import KeptSeat
from game.store.sign_ins import SignIns
from game.store.store import RETRY_SECONDS, Store
from scenes.data import moving
from scenes.data.watch import LEAST_READING_SECONDS
from scenes.navigator import Place
from tests.coaching.games import play
from tests.driver import Driver
from tests.scenes.waiting import until_worked_out
from tests.store.damage import root_of, zero
from tests.store.playing import open_game, play_rounds

WARNING = "Not saving: the data folder cannot be written to"
SEAT = f"http://127.0.0.1:1/r/{'a' * 26}"


@pytest.fixture(autouse=True)
def documents(tmp_path, monkeypatch):
    """The only usual place that there is."""
    folder = tmp_path / "Documents" / "Soft Seventeen"
    for module in (places, moving):
        monkeypatch.setattr(module, "export_folder", lambda: folder)
    for name in ("documents", "downloads", "desktop"):
        monkeypatch.setattr(places.platformdirs, f"user_{name}_path", lambda: tmp_path / "none")
    monkeypatch.setattr(places.Path, "home", lambda: tmp_path / "none")
    monkeypatch.setattr(places, "_drives", list)
    return folder


@pytest.fixture
def unsaved(tmp_path):
    """Until the file called `drive` is removed, the data folder cannot be made."""
    (tmp_path / "drive").touch()
    with Driver(folder=tmp_path / "drive" / "data") as game:
        game.router.open()
        game.frame()
        game.click("OK")
        play_rounds(open_game(game.store), 3)
        yield game


def with_rounds(folder, rounds, **preferences):
    with closing(Store(folder)) as store:
        store.preferences.change(**preferences)
        play_rounds(open_game(store), rounds)
    return folder


def wait_to_see(game, words):
    until_worked_out(game, lambda: game.sees(words))


def open_data(game, choice):
    game.router.go(Place.SETTINGS)
    game.frame()
    game.click("Backup", choice)
    until_worked_out(game, lambda: game.top.offers is not None)


@pytest.fixture
def backup(tmp_path, documents):
    with Driver(folder=with_rounds(tmp_path / "old", 7, theme="claret")) as game:
        SignIns(game.store).remember_seat(SEAT)
        game.router.open()
        open_data(game, "Back up")
        game.tap("Documents")
        wait_to_see(game, "with 7 rounds")
        assert game.sees("keep it private")
    (file,) = documents.iterdir()
    return file


@pytest.fixture
def new_computer(tmp_path, backup):
    with Driver(folder=with_rounds(tmp_path / "new", 2)) as game:
        game.router.open()
        yield game


def test_the_warning_stays_on_every_screen_until_saving_works(unsaved, tmp_path):
    game = unsaved
    for place in (Place.SETTINGS, Place.HISTORY, Place.STATISTICS, Place.TOURNAMENT):
        game.router.go(place)
        game.advance(30, step=1)
        assert game.sees(WARNING), place
    game.router.resume("solo")
    game.frame()
    assert game.sees(WARNING)
    game.press("escape")
    assert game.top.overlay
    assert game.sees(WARNING)
    (tmp_path / "drive").unlink()
    game.advance(RETRY_SECONDS + 0.5)
    assert not game.sees("Not saving")
    assert game.sees("Saving works again")


def test_quitting_unsaved_asks_first_and_can_try_again(unsaved, tmp_path):
    game = unsaved
    for _ in range(2):
        game.frame(pygame.Event(pygame.QUIT))
    assert game.sees("you lose your last 3 rounds")
    game.click("Keep playing", "Quit", "Try again")
    assert game.sees("still cannot be saved")
    assert game.app.running
    (tmp_path / "drive").unlink()
    game.click("Try again")
    assert not game.app.running
    with closing(Store(tmp_path / "drive" / "data")) as other:
        assert other.rounds_played() == 3


def test_one_may_quit_without_saving(unsaved):
    unsaved.click("Quit", "Quit without saving")
    assert not unsaved.app.running


def test_news_of_damage_outlasts_a_stray_key_and_a_change_of_screen(tmp_path):
    folder = with_rounds(tmp_path / "data", 3)
    zero(folder, 1)
    with Driver(folder=folder) as game:
        game.router.open("solo")
        game.frame()
        game.press("enter", "escape")
        game.router.go(Place.LOBBY)
        game.frame()
        game.advance(LEAST_READING_SECONDS + 0.1)
        assert game.sees("Nothing was lost. Your history of 3 rounds is whole.")
        game.press("enter")
        game.advance(1)
        assert len(game.stack) == 1


def test_damage_met_in_the_history_is_mended_and_the_replay_opens(tmp_path, monkeypatch):
    monkeypatch.setattr(games_file, "CHECKED_ON_OPENING", 0)
    folder = with_rounds(tmp_path / "data", 3)
    zero(folder, root_of(folder, "rounds"))
    with Driver(folder=folder) as game:
        game.router.open()
        game.click("My record", "History", "Replay 1")
        game.frame()
        assert game.sees("Nothing was lost")
        game.advance(LEAST_READING_SECONDS + 0.1)
        game.click("OK")
        assert game.top.replay.rounds == 3


def assert_restored(game):
    assert game.sees("What was here before is kept in")
    game.click("OK")
    assert game.top.look.theme.id == "claret"
    assert game.store.rounds_played() == 7
    game.router.resume("solo")
    assert game.router.channel.view.ledger.rounds_played == 7
    (kept,) = game.store.folder.glob("before-restore*")
    with closing(Store(kept)) as before:
        assert before.rounds_played() == 2


def test_a_pad_alone_restores_from_the_list_even_at_the_table(new_computer):
    game = new_computer
    seat = KeptSeat(game.store)
    game.router.resume("solo")
    open_data(game, "Restore")
    game.pad("A")
    wait_to_see(game, "and has 7 rounds")
    assert game.focused == "Cancel"
    game.pad("right", "A")
    assert_restored(game)
    assert seat.link == SEAT


def test_a_typed_path_restores(new_computer, backup):
    game = new_computer
    open_data(game, "Restore")
    game.click("Path")
    game.type(f' "{backup}" ')
    game.press("enter")
    wait_to_see(game, "Replace your data?")
    game.click("Restore")
    assert_restored(game)


def test_a_dropped_file_is_checked_and_nothing_changes_without_a_yes(new_computer, backup):
    game = new_computer
    before = sorted(game.store.folder.iterdir())
    game.click("Settings")
    game.frame(pygame.Event(pygame.DROPFILE, file=__file__))
    wait_to_see(game, "is not a Soft Seventeen backup")
    game.press("enter")
    game.frame(pygame.Event(pygame.DROPFILE, file=str(backup)))
    wait_to_see(game, "Replace your data?")
    game.press("enter")
    assert (game.store.rounds_played(), sorted(game.store.folder.iterdir())) == (2, before)


def test_a_restore_that_fails_leaves_the_game_saving_as_before(new_computer, backup, monkeypatch):
    game = new_computer
    moving.restore(game.services, backup)
    wait_to_see(game, "Replace your data?")
    with monkeypatch.context() as failing:
        failing.setattr(places.Path, "rename", lambda *_: (backup / "not a folder").read_bytes())
        game.click("Restore")
    assert game.sees("Nothing was restored")
    play_rounds(open_game(game.store), 1)
    assert (game.store.rounds_played(), game.store.warning) == (3, None)


def test_a_backup_that_cannot_be_written_says_so_and_another_place_can_be_chosen(
    new_computer, tmp_path
):
    game = new_computer
    open_data(game, "Back up")
    for typed, words in (
        (tmp_path / "gone" / "b", "There is no folder"),
        (tmp_path / "b", "b.zip"),
    ):
        game.widget("Path").text = str(typed)
        game.click("Save")
        wait_to_see(game, words)
        game.press("enter")
    assert (tmp_path / "b.zip").exists()


def test_neither_is_offered_where_nothing_is_kept_or_in_a_second_window(tmp_path):
    with Driver() as game:
        game.router.go(Place.SETTINGS)
        game.frame()
        assert not game.sees("Backup")
    with closing(Store(tmp_path)), Driver(folder=tmp_path) as game:
        game.router.go(Place.SETTINGS)
        game.frame()
        assert game.sees("Not saving: the game is open in another window")
        game.click("Backup")
        assert [game.widget(name).enabled for name in ("Back up", "Restore")] == [False, False]


@pytest.mark.parametrize(
    ("bets", "words"),
    [(None, "All 1,200 rounds keep the rules"), ((7,), "round 1100: seat 0 cannot bet 7")],
)
def test_a_long_record_shows_before_it_is_checked_and_a_late_fault_is_told(tmp_path, bets, words):
    record, _ = play(1200)
    record.rounds[1099] = structs.replace(
        record.rounds[1099], bets=bets or record.rounds[1099].bets
    )
    (tmp_path / "long.json").write_bytes(record_json(record))
    with Driver(speed=Speed.SLOW) as game:
        game.router.open()
        game.router.replay(open_record(tmp_path / "long.json"))
        game.frame()
        assert game.sees("Checking the record: 0%")
        wait_to_see(game, words)
        assert not game.sees("Checking the record")


def test_a_theme_that_does_not_exist_is_reset_with_a_message(tmp_path):
    with Driver(folder=with_rounds(tmp_path / "data", 1, theme="purple", muted=True)) as game:
        game.router.open()
        game.frame()
        assert game.sees('The setting "theme" cannot be "purple"')
        assert (game.services.preferences.theme, game.services.preferences.muted) == (
            "emerald",
            True,
        )
