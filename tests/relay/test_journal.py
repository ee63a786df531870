"""A room on the disk is a save and the steps since, and always reads back as it is in memory."""

import shutil
from contextlib import closing

import pytest

from game.relay.database import DATABASE_NAME, open_in_folder, open_in_memory
from game.relay.journal import MAX_STEPS, Journal
from game.room.messages import Rematch, Say, Start
from game.store.files import UnreadableError
from game.store.saves import delete_save, read_save
from tests.paths import FORMATS
from tests.tables import Sitting, put_on_top

VERSION_2 = FORMATS / "relay-2.sqlite3"


class Journalled(Sitting):
    """Writes after every change, and checks what it has written."""

    def __init__(self, database, *company, **options):
        super().__init__(*company, **options)
        self.database, self.journal, self.steps_kept = database, Journal("room"), []

    def note(self, updates):
        super().note(updates)
        for update in updates:
            self.journal.note(update.events)
        self.journal.write(self.database, self.room.state, 0)
        assert read_save(self.database, "room") == self.room.state
        self.steps_kept.append(self.database.execute("SELECT count(*) FROM steps").fetchone()[0])


@pytest.fixture
def database():
    with closing(open_in_memory()) as database:
        yield database


def test_a_whole_game_and_its_rematch_read_back_at_every_step(database):
    sitting = Journalled(database, ("ann", "bob"), ["ines", "zelda"]).start()
    sitting.bet("ann", 500)
    sitting.note(sitting.room.drop("bob", 0))
    sitting.until(lambda: sitting.view.is_over)
    sitting.send("ann", Rematch(1))
    sitting.send("ann", Start())
    sitting.wait(40)
    assert sitting.steps_kept.count(0) < len(sitting.steps_kept) / 2


def test_a_shoe_that_changes_but_by_a_draw_is_saved_whole(database):
    sitting = Journalled(database).start()
    put_on_top(sitting.room.state.shoe, "As Ks")
    sitting.bet("ann", 10)
    assert sitting.steps_kept == [0, 0, 1]


def test_steps_are_few_hold_no_words_and_go_with_their_save(database):
    sitting = Journalled(database).start()
    for click in range(MAX_STEPS + 5):
        sitting.bet("ann", 10 + click, ready=False)
    assert max(sitting.steps_kept) == MAX_STEPS
    sitting.send("ann", Say("Hello"))
    sitting.bet("ann", 10)
    assert sitting.steps_kept[-3:] == [0, 1, 2]
    delete_save(database, "room")
    assert database.execute("SELECT * FROM steps").fetchall() == []


@pytest.mark.parametrize(
    "harm",
    [
        "DELETE FROM steps WHERE number = 1",
        "UPDATE steps SET step = replace(step, '20', '40')",
        "DROP TRIGGER save_deleted; DELETE FROM saves",
    ],
)
def test_a_lost_or_altered_step_is_noticed(database, harm):
    Journalled(database).start().bet("ann", 10)
    database.executescript(harm)
    with pytest.raises(UnreadableError, match="damaged"):
        read_save(database, "room")


def test_the_steps_in_version_2_of_the_database_are_followed(tmp_path):
    shutil.copyfile(VERSION_2, tmp_path / DATABASE_NAME)
    with closing(open_in_folder(tmp_path)) as database:
        state = read_save(database, "0" * 64)
    assert state.view.table.dealt == ["5s", "9c", "6h", "4d"]
    assert (state.hole, state.shoe.cards[-1]) == ("Td", "7c")
