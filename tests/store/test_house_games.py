"""A game's rules are stored with it, whatever they are."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from msgspec import structs

from game.channels.local import LocalChannel
from game.room.bots.policy import Level
from game.room.openings import HOUSE_SLOT, house_room, tournament_room
from game.room.pace import Speed
from game.room.state import Keys
from game.store import history
from game.store.store import DATABASE_NAME, Store
from rules.coaching.scores import Exercise
from rules.houses import parse_house
from rules.replay import result_of
from tests.relay.rig import wait_until
from tests.store.playing import open_game, play_rounds
from tests.tables import DATA

HOUSE = "2D H17 6:5 LS"


def start(store, state):
    channel = LocalChannel(state, 0, Speed.INSTANT, store.save)
    channel.start(0)
    channel.poll(0)
    return channel


def play_house(store, rounds):
    return play_rounds(
        start(store, house_room(parse_house(HOUSE), Keys.fresh(3), "halo", 1)), rounds
    )


def records(store):
    return store.attempt(lambda database: list(history.all_records(database)), [])


def test_a_house_game_is_saved_beside_the_solo_game_and_reads_back_under_its_rules(tmp_path):
    with closing(Store(tmp_path)) as store:
        solo, house = play_rounds(open_game(store), 3).view, play_house(store, 40).view
    with closing(Store(tmp_path)) as store:
        assert store.load("solo").view.table == solo.table
        assert store.load(HOUSE_SLOT).view.table == house.table
        assert [view.rules.is_house for view in store.games_under_way()] == [True, False]
        assert [(one.format, one.house or "") for one in records(store)] == [(1, ""), (2, HOUSE)]
        assert result_of(records(store)[1]).rounds[-1].stacks == list(
            house.ledger.points[-1].stacks
        )
        entries = store.attempt(lambda database: history.list_games(database, 0, 9), [])
        assert [(one.rules, one.house) for one in entries] == [("solo", HOUSE), ("solo", "")]
        wait_until(store.keep_up)
        assert store.take_notices() == []


def test_a_short_tournament_under_any_name_is_filed_and_replays_to_its_end():
    state = tournament_room(Keys.fresh(1), "halo", Level.NORMAL)
    state.view.rules = structs.replace(state.view.rules, name="daily", round_limit=3)
    with closing(Store(None)) as store:
        play_rounds(start(store, state), 3).poll(0)
        wait_until(store.keep_up)
        (record,) = records(store)
        assert (record.round_limit, result_of(record).over) == (3, True)
        assert store.take_notices() == []


@pytest.mark.parametrize("lost", [["saves"], ["games"], ["saves", "games"]])
def test_a_house_games_rounds_come_through_damage_under_rules_that_pay_the_same(tmp_path, lost):
    with closing(Store(tmp_path)) as store:
        play_house(store, 120)
        (before,) = records(store)
    path = tmp_path / DATABASE_NAME
    with closing(sqlite3.connect(path)) as database:
        roots = dict(database.execute("SELECT name, rootpage FROM sqlite_master"))
    with path.open("r+b") as file:
        for table in lost:
            file.seek((roots[table] - 1) * 4096)
            file.write(bytes(4096))
    with closing(Store(tmp_path)) as store:
        saved = store.load(HOUSE_SLOT)
        (after,) = records(store)
        assert result_of(after) == result_of(before)
        if len(lost) == 1:
            assert after.house == HOUSE
            assert len(saved.shoe.cards) == saved.view.table.shoe_left <= 104


def test_version_2_data_opens_whole(tmp_path):
    shutil.copy(DATA / "formats/games-2.sqlite3", tmp_path / DATABASE_NAME)
    with closing(Store(tmp_path)) as store:
        games = {(one.table, one.rounds, one.stack.number) for one in store.list_games(0, 9)}
        assert games == {
            (HOUSE, 14, 984),
            ("tournament 10 reshuffled", 10, 1035),
            ("tournament 5", 1, 990),
        }
        assert [len(result_of(record).rounds) for record in records(store)] == [14, 10, 1]
        assert len(store.games_under_way()) == 2
        assert [one.mistakes for one in store.drill_tallies("2D H17")] == [1]
        assert [one.seconds for one in store.scores(Exercise.COUNTDOWN, "2D H17")] == [95]
        progress = store.achievements.progress
        assert ([one.rank for one in progress.dailies.values()], list(progress.trophies)) == (
            [3],
            ["book"],
        )
        channel = LocalChannel(store.load(HOUSE_SLOT), 0, Speed.INSTANT, store.save)
        channel.poll(0)
        play_rounds(channel, 1)
        assert len(result_of(records(store)[0]).rounds) == 15
        assert store.take_notices() == []
