"""A checkout setting itself up. The libraries are made here, so pip fetches nothing."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from game import bootstrap
from tests.packaging.sources import borrowing_environment

STARTS = """
import sys
from game import bootstrap

if bootstrap.needs_environment():
    bootstrap.run_again_in_environment()
from importlib.metadata import version
print(version("felt"), sys.argv[1:])
"""


def metadata_of(name, version):
    return f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"


def pretend_installed(folder, name, version):
    info = folder / f"{name}-{version}.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(metadata_of(name, version), encoding="utf-8")


def make_wheel(folder, version, name="felt", system="any"):
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-{system}.whl", "w") as wheel:
        info = f"{name}-{version}.dist-info"
        wheel.writestr(f"{info}/METADATA", metadata_of(name, version))
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{info}/RECORD", "")


def test_it_understands_every_requirement_of_the_project():
    assert not bootstrap.needs_environment()
    assert all(bootstrap.has_all([wanted]) for wanted in bootstrap.requirements("dev"))


@pytest.mark.parametrize(
    ("installed", "wanted", "is_enough"),
    [
        ("2.5.8", "felt>=2.5.8,<3", True),
        ("2.10.0", "felt >= 2.5.8, < 3", True),
        ("2.post1", "felt>=2.0", True),
        ("2.5.3", "felt>=2.5.8,<3", False),
        ("3.0.0.dev1", "felt>=2.5.8,<3", False),
        ("1.0", "baize", False),
        ("2.1", "felt>2,<=2.1", True),
        ("2.1", "felt>2,!=2.1", False),
    ],
)
def test_versions_count(tmp_path, monkeypatch, installed, wanted, is_enough):
    pretend_installed(tmp_path, "felt", installed)
    monkeypatch.syspath_prepend(tmp_path)
    assert bootstrap.has_all([wanted]) is is_enough


def test_a_marker_keeps_a_requirement_to_its_systems(tmp_path, monkeypatch):
    marked = ["felt>=1; sys_platform != 'win32'", 'baize;sys_platform=="win32"']
    (project := tmp_path / "pyproject.toml").write_text(f"project.dependencies = {marked}", "utf-8")
    monkeypatch.setattr(bootstrap, "PROJECT_FILE", project)
    assert bootstrap.requirements(system="linux") == ["felt>=1"]
    assert bootstrap.requirements(system="win32") == ["baize"]


def test_a_python_with_plain_pygame_will_not_do(tmp_path, monkeypatch):
    pretend_installed(tmp_path, "pygame", "2.6.1")
    monkeypatch.syspath_prepend(tmp_path)
    assert bootstrap.needs_environment()


@pytest.fixture
def start(tmp_path):
    """Runs a checkout whose dependencies are the arguments."""

    def start(*wanted):
        project = f"[project]\ndependencies = {list(wanted)}\n"
        (tmp_path / "pyproject.toml").write_text(project, encoding="utf-8")
        offline = {**os.environ, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": tmp_path.as_uri()}
        command = [sys.executable, tmp_path / "main.py", "two words"]
        return subprocess.run(command, env=offline, capture_output=True, text=True)

    (tmp_path / "game").mkdir()
    shutil.copy(bootstrap.__file__, tmp_path / "game")
    (tmp_path / "game" / "__init__.py").touch()
    (tmp_path / "main.py").write_text(STARTS, encoding="utf-8")
    borrowing_environment(tmp_path / ".venv", only="pip")  # installing pip would take longest
    make_wheel(tmp_path, "1")
    return start


def test_a_checkout_sets_itself_up_once_and_again_when_it_needs_more(tmp_path, start):
    first, second = start("felt>=1"), start("felt>=1")
    assert first.stdout == second.stdout == "1 ['two words']\n"
    assert ("Setting up" in first.stderr, second.stderr) == (True, "")

    own_file = tmp_path / ".venv" / "someone's own"
    own_file.touch()
    failed = start("felt>=2")
    assert (failed.returncode, "set-up failed" in failed.stderr) == (1, True)
    make_wheel(tmp_path, "2")
    assert start("felt>=2").stdout == "2 ['two words']\n"
    assert own_file.exists()


def test_it_plays_without_speech_where_that_has_no_wheel(tmp_path, start):
    make_wheel(tmp_path, "9", "prismatoid", system="manylinux_2_999_x86_64")
    first, second = start("felt>=1", "prismatoid>=9"), start("felt>=1", "prismatoid>=9")
    assert first.stdout == second.stdout == "1 ['two words']\n"
    assert ("there will be no speech" in first.stderr, second.stderr) == (True, "")


def test_it_installs_speech_where_it_can(tmp_path, start):
    make_wheel(tmp_path, "9", "prismatoid")
    assert "no speech" not in start("felt>=1", "prismatoid>=9").stderr
    assert list((tmp_path / ".venv").rglob("prismatoid-9.dist-info"))


def test_a_requirement_that_it_cannot_read_is_named(start):
    failed = start("felt>=1", "baize~=2.1")
    assert failed.returncode == 1
    assert failed.stderr.startswith("soft17: set-up cannot read 'baize~=2.1' in ")
