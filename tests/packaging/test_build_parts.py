"""The parts of the build that running the Linux folder would not try."""

import hashlib
import io
import re
import shutil
import struct
import sys
import sysconfig
import time
from importlib import import_module

import pygame
import pytest

from tests.desktop import CHECKOUT
from tests.packaging.sources import PACKAGES, source_files


@pytest.fixture
def part(monkeypatch):
    monkeypatch.syspath_prepend(CHECKOUT / ".pyinstaller")
    return import_module


def test_the_game_uses_no_module_that_the_build_leaves_out(part):
    """But for uvloop, which the relay can do without."""
    unused = "|".join(map(re.escape, set(part("contents").UNUSED_MODULES) - {"uvloop"}))
    use = re.compile(rf"^\s*(?:import|from) (?:{unused})\b|\b(?=numpy)(?:{unused})\b", re.M)
    users = [
        name
        for name in source_files(*PACKAGES, "main.py", ":!sounds/synthesis")
        if name.endswith(".py")
        and use.search((CHECKOUT / name).read_text(encoding="utf-8").replace("np.", "numpy."))
    ]
    assert users == []


def test_the_single_file_clears_only_what_killed_copies_of_it_left(part, tmp_path):
    unpacked = part("unpacked")

    def remaining(now):
        unpacked.sweep(tmp_path / "_MEIown", now)
        return {folder.name.removeprefix("_MEI") for folder in tmp_path.iterdir()}

    for name in ("own", "running", "killed", "unpacking", "foreign"):
        (folder := tmp_path / f"_MEI{name}").mkdir()
        if name != "foreign":
            unpacked.label(folder)
    in_use = unpacked.claim(tmp_path / "_MEIrunning")
    unpacked.claim(tmp_path / "_MEIkilled").release()
    assert remaining(time.time()) == {"own", "running", "unpacking", "foreign"}
    assert remaining(time.time() + 2 * unpacked.LONGEST_UNPACKING) == {"own", "running", "foreign"}
    in_use.release()


def test_every_notice_is_written_whatever_the_build_machine_has(part, tmp_path, monkeypatch):
    licences = part("licences")
    monkeypatch.setenv("PATH", "")
    libraries = [(name, "", "BINARY") for name in ("pygame/SDL2_ttf.dll", "libstranger.so.1")]
    text = licences.write(tmp_path / "all.txt", [], libraries).read_text(encoding="utf-8")
    for notice in licences.NOTICES.iterdir():
        assert notice.read_text(encoding="utf-8").strip() in text, notice.name
    assert "Sam Lantinga" in text
    assert f"{licences.NO_NOTICE}: libstranger.so.1\n" in text


@pytest.mark.parametrize("name", ["LICENSE.txt", "LICENSE_PYTHON.txt"])
def test_pythons_licence_is_found_under_condas_name_too(part, tmp_path, monkeypatch, name):
    licences = part("licences")
    (tmp_path / name).write_text("The terms.", encoding="utf-8")
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    monkeypatch.setattr(sysconfig, "get_path", lambda _: str(tmp_path / "Lib"))
    assert licences.pythons_licence() == "The terms."


def test_a_download_unpacks_whole_and_matches_its_checksum(part, tmp_path):
    (program := tmp_path / "soft17" / "soft17").parent.mkdir()
    program.write_bytes(b"a program")
    program.chmod(0o755)
    archive = part("release").pack(program.parent, tmp_path / "release")
    checksum, name = archive.with_name(f"{archive.name}.sha256").read_text("utf-8").split()
    assert (checksum, name) == (hashlib.sha256(archive.read_bytes()).hexdigest(), archive.name)
    unchanged = {} if archive.suffix == ".zip" else {"filter": "tar"}
    shutil.unpack_archive(archive, tmp_path / "unpacked", **unchanged)
    copy = tmp_path / "unpacked" / "soft17" / "soft17"
    assert (copy.read_bytes(), copy.stat().st_mode) == (b"a program", program.stat().st_mode)


def side_of(png):
    return pygame.image.load(io.BytesIO(png)).width


def test_the_windows_icon_lists_each_picture_where_it_is(part):
    icon = part("icons").ico()
    assert struct.unpack_from("<3H", icon) == (0, 1, 4)
    entries = struct.iter_unpack("<B7x2I", icon[6 : 6 + 4 * 16])
    sides = [(side, side_of(icon[start : start + length])) for side, length, start in entries]
    assert sides == [(16, 16), (32, 32), (48, 48), (0, 256)]


def test_the_mac_icon_is_a_chain_of_pictures(part):
    icon = part("icons").icns()
    assert struct.unpack_from(">4sI", icon) == (b"icns", len(icon))
    rest, sides = icon[8:], {}
    while rest:
        tag, length = struct.unpack_from(">4sI", rest)
        sides[tag], rest = side_of(rest[8:length]), rest[length:]
    assert sides == {b"ic11": 32, b"ic07": 128, b"ic08": 256, b"ic09": 512}
