"""The parts of the build that running the Linux folder would not try."""

import io
import re
import struct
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
    unused = "|".join(map(re.escape, part("contents").UNUSED_MODULES))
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
