"""Commands in a pipe that closes, and in a console with an old code page."""

import errno
import io
import os
import subprocess
import sys
from contextlib import redirect_stdout

import pytest

from game.cli.output import forgiving_output
from main import main
from tests.desktop import CHECKOUT, PATIENCE
from tests.tables import DATA

COMMANDS = [
    ["--help"],
    ["--version"],
    ["history", "--json"],
    ["simulate", "--rounds", "9"],
    ["replay", str(DATA / "records/crowded.json"), "--json"],
]


class ClosedOnWindows(io.FileIO):
    def write(self, data):
        if os.path.sameopenfile(self.fileno(), self.pipe):
            raise OSError(errno.EINVAL, "Invalid argument")
        return super().write(data)


@pytest.fixture
def closed_on_windows(tmp_path):
    with (tmp_path / "pipe").open("wb") as pipe:
        raw = ClosedOnWindows(tmp_path / "pipe", "w")
        raw.pipe = pipe.fileno()
        with io.TextIOWrapper(io.BufferedWriter(raw), "cp1252") as stream:
            yield stream


def status_of(words):
    try:
        return main(words)
    except SystemExit as ending:
        return ending.code


@pytest.mark.parametrize("words", COMMANDS, ids=lambda words: words[0])
def test_a_pipe_closed_on_windows_is_a_quiet_exit(closed_on_windows, capsys, tmp_path, words):
    with redirect_stdout(closed_on_windows):
        assert status_of(["--data-dir", str(tmp_path), *words]) == 0
    closed_on_windows.flush()  # as Python does at exit
    assert capsys.readouterr().err == ""
    assert not list(tmp_path.glob("*.log"))


@pytest.mark.parametrize("words", [["--help"], ["history", "--json"]], ids=lambda words: words[0])
def test_a_real_closed_pipe_is_a_quiet_exit(tmp_path, words):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, CHECKOUT / "main.py", "--data-dir", tmp_path, *words]
    run = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, timeout=PATIENCE)
    os.close(writer)
    assert (run.returncode, run.stderr) == (0, b"")


def test_the_same_error_from_anything_else_is_not_hidden():
    with pytest.raises(OSError, match="a file"), forgiving_output():
        raise OSError(errno.EINVAL, "a file")


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [
        ("cp437", "-0.5 x 2... é \\u8fd0 \\ud800"),
        ("cp1252", "-0.5 × 2… é \\u8fd0 \\ud800"),
        ("utf-8", "−0.5 × 2… é 运 \\ud800"),
    ],
)
def test_a_code_page_gets_the_nearest_that_it_has(encoding, shown):
    stream = io.TextIOWrapper(io.BytesIO(), encoding)
    with redirect_stdout(stream), forgiving_output():
        print("−0.5 × 2… é 运 \ud800", end="")
    assert stream.buffer.getvalue().decode(encoding) == shown
