"""A room on the disk is a save and the steps since, and always reads back as it is in memory."""

import shutil
from contextlib import closing

import pytest

from game.relay.database import DATABASE_NAME, open_in_folder, open_in_memory
from game.relay.journal import MAX_STEPS, SWEEPS_KEPT, Journal, SpentSteps
from game.room.members import LineKind
from game.room.messages import ChangeAvatar, Rematch, Say, Start
from game.store.files import UnreadableError
from game.store.saves import delete_save, read_save, write_steps
from tests.paths import FORMATS
from tests.relay.party import count_steps
from tests.tables import Sitting, put_on_top


class Journalled(Sitting):
    """Writes after every change, and checks what it has written."""

    def __init__(self, database, *company, slot="room", **options):
        super().__init__(*company, **options)
        self.database, self.journal, self.steps_kept = database, Journal(slot), []
        self.slot = slot

    def note(self, updates):
        super().note(updates)
        for update in updates:
            self.journal.note(update.events)
        self.journal.write(self.database, self.room.state, 0, rows := [])
        write_steps(self.database, rows)
        assert read_save(self.database, self.slot) == self.room.state
        self.steps_kept.append(count_steps(self.database))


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


def test_steps_are_few_and_go_with_their_save(database):
    sitting = Journalled(database).start()
    for click in range(MAX_STEPS + 5):
        sitting.bet("ann", 10 + click, ready=False)
    assert max(sitting.steps_kept) == MAX_STEPS
    sitting.send("ann", ChangeAvatar("halo"))
    sitting.send("ann", Say("Hello"))
    sitting.bet("ann", 10)
    assert sitting.steps_kept[-4:] == [0, 1, 2, 3]
    delete_save(database, "room")
    sweep(SpentSteps(database), SWEEPS_KEPT)
    assert database.execute("SELECT * FROM step_log").fetchall() == []


def sweep(spent_steps, times):
    for _ in range(times):
        spent_steps.sweep()


def test_a_sweep_deletes_only_the_steps_that_a_later_save_holds(database):
    still, busy = (Journalled(database, slot=slot).start() for slot in ("still", "busy"))
    for sitting in (still, busy):
        sitting.bet("ann", 10)
    busy.send("ann", ChangeAvatar("halo"))
    sweep(SpentSteps(database), SWEEPS_KEPT)
    rows = database.execute("SELECT slot, number FROM step_log ORDER BY id").fetchall()
    assert rows == [("still", 0), ("still", 1), ("still", 2), ("busy", 0)]
    for sitting in (still, busy):
        assert read_save(database, sitting.slot) == sitting.room.state


@pytest.mark.parametrize(
    "harm",
    [
        "DELETE FROM step_log WHERE number = 1",
        "UPDATE step_log SET step = replace(step, '20', '40')",
        "DROP TRIGGER log_deleted_save; DELETE FROM saves",
    ],
)
def test_a_lost_or_altered_step_is_noticed(database, harm):
    Journalled(database).start().bet("ann", 10)
    database.executescript(harm)
    with pytest.raises(UnreadableError, match="damaged"):
        read_save(database, "room")


@pytest.mark.parametrize("version", ["2", "3", "3-talk"])
@pytest.mark.parametrize("set_back_to", [None, 1, 2])
def test_the_steps_in_each_version_of_the_database_are_followed(tmp_path, version, set_back_to):
    shutil.copyfile(FORMATS / f"relay-{version}.sqlite3", tmp_path / DATABASE_NAME)
    if set_back_to:
        with closing(open_in_folder(tmp_path)) as database:
            database.execute(f"PRAGMA user_version = {set_back_to}")  # as an older relay may
    with closing(open_in_folder(tmp_path)) as database:
        state = read_save(database, "0" * 64)
    assert state.view.table.dealt == ["5s", "9c", "6h", "4d"]
    assert (state.hole, state.shoe.cards[-1]) == ("Td", "7c")
    talk = [line.text for line in state.view.lines if line.kind is LineKind.CHAT]
    assert talk == ["Good luck"] * (version == "3-talk")
    assert state.lines_said == len(state.view.lines)
