import shutil
import sqlite3
from contextlib import closing

import pytest

from game.store.scores import ANSWERS_IN_A_SET
from game.store.store import DATABASE_NAME, Store
from rules.cards import parse_cards
from rules.coaching.advice import Decision
from rules.coaching.scores import OWN_CHART, Exercise, Score
from rules.coaching.totals import Tally, Totals
from rules.hands import Action
from rules.strategy import Cell, HandKind
from tests.paths import FORMATS

FIRST_RELEASE = FORMATS / "games-1.sqlite3"
CELL = Cell(HandKind.HARD, 16, 10)
*CARDS, UP = parse_cards("Ts 6h Kd")
SLIP = Decision(cell=CELL, cards=tuple(CARDS), up=UP, move=Action.STAND, chart=Action.HIT, cost=1)
RUN = Score(30, 27, 95.0)


def test_a_houses_answers_mark_only_its_own_chart(tmp_path):
    with closing(Store(tmp_path, clock=lambda: 5.0)) as store:
        store.keep_drill(SLIP, 0, "2D H17")
    with closing(Store(tmp_path)) as store:
        assert store.drill_tallies("2D H17") == (Tally(CELL, 1, 1, 1),)
        assert store.scores(Exercise.DRILL, "2D H17") == [Score(1, 0, None, 5.0)]
        for other in (OWN_CHART, "2D"):
            assert (store.drill_tallies(other), store.scores(Exercise.DRILL, other)) == ((), [])


def test_answers_share_a_score_until_it_is_full_or_the_player_rests():
    now = 1.0
    with closing(Store(None, clock=lambda: now)) as store:
        for _ in range(ANSWERS_IN_A_SET + 2):
            store.keep_score(Exercise.TRUE_COUNT, OWN_CHART, Score(1, 1))
        now += 86_400
        store.keep_score(Exercise.TRUE_COUNT, OWN_CHART, Score(1, 0))
        for _ in range(2):
            store.keep_score(Exercise.COUNTDOWN, OWN_CHART, Score(1, 1, 30.0))
        sets = store.scores(Exercise.TRUE_COUNT, OWN_CHART)
        assert [one.asked for one in sets] == [ANSWERS_IN_A_SET, 2, 1]
        assert len(store.scores(Exercise.COUNTDOWN, OWN_CHART)) == 2


def test_the_first_releases_drills_begin_the_chart(tmp_path):
    shutil.copy(FIRST_RELEASE, tmp_path / DATABASE_NAME)
    with closing(Store(tmp_path, clock=lambda: 5.0)) as store:
        old = Totals(tallies=store.drill_tallies())
        store.keep_drill(SLIP, 0)
        assert old.decisions
        assert store.scores(Exercise.DRILL, OWN_CHART) == [
            Score(old.decisions, old.decisions - old.mistakes),
            Score(1, 0, None, 5.0),
        ]


def test_scores_made_on_a_full_disk_are_written_once_there_is_room(disk):
    folder = disk.folder / "data"
    with closing(Store(folder)) as store:
        store.attempt(lambda db: db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall(), None)
        disk.fill()
        store.keep_drill(SLIP, 0, "2D")
        store.keep_score(Exercise.TEST, "2D", RUN)
        is_saved = store.flush()
        disk.free()
        assert not is_saved
    with closing(Store(folder)) as store:
        assert store.drill_tallies("2D") == (Tally(CELL, 1, 1, 1),)
        assert [run.right for run in store.scores(Exercise.TEST, "2D")] == [RUN.right]


@pytest.mark.parametrize("is_upgraded", [False, True])
@pytest.mark.parametrize("lost", ["schema", "saves"])
def test_salvage_keeps_the_scores(tmp_path, lost, is_upgraded):
    path = tmp_path / DATABASE_NAME
    if is_upgraded:
        shutil.copy(FIRST_RELEASE, path)
    with closing(Store(tmp_path, clock=lambda: 5.0)) as store:
        store.keep_drill(SLIP, 0, "2D")
        store.keep_score(Exercise.TEST, "2D", RUN)
    with closing(sqlite3.connect(path)) as db:
        (size,) = db.execute("PRAGMA page_size").fetchone()
        roots = {"schema": 1, **dict(db.execute("SELECT name, rootpage FROM sqlite_master"))}
    with path.open("r+b") as file:
        file.seek((roots[lost] - 1) * size + 100 * (lost == "schema"))
        file.write(b"\xff" * 1000)
    with closing(Store(tmp_path)) as store:
        store.load("solo")
        assert list(tmp_path.glob("*.aside-*"))
        assert store.drill_tallies("2D") == (Tally(CELL, 1, 1, 1),)
        assert store.scores(Exercise.TEST, "2D") == [Score(30, 27, 95.0, 5.0)]
