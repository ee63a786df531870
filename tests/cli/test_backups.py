import hashlib
import json
import os
import shutil
import sqlite3
import stat
import subprocess
import sys
import zipfile
from contextlib import closing
from pathlib import Path

import filelock
import pytest

from game.relay import database as relay
from game.store.backups.archive import MANIFEST_NAME
from game.store.sign_ins import SignIns
from game.store.store import DATABASE_NAME, Store
from main import main
from rules.replay import result_of
from tests.benchmarks.disks import TOKEN, records_in
from tests.paths import CHECKOUT
from tests.store.damage import root_of, zero
from tests.store.full_disk import disk  # noqa: F401
from tests.store.playing import open_game, play_rounds
from tests.tables import DATA

GAMES = f"game/{DATABASE_NAME}"


def a_game(folder, rounds=3, theme="claret"):
    with closing(Store(folder)) as store:
        store.preferences.change(theme=theme)
        SignIns(store).keep_token("ws://relay", TOKEN, TOKEN)
        return play_rounds(open_game(store), rounds).view


def add_account(database, name):
    with database:
        database.execute("INSERT INTO accounts (id, name, made_at) VALUES (?1, ?1, 0)", (name,))


def a_relay(folder):
    folder.mkdir(exist_ok=True)
    with closing(relay.open_in_folder(folder)) as database:
        add_account(database, "ada")
    return relay.email_key(folder)


def accounts_in(folder):
    with closing(relay.open_in_folder(folder)) as database:
        return [name for (name,) in database.execute("SELECT name FROM accounts")]


def contents(folder):
    files = (path for path in folder.rglob("*") if path.suffix != ".lock")
    return {path.relative_to(folder): path.is_file() and path.read_bytes() for path in files}


@pytest.fixture
def run(capsys):
    def run(command, file, folder):
        assert main([command, str(file), "--data-dir", str(folder), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.fixture
def refusal(capsys):
    def refusal(command, file, folder):
        assert main([command, str(file), "--data-dir", str(folder)]) == 2
        printed = capsys.readouterr()
        assert (printed.out, printed.err.count("\n")) == ("", 1)
        return printed.err

    return refusal


@pytest.fixture
def backup(tmp_path, run):
    a_game(tmp_path / "old")
    run("backup", tmp_path / "backup.zip", tmp_path / "old")
    return tmp_path / "backup.zip"


@pytest.fixture
def target(tmp_path):
    a_game(tmp_path / "target", 5, "midnight")
    return tmp_path / "target"


def test_a_folder_with_a_game_and_a_relay_moves_whole(tmp_path, run):
    old, new, file = tmp_path / "old é #1", tmp_path / "far" / "new", tmp_path / "all.zip"
    view, key = a_game(old), a_relay(old)
    made = run("backup", file, old)
    assert made["parts"] == {"game": {"rounds": 3}, "relay": {"accounts": 1}}
    assert run("restore", file, new)["replaced"] is None
    assert (accounts_in(new), relay.email_key(new)) == (["ada"], key)
    with closing(Store(new)) as store:
        assert (store.load("solo").view, records_in(store)) == (view, [view.record()])
        assert store.preferences.current.theme == "claret"
        assert SignIns(store).tokens_at("ws://relay") == {TOKEN: TOKEN}
        assert store.take_notices() == []
    if os.name == "posix":
        secrets = (file, *(new / name for name in made["files"]))
        assert {stat.S_IMODE(path.stat().st_mode) for path in secrets} == {0o600}


def test_the_words_say_what_is_held_that_it_is_secret_and_what_is_kept(backup, target, capsys):
    assert main(["restore", str(backup), "--data-dir", str(target)]) == 0
    (kept,) = target.glob("before-restore*")
    assert str(kept) in capsys.readouterr().out
    assert main(["backup", str(backup), "--data-dir", str(target)]) == 0
    printed = capsys.readouterr().out
    assert "a game with 3 rounds" in printed
    assert "holds secrets" in printed


def test_backups_of_a_running_game_are_each_of_one_moment(tmp_path, run):
    command = [sys.executable, "-m", "tests.store.playing", str(tmp_path / "live")]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=CHECKOUT) as game:
        try:
            for number in range(4):
                assert all(game.stdout.readline() for _ in range(8))
                run("backup", tmp_path / f"{number}.zip", tmp_path / "live")
        finally:
            game.kill()
    for number in range(4):
        run("restore", tmp_path / f"{number}.zip", tmp_path / "copy")
        with closing(Store(tmp_path / "copy")) as store:
            (record,), ledger = records_in(store), store.load("solo").view.ledger
        assert len(result_of(record).rounds) == ledger.rounds_played


def test_a_log_left_by_a_killed_relay_does_not_undo_the_restore(tmp_path, run):
    a_relay(tmp_path / "live")
    with closing(relay.open_in_folder(tmp_path / "live")) as database:
        add_account(database, "bea")
        run("backup", tmp_path / "relay.zip", tmp_path / "live")
        add_account(database, "cy")
        killed = shutil.copytree(tmp_path / "live", tmp_path / "killed")
    a_game(killed)
    kept = Path(run("restore", tmp_path / "relay.zip", killed)["replaced"])
    assert accounts_in(killed) == ["ada", "bea"]
    assert accounts_in(kept) == ["ada", "bea", "cy"]
    assert (killed / DATABASE_NAME).exists()


def test_version_1_backups_restore(tmp_path, run):
    restored = run("restore", DATA / "formats/backup-1.zip", tmp_path)
    assert restored["parts"]["game"] == {"rounds": 6}
    assert len(accounts_in(tmp_path)) == restored["parts"]["relay"]["accounts"] > 0
    with closing(Store(tmp_path)) as store:
        assert [len(result_of(record).rounds) for record in records_in(store)] == [4, 2]
        assert store.preferences.current.theme == "midnight"


@pytest.mark.parametrize(
    ("file", "folder", "message"),
    [
        ("new.zip", "nothing", "holds no data"),
        ("new.zip", "notes.txt", "is a file"),
        ("notes.txt", "target", "is not a backup"),
        ("target", "target", "is a folder"),
        ("nowhere/new.zip", "target", "there is no folder"),
        (f"target/{DATABASE_NAME}-wal", "target", "own files"),
    ],
)
def test_a_backup_that_cannot_be_made_changes_nothing(
    tmp_path, target, refusal, file, folder, message
):
    (tmp_path / "notes.txt").write_text("mine")
    before = contents(tmp_path)
    assert message in refusal("backup", tmp_path / file, tmp_path / folder)
    assert contents(tmp_path) == before


def test_a_damaged_database_does_not_replace_a_good_backup(backup, target, refusal):
    before = backup.read_bytes()
    zero(target, root_of(target, "rounds"))
    assert "is damaged, so no backup was made" in refusal("backup", backup, target)
    assert backup.read_bytes() == before


def repacked(file, change):
    """With a manifest that is true of the changed members, unless that too is changed."""
    with zipfile.ZipFile(file) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    manifest = json.loads(members.pop(MANIFEST_NAME))
    members |= change(members)
    for name, data in members.items():
        if name.startswith("game/"):
            facts = {"size": len(data), "sha256": hashlib.sha256(data).hexdigest()}
            manifest["parts"]["game"][name.removeprefix("game/")] = facts
    manifest |= members.pop(MANIFEST_NAME, {})
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in {MANIFEST_NAME: json.dumps(manifest), **members}.items():
            archive.writestr(name, data)


def another_programs_database():
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript("CREATE TABLE games (rounds); PRAGMA user_version = 1")
        return database.serialize()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda held: {MANIFEST_NAME: {"format": 2}}, "newer version"),
        (lambda held: {MANIFEST_NAME: {"made_at": 1e300}}, "damaged"),
        (lambda held: {GAMES: held[GAMES][:63] + b"\x63" + held[GAMES][64:]}, "newer version"),
        (lambda held: {GAMES: held[GAMES][:8192] + bytes(4096) + held[GAMES][12288:]}, "damaged"),
        (lambda held: {GAMES: b""}, "not a file of this game"),
        (lambda held: {GAMES: another_programs_database()}, "not a file of this game"),
        (lambda held: {GAMES: bytes(30_000_000)}, "absurd size"),
        (lambda held: {"game/preferences.json": os.urandom(1_000_001)}, "absurd size"),
        (lambda held: {"game/../outside": b"x"}, "which no backup does"),
        (lambda held: {f"{GAMES}-wal": b"x"}, "which no backup does"),
        (lambda held: {"notes.txt": b"x"}, "which no backup does"),
    ],
)
def test_a_backup_with_the_wrong_things_inside_is_refused(
    tmp_path, backup, target, refusal, change, message
):
    repacked(backup, change)
    before = contents(tmp_path)
    assert message in refusal("restore", backup, target)
    assert message in refusal("restore", backup, tmp_path / "new" / "folder")
    assert contents(tmp_path) == before


def test_a_foreign_or_missing_file_is_refused(tmp_path, target, refusal):
    with zipfile.ZipFile(tmp_path / "photos.zip", "w") as archive:
        archive.writestr("cat.jpg", "miaow")
    for file in (tmp_path / "photos.zip", target / DATABASE_NAME, target):
        assert "is not a Soft Seventeen backup" in refusal("restore", file, target)
    assert "cannot be read" in refusal("restore", tmp_path / "gone.zip", target)


def test_a_backup_cut_or_changed_anywhere_is_refused_or_is_still_right(tmp_path, backup, run):
    run("restore", backup, tmp_path / "right")
    data, refused = backup.read_bytes(), 0
    for at in range(0, len(data), 23):
        for spoilt in (data[:at], data[:at] + bytes([data[at] ^ 0x41]) + data[at + 1 :]):
            backup.write_bytes(spoilt)
            status = main(["restore", str(backup), "--data-dir", str(tmp_path / "new")])
            refused += status == 2
            if status == 2:
                assert not (tmp_path / "new").exists()
            else:
                assert contents(tmp_path / "new") == contents(tmp_path / "right")
                shutil.rmtree(tmp_path / "new")
    assert refused > 1.9 * len(data) / 23


@pytest.mark.parametrize(("lock", "user"), [("window.lock", "game"), (relay.LOCK_NAME, "relay")])
def test_a_folder_in_use_is_refused(backup, target, refusal, lock, user):
    before = contents(target)
    with filelock.FileLock(target / lock):
        assert f"a {user} is using" in refusal("restore", backup, target)
    assert contents(target) == before


@pytest.mark.parametrize("failing", range(6))
def test_a_restore_that_fails_part_of_the_way_changes_nothing(
    backup, target, refusal, monkeypatch, failing
):
    before, rename, calls = contents(target), Path.rename, iter(range(99))

    def held_by_a_scanner(path, to):
        if next(calls) == failing:
            raise PermissionError(13, "Access is denied")
        return rename(path, to)

    monkeypatch.setattr(Path, "rename", held_by_a_scanner)
    assert "nothing was restored" in refusal("restore", backup, target)
    assert contents(target) == before


@pytest.mark.parametrize("spare", [0, 1, 8])
def test_a_full_disk_leaves_no_half_backup_or_restore(backup, target, disk, spare):  # noqa: F811
    a_game(disk.folder / "data", 2)
    before = contents(disk.folder / "data")
    disk.fill(spare)
    statuses = [
        main(["restore", str(backup), "--data-dir", str(disk.folder / "data")]),
        main(["backup", str(disk.folder / "data" / "new.zip"), "--data-dir", str(target)]),
    ]
    disk.free()
    assert statuses == [2, 2]
    assert contents(disk.folder / "data") == before


def test_neither_command_loads_pygame(backup, target):
    script = (
        "import sys, main\n"
        "for command in ('restore', 'backup'):\n"
        "    assert main.main([command, sys.argv[1], '--data-dir', sys.argv[2]]) == 0\n"
        "assert 'pygame' not in sys.modules"
    )
    command = [sys.executable, "-c", script, backup, target]
    subprocess.run(command, cwd=CHECKOUT, check=True, capture_output=True)
