"""The fonts that this computer has, for characters that the game's own lack."""

import os
import re
import sys
import threading
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from sprites.font_coverage import coverage

_SUFFIXES = (".ttf", ".otf", ".ttc")
# Last Resort and Blank claim every character, and draw none.
_UNWANTED = re.compile("bold|italic|oblique|light|thin|black|medium|condensed|lastresort|blank")
# How the files of each system's usual fonts begin: Linux, Windows, macOS.
_USUAL = (
    *("notosanssymbols", "dejavusans.", "notosanscjk"),
    *("segoeui.", "seguisym", "leelawui", "nirmala.", "msyh.", "malgun.", "ebrima.", "mmrtext."),
    *("apple symbols", "thonburi", "kohinoor", "hiragino sans", "arial unicode"),
)
_EMOJI_NAMES = ("emoji", "seguiemj", "openmoji", "joypixels")


def folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 - Path.home raises if there is none
    if sys.platform == "win32":
        own = Path(os.environ.get("LOCALAPPDATA", home), "Microsoft", "Windows", "Fonts")
        return [Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"), own]
    if sys.platform == "darwin":
        return [Path(root, "Library", "Fonts") for root in ("/System", "/", home)]
    shared = ["/usr/share", "/usr/local/share", *os.environ.get("XDG_DATA_DIRS", "").split(":")]
    roots = [*shared, os.environ.get("XDG_DATA_HOME") or home / ".local/share", "/run/host"]
    return [*(Path(root, "fonts") for root in dict.fromkeys(roots) if root), home / ".fonts"]


def for_letters(character: str) -> Iterator[Path]:
    """Every font of plain outlines, the likeliest to have this character first."""
    script = unicodedata.name(character, "?").split()[0].lower()  # as in THAI CHARACTER KO KAI
    files = _files()
    named = (file for name, file in files if script in name)
    for group in named, (file for _, file in files):
        yield from (file for file in group if not coverage(file).is_colour)


@cache
def for_emoji() -> list[Path]:
    named = (file for name, file in _files() if any(word in name for word in _EMOJI_NAMES))
    return [file for file in named if coverage(file).is_colour]


@cache
def read_ahead() -> None:
    """Learn what each font has on a thread, so that no frame waits for a cold disk."""

    def read() -> None:
        for_emoji()
        for _, file in _files():
            coverage(file)

    threading.Thread(target=read, name="fonts", daemon=True).start()


@cache
def _files() -> list[tuple[str, Path]]:
    """Those of regular weight, each with its name in lower case. The usual and sans go first."""
    found = {
        name.lower(): Path(folder, name)
        for root in folders()
        for folder, _, names in os.walk(root)
        for name in names
        if name.lower().endswith(_SUFFIXES) and not _UNWANTED.search(name.lower())
    }
    ranked = sorted(found, key=lambda name: (not name.startswith(_USUAL), "sans" not in name, name))
    return [(name, found[name]) for name in ranked]
