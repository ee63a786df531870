import json
import subprocess
import sys
from contextlib import closing

import pytest

from game import __version__
from game.cli.parser import parse
from game.store.store import DATABASE_NAME, Store
from main import main
from tests.paths import CHECKOUT
from tests.store.playing import open_game, play_rounds
from tests.tables import DATA, cases

CROWDED = str(DATA / "records/crowded.json")


def printed(capsys, *words):
    assert main([str(word) for word in words]) == 0
    return json.loads(capsys.readouterr().out)


def test_replay_prints_the_result(tmp_path, capsys):
    case = cases("legal.jsonl")[4]
    (tmp_path / "game.json").write_text(json.dumps(case["record"]), encoding="utf-16")
    assert printed(capsys, "replay", tmp_path / "game.json", "--json") == case["result"]


def test_history_prints_records_that_replay_while_the_game_is_open(tmp_path, capsys):
    folder = tmp_path / ("运城 é #1%20" if sys.platform == "win32" else "运城 é #1?")
    with closing(Store(folder)) as store:
        play_rounds(open_game(store), 3)
        (record,) = printed(capsys, "history", "--data-dir", folder, "--json")
    (tmp_path / "game.json").write_text(json.dumps(record), encoding="utf-8")
    result = printed(capsys, "replay", tmp_path / "game.json", "--json")
    assert [one["stacks"] for one in result["rounds"]] == [
        one["stacks"] for one in record["rounds"]
    ]
    assert (record["format"], len(record["rounds"])) == (1, 3)


def test_history_of_a_new_folder_is_empty_and_makes_nothing(tmp_path, capsys):
    assert printed(capsys, "--data-dir", tmp_path / "new", "history", "--json") == []
    assert not (tmp_path / "new").exists()


def test_history_leaves_a_damaged_file_alone(tmp_path, capsys):
    (tmp_path / DATABASE_NAME).write_bytes(b"oops" * 300)
    assert main(["history", "--data-dir", str(tmp_path)]) == 2
    assert "is damaged" in capsys.readouterr().err
    assert (tmp_path / DATABASE_NAME).read_bytes() == b"oops" * 300


def test_simulate_repeats_for_a_seed(capsys):
    words = ["simulate", "--rules", "tournament", "--rounds", "300", "--json", "--seed"]
    summary = printed(capsys, *words, 1)
    assert list(summary) == ["rounds", "mean", "stderr", "win", "push", "loss", "naturals"]
    assert summary == printed(capsys, *words, 1) != printed(capsys, *words, 2)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--window big", "1280x720"),
        ("--window 10x10", "1024x600"),
        ("--start solo --guests 5", "0 to 4"),
        ("--guests 2", "--start solo"),
        ("--speed warp", "instant"),
        ("simulate --rounds 0", "--rounds"),
        ("simulate --rules poker", "poker"),
        ("replay missing.json --json", "missing.json"),
        ("replay . --json", "."),
        ("dance", "dance"),
        pytest.param(
            "history --data-dir ~no-such-user/x",
            "no home folder",
            marks=pytest.mark.skipif(sys.platform == "win32", reason="any name has a home there"),
        ),
    ],
)
def test_bad_input_gets_one_line_and_status_2(capsys, words, cause):
    assert main(words.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_window_flags_work_before_or_after_the_command():
    for words in (["--mute", "replay", "a"], ["replay", "a", "--mute"]):
        assert parse(words).mute


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert __version__ in capsys.readouterr().out


@pytest.mark.parametrize(
    "words", [["replay", CROWDED], ["simulate", "--rounds", "9"], ["history", "--data-dir", "none"]]
)
def test_commands_without_a_window_do_not_import_pygame(words):
    code = "import sys, main; assert main.main() == 0; assert 'pygame' not in sys.modules"
    command = [sys.executable, "-c", code, *words, "--json"]
    run = subprocess.run(command, cwd=CHECKOUT, capture_output=True, check=True)
    assert json.loads(run.stdout) is not None
