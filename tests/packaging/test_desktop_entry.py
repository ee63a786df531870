import configparser
import os
import subprocess
import sys

import pytest

from game import __version__
from main import main
from tests.desktop import CHECKOUT, FROM_CHECKOUT, tool, wait_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are for Linux")


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "my data"))
    return tmp_path / "my data"


def entry_in(home):
    return home / "applications" / "soft17.desktop"


def files_in(folder):
    return {file for file in folder.rglob("*") if file.is_file()}


def validate(entry):
    checked = subprocess.run([tool("desktop-file-validate"), entry], capture_output=True)
    assert (checked.returncode, checked.stdout) == (0, b"")


def test_a_checkout_gets_a_valid_entry_with_an_icon_and_without_pygame(home):
    python, script = FROM_CHECKOUT
    command = [python, "-X", "importtime", script, "desktop-entry"]
    assert b"pygame" not in subprocess.run(command, check=True, capture_output=True).stderr
    validate(entry_in(home))
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(entry_in(home), encoding="utf-8")
    entry = parser["Desktop Entry"]
    (icon,) = files_in(home) - {entry_in(home)}
    assert entry["Icon"] == str(icon)
    assert icon.read_bytes() == (CHECKOUT / "sprites/art/logo/icon.svg").read_bytes()
    started = subprocess.check_output(f"{entry['Exec']} --version", shell=True, cwd=home, text=True)
    assert __version__ in started


@pytest.mark.parametrize(
    "name", ["运城 é", 'it\'s "mine" $HOME `id` \\ (1); #2', "100%u", "a=b", "two\nlines"]
)
def test_a_real_launcher_starts_a_program_under_an_awkward_path(home, monkeypatch, name):
    program = home.parent / name / "soft17"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\necho "$#" > "$0.ran"\n', encoding="utf-8")
    program.chmod(0o755)
    monkeypatch.setattr(sys, "argv", [str(program)])
    assert main(["desktop-entry"]) == 0
    validate(entry_in(home))
    subprocess.run([tool("gio"), "launch", entry_in(home)], check=True)
    ran = program.with_suffix(".ran")
    assert wait_for(lambda: ran.exists() and ran.read_bytes(), "the program") == b"0\n"


def test_removal_takes_just_what_was_installed(home, capsys):
    neighbour = home / "applications" / "other.desktop"
    neighbour.parent.mkdir(parents=True)
    neighbour.touch()
    for words in ([], [], ["--remove"], ["--remove"]):
        assert main(["desktop-entry", *words]) == 0
    assert files_in(home) == {neighbour}
    assert capsys.readouterr().out.splitlines()[2:] == [
        "Soft Seventeen is no longer in the desktop's menu.",
        "Soft Seventeen was not in the desktop's menu.",
    ]


@pytest.mark.parametrize("chosen", ["", "relative"])
def test_an_unusable_data_home_means_the_usual_one(home, monkeypatch, chosen):
    monkeypatch.setenv("XDG_DATA_HOME", chosen)
    monkeypatch.chdir(home.parent)
    assert main(["desktop-entry"]) == 0
    assert entry_in(home.parent / "home" / ".local" / "share").is_file()


def test_a_folder_that_cannot_be_made_is_named(home, capsys):
    home.touch()
    assert main(["desktop-entry"]) == 2
    assert str(home) in capsys.readouterr().err


def test_a_path_that_is_not_utf8_is_refused_before_anything_is_written(home, monkeypatch, capsys):
    monkeypatch.setattr(sys, "executable", os.fsdecode(b"/caf\xe9/python"))
    assert main(["desktop-entry"]) == 2
    assert "not UTF-8" in capsys.readouterr().err
    assert not home.exists()


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_other_systems_are_told_what_to_do_instead(home, monkeypatch, capsys, system):
    monkeypatch.setattr(sys, "platform", system)
    assert main(["desktop-entry"]) == 2
    assert "are for Linux; on this system" in capsys.readouterr().err
    assert not home.exists()
